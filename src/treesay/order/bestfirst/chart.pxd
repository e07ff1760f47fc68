from treesay.learn.hashing cimport Hash
from treesay.order.bestfirst.features cimport Features
from treesay.order.bestfirst.heap cimport Heap, Item
from treesay.order.bestfirst.hypothesis cimport Hypothesis
from treesay.order.bestfirst.problem cimport Bits, Problem

cdef enum:
    MAX_CLASSES = 63


cdef class Licences:
    cdef Hash classes[MAX_CLASSES]
    cdef int count
    cdef Bits dependents[MAX_CLASSES + 1][2]

    cdef int class_of(self, Hash upos) noexcept nogil


cdef class Chart:
    cdef Features features
    cdef Problem problem
    cdef Licences licences
    cdef int* classes  # By leaf.
    cdef int* parents  # By word: side by side, since each expansion reads them all.
    cdef Heap agenda
    cdef Hypothesis* leaves
    cdef int leaf_count
    cdef Hypothesis** by_word
    cdef Hypothesis* spare
    cdef long long steps
    cdef long long tries  # Pairs looked at, whether or not they fit; 32 words passed over are one.
    cdef int most_offers  # For one new hypothesis, roughly; or 0, for no limit.

    cdef int expand(self, Hypothesis* new) except -1 nogil
    cdef int pair(self, Hypothesis* base, Hypothesis* dep) except -1 nogil
    cdef bint is_licensed(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil
    cdef int offer(self, Hypothesis* base, Hypothesis* dep, int side) except -1 nogil
    cdef int weigh(self, Item* item) except -1 nogil
    cdef Hypothesis* build(self, const Item* item) except NULL nogil


cdef inline int size_of(const Item* item) noexcept nogil:
    return item.base.size + (item.dep.size if item.dep != NULL else 0)
