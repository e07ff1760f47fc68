"""A supervised projective parser that scores arcs and neighbouring siblings.

The search is Eisner's, with the sibling items of McDonald and Pereira (2006): O(n^3). Features are
hashed into one array of weights, learned by a cost-augmented, averaged perceptron with AdaGrad.
"""

cdef enum:
    SIZE = 101  # A sentence's words, after the root at position 0.
    MAX_TEMPLATES = 48
    MAX_KEYS = 2 * MAX_TEMPLATES + 64
    TAG_LIMIT = 64

MAX_EISNER_WORDS = SIZE - 1
MAX_TAGS = TAG_LIMIT

cdef float COST = 1.0  # Of a wrong arc.
cdef float RATE = 0.1
cdef float MARGIN = 3.0  # Between a sentence and its rival.


cdef class Eisner:
    """The parser with its chart. Each thread needs its own; they can share the weights.

    A template's key for an arc joins `halves[head, 0, template]` and `halves[dep, 1, template]`. It
    has one weight for the arc's side, and one for its side and length. Each tag between the two
    words is a feature too, and so is the triple of tags of head, dependent and previous sibling.
    """

    cdef float[::1] weights, squares, sums, gradient
    cdef size_t[::1] touched
    cdef int touched_count
    cdef bint is_learning
    cdef Hash size, between, siblings
    cdef const Hash[:, :, ::1] halves
    cdef const int[::1] tags
    cdef int n
    cdef int rows[SIZE]
    cdef int heads[SIZE]
    cdef float arcs[SIZE][SIZE]
    cdef float complete[SIZE][SIZE]  # [head, edge]
    cdef float linked[SIZE][SIZE]  # [head, dependent]
    cdef float facing[SIZE][SIZE]  # Two siblings' inner halves, either way round.
    cdef int complete_at[SIZE][SIZE]
    cdef int linked_at[SIZE][SIZE]
    cdef int facing_at[SIZE][SIZE]

    def __cinit__(self, weights):
        self.weights = weights
        if self.weights.shape[0] < 1024:
            raise ValueError("the parser has too few weights")
        self.size = self.weights.shape[0] - 2 * TAG_LIMIT - 2
        self.between, self.siblings = hash_text("between"), hash_text("siblings")

    cdef load(self, halves, tags, spans):
        """Check and keep a batch. A span is the root's row, the first word's row and a length."""
        roots, firsts, lengths = spans.T
        if not (
            halves.shape[:2] == (len(tags), 2)
            and 0 < halves.shape[2] <= MAX_TEMPLATES
            and ((0 <= tags) & (tags < TAG_LIMIT)).all()
            and ((0 <= roots) & (roots < firsts) & (firsts + lengths <= len(tags))).all()
            and ((0 < lengths) & (lengths < SIZE)).all()
        ):
            raise ValueError("the sentences do not fit the parser")
        self.halves, self.tags = halves, tags

    def parse(self, halves, tags, spans):
        """Each row's head's row, and each sentence's score."""
        self.load(halves, tags, spans)
        cdef const long long[:, ::1] where = spans
        cdef long long[::1] heads = np.zeros(len(tags), np.longlong)
        cdef double[::1] scores = np.zeros(len(spans))
        cdef Py_ssize_t s
        cdef int word
        for s in range(where.shape[0]):
            check_signals()
            with nogil:
                self.select(&where[s, 0])
                scores[s] = self.search()
            for word in range(1, self.n):
                heads[self.rows[word]] = self.rows[self.heads[word]]
        return np.asarray(heads), np.asarray(scores)

    def learn(self, halves, tags, spans, const long long[::1] gold, float begin, float end):
        """A step for each two of `spans`: a sentence, and the same words in a wrong order.

        The sentence should get the heads' rows in `gold`, and a better score than any tree of its
        rival. `begin` and `end` say how far training has come, from 0 to 1, for `average`.
        """
        self.load(halves, tags, spans)
        cdef const long long[:, ::1] where = spans
        cdef int gold_heads[SIZE]
        cdef Py_ssize_t s
        cdef int word
        cdef float score
        if gold is None or gold.shape[0] != len(tags):
            raise ValueError("there is not one head for each row")
        if not self.is_learning:
            self.squares, self.sums, self.gradient = np.zeros((3, len(self.weights)), np.float32)
            self.touched, self.is_learning = np.empty(4 * SIZE * (MAX_KEYS + 1), np.uintp), True
        for s in range(0, where.shape[0] - 1, 2):
            check_signals()
            self.select(&where[s, 0])
            for word in range(1, self.n):
                gold_heads[word] = max(0, gold[self.rows[word]] - self.rows[1] + 1)
                if gold_heads[word] >= self.n or gold_heads[word] == word:
                    raise ValueError("a head is outside its sentence")
                self.arcs[gold_heads[word]][word] -= COST
            self.search()
            score = self.accumulate(gold_heads, 1)
            self.accumulate(self.heads, -1)
            if where[s + 1, 0] != where[s, 0]:
                self.select(&where[s + 1, 0])
                if self.search() + MARGIN > score:
                    self.accumulate(self.heads, -1)
                    self.place_words(&where[s, 0])
                    self.accumulate(gold_heads, 1)
            self.ascend(begin + (end - begin) * s / where.shape[0])

    def average(self):
        """End training, with the weights at their mean."""
        if self.is_learning:
            weights = np.asarray(self.weights)
            weights -= self.sums

    cdef void place_words(self, const long long* span) noexcept nogil:
        cdef int word
        self.n, self.rows[0] = span[2] + 1, span[0]
        for word in range(1, self.n):
            self.rows[word] = span[1] + word - 1

    cdef void select(self, const long long* span) noexcept nogil:
        cdef size_t places[MAX_KEYS]
        cdef int head, dep, i, count
        cdef float score
        self.place_words(span)
        for head in range(self.n):
            for dep in range(1, self.n):
                score = 0
                count = self.arc_places(head, dep, places) if head != dep else 0
                for i in range(count):
                    score += self.weights[places[i]]
                self.arcs[head][dep] = score

    cdef inline size_t place(self, Hash key) noexcept nogil:
        return (key >> 32) * self.size >> 32

    cdef inline int tag(self, int word) noexcept nogil:
        return self.tags[self.rows[word]]

    cdef inline int arc_places(self, int head, int dep, size_t* places) noexcept nogil:
        """List the places of an arc's weights. A template's two share a line of the cache."""
        cdef const Hash* upper = &self.halves[self.rows[head], 0, 0]
        cdef const Hash* lower = &self.halves[self.rows[dep], 1, 0]
        cdef int right = dep > head, length = dep - head if dep > head else head - dep
        cdef int band = min(length, 4) + (length > 5) + (length > 10) if head else 0
        cdef int count = 0, t, word
        cdef size_t start
        cdef Hash seen = 0
        for t in range(self.halves.shape[2]):
            start = self.place(mix(upper[t], lower[t] + right))
            places[count], places[count + 1] = start, start + 1 + band
            count += 2
        start = self.place(mix(mix(self.between + right, self.tag(head)), self.tag(dep)))
        for word in range(min(head, dep) + 1, max(head, dep)):
            if not seen >> self.tag(word) & 1:
                seen |= <Hash>1 << self.tag(word)
                places[count] = start + self.tag(word)
                count += 1
        return count

    cdef inline size_t sibling_places(self, int head, int dep) noexcept nogil:
        """The place of the weight for no previous sibling. Add 1 + its tag if there is one."""
        return self.place(mix(mix(self.siblings + (dep > head), self.tag(head)), self.tag(dep)))

    cdef float search(self) noexcept nogil:
        cdef int n = self.n, width, left, word, root = 1
        cdef float value, best = -INFINITY
        for word in range(1, n):
            self.complete[word][word] = 0
        for width in range(1, n - 1):
            for left in range(1, n - width):
                self.face(left, left + width)
                self.link(left, left + width, 1)
                self.link(left + width, left, -1)
                self.finish(left, left + width, 1)
                self.finish(left + width, left, -1)
        for word in range(1, n):
            value = self.arcs[0][word] + self.complete[word][1] + self.complete[word][n - 1]
            if value > best:
                best, root = value, word
        self.heads[root] = 0
        self.trace(root, 1)
        self.trace(root, n - 1)
        return best

    cdef inline void face(self, int left, int right) noexcept nogil:
        cdef int at, chosen = left
        cdef float value, best = -INFINITY
        for at in range(left, right):
            value = self.complete[left][at] + self.complete[right][at + 1]
            if value > best:
                best, chosen = value, at
        self.facing[left][right] = self.facing[right][left] = best
        self.facing_at[left][right] = chosen

    cdef inline void link(self, int head, int dep, int step) noexcept nogil:
        cdef const float* after = &self.weights[self.sibling_places(head, dep)]
        cdef int sibling = head + step, chosen = head
        cdef float value, best = self.complete[dep][head + step] + after[0]
        while sibling != dep:
            value = self.linked[head][sibling] + self.facing[dep][sibling]
            value += after[1 + self.tag(sibling)]
            if value > best:
                best, chosen = value, sibling
            sibling += step
        self.linked[head][dep] = best + self.arcs[head][dep]
        self.linked_at[head][dep] = chosen

    cdef inline void finish(self, int head, int edge, int step) noexcept nogil:
        cdef int dep = head, chosen = edge
        cdef float value, best = -INFINITY
        while dep != edge:
            dep += step
            value = self.linked[head][dep] + self.complete[dep][edge]
            if value > best:
                best, chosen = value, dep
        self.complete[head][edge] = best
        self.complete_at[head][edge] = chosen

    cdef void trace(self, int head, int edge) noexcept nogil:
        cdef int dep, sibling, left, right
        if head == edge:
            return
        dep = self.complete_at[head][edge]
        self.trace(dep, edge)
        while self.linked_at[head][dep] != head:
            self.heads[dep], sibling = head, self.linked_at[head][dep]
            left, right = min(dep, sibling), max(dep, sibling)
            self.trace(left, self.facing_at[left][right])
            self.trace(right, self.facing_at[left][right] + 1)
            dep = sibling
        self.heads[dep] = head
        self.trace(dep, head + 1 if dep > head else head - 1)

    cdef size_t sibling_place(self, const int* heads, int dep) noexcept nogil:
        cdef int head = heads[dep], step = 1 if heads[dep] > dep else -1
        cdef int sibling = dep + step
        while sibling != head and heads[sibling] != head:
            sibling += step
        return self.sibling_places(head, dep) + (1 + self.tag(sibling) if sibling != head else 0)

    cdef float accumulate(self, const int* heads, float amount) noexcept nogil:
        """Add to the next step for each of a tree's features, and give the tree's score."""
        cdef size_t places[MAX_KEYS + 1]
        cdef int dep, i, count
        cdef float score = 0
        for dep in range(1, self.n):
            count = self.arc_places(heads[dep], dep, places)
            if heads[dep]:
                places[count] = self.sibling_place(heads, dep)
                count += 1
            for i in range(count):
                score += self.weights[places[i]]
                self.gradient[places[i]] += amount
                self.touched[self.touched_count + i] = places[i]
            self.touched_count += count
        return score

    cdef void ascend(self, float progress) noexcept nogil:
        cdef size_t at
        cdef float change
        while self.touched_count:
            self.touched_count -= 1
            at = self.touched[self.touched_count]
            if self.gradient[at]:
                self.squares[at] += self.gradient[at] * self.gradient[at]
                change = RATE * self.gradient[at] / sqrtf(self.squares[at] + 4)
                self.weights[at] += change
                self.sums[at] += progress * change
                self.gradient[at] = 0
