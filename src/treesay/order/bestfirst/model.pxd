from cpython.object cimport PyObject

from treesay.learn.hashing cimport Key
from treesay.learn.table cimport Table

cpdef enum Event:
    # When templates apply: see templates.py.
    LEAF, MODIFIER, ARC, BETWEEN, WAITING, FINISHED, SENTENCE, SHIFT, ENTER, PASSED,
    EVENTS

cpdef enum Role:
    WORD, FORM, HEAD, GRAND, SUBJECT, ROOT,
    H, M, S, B, B2, S2, ML, MR, HN, MN, X, L3, L2, L1, R1, R2, R3, LINK,
    ROLES

cpdef enum LinkAtom:
    DIR, DIST, SIZE, MSIZE, LEFTS, RIGHTS, REST, WORDS, DEPTH, LEVEL, TONE,
    BIGRAM, NGRAM, ASSOCIATION,
    LINK_ATOMS

cdef enum:
    MAX_GROUPS = 64
    MAX_INPUTS = 32

cdef struct Group:
    # Templates that are scored together. Its inputs are the atoms that decide all their keys.
    PyObject* templates
    int input_count
    unsigned char roles[MAX_INPUTS]
    unsigned char atoms[MAX_INPUTS]


cdef class Model:
    cdef dict templates
    cdef list compiled
    cdef Group groups[MAX_GROUPS]
    cdef int starts[<int>EVENTS + 1]  # Each event's first group.
    cdef Table weights, change
    cdef Key* changed
    cdef size_t capacity
    cdef double clock
    cdef int version
    cdef bint is_learning

    cdef int note(self, const Key* keys, int count, float amount) except -1 nogil
    cdef int descend(self) except -1 nogil
    cdef int update(self, bint is_passive_aggressive) except -1 nogil
