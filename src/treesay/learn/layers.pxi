"""The layers of small feed-forward networks, learned online with AdaGrad and averaged.

Every layer's input is sparse: the output of a rectifier, or a set of feature keys. So a layer
keeps one row of weights for each input, and touches only the rows of inputs that are not zero.
Gradients are those of the log-likelihood, so a step adds them.
"""

cdef extern from "vectors.h" nogil:
    void sum_rows(const float*, int, const int*, const float*, int, float*)
    void sum_codes(const int8_t*, int, const int*, int, float, float*)
    void four_dots_of_sum(const float*, int, const float**, float*)
    void add_to_rows(float*, int, const int*, const float*, int, const float*)
    void add_dots(const float*, int, const int*, int, const float*, float*)
    void adagrad(float*, float*, float*, int, float)

cdef float ONES[MAX_WIDTH]
for _slot in range(MAX_WIDTH):
    ONES[_slot] = 1


def new_layer(int height, int width, float rate, rng, float scale=1):
    """The state of a layer that is ready to learn."""
    weights = rng.standard_normal((height, width), np.float32) * np.float32(scale / height ** 0.5)
    return {"weights": quantise(weights), "rate": rate}


def new_embeddings(Table counts not None, int least, int width, float rate, rng):
    """The state of new embeddings, with a row for each key that was counted `least` times."""
    keys, seen = counts.arrays()
    keys = np.sort(keys[seen[:, 0] >= least])
    weights = rng.standard_normal((len(keys), width), np.float32) * np.float32(0.05)
    return {"keys": keys, "weights": quantise(weights), "rate": rate}


cdef list bits_of(Layer layer):
    return [np.asarray(part).view(np.uint32) for part in (layer.weights, layer.squares, layer.mean)]


cdef int count_keys(Table counts, const Key* keys, int count) except -1 nogil:
    cdef int i
    for i in range(count):
        counts.insert(keys[i])[0] += 1
    return 0


cdef void find_positive(const float* inputs, int size, Sparse* found) noexcept nogil:
    cdef int i
    cdef int count = 0
    if uses_avx512:
        found.count = find_positive_512(inputs, size, found.rows, found.scales)
        return
    for i in range(size):
        found.rows[count] = i
        count += inputs[i] > 0
    for i in range(count):
        found.scales[i] = inputs[found.rows[i]]
    found.count = count


cdef void drop_out(float* values, int count, float rate, Hash* random) noexcept nogil:
    """Zero each value with probability `rate`, and scale the rest to make up for it."""
    cdef float scale = 1 / (1 - rate)
    cdef Hash threshold = <Hash>(rate * 256)
    cdef Hash bits = 0
    cdef int i
    for i in range(count):
        if i % 8 == 0:
            uniform(random)
            bits = mix(mix(1, random[0]), 1)
        values[i] *= scale * ((bits & 255) >= threshold)
        bits >>= 8


