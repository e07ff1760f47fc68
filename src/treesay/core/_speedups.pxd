cimport cython
from cpython.object cimport PyObject

cdef enum:
    MAX_PARTS = 4

ctypedef PyObject* Part
ctypedef Part[<int>MAX_PARTS] Parts

cdef struct Recent:
    Parts parts
    PyObject* value


@cython.final
cdef class Memo:
    cdef dict known
    cdef Recent* recent  # A table in front of `known`, in which a key displaces any other.
    cdef object make
    cdef Py_ssize_t size

    cpdef get(self, key)
    cdef by_parts(self, PyObject** parts)
    cdef by_text(self, str text, Py_ssize_t start, Py_ssize_t end)
    cdef Recent* slot(self, unsigned long long mixed) except NULL


cdef new_record(type kind, tuple fields)
