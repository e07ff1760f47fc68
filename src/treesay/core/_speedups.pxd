cdef class Memo:
    cdef dict known
    cdef object make
    cdef Py_ssize_t size

    cpdef get(self, key)
