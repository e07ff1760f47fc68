from treesay.order.bestfirst.hypothesis cimport Hypothesis
from treesay.order.bestfirst.problem cimport Leaf, Problem

cdef struct Step:
    int head, dep  # Positions.


cdef class Derivation:
    cdef Problem problem
    cdef int count
    cdef Hypothesis* hypotheses  # The leaves by position, then one for each step.
    cdef const Leaf** leaves     # By position.
    cdef Step* steps
    cdef Hypothesis** latest

    cdef Hypothesis* build(self) noexcept nogil
