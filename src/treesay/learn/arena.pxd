cdef class Arena:
    cdef char* chunk
    cdef size_t used
    cdef size_t capacity

    cdef void* take(self, size_t count, size_t size) except NULL nogil
    cdef void* zeroed(self, size_t count, size_t size) except NULL nogil
    cdef void clear(self) noexcept nogil
