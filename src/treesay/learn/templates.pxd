from treesay.learn.hashing cimport Hash, Key, mix, to_key

cdef enum:
    MAX_TEMPLATES = 128
    MAX_PARTS = 8

ctypedef const Hash* Row

cdef struct Template:
    Hash seed
    int size
    unsigned char roles[MAX_PARTS]
    unsigned char atoms[MAX_PARTS]


cdef inline Key key_of(const Template* template, const Row* rows) noexcept nogil:
    cdef Hash state = template.seed
    cdef int p
    for p in range(template.size):
        state = mix(state, rows[template.roles[p]][template.atoms[p]])
    return to_key(state)


cdef class Templates:
    cdef Template templates[MAX_TEMPLATES]
    cdef int count
    cdef readonly list names

    cdef void fill_keys(self, const Row* rows, Key* keys) noexcept nogil


cdef int fill_row(Hash* row, dict slots, dict values) except -1
