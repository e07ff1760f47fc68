"""Inside-outside and Viterbi for the valence model, over Eisner's split-head chart.

A word has a tag and a hidden subtag. A *half* is a head with its dependents on one side, out to
some word: *open* while it may take more, by how many it has (0, 1, 2 or more), and then *closed*.
A *link* is an open half joined to the near half of one more dependent. The outside pass is the
inside pass differentiated. For n words and k subtags, each costs O(n^3 k^2).
"""

cdef enum:
    VALENCES = 3
    SUBTAG_LIMIT = 10

MAX_SUBTAGS = SUBTAG_LIMIT
MAX_DMV_WORDS = 80  # Beyond this, products of probabilities could underflow.


cdef inline double plus(double a, double b, bint best_only) noexcept nogil:
    return (a if a > b else b) if best_only else a + b


cdef class DmvChart:
    """The chart of a dependency model with valence. Each thread needs its own.

    Weights are `root[tag, subtag]`, `stop[tag, side, valence, subtag]` and `attach[head's tag,
    side, dependent's tag, valence, head's subtag, dependent's subtag]`. Side 0 is the left. An
    arc's weight is also multiplied by `reach[its length]`.
    """

    cdef const double[:, ::1] root
    cdef const double[:, :, :, ::1] stop
    cdef const double[:, :, :, :, :, ::1] attach
    cdef const double[::1] reach
    cdef double[:, ::1] root_counts
    cdef double[:, :, :, ::1] stop_counts
    cdef double[:, :, :, :, :, ::1] attach_counts
    cdef double[:, :, ::1] opens, closeds, inners, links  # [inside or outside, cell, ...]
    cdef const int* tags
    cdef const double* emit
    cdef int n, k

    def __cinit__(self, root, stop, attach, reach):
        tags, self.k = root.shape
        shapes = (tags, 2, VALENCES, self.k), (tags, 2, tags, VALENCES, self.k, self.k)
        if (stop.shape, attach.shape) != shapes or not 0 < self.k <= SUBTAG_LIMIT:
            raise ValueError("the valence model's tables do not match")
        if len(reach) < MAX_DMV_WORDS:
            raise ValueError("the valence model has too few arc lengths")
        self.root, self.stop, self.attach, self.reach = root, stop, attach, reach
        self.root_counts, self.stop_counts = np.zeros(root.shape), np.zeros(stop.shape)
        self.attach_counts = np.zeros(attach.shape)
        cells = 2 * MAX_DMV_WORDS * MAX_DMV_WORDS
        self.opens = np.zeros((2, cells, VALENCES * self.k))
        self.closeds = np.zeros((2, cells, self.k))
        self.inners = np.zeros((1, cells, VALENCES * self.k * self.k))
        self.links = np.zeros((2, cells, 2 * self.k * self.k))

    def expect(self, const int[::1] tags, const double[:, ::1] emit, const long long[::1] bounds):
        """The log partition functions, and the expected root, stop, attach and subtag counts.

        Sentence i is the words from `bounds[i]` to `bounds[i + 1]`. `emit[word, subtag]` weighs it.
        """
        cdef double[::1] logs = self.check(tags, emit, bounds)
        cdef double[:, ::1] subtags = np.zeros((tags.shape[0], self.k))
        cdef Py_ssize_t i
        cdef double total
        for i in range(logs.shape[0]):
            check_signals()
            self.select(tags, emit, bounds[i], bounds[i + 1])
            total = self.inside(False)
            logs[i] = log(total)
            if total > 0:
                self.outside(total, &subtags[bounds[i], 0])
        counts = [self.root_counts, self.stop_counts, self.attach_counts]
        found = [np.array(table) for table in counts]
        for table in counts:
            np.asarray(table).fill(0)
        return np.asarray(logs), *found, np.asarray(subtags)

    def parse(self, const int[::1] tags, const double[:, ::1] emit, const long long[::1] bounds):
        """The log partition functions, and each word's head in the best tree, or -1 for a root."""
        cdef double[::1] logs = self.check(tags, emit, bounds)
        cdef int[::1] heads = np.full(tags.shape[0], -1, np.int32)
        cdef Py_ssize_t i
        cdef int word, z
        for i in range(logs.shape[0]):
            check_signals()
            self.select(tags, emit, bounds[i], bounds[i + 1])
            with nogil:
                logs[i] = log(max(self.inside(False), 1e-300))
                self.inside(True)
            self.best_root(&word, &z)
            self.trace_closed(0, word, 0, z, &heads[bounds[i]], bounds[i])
            self.trace_closed(1, word, self.n - 1, z, &heads[bounds[i]], bounds[i])
        return np.asarray(logs), np.asarray(heads)

    cdef check(self, tags, emit, bounds):
        tags, bounds = np.asarray(tags), np.asarray(bounds)
        lengths = np.diff(bounds)
        if not (
            tuple(emit.shape) == (len(tags), self.k)
            and bounds[0] == 0
            and bounds[len(lengths)] == len(tags)
            and ((0 < lengths) & (lengths <= MAX_DMV_WORDS)).all()
            and ((0 <= tags) & (tags < self.root.shape[0])).all()
        ):
            raise ValueError("the sentences do not fit the chart")
        return np.zeros(len(lengths))

    cdef void select(
        self, const int[::1] tags, const double[:, ::1] emit, Py_ssize_t first, Py_ssize_t end
    ) noexcept nogil:
        self.tags, self.emit, self.n = &tags[first], &emit[first, 0], end - first

    cdef inline int cell(self, int side, int head, int edge) noexcept nogil:
        return (side * self.n + head) * self.n + edge

    cdef inline double rooted(self, int word, int z) noexcept nogil:
        return (
            self.root[self.tags[word], z]
            * self.closeds[0, self.cell(0, word, 0), z]
            * self.closeds[0, self.cell(1, word, self.n - 1), z]
        )

    cdef double inside(self, bint best_only) noexcept nogil:
        cdef int width, side, head, edge, z
        cdef double total = 0
        for width in range(self.n):
            for side in range(2):
                for head in range(0 if side else width, self.n - width if side else self.n):
                    edge = head + width if side else head - width
                    if width:
                        self.join(side, head, edge, best_only)
                    self.extend(side, head, edge, best_only)
        for head in range(self.n):
            for z in range(self.k):
                total = plus(total, self.rooted(head, z), best_only)
        return total

    cdef inline void join(self, int side, int head, int dep, bint best_only) noexcept nogil:
        """Fill in the link from `head` to `dep`, and its inner sum: the link before the arc."""
        cdef int k = self.k, step = 2 * side - 1, at = head, a, b, v
        cdef double* inner = &self.inners[0, self.cell(side, head, dep), 0]
        cdef double* link = &self.links[0, self.cell(side, head, dep), 0]
        cdef const double* weight = &self.attach[self.tags[head], side, self.tags[dep], 0, 0, 0]
        cdef const double* half
        cdef const double* near
        memset(inner, 0, VALENCES * k * k * sizeof(double))
        memset(link, 0, 2 * k * k * sizeof(double))
        while at != dep:
            half = &self.opens[0, self.cell(side, head, at), 0]
            near = &self.closeds[0, self.cell(1 - side, dep, at + step), 0]
            for a in range(0 if at == head else k, k if at == head else VALENCES * k):
                for b in range(k):
                    inner[a * k + b] = plus(inner[a * k + b], half[a] * near[b], best_only)
            at += step
        for v in range(VALENCES):
            for a in range(k * k):
                b = (v > 0) * k * k + a
                link[b] = plus(
                    link[b],
                    inner[v * k * k + a] * weight[v * k * k + a] * self.reach[(dep - head) * step],
                    best_only,
                )

    cdef inline void extend(self, int side, int head, int edge, bint best_only) noexcept nogil:
        """Fill in the halves from `head` to `edge`. A word's emission goes into its left half."""
        cdef int k = self.k, step = 2 * side - 1, dep = head, a, b, v
        cdef double* half = &self.opens[0, self.cell(side, head, edge), 0]
        cdef double* closed = &self.closeds[0, self.cell(side, head, edge), 0]
        cdef const double* stop = &self.stop[self.tags[head], side, 0, 0]
        cdef const double* link
        cdef const double* far
        memset(half, 0, VALENCES * k * sizeof(double))
        if head == edge:
            for a in range(k):
                half[a] = 1 if side else self.emit[head * k + a]
        while dep != edge:
            dep += step
            link = &self.links[0, self.cell(side, head, dep), 0]
            far = &self.closeds[0, self.cell(side, dep, edge), 0]
            for a in range(2 * k):
                for b in range(k):
                    half[k + a] = plus(half[k + a], link[a * k + b] * far[b], best_only)
        for a in range(k):
            closed[a] = 0
            for v in range(VALENCES):
                closed[a] = plus(closed[a], half[v * k + a] * stop[v * k + a], best_only)

    cdef void outside(self, double total, double* subtags) noexcept nogil:
        cdef int n = self.n, k = self.k, width, side, head, edge, z, left, right
        cdef double weight
        memset(&self.opens[1, 0, 0], 0, 2 * n * n * VALENCES * k * sizeof(double))
        memset(&self.closeds[1, 0, 0], 0, 2 * n * n * k * sizeof(double))
        memset(&self.links[1, 0, 0], 0, 4 * n * n * k * k * sizeof(double))
        for head in range(n):
            left, right = self.cell(0, head, 0), self.cell(1, head, n - 1)
            for z in range(k):
                weight = self.root[self.tags[head], z] / total
                self.root_counts[self.tags[head], z] += self.rooted(head, z) / total
                self.closeds[1, left, z] += weight * self.closeds[0, right, z]
                self.closeds[1, right, z] += weight * self.closeds[0, left, z]
        for width in range(n - 1, -1, -1):
            for side in range(2):
                for head in range(0 if side else width, n - width if side else n):
                    edge = head + width if side else head - width
                    self.unextend(side, head, edge)
                    if width:
                        self.unjoin(side, head, edge)
        for head in range(n):
            left = self.cell(0, head, head)
            for z in range(k):
                subtags[head * k + z] = self.opens[0, left, z] * self.opens[1, left, z]

    cdef inline void unextend(self, int side, int head, int edge) noexcept nogil:
        cdef int k = self.k, step = 2 * side - 1, dep = head, a, b, link, far
        cdef int here = self.cell(side, head, edge)
        cdef double* back = &self.opens[1, here, 0]
        cdef double* counts = &self.stop_counts[self.tags[head], side, 0, 0]
        cdef const double* stop = &self.stop[self.tags[head], side, 0, 0]
        cdef double flow
        for a in range(VALENCES * k):
            flow = self.closeds[1, here, a % k] * stop[a]
            back[a] += flow
            counts[a] += flow * self.opens[0, here, a]
        while dep != edge:
            dep += step
            link, far = self.cell(side, head, dep), self.cell(side, dep, edge)
            for a in range(2 * k):
                for b in range(k):
                    self.links[1, link, a * k + b] += back[k + a] * self.closeds[0, far, b]
                    self.closeds[1, far, b] += back[k + a] * self.links[0, link, a * k + b]

    cdef inline void unjoin(self, int side, int head, int dep) noexcept nogil:
        cdef int k = self.k, step = 2 * side - 1, at = head, a, b, v, half, near
        cdef int here = self.cell(side, head, dep)
        cdef double back[VALENCES * SUBTAG_LIMIT * SUBTAG_LIMIT]
        cdef const double* weight = &self.attach[self.tags[head], side, self.tags[dep], 0, 0, 0]
        cdef double* counts = &self.attach_counts[self.tags[head], side, self.tags[dep], 0, 0, 0]
        for v in range(VALENCES):
            for a in range(k * k):
                b = v * k * k + a
                back[b] = self.links[1, here, (v > 0) * k * k + a] * weight[b]
                back[b] *= self.reach[(dep - head) * step]
                counts[b] += back[b] * self.inners[0, here, b]
        while at != dep:
            half, near = self.cell(side, head, at), self.cell(1 - side, dep, at + step)
            for a in range(0 if at == head else k, k if at == head else VALENCES * k):
                for b in range(k):
                    self.opens[1, half, a] += back[a * k + b] * self.closeds[0, near, b]
                    self.closeds[1, near, b] += back[a * k + b] * self.opens[0, half, a]
            at += step

    cdef void best_root(self, int* word, int* subtag) noexcept nogil:
        cdef int head, z
        word[0] = subtag[0] = 0
        for head in range(self.n):
            for z in range(self.k):
                if self.rooted(head, z) > self.rooted(word[0], subtag[0]):
                    word[0], subtag[0] = head, z

    cdef void trace_closed(
        self, int side, int head, int edge, int z, int* heads, int offset
    ) noexcept nogil:
        cdef const double* half = &self.opens[0, self.cell(side, head, edge), 0]
        cdef const double* stop = &self.stop[self.tags[head], side, 0, 0]
        cdef int one = self.k + z, more = 2 * self.k + z
        cdef int valence = 2 if half[more] * stop[more] > half[one] * stop[one] else 1
        self.trace_open(side, head, edge, valence, z, heads, offset)

    cdef void trace_open(
        self, int side, int head, int edge, int valence, int z, int* heads, int offset
    ) noexcept nogil:
        """Find the half's outermost dependent, and then where that dependent's own words begin."""
        cdef int k = self.k, step = 2 * side - 1, at = head, dep = edge, y = 0, split = head
        cdef int before = 0, b, v
        cdef double value, most = -1
        if head == edge:
            return
        while at != edge:
            at += step
            for b in range(k):
                value = self.links[0, self.cell(side, head, at), ((valence - 1) * k + z) * k + b]
                value *= self.closeds[0, self.cell(side, at, edge), b]
                if value > most:
                    most, dep, y = value, at, b
        at, most = head, -1
        while at != dep and valence > 1:
            for v in range(1, VALENCES):
                value = self.opens[0, self.cell(side, head, at), v * k + z]
                value *= self.closeds[0, self.cell(1 - side, dep, at + step), y]
                value *= self.attach[self.tags[head], side, self.tags[dep], v, z, y]
                if value > most:
                    most, split, before = value, at, v
            at += step
        heads[dep] = head + offset
        self.trace_closed(side, dep, edge, y, heads, offset)
        self.trace_closed(1 - side, dep, split + step, y, heads, offset)
        self.trace_open(side, head, split, before, z, heads, offset)
