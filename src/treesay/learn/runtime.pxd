from cpython.exc cimport PyErr_CheckSignals

cdef extern from "pages.h" nogil:
    void prefetch(const void* address)
    void* take_pages(size_t size, void** block)


cdef inline int check_signals() except -1 nogil:
    """Let Ctrl-C stop a kernel. Only the main thread hears it."""
    with gil:
        return PyErr_CheckSignals()
