"""A cache for the paths that every word takes, where `lru_cache`'s bookkeeping would show."""

cdef enum:
    RECENT_BITS = 12


@cython.final
cdef class Memo:
    """It calls `make` when a key is first asked for, and never keeps None. Once full, it restarts."""

    def __cinit__(self, make, Py_ssize_t size):
        self.known, self.make, self.size = {}, make, size

    cpdef get(self, key):
        value = self.known.get(key)
        if value is None and (value := self.make(key)) is not None:
            if len(self.known) >= self.size:
                self.known.clear()
            self.known[key] = value
        return value

    def each(self, keys):
        return [self.get(key) for key in keys]

    def by_fields(self, tuple words not None, tuple fields not None):
        """Each word's value, under a key that is the tuple of these fields of the word."""
        cdef Py_ssize_t places[8]
        cdef PyObject* parts[8]
        cdef Py_ssize_t i, count = len(fields[:8])
        cdef list values = []
        for i in range(count):
            places[i] = fields[i]
        for word in words:
            for i in range(count):
                parts[i] = PyTuple_GetItem(word, places[i])
            values.append(self.by_parts(parts, count))
        return values

    cdef by_parts(self, PyObject** parts, Py_ssize_t count):
        """The value of a tuple's parts.

        Readers share equal strings, so most keys are told by their addresses, and are not built.
        """
        cdef unsigned long long mixed = 0
        cdef Py_ssize_t i, slot
        cdef tuple key
        if self.recent is None:
            self.recent = [(), None] * (1 << RECENT_BITS)
        for i in range(count):
            mixed = (mixed + <size_t>parts[i]) * 0x9E3779B97F4A7C15ULL
        slot = 2 * (mixed >> (64 - RECENT_BITS))
        key, i = <tuple>self.recent[slot], 0
        while i < count == len(key) and <PyObject*>key[i] == parts[i]:
            i += 1
        if i == count:
            return self.recent[slot + 1]
        key = PyTuple_New(count)
        for i in range(count):
            Py_INCREF(<object>parts[i])
            PyTuple_SET_ITEM(key, i, <object>parts[i])
        value = self.get(key)
        self.recent[slot:slot + 2] = key, value
        return value
