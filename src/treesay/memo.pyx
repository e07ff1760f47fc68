"""A cache for the paths that every word takes, where `lru_cache`'s bookkeeping would show."""

from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GetItem, PyTuple_New, PyTuple_SET_ITEM


cdef class Memo:
    """Makes a value when its key is first asked for. Once it is full, it starts again.

    None is never kept.
    """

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
        """Each word's value. Its key is a tuple of these fields."""
        cdef list values = []
        cdef Py_ssize_t i
        for word in words:
            key = PyTuple_New(len(fields))
            for i in range(len(fields)):
                field = <object>PyTuple_GetItem(word, fields[i])
                Py_INCREF(field)
                PyTuple_SET_ITEM(key, i, field)
            values.append(self.get(key))
        return values
