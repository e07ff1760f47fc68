from treesay.learn.hashing cimport Key
from treesay.learn.packed cimport Bucket, Packed
from treesay.learn.table cimport Table
from treesay.learn.templates cimport MAX_TEMPLATES, Row, Templates

cdef enum:
    MAX_LANES = 4

cdef struct Request:
    # One factor's features, whose weights are on their way to the cache.
    int count
    Key keys[MAX_TEMPLATES]
    const Bucket* buckets[MAX_TEMPLATES]


cdef class Linear:
    cdef Templates templates
    cdef Table table    # While it learns.
    cdef Packed stored  # Once it has: a byte a lane, in units of `step`.
    cdef int lanes
    cdef float rate, dropout, step
    cdef double clock

    cdef int active_keys(self, const Row* rows, Key* keys) noexcept nogil
    cdef void request(self, const Row* rows, Request* request) noexcept nogil
    cdef void add_requested(self, Request* request, float* scores) noexcept nogil
    cdef void add_scores(self, const Row* rows, float* scores) noexcept nogil
    cdef float score(self, const Row* rows) noexcept nogil
    cdef int learn(self, const Row* rows, const float* wanted) except -1 nogil


cdef void softmax(float* scores, int count) noexcept nogil
