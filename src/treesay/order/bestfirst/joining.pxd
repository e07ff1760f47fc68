from treesay.order.bestfirst.chart cimport Chart
from treesay.order.bestfirst.heap cimport Item
from treesay.order.bestfirst.hypothesis cimport Hypothesis
from treesay.order.bestfirst.problem cimport Bits


cdef class Joiner(Chart):
    cdef Bits* used  # The words in pieces of two or more.
    cdef bint ignores_licences

    cdef bint keep(self, Hypothesis* piece) except -1 nogil
    cdef Hypothesis* join(self) except NULL nogil
    cdef bint claim(self, const Item* item) noexcept nogil
    cdef int pair_all(self) except -1 nogil
