"""Working memory for one call of a kernel, handed out without the GIL and freed all at once."""

cdef extern from *:
    """
    #ifndef TREESAY_CHECKED
    #define TREESAY_CHECKED 0
    #endif
    """
    bint TREESAY_CHECKED

cdef enum:
    ALIGNMENT = 16  # Also the size of a chunk's header, which points to the chunk before it.
    FIRST_CHUNK = 32768


cdef void free_chain(char* chunk) noexcept nogil:
    cdef char* earlier
    while chunk != NULL:
        earlier = (<char**>chunk)[0]
        free(chunk)
        chunk = earlier


cdef class Arena:
    def __dealloc__(self):
        free_chain(self.chunk)

    cdef void* take(self, size_t count, size_t size) except NULL nogil:
        cdef size_t length = (count * size + ALIGNMENT - 1) // ALIGNMENT * ALIGNMENT
        cdef size_t capacity
        cdef char* chunk
        if self.chunk == NULL or self.used + length > self.capacity:
            capacity = max(length + ALIGNMENT, self.capacity + self.capacity // 2, FIRST_CHUNK)
            if TREESAY_CHECKED:  # A chunk for each block, so that the sanitiser sees its end.
                length = count * size
                capacity = length + ALIGNMENT
            chunk = <char*>malloc(capacity)
            if chunk == NULL:
                with gil:
                    raise MemoryError()
            (<char**>chunk)[0] = self.chunk
            self.chunk, self.used, self.capacity = chunk, ALIGNMENT, capacity
        self.used += length
        return self.chunk + self.used - length

    cdef void* zeroed(self, size_t count, size_t size) except NULL nogil:
        return memset(self.take(count, size), 0, count * size)

    cdef void clear(self) noexcept nogil:
        """Give up all that was taken, but keep the newest chunk for reuse."""
        if self.chunk != NULL:
            free_chain((<char**>self.chunk)[0])
            (<char**>self.chunk)[0] = NULL
            self.used = ALIGNMENT
