"""One pass over a sentence of ten well-formed columns. It gives up on anything else."""

from cpython.object cimport PyObject, PyTypeObject
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_KIND, PyUnicode_READ, PyUnicode_Substring

from treesay.core._speedups cimport Memo

from treesay.core.tree import Word

cdef extern from "Python.h":
    object new_tuple "PyTuple_Type.tp_new" (PyTypeObject* kind, tuple arguments, PyObject* keywords)

cdef enum:
    ID = 0
    UPOS = 3
    FEATS = 5
    HEAD = 6
    DEPREL = 7
    MISC = 9
    WIDTH = 10
    MAX_DIGITS = 9
    MAX_CACHED = 20000

cdef struct Row:
    # A cell runs from its start to one before the next cell's.
    Py_ssize_t starts[<int>WIDTH + 1]
    const void* text
    int kind

cdef object word_type = Word


cdef inline Py_UCS4 letter(Row* row, Py_ssize_t at) noexcept:
    return PyUnicode_READ(row.kind, row.text, at)


cdef bint split(Row* row, Py_ssize_t start, Py_ssize_t size) noexcept:
    """Whether the line has ten cells, with no white space or quotation marks around any."""
    cdef int cell = 0
    cdef Py_ssize_t at = start
    cdef Py_UCS4 found
    row.starts[0] = start
    while True:
        found = letter(row, at) if at < size else 10
        if found == 9 or found == 10:
            if cell == WIDTH or not is_trimmed(row, row.starts[cell], at):
                return False
            cell += 1
            row.starts[cell] = at + 1
            if found == 10:
                return cell == WIDTH
        at += 1


cdef inline bint is_trimmed(Row* row, Py_ssize_t start, Py_ssize_t end) noexcept:
    if end == start or letter(row, start).isspace() or letter(row, end - 1).isspace():
        return False
    return end - start < 3 or letter(row, start) != 34


cdef long number(Row* row, Py_ssize_t start, Py_ssize_t end) noexcept:
    """The value of a few digits, or -1 if the text is anything else."""
    cdef long value = 0, digit
    cdef Py_ssize_t at
    if not 0 < end - start <= MAX_DIGITS:
        return -1
    for at in range(start, end):
        digit = <long>letter(row, at) - 48
        if not 0 <= digit <= 9:
            return -1
        value = 10 * value + digit
    return value


cdef bint is_range_or_empty_node(Row* row) noexcept:
    cdef Py_ssize_t start = row.starts[<int>ID], end = row.starts[<int>ID + 1] - 1, at
    for at in range(start, end):
        if letter(row, at) == 45 or letter(row, at) == 46:
            return number(row, start, at) >= 0 and number(row, at + 1, end) > 0
    return False


cdef inline bint is_unknown(Row* row, int cell) noexcept:
    return row.starts[cell + 1] - row.starts[cell] == 2 and letter(row, row.starts[cell]) == 95


cdef inline str cells(str text, Row* row, int first, int last):
    return PyUnicode_Substring(text, row.starts[first], row.starts[last + 1] - 1)


cdef object as_word(tuple fields):
    """A `Word` of these fields, made without its constructor, which is written in Python.

    Only `tuple.__new__` knows all that a tuple holds: since Python 3.14, that includes its hash.
    """
    return new_tuple(<PyTypeObject*>word_type, (fields,), NULL)


cdef class Scanner:
    """A reader of well-formed CoNLL-U, which caches what the given functions make of cells."""

    cdef Memo tags, relations, notes
    cdef Memo lemmas  # Each is its own value, so that equal ones are one object.
    cdef Py_ssize_t most_words, most_letters

    def __cinit__(self, read_tags, read_relation, read_misc, most_words, most_letters):
        self.tags, self.relations = Memo(read_tags, MAX_CACHED), Memo(read_relation, MAX_CACHED)
        self.notes, self.lemmas = Memo(read_misc, MAX_CACHED), Memo(str, MAX_CACHED)
        self.most_words, self.most_letters = most_words, most_letters

    def scan(self, str text not None, Py_ssize_t line, bint is_swapped):
        cdef int lemma_column = 1 if is_swapped else 2, form_column = 2 if is_swapped else 1
        cdef Py_ssize_t size = len(text), start = 0, end
        cdef list words = [], lines = [], comments = [], misc = []
        cdef dict hints = {}, pins = {}
        cdef long word_id, head
        cdef Row row
        row.text, row.kind = PyUnicode_DATA(text), PyUnicode_KIND(text)
        line -= 1
        while start < size:
            line += 1
            if letter(&row, start) == 35:
                end = text.find("\n", start)
                end = size if end < 0 else end
                comments.append(text[start:end].rstrip(" \t"))
                start = end + 1
                continue
            if not split(&row, start, size):
                return None
            start = row.starts[<int>WIDTH]
            word_id = number(&row, row.starts[<int>ID], row.starts[<int>ID + 1] - 1)
            if word_id < 0 and is_range_or_empty_node(&row):
                continue
            head = number(&row, row.starts[<int>HEAD], row.starts[<int>HEAD + 1] - 1)
            if word_id < 0 or (head < 0 and not is_unknown(&row, HEAD)):
                return None
            tags = self.tags.get(cells(text, &row, UPOS, FEATS))
            deprel = self.relations.get(cells(text, &row, DEPREL, DEPREL))
            if tags is None or deprel is None:
                return None
            upos, xpos, feats, hint = <tuple?>tags
            if is_unknown(&row, lemma_column):
                lemma = pins[word_id] = cells(text, &row, form_column, form_column)
            else:
                lemma = cells(text, &row, lemma_column, lemma_column)
            if len(lemma) > self.most_letters or len(words) == self.most_words:
                return None
            lemma = self.lemmas.get(lemma)
            if is_unknown(&row, MISC):
                misc.append("_")
            else:
                notes = self.notes.get(cells(text, &row, MISC, MISC))
                if notes is None or (hint is not None and notes[1] is not None):
                    return None
                cell, own_hint, pin = <tuple?>notes
                hint = own_hint if hint is None else hint
                if pin is not None:
                    pins[word_id] = pin
                misc.append(cell)
            if hint is not None:
                hints[word_id] = hint
            parent = None if head < 0 else <object>head
            words.append(as_word((word_id, lemma, upos, xpos, feats, parent, deprel)))
            lines.append(line)
        return (words, hints, pins, lines, comments, misc) if words else None