@cython.boundscheck(False)
@cython.wraparound(False)
@cython.initializedcheck(False)
cdef class Layer:
    """A matrix, with no bias. It learns if its state has a `rate`."""

    def __cinit__(self, dict state):
        self.height, self.width = state["weights"]["codes"].shape
        too_high = self.height > MAX_WIDTH and not isinstance(self, Embeddings)
        if too_high or not 0 < self.width <= MAX_WIDTH or self.width % 4:
            raise ValueError(f"a layer cannot be {self.height} by {self.width}")
        if "rate" in state or not isinstance(self, Embeddings):
            self.weights = aligned(expand(state["weights"]))
            self.is_dense = "rate" not in state and self.width == 4 and self.height % 8 == 0
            if self.is_dense:
                self.columns = aligned(np.asarray(self.weights).T)
        if "rate" in state:
            self.rate = state["rate"]
            self.gradient = np.zeros_like(self.weights)
            self.squares = np.zeros_like(self.weights)
            self.is_touched = np.zeros(self.height, np.uint8)
            self.touched = np.zeros(self.height, np.intc)
            self.mean = np.array(self.weights)

    def expect(self, int height, int width):
        if (self.height, self.width) != (height, width):
            raise ValueError(f"a layer is {self.height} by {self.width}, not {height} by {width}")
        return self

    def sample(self):
        """Add the present weights to a running mean in which later samples count for more."""
        self.samples += 1
        self.mean += (np.asarray(self.weights) - self.mean) * np.float32(3.0 / (self.samples + 2))

    def averaged(self):
        return {"weights": quantise(self.mean)}

    def snapshot(self):
        """The exact state of learning between two steps, with floats as their bits."""
        return {"matrices": [bits.copy() for bits in bits_of(self)], "samples": self.samples}

    def restore(self, dict saved not None):
        for matrix, bits in zip(bits_of(self), saved["matrices"], strict=True):
            if bits.shape != matrix.shape:
                raise ValueError("a saved layer does not fit")
            matrix[:] = bits
        self.samples = saved["samples"]

    cdef void forward(self, const float* inputs, float* out) noexcept nogil:
        """The product of the rectified inputs and the weights."""
        cdef Sparse sparse
        find_positive(inputs, self.height, &sparse)
        self.forward_sparse(&sparse, out)

    cdef void forward_sum(self, const float** parts, float* out) noexcept nogil:
        """As `forward`, where the input is the rectified sum of three vectors."""
        cdef float inputs[MAX_WIDTH]
        if self.is_dense:
            four_dots_of_sum(&self.columns[0, 0], self.height, parts, out)
        else:
            rectify_sum(parts, self.height, inputs)
            self.forward(inputs, out)

    cdef void forward_sparse(self, const Sparse* inputs, float* out) noexcept nogil:
        self.add_up(inputs.rows, inputs.scales, inputs.count, out)

    cdef void add_up(
        self, const int* rows, const float* scales, int count, float* out
    ) noexcept nogil:
        """The sum of some rows, each scaled."""
        if uses_avx512:
            sum_rows_512(&self.weights[0, 0], self.width, rows, scales, count, out)
        else:
            sum_rows(&self.weights[0, 0], self.width, rows, scales, count, out)

    cdef void backward(
        self, const float* inputs, const float* gradient, float* back
    ) noexcept nogil:
        """Accumulate the output's gradient, and add that of the rectified input to `back`."""
        cdef Sparse sparse
        find_positive(inputs, self.height, &sparse)
        add_dots(&self.weights[0, 0], self.width, sparse.rows, sparse.count, gradient, back)
        self.accumulate(sparse.rows, sparse.scales, sparse.count, gradient)

    cdef void accumulate(
        self, const int* rows, const float* scales, int count, const float* gradient
    ) noexcept nogil:
        cdef int i
        if self.rate == 0 or count == 0:
            return
        add_to_rows(&self.gradient[0, 0], self.width, rows, scales, count, gradient)
        for i in range(count):
            if not self.is_touched[rows[i]]:
                self.is_touched[rows[i]] = True
                self.touched[self.touched_count] = rows[i]
                self.touched_count += 1

    cdef void step(self) noexcept nogil:
        """Take an AdaGrad step up the gradient that has accumulated since the last one."""
        cdef int i, row
        for i in range(self.touched_count):
            row = self.touched[i]
            self.is_touched[row] = False
            adagrad(
                &self.weights[row, 0], &self.gradient[row, 0], &self.squares[row, 0],
                self.width, self.rate,
            )
        self.touched_count = 0


@cython.boundscheck(False)
@cython.wraparound(False)
@cython.initializedcheck(False)
cdef class Embeddings(Layer):
    """A layer whose input is a set of feature keys. Unknown keys are ignored."""

    def __cinit__(self, dict state):
        self.keys = state["keys"]
        self.index = Packed(self.keys, np.arange(1, self.height + 1))
        if self.rate:
            return
        cdef const int8_t[:, ::1] codes = state["weights"]["codes"]
        cdef size_t size = <size_t>self.height * self.width
        cdef void* pages = take_pages(size, &self.block)
        if pages == NULL:
            raise MemoryError()
        self.codes = <int8_t*>memcpy(pages, &codes[0, 0], size)
        self.unit = step_of(state["weights"])

    def __dealloc__(self):
        free(self.block)

    def averaged(self):
        return {"keys": self.keys, **Layer.averaged(self)}

    cdef void look_up(
        self, const Key* keys, int count, float dropout, Hash* random, Lookup* found
    ) noexcept nogil:
        """Add the keys' rows to those already found."""
        cdef int i, row
        cdef int start = found.count, end = start
        cdef Buckets index = self.index.buckets
        for i in range(count):
            prefetch(bucket_of(index, keys[i]))
        if uses_avx512 and dropout == 0:
            end += find_rows_512(index.first, index.size, keys, count, found.rows + start)
        else:
            for i in range(count):
                row = <int>wide_value(bucket_of(index, keys[i]), keys[i]) - 1
                found.rows[end] = row
                end += row >= 0 and (dropout == 0 or uniform(random) >= dropout)
        found.count = end
        self.fetch(found.rows + start, end - start)

    cdef void fetch(self, const int* rows, int count) noexcept nogil:
        """Start to bring these rows into the cache."""
        cdef int i, line
        for i in range(count):
            if self.unit:
                prefetch(self.codes + <size_t>rows[i] * self.width)
                prefetch(self.codes + <size_t>(rows[i] + 1) * self.width - 1)
            elif self.rate:
                for line in range(0, self.width, 16):
                    prefetch(&self.weights[rows[i], line])

    cdef void embed(self, const Lookup* found, float* out) noexcept nogil:
        if found.count == 0:
            memset(out, 0, self.width * sizeof(float))
        elif self.rate:
            self.add_up(found.rows, ONES, found.count, out)
        elif uses_avx512:
            sum_codes_512(self.codes, self.width, found.rows, found.count, self.unit, out)
        else:
            sum_codes(self.codes, self.width, found.rows, found.count, self.unit, out)

    cdef void learn(self, const Lookup* found, const float* gradient) noexcept nogil:
        self.accumulate(found.rows, ONES, found.count, gradient)
