"""Checking a tree's heads, which is done for every tree that is read or changed."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc

cdef enum:
    ROOT = -1
    NO_HEAD = -2

cdef enum:
    ID = 0
    LEMMA = 1
    HEAD = 5


def find_parents(tuple words):
    """Each word's head as an index, -1 or None. None if an id, a lemma or a head is wrong."""
    cdef dict index = {0: ROOT, None: None}
    cdef Py_ssize_t i
    cdef list parents = []
    for i in range(len(words)):
        word_id, lemma = _field(words[i], ID), _field(words[i], LEMMA)
        if word_id < 1 or not lemma or _is_blank(lemma):
            return None
        index[word_id] = i
    if len(index) < len(words) + 2:
        return None
    for word in words:
        parent = index.get(_field(word, HEAD), index)
        if parent is index:
            return None
        parents.append(parent)
    return tuple(parents)


cdef inline object _field(word, Py_ssize_t at):
    """Much quicker than by name."""
    return (<tuple>word)[at] if isinstance(word, tuple) else word[at]


cdef bint _is_blank(lemma) except -1:
    cdef Py_UCS4 first = (<str>lemma)[0] if type(lemma) is str else 32
    return first.isspace() and lemma.isspace()


def find_cycle(tuple parents):
    """The index of a word that is its own ancestor, or None. Each word is walked over once."""
    cdef Py_ssize_t size = len(parents), start, at
    cdef Py_ssize_t* reached_from = <Py_ssize_t*>PyMem_Malloc(size * sizeof(Py_ssize_t))
    if reached_from == NULL:
        raise MemoryError
    try:
        for start in range(size):
            reached_from[start] = -1
        for start in range(size):
            at = start
            while 0 <= at < size and reached_from[at] < 0:
                reached_from[at] = start
                at = NO_HEAD if parents[at] is None else parents[at]
            if 0 <= at < size and reached_from[at] == start:
                return at
        return None
    finally:
        PyMem_Free(reached_from)
