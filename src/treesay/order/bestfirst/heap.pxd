from treesay.order.bestfirst.hypothesis cimport Hypothesis

cdef struct Item:
    # A hypothesis that is scored but not yet built; or `base` itself, if there is no `dep`.
    float priority
    float score
    Hypothesis* base
    Hypothesis* dep
    int side
    int version


cdef class Heap:
    cdef Item* items  # The first has the highest priority.
    cdef size_t size, capacity

    cdef int push(self, Item item) except -1 nogil
    cdef Item pop(self) noexcept nogil
