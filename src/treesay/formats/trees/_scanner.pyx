"""One pass over a sentence of ten well-formed columns. It gives up on anything else."""

from cpython.unicode cimport PyUnicode_DATA, PyUnicode_FindChar, PyUnicode_KIND, PyUnicode_READ

from treesay.core._speedups cimport Memo, new_record

from treesay.core.tree import Word

cdef extern from *:
    """
    /* How many of eight bytes come before the first one under 11. It may say fewer. */
    static inline int bytes_above_ten(const char *text) {
    #if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
        unsigned long long bytes, ones = 0x0101010101010101ULL;
        memcpy(&bytes, text, 8);
        bytes = (bytes - 11 * ones) & ~bytes & 128 * ones;
        return bytes ? __builtin_ctzll(bytes) / 8 : 8;
    #else
        return 0;
    #endif
    }
    """
    int bytes_above_ten(const char* text)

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

cdef type word_type = Word


cdef inline Py_UCS4 letter(Row* row, Py_ssize_t at) noexcept:
    return PyUnicode_READ(row.kind, row.text, at)


cdef bint split(Row* row, Py_ssize_t start, Py_ssize_t size) noexcept:
    """Whether the line has ten cells, with no white space or quotation marks around any."""
    cdef int cell
    row.starts[0] = start
    for cell in range(WIDTH):
        start = cell_end(row, start, size) + 1
        row.starts[cell + 1] = start
        if (start > size or letter(row, start - 1) == 10) != (cell == WIDTH - 1):
            return False
        if not is_trimmed(row, row.starts[cell], start - 1):
            return False
    return True


cdef inline Py_ssize_t cell_end(Row* row, Py_ssize_t at, Py_ssize_t size) noexcept:
    """The place of the next tab or line feed, or else `size`."""
    cdef int skipped = 8
    while row.kind == 1 and skipped == 8 and at + 8 <= size:
        skipped = bytes_above_ten(<const char*>row.text + at)
        at += skipped
    while at < size and not 9 <= letter(row, at) <= 10:
        at += 1
    return at


cdef inline bint is_trimmed(Row* row, Py_ssize_t start, Py_ssize_t end) noexcept:
    if end == start or is_space(letter(row, start)) or is_space(letter(row, end - 1)):
        return False
    return end - start < 3 or letter(row, start) != 34


cdef inline bint is_space(Py_UCS4 found) noexcept:
    return not 32 < found < 127 and found.isspace()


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


cdef inline look_up(Memo memo, str text, Row* row, int first, int last):
    return memo.by_text(text, row.starts[first], row.starts[last + 1] - 1)


def blank_lines(str text not None):
    """Each run of blank lines, as three numbers.

    They are the places of the line feed before it and of its own last one, and how many line feeds
    come before the latter.
    """
    cdef Py_ssize_t size = len(text), at = text.find("\n"), end, last, count = 0
    cdef list found = []
    cdef Row row
    row.text, row.kind = PyUnicode_DATA(text), PyUnicode_KIND(text)
    while at >= 0:
        end = last = at
        at += 1
        while at < size and is_space(letter(&row, at)):
            if letter(&row, at) == 10:
                last, count = at, count + 1
            at += 1
        if last > end:
            found.append((end, last, count))
        at, count = PyUnicode_FindChar(text, 10, at, size, 1), count + 1
    return found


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
        cdef list words = [], comments = [], misc = []
        cdef dict hints = {}, pins = {}
        cdef long word_id, head
        cdef Py_ssize_t first = 0
        cdef list lines = None  # Until a line is skipped among the words, a range will do.
        cdef int cell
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
            tags = look_up(self.tags, text, &row, UPOS, FEATS)
            deprel = look_up(self.relations, text, &row, DEPREL, DEPREL)
            if tags is None or deprel is None:
                return None
            upos, xpos, feats, hint = <tuple?>tags
            cell = form_column if is_unknown(&row, lemma_column) else lemma_column
            if row.starts[cell + 1] - row.starts[cell] - 1 > self.most_letters:
                return None
            if len(words) == self.most_words:
                return None
            lemma = look_up(self.lemmas, text, &row, cell, cell)
            if cell == form_column:
                pins[word_id] = lemma
            if is_unknown(&row, MISC):
                misc.append("_")
            else:
                notes = look_up(self.notes, text, &row, MISC, MISC)
                if notes is None or (hint is not None and notes[1] is not None):
                    return None
                standard, own_hint, pin = <tuple?>notes
                hint = own_hint if hint is None else hint
                if pin is not None:
                    pins[word_id] = pin
                misc.append(standard)
            if hint is not None:
                hints[word_id] = hint
            parent = None if head < 0 else <object>head
            words.append(new_record(word_type, (word_id, lemma, upos, xpos, feats, parent, deprel)))
            if len(words) == 1:
                first = line
            elif lines is None and line != first + len(words) - 1:
                lines = list(range(first, first + len(words) - 1))
            if lines is not None:
                lines.append(line)
        if not words:
            return None
        return words, hints, pins, lines or range(first, first + len(words)), comments, misc
