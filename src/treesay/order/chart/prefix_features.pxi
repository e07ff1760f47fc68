"""The features of the left-to-right search's moves. A reduction has those of any attachment."""


cdef class PrefixFeatures(Features):
    def __cinit__(self, *_):
        self.scores_boundaries = False  # The language models have seen each boundary, at its shift.

    cdef float last_move(self, const Prefix* made) except? -1 nogil:
        cdef const Hypothesis* top = made.top
        if top.dep != NULL:
            self.look_below(made)
            return self.last_action(top)
        return (
            self.leaf(top.head) + self.entering(made.before, top.head.word)
            + self.following(made.before, top.head)
        )

    cdef float following(self, const Prefix* prefix, const Leaf* leaf) except? -1 nogil:
        """The score of a leaf as the next word."""
        cdef const Hypothesis* top = prefix.top
        cdef const Leaf* blank = &self.problem.words[0].plain
        cdef int i
        for i in range(REACH):
            self.rows[<int>Role.L1 - i] = row_of(prefix.last[i])
        self.rows[<int>Role.R1] = row_of(leaf)
        self.rows[<int>Role.H] = row_of(top.head if top != NULL else blank)
        self.rows[<int>Role.ML] = row_of(top.children[LEFT][0] if top != NULL else blank)
        self.rows[<int>Role.MR] = row_of(top.children[RIGHT][0] if top != NULL else blank)
        self.look_below(prefix)
        self.add_gains(min(prefix.length + 1, REACH), 1)
        self.add(SHIFT)
        return self.take_total()

    cdef void look_below(self, const Prefix* prefix) noexcept nogil:
        cdef const Leaf* blank = &self.problem.words[0].plain
        self.rows[<int>Role.B] = row_of(prefix.below.top.head if prefix.depth > 1 else blank)
        self.rows[<int>Role.B2] = row_of(prefix.below.below.top.head if prefix.depth > 2 else blank)
        self.link[<int>DEPTH] = min(prefix.depth, 5)
        self.link[<int>REST] = binned(self.problem.size - prefix.length)

    cdef float entering(self, const Prefix* prefix, int word) except? -1 nogil:
        """The score of the order that this word, said next, gives to its known ancestors."""
        cdef const Word* words = self.problem.words
        cdef int innermost = prefix.opened.word if prefix.opened != NULL else 0
        self.rows[<int>Role.M] = self.rows[<int>Role.H] = row_of(&words[word].plain)
        self.link[<int>DIR] = 2
        self.add_passed(prefix, word, word)
        while word != innermost and words[word].parent > 0:
            self.rows[<int>Role.M] = row_of(&words[word].plain)
            self.rows[<int>Role.H] = row_of(&words[words[word].parent].plain)
            self.link[<int>DIR] = uses(&words[words[word].parent], prefix.used)
            self.add(ENTER)
            self.add_passed(prefix, words[word].parent, word)
            word = words[word].parent
        return self.take_total()

    cdef int add_passed(self, const Prefix* prefix, int head, int item) except -1 nogil:
        cdef const Word* words = self.problem.words
        cdef int child = words[head].child
        cdef int count = 0
        while child and count < MAX_WAITING:
            if child != item and uses(&words[child], prefix.used) < words[child].copies:
                self.rows[<int>Role.X] = row_of(&words[child].plain)
                self.add(PASSED)
                count += 1
            child = words[child].sibling
        return 0
