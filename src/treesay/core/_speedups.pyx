"""Compiled loops over the words of a tree: reading fields, checking heads and caching."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GetItem, PyTuple_New, PyTuple_SET_ITEM

# Places among a `Word`'s fields. They are written out, since its module imports this one.
LEMMA, UPOS, XPOS, FEATS, DEPREL = 1, 2, 3, 4, 6

cdef enum:
    ID_FIELD = 0
    LEMMA_FIELD = 1
    HEAD_FIELD = 5

cdef enum:
    ROOT = -1
    NO_HEAD = -2


def column(tuple words not None, Py_ssize_t field):
    """One field of every word, by its place among a `Word`'s fields."""
    return [<object>PyTuple_GetItem(word, field) for word in words]


def find_parents(tuple words):
    """Each word's head as an index, -1 or None. None if an id, a lemma or a head is wrong."""
    cdef dict index = {0: ROOT, None: None}
    cdef Py_ssize_t i
    cdef list parents = []
    for i in range(len(words)):
        word_id, lemma = _field(words[i], ID_FIELD), _field(words[i], LEMMA_FIELD)
        if word_id < 1 or not lemma or _is_blank(lemma):
            return None
        index[word_id] = i
    if len(index) < len(words) + 2:
        return None
    for word in words:
        parent = index.get(_field(word, HEAD_FIELD), index)
        if parent is index:
            return None
        parents.append(parent)
    return tuple(parents)


cdef inline object _field(word, Py_ssize_t at):
    """A word's field by its place, which is much quicker than by name."""
    return (<tuple>word)[at] if isinstance(word, tuple) else word[at]


cdef bint _is_blank(lemma) except -1:
    cdef Py_UCS4 first = 32
    if type(lemma) is str:
        first = (<str>lemma)[0]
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


cdef class Memo:
    """A cache for the paths that every word takes, where `lru_cache`'s bookkeeping would show.

    It calls `make` when a key is first asked for, and never keeps None. Once full, it starts again.
    """

    def __cinit__(self, make, Py_ssize_t size):
        self.known, self.make, self.size = {}, make, size

    cpdef get(self, key):
        value = self.known.get(key)
        if value is None and (value := self.make(key)) is not None:
            if len(self.known) >= self.size:
                self.known.clear()
            self.known[key] = value
        return value

    def each(self, keys):
        return [self.get(key) for key in keys]

    def by_fields(self, tuple words not None, tuple fields not None):
        """Each word's value, under a key that is the tuple of these fields of the word."""
        cdef list values = []
        cdef Py_ssize_t i
        for word in words:
            key = PyTuple_New(len(fields))
            for i in range(len(fields)):
                field = <object>PyTuple_GetItem(word, fields[i])
                Py_INCREF(field)
                PyTuple_SET_ITEM(key, i, field)
            values.append(self.get(key))
        return values
