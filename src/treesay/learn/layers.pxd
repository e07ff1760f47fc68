from libc.stdint cimport int8_t

from treesay.learn.hashing cimport Hash, Key
from treesay.learn.packed cimport Packed
from treesay.learn.table cimport Table

cdef enum:
    MAX_WIDTH = 256  # Of a layer's input, of its output, and of a set of keys.

cdef struct Sparse:
    # A vector's entries that are not zero.
    int count
    int rows[MAX_WIDTH]
    float scales[MAX_WIDTH]


cdef class Layer:
    cdef readonly int height, width
    cdef float[:, ::1] weights, wanted, squares
    cdef float[:, ::1] columns  # Of a trained layer with four outputs, which is quicker dense.
    cdef bint is_dense
    cdef unsigned char[::1] is_touched
    cdef int[::1] touched
    cdef int touched_count
    cdef float rate
    cdef object mean
    cdef int samples

    cdef void forward(self, const float* given, float* out) noexcept nogil
    cdef void forward_sparse(self, const Sparse* given, float* out) noexcept nogil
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
    cdef Packed index
    cdef const int8_t[:, ::1] codes  # In place of the weights, once it is trained.
    cdef float unit
    cdef object keys

    cdef void look_up(
        self, const Key* keys, int count, float dropout, Hash* random, Lookup* found
    ) noexcept nogil
    cdef void fetch(self, const int* rows, int count) noexcept nogil
    cdef void embed(self, const Lookup* found, float* out) noexcept nogil
    cdef void learn(self, const Lookup* found, const float* wanted) noexcept nogil


cdef inline void rectify(float* values, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        values[i] = values[i] if values[i] > 0 else 0


cdef inline void find_nonzero(const float* given, int size, Sparse* found) noexcept nogil:
    cdef int i
    cdef int count = 0
    for i in range(size):
        found.rows[count] = i
        count += (<const int*>given)[i] != 0
    for i in range(count):
        found.scales[i] = given[found.rows[i]]
    found.count = count


cdef void drop_out(float* values, int count, float share, Hash* random) noexcept nogil
cdef int count_keys(Table counts, const Key* keys, int count) except -1 nogil
