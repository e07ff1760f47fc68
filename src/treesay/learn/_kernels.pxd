from libc.stdint cimport int8_t, uint32_t

from treesay.learn.hashing cimport Hash, Key, mix, to_key


cdef class Arena:
    cdef char* chunk
    cdef size_t used
    cdef size_t capacity

    cdef void* take(self, size_t count, size_t size) except NULL nogil
    cdef void* zeroed(self, size_t count, size_t size) except NULL nogil
    cdef void clear(self) noexcept nogil


cdef struct Slots:
    Key* cells  # Each slot is a key, then `width` floats.
    size_t size
    int width


cdef inline Key* first_slot(const Slots* slots, Key key) noexcept nogil:
    """Where a key's probe starts. Slots are in the keys' order, so sorted keys load in one pass."""
    return slots.cells + (<Hash>key * slots.size >> 32) * (slots.width + 1)


cdef inline Key* probe(const Slots* slots, Key key) noexcept nogil:
    """The key's slot, or the empty one where it would go."""
    cdef Key* end = slots.cells + slots.size * (slots.width + 1)
    cdef Key* slot = first_slot(slots, key)
    while slot[0] != key and slot[0] != 0:
        slot += slots.width + 1
        if slot == end:
            slot = slots.cells
    return slot


cdef inline float* find(const Slots* slots, Key key) noexcept nogil:
    cdef Key* slot = probe(slots, key)
    return <float*>(slot + 1) if slot[0] else NULL


cdef class Table:
    cdef Slots slots
    cdef readonly size_t count

    cdef float* insert(self, Key key) except NULL nogil
    cdef int resize(self, size_t size) except -1 nogil


cdef enum:
    MAX_TEMPLATES = 128
    MAX_PARTS = 8

ctypedef const Hash* Row

cdef struct Template:
    Hash seed
    int size
    unsigned char roles[MAX_PARTS]
    unsigned char atoms[MAX_PARTS]


cdef class Templates:
    cdef Template templates[MAX_TEMPLATES]
    cdef int count
    cdef readonly list names
    cdef void* lanes  # The same for AVX-512, or NULL.

    cdef void fill_keys(self, const Row* rows, Key* keys) noexcept nogil


cdef int fill_row(Hash* row, dict slots, dict values) except -1

cdef extern from "packed.h" nogil:
    ctypedef struct Bucket:
        uint32_t cells[16]
    uint32_t wide_value(const Bucket* bucket, Key key)
    void wide_sums(const Bucket** buckets, const Key* keys, int count, int* sums)
    int narrow_sum(const Bucket** buckets, const Key* keys, int count)

cdef struct Buckets:
    Bucket* first
    size_t size


cdef inline Bucket* bucket_of(Buckets buckets, Key key) noexcept nogil:
    """A key's bucket. Buckets are in the keys' order, so sorted keys load in one pass."""
    return buckets.first + (<Hash>key * buckets.size >> 32)


cdef class Packed:
    cdef Buckets buckets
    cdef void* block
    cdef bint is_wide


cdef enum:
    MAX_OUTPUTS = 4

cdef struct Request:
    # One factor's features, whose weights are on their way to the cache.
    int count
    Key keys[MAX_TEMPLATES]
    const Bucket* buckets[MAX_TEMPLATES]


cdef class Linear:
    cdef Templates templates
    cdef Table table    # While it learns.
    cdef Packed stored  # Once it has: a byte an output, in units of `step`.
    cdef int outputs
    cdef float rate, dropout, step
    cdef double clock

    cdef int active_keys(self, const Row* rows, Key* keys) noexcept nogil
    cdef void request(self, const Row* rows, Request* request) noexcept nogil
    cdef void add_requested(self, Request* request, float* scores) noexcept nogil
    cdef void add_scores(self, const Row* rows, float* scores) noexcept nogil
    cdef float score(self, const Row* rows) noexcept nogil
    cdef int learn(self, const Row* rows, const float* gradient) except -1 nogil


cdef void softmax(float* scores, int count) noexcept nogil

cdef enum:
    MAX_WIDTH = 256  # Of a layer's input, of its output, and of a set of keys.

cdef struct Sparse:
    # A vector's positive entries: all that a rectifier leaves.
    int count
    int rows[MAX_WIDTH]
    float scales[MAX_WIDTH]


cdef class Layer:
    cdef readonly int height, width
    cdef float[:, ::1] weights, gradient, squares
    cdef float[:, ::1] columns  # Of a trained layer with four outputs, which is quicker dense.
    cdef bint is_dense
    cdef unsigned char[::1] is_touched
    cdef int[::1] touched
    cdef int touched_count
    cdef float rate
    cdef object mean
    cdef int samples

    cdef void forward(self, const float* inputs, float* out) noexcept nogil
    cdef void forward_sum(self, const float** parts, float* out) noexcept nogil
    cdef void forward_sparse(self, const Sparse* inputs, float* out) noexcept nogil
    cdef void add_up(
        self, const int* rows, const float* scales, int count, float* out
    ) noexcept nogil
    cdef void backward(
        self, const float* inputs, const float* gradient, float* back
    ) noexcept nogil
    cdef void accumulate(
        self, const int* rows, const float* scales, int count, const float* gradient
    ) noexcept nogil
    cdef void step(self) noexcept nogil


cdef struct Lookup:
    # The rows that one input selected, kept from the forward pass for the backward one.
    int count
    int rows[MAX_WIDTH]


cdef class Embeddings(Layer):
    cdef Packed index
    cdef const int8_t* codes  # In place of the weights, once it is trained.
    cdef void* block
    cdef float unit
    cdef object keys

    cdef void look_up(
        self, const Key* keys, int count, float dropout, Hash* random, Lookup* found
    ) noexcept nogil
    cdef void fetch(self, const int* rows, int count) noexcept nogil
    cdef void embed(self, const Lookup* found, float* out) noexcept nogil
    cdef void learn(self, const Lookup* found, const float* gradient) noexcept nogil


cdef inline void rectify(float* values, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        values[i] = values[i] if values[i] > 0 else 0


cdef inline void rectify_sum(const float** parts, int count, float* out) noexcept nogil:
    cdef int i
    for i in range(count):
        out[i] = parts[0][i] + parts[1][i] + parts[2][i]
    rectify(out, count)


cdef void find_positive(const float* inputs, int size, Sparse* found) noexcept nogil
cdef void drop_out(float* values, int count, float rate, Hash* random) noexcept nogil
cdef int count_keys(Table counts, const Key* keys, int count) except -1 nogil
