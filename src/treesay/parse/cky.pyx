# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Viterbi CKY for a binarised probabilistic grammar: O(n^3 x rules), less what the beam prunes."""

import numpy as np

from libc.math cimport INFINITY

MAX_WORDS = 60


cdef class Cky:
    """`binary` has rows of (left child, right child, parent), sorted. `unary` has (child, parent).

    Scores are log probabilities. A cell keeps the symbols whose score, with the symbol's `prior`,
    is within `beam` of the cell's best.
    """

    cdef const int[:, ::1] binary, unary
    cdef const float[::1] binary_scores, unary_scores, prior
    cdef const int[::1] first_rule
    cdef float[:, ::1] best
    cdef int[:, ::1] rule, split, alive
    cdef int[::1] alive_count
    cdef int symbols, n
    cdef float beam

    def __cinit__(self, binary, binary_scores, unary, unary_scores, prior):
        self.symbols = len(prior)
        for rules, scores, width in ((binary, binary_scores, 3), (unary, unary_scores, 2)):
            if rules.shape != (len(scores), width) or not (scores <= 0).all():
                raise ValueError("the grammar's rules and scores do not match")
            if not ((0 <= rules) & (rules < self.symbols)).all():
                raise ValueError("a rule has an unknown symbol")
        if (np.diff(binary[:, 0]) < 0).any():
            raise ValueError("the rules are not sorted")
        self.binary, self.binary_scores = binary, binary_scores
        self.unary, self.unary_scores, self.prior = unary, unary_scores, prior
        self.first_rule = np.searchsorted(binary[:, 0], range(self.symbols + 1)).astype(np.int32)
        cells = MAX_WORDS * (MAX_WORDS + 1) // 2
        self.best = np.empty((cells, self.symbols), np.float32)
        self.rule, self.split, self.alive = np.empty((3, cells, self.symbols), np.int32)
        self.alive_count = np.empty(cells, np.int32)

    def parse(self, const float[:, ::1] words not None, int goal, float beam):
        """The best score and derivation, or None. `words[i, s]` scores symbol s over word i.

        A derivation is (symbol, word's index), (symbol, child) or (symbol, left, right).
        """
        cdef int width, first, symbol, here
        if not (0 < words.shape[0] <= MAX_WORDS and words.shape[1] <= self.symbols > goal >= 0):
            raise ValueError("the sentence does not fit the grammar")
        self.n, self.beam = words.shape[0], beam
        for width in range(1, self.n + 1):
            for first in range(self.n - width + 1):
                here = self.cell(first, first + width)
                for symbol in range(self.symbols):
                    self.best[here, symbol] = -INFINITY
                if width == 1:
                    for symbol in range(words.shape[1]):
                        self.best[here, symbol], self.split[here, symbol] = words[first, symbol], -1
                else:
                    self.combine(first, first + width)
                self.close(here, width < self.n)
        here = self.cell(0, self.n)
        if self.best[here, goal] == -INFINITY:
            return None
        return self.best[here, goal], self.derive(0, self.n, goal)

    cdef inline int cell(self, int first, int end) noexcept nogil:
        return end * (end - 1) // 2 + first

    cdef void combine(self, int first, int end) noexcept nogil:
        cdef int here = self.cell(first, end), middle, left, i, symbol, r, parent
        cdef const float* right
        cdef float score
        for middle in range(first + 1, end):
            left, right = self.cell(first, middle), &self.best[self.cell(middle, end), 0]
            for i in range(self.alive_count[left]):
                symbol = self.alive[left, i]
                for r in range(self.first_rule[symbol], self.first_rule[symbol + 1]):
                    score = self.best[left, symbol] + right[self.binary[r, 1]]
                    score += self.binary_scores[r]
                    parent = self.binary[r, 2]
                    if score > self.best[here, parent]:
                        self.best[here, parent] = score
                        self.rule[here, parent], self.split[here, parent] = r, middle

    cdef void close(self, int here, bint prune) noexcept nogil:
        """Apply unary rules until none helps, and then prune. A unary step's split is 0."""
        cdef float* best = &self.best[here, 0]
        cdef float score, top = -INFINITY
        cdef bint changed = True
        cdef int r, symbol
        while changed:
            changed = False
            for r in range(self.unary.shape[0]):
                score, symbol = best[self.unary[r, 0]] + self.unary_scores[r], self.unary[r, 1]
                if score > best[symbol]:
                    best[symbol], changed = score, True
                    self.rule[here, symbol], self.split[here, symbol] = r, 0
        for symbol in range(self.symbols):
            top = max(top, best[symbol] + self.prior[symbol])
        self.alive_count[here] = 0
        for symbol in range(self.symbols):
            if best[symbol] + self.prior[symbol] > top - self.beam:
                self.alive[here, self.alive_count[here]] = symbol
                self.alive_count[here] += 1
            elif prune:
                best[symbol] = -INFINITY

    cdef tuple derive(self, int first, int end, int symbol):
        cdef int here = self.cell(first, end)
        cdef int middle = self.split[here, symbol], r = self.rule[here, symbol]
        if middle < 0:
            return symbol, first
        if middle == 0:
            return symbol, self.derive(first, end, self.unary[r, 0])
        left = self.derive(first, middle, self.binary[r, 0])
        return symbol, left, self.derive(middle, end, self.binary[r, 1])
