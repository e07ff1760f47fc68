from treesay.order.bestfirst.features cimport Features
from treesay.order.bestfirst.problem cimport Leaf
from treesay.order.partial.stack cimport Prefix


cdef class PrefixFeatures(Features):
    cdef float following(self, const Prefix* prefix, const Leaf* leaf) except? -1 nogil
    cdef float entering(self, const Prefix* prefix, int word) except? -1 nogil
    cdef float last_move(self, const Prefix* made) except? -1 nogil
    cdef void look_below(self, const Prefix* prefix) noexcept nogil
    cdef int add_passed(self, const Prefix* prefix, int head, int item) except -1 nogil
