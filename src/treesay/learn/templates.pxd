from treesay.learn.hashing cimport Hash, Key

cdef enum:
    MAX_TEMPLATES = 128
    MAX_PARTS = 8

ctypedef const Hash* Row

cdef struct Template:
    Hash seed
    int size
    unsigned char roles[MAX_PARTS]
    unsigned char atoms[MAX_PARTS]


cdef class Templates:
    cdef Template templates[MAX_TEMPLATES]
    cdef int count
    cdef readonly list names

    cdef void fill_keys(self, const Row* rows, Key* keys) noexcept nogil


cdef int fill_row(Hash* row, dict slots, dict values) except -1
