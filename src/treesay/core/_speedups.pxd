cimport cython
from cpython.object cimport PyObject


@cython.final
cdef class Memo:
    cdef dict known
    cdef list recent  # Keys and their values in turn, placed by the addresses of the keys' parts.
    cdef object make
    cdef Py_ssize_t size

    cpdef get(self, key)
    cdef by_parts(self, PyObject** parts, Py_ssize_t count)
