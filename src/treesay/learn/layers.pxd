from treesay.learn.hashing cimport Hash, Key
from treesay.learn.table cimport Table

cdef enum:
    MAX_WIDTH = 256  # Of a layer's input, of its output, and of a set of keys.


cdef class Layer:
    cdef readonly int height, width
    cdef float[:, ::1] weights, wanted, squares
    cdef unsigned char[::1] is_touched
    cdef int[::1] touched
    cdef int touched_count
    cdef float rate
    cdef object mean
    cdef int samples

    cdef void forward(self, const float* given, float* out) noexcept nogil
    cdef void backward(self, const float* given, const float* wanted, float* back) noexcept nogil
    cdef void accumulate(
        self, const int* rows, const float* scales, int count, const float* wanted
    ) noexcept nogil
    cdef void step(self) noexcept nogil


cdef struct Lookup:
    # The rows that one input selected, kept from the forward pass for the backward one.
    int count
    int rows[MAX_WIDTH]


cdef class Embeddings(Layer):
    cdef Table index
    cdef object keys

    cdef void look_up(
        self, const Key* keys, int count, float dropout, Hash* random, Lookup* found
    ) noexcept nogil
    cdef void embed(self, const Lookup* found, float* out) noexcept nogil
    cdef void learn(self, const Lookup* found, const float* wanted) noexcept nogil


cdef inline void rectify(float* values, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        values[i] = values[i] if values[i] > 0 else 0


cdef void drop_out(float* values, int count, float share, Hash* random) noexcept nogil
cdef int count_keys(Table counts, const Key* keys, int count) except -1 nogil
