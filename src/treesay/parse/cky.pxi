"""Viterbi CKY for a binarised probabilistic grammar: O(n^3 x rules), less what the beam prunes."""

MAX_CKY_WORDS = 60
MAX_SYMBOLS = 30_000  # The chart has room for each in every cell.

cdef enum:
    WORD = -1  # An item's split, if it is a tag over a word,
    UNARY = 0  # or if it has one child.

cdef struct Item:
    int symbol
    int rule
    int split
    float score


cdef class Cky:
    """The parser with its chart. Each thread needs its own.

    `binary` has sorted rows of (right child, left child, parent), and `unary` of (child, parent).
    Scores are log probabilities. A cell keeps the symbols whose score, with the symbol's `prior`,
    is within `beam` of the cell's best.
    """

    cdef const int[:, ::1] binary, unary
    cdef const float[::1] binary_scores, unary_scores, prior
    cdef const int[::1] first_binary, first_unary
    cdef Item[:, ::1] items  # A cell's items. Those that pruning spared come first.
    cdef int[::1] spared, counts
    cdef int[::1] place  # Where each symbol is among the items of the cell being filled, or -1.
    cdef float[::1] left  # Each symbol's score in the left cell of the split being tried.
    cdef int symbols

    def __cinit__(self, binary, binary_scores, unary, unary_scores, prior):
        self.symbols = len(prior)
        if self.symbols > MAX_SYMBOLS:
            raise ValueError(f"the grammar has {self.symbols} symbols, of at most {MAX_SYMBOLS}")
        for rules, scores, width in ((binary, binary_scores, 3), (unary, unary_scores, 2)):
            if rules.shape != (len(scores), width) or not (scores <= 0).all():
                raise ValueError("the grammar's rules and scores do not match")
            if not np.isfinite(scores).all():
                raise ValueError("the grammar's scores are not finite")
            if (rules < 0).any() or (rules >= self.symbols).any() or any(np.diff(rules[:, 0]) < 0):
                raise ValueError("the rules are not sorted, or have unknown symbols")
        self.binary, self.binary_scores = binary, binary_scores
        self.unary, self.unary_scores, self.prior = unary, unary_scores, prior
        symbols = np.arange(self.symbols + 1)
        self.first_binary = np.searchsorted(binary[:, 0], symbols).astype(np.int32)
        self.first_unary = np.searchsorted(unary[:, 0], symbols).astype(np.int32)
        cells = MAX_CKY_WORDS * (MAX_CKY_WORDS + 1) // 2
        self.items = np.empty((cells, self.symbols), "i4,i4,i4,f4")
        self.spared, self.counts = np.zeros((2, cells), np.int32)
        self.place = np.full(self.symbols, -1, np.int32)
        self.left = np.full(self.symbols, -np.inf, np.float32)

    def parse(self, const float[:, ::1] words not None, int goal, float beam):
        """The best score and derivation, or None. `words[i, s]` scores symbol s over word i.

        A derivation is (symbol, word's index), (symbol, child) or (symbol, left, right).
        """
        cdef int n = words.shape[0], width, first, symbol, here, middle
        if not (0 < n <= MAX_CKY_WORDS and words.shape[1] <= self.symbols):
            raise ValueError("the sentence does not fit the grammar")
        for width in range(1, n + 1):
            check_signals()
            for first in range(n - width + 1):
                here = cell(first, first + width)
                self.counts[here] = 0
                for symbol in range(words.shape[1] if width == 1 else 0):
                    if -INFINITY < words[first, symbol] < INFINITY:
                        self.relax(here, Item(symbol, 0, WORD, words[first, symbol]))
                for middle in range(first + 1, first + width):
                    self.combine(first, middle, first + width)
                self.close(here)
                self.prune(here, beam)
        cdef const Item* best = self.find(0, n, goal)
        return None if best == NULL else (best.score, self.derive(0, n, goal))

    cdef inline bint relax(self, int here, Item item) noexcept nogil:
        if self.place[item.symbol] < 0:
            self.place[item.symbol] = self.counts[here]
            self.counts[here] += 1
        elif self.items[here, self.place[item.symbol]].score >= item.score:
            return False
        self.items[here, self.place[item.symbol]] = item
        return True

    cdef void combine(self, int first, int middle, int end) noexcept nogil:
        cdef int here = cell(first, end), before = cell(first, middle), after = cell(middle, end)
        cdef float* left = &self.left[0]
        cdef Item right
        cdef float score
        cdef int i, r
        for i in range(self.spared[before]):
            left[self.items[before, i].symbol] = self.items[before, i].score
        for i in range(self.spared[after]):
            right = self.items[after, i]
            for r in range(self.first_binary[right.symbol], self.first_binary[right.symbol + 1]):
                score = left[self.binary[r, 1]]
                if score > -INFINITY:
                    score += right.score + self.binary_scores[r]
                    self.relax(here, Item(self.binary[r, 2], r, middle, score))
        for i in range(self.spared[before]):
            left[self.items[before, i].symbol] = -INFINITY

    cdef void close(self, int here) noexcept nogil:
        """Apply unary rules until none helps."""
        cdef bint changed = True
        cdef Item child
        cdef float score
        cdef int i, r
        while changed:
            changed = False
            for i in range(self.counts[here]):
                child = self.items[here, i]
                for r in range(self.first_unary[child.symbol], self.first_unary[child.symbol + 1]):
                    score = child.score + self.unary_scores[r]
                    changed |= self.relax(here, Item(self.unary[r, 1], r, UNARY, score))

    cdef void prune(self, int here, float beam) noexcept nogil:
        cdef Item* items = &self.items[here, 0]
        cdef float top = -INFINITY
        cdef int i, spared = 0
        for i in range(self.counts[here]):
            top = max(top, items[i].score + self.prior[items[i].symbol])
            self.place[items[i].symbol] = -1
        for i in range(self.counts[here]):
            if items[i].score + self.prior[items[i].symbol] > top - beam:
                items[i], items[spared] = items[spared], items[i]
                spared += 1
        self.spared[here] = spared

    cdef const Item* find(self, int first, int end, int symbol) noexcept nogil:
        cdef int here = cell(first, end), i
        for i in range(self.counts[here]):
            if self.items[here, i].symbol == symbol:
                return &self.items[here, i]
        return NULL

    cdef tuple derive(self, int first, int end, int symbol):
        cdef const Item* item = self.find(first, end, symbol)
        if item.split == WORD:
            return symbol, first
        if item.split == UNARY:
            return symbol, self.derive(first, end, self.unary[item.rule, 0])
        left = self.derive(first, item.split, self.binary[item.rule, 1])
        return symbol, left, self.derive(item.split, end, self.binary[item.rule, 0])


cdef inline int cell(int first, int end) noexcept nogil:
    return end * (end - 1) // 2 + first
