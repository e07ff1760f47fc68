from treesay.learn.hashing cimport Hash, Key

cdef struct Slots:
    Key* cells  # Each slot is a key, then `width` floats.
    size_t size
    int width


cdef inline Key* first_slot(const Slots* slots, Key key) noexcept nogil:
    """Slots follow the order of the keys, so that sorted keys load in one sweep."""
    return slots.cells + (<Hash>key * slots.size >> 32) * (slots.width + 1)


cdef inline Key* probe(const Slots* slots, Key key) noexcept nogil:
    """The key's slot, or the empty one where it would go."""
    cdef Key* end = slots.cells + slots.size * (slots.width + 1)
    cdef Key* slot = first_slot(slots, key)
    while slot[0] != key and slot[0] != 0:
        slot += slots.width + 1
        if slot == end:
            slot = slots.cells
    return slot


cdef inline float* find(const Slots* slots, Key key) noexcept nogil:
    cdef Key* slot = probe(slots, key)
    return <float*>(slot + 1) if slot[0] else NULL


cdef class Table:
    cdef Slots slots
    cdef readonly size_t count

    cdef float* insert(self, Key key) except NULL nogil
    cdef int resize(self, size_t size) except -1 nogil
