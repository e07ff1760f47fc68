from libc.stdint cimport uint32_t, uint64_t

ctypedef uint64_t Hash
ctypedef uint32_t Key


cdef inline Hash mix(Hash state, Hash value) noexcept nogil:
    """Extend a hash by one value. The order of the values matters."""
    state = (state * 0xD6E8FEB86659FD93ULL + value + 1) * 0x9E3779B97F4A7C15ULL
    return state ^ (state >> 32)


cdef inline Key to_key(Hash value) noexcept nogil:
    """The table key of a hash. Zero marks an empty slot, so it is never one."""
    return <Key>value if <Key>value else 1


cdef inline Hash hash_text(str text) noexcept:
    """A hash that is the same in every process. The empty string, an absent value, gives zero."""
    cdef Hash state = 0
    cdef Py_UCS4 character
    for character in text:
        state = mix(state, <Hash>character)
    return state


cdef inline Hash hash_part(str text, Py_ssize_t start, Py_ssize_t end) noexcept:
    """The hash of the characters from `start` to `end`, as far as the text has them."""
    cdef Hash state = 0
    cdef Py_ssize_t at
    for at in range(max(start, 0), min(end, len(text))):
        state = mix(state, <Hash><Py_UCS4>text[at])
    return state


cdef inline float uniform(Hash* state) noexcept nogil:
    """The next of a seeded series of numbers in [0, 1)."""
    state[0] += 0x9E3779B97F4A7C15ULL
    return (mix(mix(0, state[0]), 0) >> 40) / <float>(1 << 24)
