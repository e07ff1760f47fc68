from treesay.learn.hashing cimport Key

cdef struct Slots:
    Key* cells  # Each slot is a key, then `width` floats.
    size_t mask
    int width


cdef inline Key* first_slot(const Slots* slots, Key key) noexcept nogil:
    return slots.cells + (key & slots.mask) * (slots.width + 1)


cdef inline Key* probe(const Slots* slots, Key key) noexcept nogil:
    """The key's slot, or the empty one where it would go."""
    cdef size_t at = key & slots.mask
    cdef Key* slot = first_slot(slots, key)
    while slot[0] != key and slot[0] != 0:
        at = (at + 1) & slots.mask
        slot = slots.cells + at * (slots.width + 1)
    return slot


cdef inline float* find(const Slots* slots, Key key) noexcept nogil:
    cdef Key* slot = probe(slots, key)
    return <float*>(slot + 1) if slot[0] else NULL


cdef class Table:
    cdef Slots slots
    cdef readonly size_t count

    cdef float* insert(self, Key key) except NULL nogil
    cdef int resize(self, size_t size) except -1 nogil
