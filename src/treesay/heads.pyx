"""Checking a tree's heads, which is done for every tree that is read or changed."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc

cdef enum:
    ROOT = -1
    NO_HEAD = -2


def find_parents(tuple words):
    """Each word's head as an index, -1 or None. None if an id, a lemma or a head is wrong."""
    # A word's id, lemma and head are taken by position, which is quicker than by name.
    cdef dict index = {0: ROOT, None: None}
    cdef Py_ssize_t i
    cdef list parents = []
    for i in range(len(words)):
        word_id, lemma = words[i][0], words[i][1]
        if word_id < 1 or word_id in index or not lemma or _is_blank(lemma):
            return None
        index[word_id] = i
    for word in words:
        parent = index.get(word[5], index)
        if parent is index:
            return None
        parents.append(parent)
    return tuple(parents)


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
