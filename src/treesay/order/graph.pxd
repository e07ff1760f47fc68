from treesay.learn.arena cimport Arena
from treesay.learn.hashing cimport Hash
from treesay.order.entry cimport WORD_ATOMS, Given

cdef enum:
    NONE = -1

cdef struct Node:
    Hash atoms[<int>WORD_ATOMS]
    const Given* given
    Hash deprel, relation
    int kind
    Hash digest  # Of its subtree in the input.
    int source   # Its index in the input.
    int parent   # The input's own head.
    int head     # The head that it is ordered under: the parent, or an ancestor if it is lifted.
    int child, sibling, size, depth  # All under `head`.
    int item     # Its place among its head's dependents, from 1.
    int hint
    int subject  # The word that it may agree with.
    int rule     # The first rule of its domain.

cdef struct Rule:
    # In one domain, the item with the word `first` must come before the one with `second`.
    int first, second, next


cdef class Graph:
    cdef Arena arena
    cdef list entries
    cdef readonly int size
    cdef Node* nodes
    cdef Rule* rules
    cdef int rule_count
    cdef int kinds  # Of all its words together.

    cdef int number(self, list relations, const int* parents, const int* hints) except -1
    cdef int list_rules(self) except -1 nogil
    cdef void link(self) noexcept nogil
    cdef void describe(self) noexcept nogil
    cdef void describe_dependents(self, int head) noexcept nogil
    cdef void find_subject(self, int word) noexcept nogil
    cdef int items_of(self, int* first, int* second) noexcept nogil
    cdef int place_rules(self) except -2 nogil
    cdef int settle(self) except -1 nogil
    cdef int attach(self, const int* heads) except -1 nogil
