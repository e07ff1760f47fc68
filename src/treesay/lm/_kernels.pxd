from treesay.learn.hashing cimport Hash

cdef struct Gram:
    Hash key
    float log10_prob
    float log10_backoff


cdef class NgramScorer:
    cdef Gram* grams
    cdef size_t mask
    cdef void* block
    cdef int order
    cdef Hash unknown

    cdef Gram* slot(self, const Hash* words, int count) noexcept nogil
    cdef bint knows(self, const Hash* words, int count) noexcept nogil
    cdef float log10_prob(self, const Hash* words, int count) noexcept nogil
    cdef void fetch(self, const Hash* words, int count) noexcept nogil
    cdef Hash association(self, const Hash* pair, float* gain) noexcept nogil
