from libc.stdint cimport uint32_t

from treesay.learn.hashing cimport Hash, Key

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
    """Buckets follow the order of the keys, so that sorted keys load in one sweep."""
    return buckets.first + (<Hash>key * buckets.size >> 32)


cdef class Packed:
    cdef Buckets buckets
    cdef void* block
    cdef bint is_wide
