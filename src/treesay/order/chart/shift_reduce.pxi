"""A beam search over partial trees, from left to right.

It builds the same hypotheses as the best-first search. But its rivals always have as many words as
each other, and a language model sees each word in its full context, so it orders bags far better.
Each round shifts one word, and then reduces as often as it likes.

A round scores every word after every prefix, and a word costs more the deeper it lies in the tree.
So each round has an allowance of work, which goes to the best prefixes first. Only sentences of
hundreds of words use it up.
"""

cdef struct Move:
    float score
    Prefix* prefix
    Hypothesis* leaf  # To shift; or none, for the prefix as it is.

cdef long long SENTENCE_WORK = 20_000_000  # In events, for any beam up to the usual width.
cdef int USUAL_WIDTH = 128


cdef class ShiftReduceBeam:
    """A beam of prefixes, all with the same number of words."""

    cdef PrefixFeatures features
    cdef Problem problem
    cdef Hypothesis* leaves
    cdef int leaf_count
    cdef int width
    cdef long long allowance
    cdef Prefix** beam  # Best first.
    cdef int count
    cdef Move* moves    # The best so far for the next beam, best first.
    cdef int move_count
    cdef Prefix** level

    def __init__(self, PrefixFeatures features not None, int width):
        cdef int i
        if width < 1:
            raise ValueError("the beam must be at least 1")
        self.features, self.problem, self.width = features, features.problem, width
        self.allowance = SENTENCE_WORK * max(width, USUAL_WIDTH) // USUAL_WIDTH // self.problem.size
        arena = self.problem.graph.arena
        self.beam = <Prefix**>arena.take(width, sizeof(Prefix*))
        self.level = <Prefix**>arena.take(2 * width, sizeof(Prefix*))
        self.moves = <Move*>arena.take(width + 1, sizeof(Move))
        self.leaves = take_leaves(self.problem, &self.leaf_count)
        for i in range(self.leaf_count):
            self.leaves[i].score = features.leaf(self.leaves[i].head)
        self.beam[0], self.count = start(self.problem), 1

    cdef int shift_all(self) except -1 nogil:
        cdef Prefix* prefix
        cdef Hypothesis* leaf
        cdef bint continues
        cdef bint allowed = False
        cdef float score
        cdef float entering = 0
        cdef int i, at
        cdef long long until = self.features.work + self.allowance
        for i in range(self.count):
            if self.has_spent(until):
                break
            prefix = self.beam[i]
            continues = may_continue(self.problem, prefix)
            for at in range(self.leaf_count):
                leaf = &self.leaves[at]
                if not at or leaf.head.word != leaf[-1].head.word:
                    if self.has_spent(until):
                        break
                    allowed = may_shift(self.problem, prefix, leaf.head.word, continues)
                    entering = self.features.entering(prefix, leaf.head.word) if allowed else 0
                if allowed:
                    score = leaf.score + entering + self.features.following(prefix, leaf.head)
                    self.consider(Move(prefix.score + score, prefix, leaf))
        return self.take_moves()

    cdef int reduce_all(self) except -1 nogil:
        """Reduce as often as possible. Prefixes that are reduced equally often compete."""
        cdef Prefix* made
        cdef int i, at, side, found
        cdef long long until = self.features.work + self.allowance // 2
        while self.count and not self.has_spent(until):
            found = 0
            for i in range(self.count):
                made = self.beam[i]
                if made.length == self.problem.size:
                    if made.depth == 1:
                        self.consider(Move(made.score, made, NULL))
                elif is_ready(self.problem, made):
                    self.consider(Move(made.score, made, NULL))
                for side in range(2):
                    if may_reduce(self.problem, self.beam[i], side):
                        made, at = self.reduced(self.beam[i], side), found
                        while at and self.level[at - 1].score < made.score:
                            self.level[at], at = self.level[at - 1], at - 1
                        self.level[at], found = made, found + 1
            self.count = min(found, self.width)
            for i in range(self.count):
                self.beam[i] = self.level[i]
        return self.take_moves()

    cdef bint has_spent(self, long long until) noexcept nogil:
        """Whether a round has used up its allowance. It goes on until it has a move."""
        return self.move_count and self.features.work > until

    cdef void consider(self, Move move) noexcept nogil:
        cdef int at = self.move_count
        if at == self.width and self.moves[at - 1].score >= move.score:
            return
        while at and self.moves[at - 1].score < move.score:
            self.moves[at], at = self.moves[at - 1], at - 1
        self.moves[at] = move
        self.move_count = min(self.move_count + 1, self.width)

    cdef int take_moves(self) except -1 nogil:
        cdef const Move* move
        cdef int i
        for i in range(self.move_count):
            move = &self.moves[i]
            self.beam[i] = (
                move.prefix if move.leaf == NULL else shift(self.problem, move.prefix, move.leaf)
            )
            self.beam[i].score = move.score
        self.count, self.move_count = self.move_count, 0
        return 0

    cdef Prefix* reduced(self, Prefix* prefix, int side) except NULL nogil:
        cdef Prefix* made = reduce(self.problem, prefix, side)
        made.score += self.features.last_move(made)
        return made


def search_shift_reduce(Model model, Problem problem, Context context, int width):
    """The sentences found, best first: each a score, and what `read_out` gives."""
    cdef ShiftReduceBeam search = ShiftReduceBeam(PrefixFeatures(model, problem, context), width)
    cdef int i
    for _ in range(problem.size):
        with nogil:
            search.shift_all()
            search.reduce_all()
        check_signals()
    for i in range(search.count):
        yield search.beam[i].score, *read_out(problem, search.beam[i].top)
