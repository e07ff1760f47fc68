from cpython.exc cimport PyErr_CheckSignals


cdef inline int check_signals() except -1 nogil:
    """Let Ctrl-C stop a kernel. Only the main thread hears it."""
    with gil:
        return PyErr_CheckSignals()
