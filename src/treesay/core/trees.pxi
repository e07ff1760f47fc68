"""Loops over the words of a tree."""

# Places among a `Word`'s fields. They are written out, since its module imports this one.
ID, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL = range(7)

cdef enum:
    ID_FIELD = 0
    LEMMA_FIELD = 1
    HEAD_FIELD = 5
    DEPREL_FIELD = 6

cdef enum:
    ROOT = -1
    NO_HEAD = -2


def column(tuple words not None, Py_ssize_t field):
    """One field of every word, by its place among a `Word`'s fields."""
    return [<object>field_of(word, field) for word in words]


def field_is_in(tuple words not None, Py_ssize_t field, values):
    """Whether any word's field is one of the values. A frozen set is quickest."""
    for word in words:
        if is_in(<object>field_of(word, field), values):
            return True
    return False


def words_with(tuple words not None, Py_ssize_t field, values):
    """The words whose field is one of the values."""
    return [word for word in words if is_in(<object>field_of(word, field), values)]


def words_related(tuple words not None, *relations):
    """The words that have one of these relations, or a subtype of one."""
    return [word for word in words if has_relation(word, relations)]


cdef inline bint has_relation(word, tuple relations) except -1:
    base = bases.get(_field(word, DEPREL_FIELD))
    for relation in relations:
        if <str?>relation == <str>base:
            return True
    return False


def with_field(word, Py_ssize_t field, value):
    """The word with another value of one field, as `_replace` would give it."""
    cdef list fields = list(word[:])
    fields[field] = value
    return new_record(type(word), tuple(fields))


def positions_in(forms, values):
    """The positions of the forms that are among the values."""
    cdef Py_ssize_t at
    return [at for at, form in enumerate(forms) if is_in(form, values)]


cdef inline bint is_in(value, values) except -1:
    return value in <frozenset>values if type(values) is frozenset else value in values


def find_parents(tuple words):
    """Each word's head as an index, -1 or None. None if an id, a lemma or a head is wrong."""
    cdef dict index
    cdef Py_ssize_t i, number, size = len(words)
    cdef bint is_numbered = True  # Whether the ids are 1, 2, 3, and the heads among them.
    cdef list parents = []
    for i in range(size):
        word_id, lemma = _field(words[i], ID_FIELD), _field(words[i], LEMMA_FIELD)
        head = _field(words[i], HEAD_FIELD)
        if not lemma or _is_blank(lemma):
            return None
        number = _small(head)
        is_numbered = is_numbered and _small(word_id) == i + 1 and 0 <= number <= size
        if is_numbered:
            parents.append(number - 1)
    if is_numbered:
        return tuple(parents)
    index = {_field(words[i], ID_FIELD): i for i in range(size)}
    if len(index) < size or min(index) < 1:
        return None
    index[0], index[None] = ROOT, None
    parents = [index.get(_field(word, HEAD_FIELD), NO_HEAD) for word in words]
    return None if NO_HEAD in parents else tuple(parents)


cdef inline object _field(word, Py_ssize_t at):
    return <object>field_of(word, at) if isinstance(word, tuple) else word[at]


cdef inline long _small(value) except? -1:
    """The value if it is an `int` that C can hold, or else -1."""
    cdef int overflow
    return PyLong_AsLongAndOverflow(value, &overflow) if type(value) is int else -1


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


def spaced(forms, spaces):
    """The forms joined, each with a space after it if `spaces` says so."""
    cdef list parts = [" "] * (2 * len(forms))
    cdef Py_ssize_t at
    if len(forms) != len(spaces):
        raise ValueError("there must be a space, or none, for each form")
    for at, form in enumerate(forms):
        parts[2 * at] = form
    for at, space in enumerate(spaces):
        if not space:
            parts[2 * at + 1] = ""
    return "".join(parts)


cdef class WordIndex:
    """Words by id (`words`) and by head. A word may be replaced by one with the same head."""

    cdef public dict words
    cdef dict by_head

    def __init__(self, words):
        self.words, self.by_head = {_field(word, ID_FIELD): word for word in words}, {}
        for word in list(self.words.values()):
            self.insert(word)

    cpdef insert(self, word):
        word_id, head = _field(word, ID_FIELD), _field(word, HEAD_FIELD)
        self.words[word_id] = word
        if (siblings := self.by_head.get(head)) is None:
            self.by_head[head] = [word_id]
        else:
            (<list>siblings).append(word_id)

    def remove(self, word):
        self.by_head[word.head].remove(word.id)
        del self.words[word.id]

    def of(self, word, *relations):
        """A word's dependents: all, or those with one of these relations or its subtypes."""
        cdef list found = []
        if (own := self.by_head.get(_field(word, ID_FIELD))) is not None:
            for word_id in <list>own:
                below = self.words[word_id]
                if not relations or has_relation(below, relations):
                    found.append(below)
        return found


def hinted_order(tuple words not None, tuple parents not None, hints):
    """The words' indices from left to right, in a tree whose every dependent has a hint."""
    cdef list domains = [[(0, i)] for i in range(len(words))], order = [], waiting = []
    for i, parent in enumerate(parents):
        if parent < 0:
            waiting.append((1, i))
        else:
            domains[parent].append((hints[words[i][0]], i))
    while waiting:
        hint, i = waiting.pop()
        if hint:
            waiting += sorted(domains[i], reverse=True)
        else:
            order.append(i)
    return order
