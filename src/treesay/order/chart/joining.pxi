"""Joining pieces into one sentence, greedily: the best hypothesis first.

No attachment can leave the rest impossible, so this always ends with every word used. A new
piece is tried with every other, which costs the square of their number; so in a very long sentence
it is tried with the first few that fit.
"""

cdef int FEW_PUSHES = 48


cdef class Joiner(Chart):
    cdef Bits* used  # The words in pieces of two or more.
    cdef bint ignores_licences

    def __init__(self, features, licences):
        Chart.__init__(self, features, licences)
        self.used = <Bits*>self.problem.graph.arena.zeroed(self.problem.cells, sizeof(Bits))
        if self.problem.size > LONG_SENTENCE:
            self.max_pushes = FEW_PUSHES

    cdef bint keep(self, Hypothesis* piece) except -1 nogil:
        """Start from this piece too, unless one that is kept already has some of its words."""
        cdef Hypothesis* copy
        cdef int cell
        if piece.size == 1 or collide(self.problem, self.used, piece.coverage):
            return False
        for cell in range(self.problem.cells):
            self.used[cell] += piece.coverage[cell]
        copy = new_hypotheses(self.problem, 1)
        copy[0] = piece[0]
        copy.is_dropped = False
        self.expand(copy)
        return True

    cdef Hypothesis* join(self) except NULL nogil:
        cdef Hypothesis* made
        cdef Hypothesis* leaf
        cdef Item item
        cdef int i
        for i in range(self.leaf_count):
            if not collide(self.problem, self.used, self.leaves[i].coverage):
                self.expand(&self.leaves[i])
            if i % 64 == 63:
                check_signals()
        while True:
            if not self.agenda.size:
                self.ignores_licences = True
                self.pair_all()
            item = self.agenda.pop()
            if not self.claim(&item):
                continue
            made = self.build(&item)
            if made.size == self.problem.size:
                return made
            for i in range(self.leaf_count):
                leaf = &self.leaves[i]
                leaf.is_dropped = collide(self.problem, self.used, leaf.coverage)
            self.agenda.push(item)  # There may be more copies of its words.
            self.expand(made)
            check_signals()

    cdef bint claim(self, const Item* item) noexcept nogil:
        """Use up an item's two parts, if they are still to be had."""
        cdef Bits* needed = self.spare.coverage
        cdef int cell
        if item.base.is_dropped or item.dep.is_dropped:
            return False
        if item.base == item.dep and item.base.size > 1:
            return False
        for cell in range(self.problem.cells):
            needed[cell] = item.base.coverage[cell] if item.base.size == 1 else 0
            needed[cell] += item.dep.coverage[cell] if item.dep.size == 1 else 0
        if collide(self.problem, self.used, needed):
            return False
        for cell in range(self.problem.cells):
            self.used[cell] += needed[cell]
        item.base.is_dropped = item.base.size > 1
        item.dep.is_dropped = item.dep.size > 1
        return True

    cdef int pair_all(self) except -1 nogil:
        cdef Hypothesis* everything = NULL
        cdef Hypothesis* piece
        cdef int word
        for word in range(1, self.problem.size + 1):
            while self.by_word[word] != NULL:
                piece, self.by_word[word] = self.by_word[word], self.by_word[word].next
                piece.next, everything = everything, piece
        while everything != NULL:
            piece, everything = everything, everything.next
            if not piece.is_dropped:
                self.expand(piece)
        if not self.agenda.size:
            with gil:
                raise RuntimeError("the pieces cannot be joined")
        return 0

    cdef bint is_licensed(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil:
        return self.ignores_licences or Chart.is_licensed(self, base, dep, side)
