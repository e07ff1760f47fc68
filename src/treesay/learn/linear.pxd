from treesay.learn.hashing cimport Key
from treesay.learn.table cimport Table
from treesay.learn.templates cimport Row, Templates

cdef enum:
    MAX_LANES = 4


cdef class Linear:
    cdef Templates templates
    cdef Table table
    cdef int lanes
    cdef float rate, dropout
    cdef double clock

    cdef int active_keys(self, const Row* rows, Key* keys) noexcept nogil
    cdef void add_scores(self, const Row* rows, float* scores) noexcept nogil
    cdef float score(self, const Row* rows) noexcept nogil
    cdef int learn(self, const Row* rows, const float* wanted) except -1 nogil


cdef void softmax(float* scores, int count) noexcept nogil
