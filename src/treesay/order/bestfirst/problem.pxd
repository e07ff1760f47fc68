from libc.stdint cimport uint64_t

from treesay.learn.hashing cimport Hash
from treesay.order.entry cimport FORM_ATOMS, TEXT as FORM_TEXT, WORD_ATOMS
from treesay.order.graph cimport Graph

ctypedef uint64_t Bits

cdef enum:
    ROOT = -1
    FREE = -2  # The parent of a word whose head is unknown.
    LEFT = 0
    RIGHT = 1
    MAX_TAGS = 64
    LONG_SENTENCE = 300  # Past this many words, the slowest steps cut corners.

cdef enum:
    TEXT = <int>WORD_ATOMS + <int>FORM_TEXT
    SERIAL = <int>WORD_ATOMS + <int>FORM_ATOMS

cdef struct Leaf:
    # One way to say a word. Its atoms are the word's, the form's, and a number of its own.
    Hash atoms[SERIAL + 1]
    int word
    Bits tag  # One bit, which indexes `Problem.tags`.

cdef struct Word:
    Leaf plain  # With no form chosen, for the features of other words.
    Leaf* leaves
    int leaf_count
    int parent, child, sibling, subject
    int dependents  # How many are known.
    int hinted[2]   # How many of those are hinted to each side.
    int side, rank  # Its own hint, counted outwards from 1; or rank 0.
    int copies      # How many identical words it stands for; 0 if an earlier one stands for it.
    int original
    int cell, shift  # Where its counter is in a coverage.
    Bits mask


cdef class Problem:
    cdef Graph graph
    cdef readonly int size
    cdef Word* words  # From 1. Word 0 is blank, and stands for any that is absent.
    cdef int* word_of  # By index in the input.
    cdef int root
    cdef int leaf_count
    cdef const Leaf* tags[MAX_TAGS]
    cdef int tag_count
    cdef int cells  # The length of a coverage.
    cdef Bits* bias
    cdef Bits* guard

    cdef int add_leaves(self, int word, entries, relations) except -1
    cdef void place(self, int word) noexcept nogil
    cdef bint is_copy(self, int word) noexcept nogil
    cdef void link(self) noexcept nogil
    cdef int lay_out_counters(self) except -1 nogil


cdef inline bint collide(Problem problem, const Bits* a, const Bits* b) noexcept nogil:
    """Whether two coverages together use some word more often than the input has it."""
    cdef int cell
    for cell in range(problem.cells):
        if (a[cell] + b[cell] + problem.bias[cell]) & problem.guard[cell]:
            return True
    return False


cdef inline int uses(const Word* word, const Bits* coverage) noexcept nogil:
    return coverage[word.cell] >> word.shift & word.mask
