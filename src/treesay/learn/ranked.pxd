"""Sorting siblings by a hash of their subtrees, so that the input's order has no say."""

from libc.stdlib cimport qsort

from treesay.learn.hashing cimport Hash

cdef struct Ranked:
    Hash rank
    int word


cdef inline int by_rank(const void* a, const void* b) noexcept nogil:
    cdef Hash first = (<const Ranked*>a).rank
    cdef Hash second = (<const Ranked*>b).rank
    return (first > second) - (first < second)


cdef inline void sort_by_rank(Ranked* ranked, int count) noexcept nogil:
    """Most words have so few dependents that an insertion sort is quicker."""
    cdef int i, at
    if count > 16:
        qsort(ranked, count, sizeof(Ranked), by_rank)
    for i in range(1, count):
        at = i
        while at and ranked[at - 1].rank > ranked[at].rank:
            ranked[at - 1], ranked[at] = ranked[at], ranked[at - 1]
            at -= 1
