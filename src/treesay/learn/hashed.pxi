"""Kernels over hashed features, a whole batch at a time."""

cdef float SOFTMAX_SMALLEST_UPDATE = 0.02
cdef float SOFTMAX_DAMPING = 0.2


def hash_texts(list texts not None):
    """Each text's 64-bit hash, which is the same in every process."""
    cdef Hash[::1] hashes = np.empty(len(texts), np.uint64)
    cdef Py_ssize_t i
    for i in range(hashes.shape[0]):
        hashes[i] = hash_text(<str?>texts[i])
    return np.asarray(hashes)


def keys_of(str name not None, list parts not None):
    """For each event, a key that hashes `name` with the event's value in each part."""
    cdef const Hash[::1] values
    cdef Hash[::1] states = np.full(len(parts[0]), hash_text(name), np.uint64)
    cdef Key[::1] keys = np.empty(states.shape[0], np.uint32)
    cdef Py_ssize_t i
    for values in parts:
        if values.shape[0] != states.shape[0]:
            raise ValueError("the parts differ in length")
        with cython.boundscheck(False), cython.wraparound(False):
            for i in range(states.shape[0]):
                states[i] = mix(states[i], values[i])
    for i in range(states.shape[0]):
        keys[i] = to_key(states[i])
    return np.asarray(keys)


def look_up(Table table not None, const Key[::1] keys not None, float absent):
    """The first column of each key's row."""
    cdef double[::1] found = np.empty(keys.shape[0])
    cdef const float* row
    cdef Py_ssize_t i
    for i in range(keys.shape[0]):
        row = find(&table.slots, keys[i])
        found[i] = row[0] if row != NULL else absent
    return np.asarray(found)


cdef class Softmax:
    """A multi-class linear model. A key selects a run of weights, one for each class.

    Runs overlap, and no keys are stored: a few collisions cost less than a dictionary would.
    """

    cdef float[::1] weights, squares, sums, scores
    cdef int classes
    cdef size_t starts

    def __cinit__(self, weights, int classes):
        self.weights = weights
        if not 0 < classes < self.weights.shape[0]:
            raise ValueError("there are too few weights for the classes")
        self.classes = classes
        self.starts = self.weights.shape[0] - classes
        self.scores = np.empty(classes, np.float32)

    @cython.boundscheck(False)
    cdef void score(self, const Key* keys, int count, float* scores) noexcept:
        cdef const float* run
        cdef int k, c
        for c in range(self.classes):
            scores[c] = 0
        for k in range(count):
            run = &self.weights[keys[k] % self.starts]
            for c in range(self.classes):
                scores[c] += run[c]

    def best(self, const Key[:, ::1] keys not None):
        """The best class for each row of keys."""
        cdef int[::1] chosen = np.zeros(keys.shape[0], np.int32)
        cdef float[::1] own = np.empty(self.classes, np.float32)  # Threads share the model.
        cdef float* scores = &own[0]
        cdef Py_ssize_t i
        cdef int c, best
        for i in range(keys.shape[0]):
            if i % 1024 == 0:
                check_signals()
            self.score(&keys[i, 0], keys.shape[1], scores)
            best = 0
            for c in range(self.classes):
                if scores[c] > scores[best]:
                    best = c
            chosen[i] = best
        return np.asarray(chosen)

    def learn(
        self,
        const Key[:, ::1] keys not None,
        const int[::1] labels not None,
        const int[::1] order not None,
        float rate,
        float dropout,
        Hash seed,
    ):
        """AdaGrad steps on the log loss of the rows in `order`. The weights end as their mean."""
        cdef Key[::1] kept = np.empty(keys.shape[1], np.uint32)
        cdef Py_ssize_t step
        cdef int k, count
        self.squares, self.sums = np.zeros((2, self.weights.shape[0]), np.float32)
        for step in range(order.shape[0]):
            if step % 1024 == 0:
                check_signals()
            count = 0
            for k in range(keys.shape[1]):
                kept[count] = keys[order[step], k]
                count += uniform(&seed) >= dropout
            self.score(&kept[0], count, &self.scores[0])
            softmax(&self.scores[0], self.classes)
            self.scores[labels[order[step]]] -= 1
            self.descend(&kept[0], count, rate, step / <float>order.shape[0])
        weights = np.asarray(self.weights)
        weights -= self.sums
        weights *= np.float32(1 - dropout)

    cdef int descend(self, const Key* keys, int count, float rate, float progress) except -1:
        cdef float gradient, change
        cdef size_t at
        cdef int k, c
        for c in range(self.classes):
            gradient = self.scores[c]
            if fabsf(gradient) < SOFTMAX_SMALLEST_UPDATE:
                continue
            for k in range(count):
                at = keys[k] % self.starts + c
                self.squares[at] += gradient * gradient
                change = -rate * gradient / sqrtf(self.squares[at] + SOFTMAX_DAMPING)
                self.weights[at] += change
                self.sums[at] += progress * change
        return 0
