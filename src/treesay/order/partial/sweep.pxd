from treesay.order.bestfirst.hypothesis cimport Hypothesis
from treesay.order.bestfirst.problem cimport Problem
from treesay.order.partial.features cimport PrefixFeatures
from treesay.order.partial.stack cimport Prefix

cdef struct Move:
    float score
    Prefix* prefix
    Hypothesis* leaf  # To shift; or none, for the prefix as it is.


cdef class Sweep:
    cdef PrefixFeatures features
    cdef Problem problem
    cdef Hypothesis* leaves
    cdef int leaf_count
    cdef int width
    cdef long long allowance
    cdef Prefix** beam  # Best first.
    cdef int count
    cdef Move* moves    # The best so far for the next beam, best first.
    cdef int move_count
    cdef Prefix** level

    cdef int shift_all(self) except -1 nogil
    cdef int reduce_all(self) except -1 nogil
    cdef bint has_spent(self, long long until) noexcept nogil
    cdef void consider(self, Move move) noexcept nogil
    cdef int take_moves(self) except -1 nogil
    cdef Prefix* reduced(self, Prefix* prefix, int side) except NULL nogil
