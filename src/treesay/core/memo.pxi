"""A cache for the paths that every word takes, where `lru_cache`'s bookkeeping would show."""

cdef unsigned long long SPREAD = 0x9E3779B97F4A7C15ULL
cdef Py_ssize_t MAX_RECENT = 1 << 15


@cython.final
cdef class Memo:
    """It calls `make` when a key is new, and again if that gave None. Once full, it restarts."""

    def __cinit__(self, make, Py_ssize_t size):
        self.known, self.make, self.size = {}, make, max(size, 1)

    def __dealloc__(self):
        cdef Parts nothing = [NULL, NULL, NULL, NULL]
        cdef Py_ssize_t i
        for i in range(min(self.size, MAX_RECENT) if self.recent else 0):
            if self.recent[i].value:
                refill(&self.recent[i], nothing, NULL)
        free(self.recent)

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
        """Each word's value, under a key that is the tuple of up to four fields of the word."""
        cdef Py_ssize_t places[MAX_PARTS]
        cdef Parts parts = [NULL, NULL, NULL, NULL]
        cdef Py_ssize_t i, count = len(fields)
        cdef list values = []
        if not 0 < count <= MAX_PARTS:
            raise ValueError(f"a key has 1 to {MAX_PARTS} fields")
        for i in range(count):
            places[i] = fields[i]
        for word in words:
            for i in range(count):
                parts[i] = field_of(word, places[i])
            prefetch(self.slot(mixed_addresses(parts)))
        for word in words:
            for i in range(count):
                parts[i] = field_of(word, places[i])
            values.append(self.by_parts(parts))
        return values

    cdef by_parts(self, PyObject** parts):
        """The value of the tuple of four parts, less any at the end that are NULL.

        Readers share equal strings, so most keys are told by their addresses, and are not built.
        """
        cdef Recent* slot = self.slot(mixed_addresses(parts))
        cdef int i
        if memcmp(slot.parts, parts, sizeof(slot.parts)) == 0:
            return <object>slot.value
        value = self.get(tuple([<object>parts[i] for i in range(MAX_PARTS) if parts[i]]))
        refill(slot, parts, <PyObject*>value)
        return value

    cdef by_text(self, str text, Py_ssize_t start, Py_ssize_t end):
        """The value of a part of a text. If the text is in Latin-1, the part is seldom cut out."""
        if PyUnicode_KIND(text) != 1:
            return self.get(text[start:end])
        cdef const char* letters = <const char*>PyUnicode_DATA(text) + start
        cdef Recent* slot = self.slot(mixed_letters(letters, end - start))
        cdef PyObject* held = NULL if slot.parts[0] else slot.parts[1]
        if held and PyUnicode_GET_LENGTH(<object>held) == end - start:
            if memcmp(PyUnicode_DATA(<object>held), letters, end - start) == 0:
                return <object>slot.value
        key = PyUnicode_Substring(text, start, end)
        value = self.get(key)
        cdef Parts parts = [NULL, <PyObject*>key, NULL, NULL]  # As no tuple's are.
        refill(slot, parts, <PyObject*>value)
        return value

    cdef Recent* slot(self, unsigned long long mixed) except NULL:
        cdef size_t size = min(self.size, MAX_RECENT)
        if self.recent == NULL:
            self.recent = <Recent*>calloc(size, sizeof(Recent))
            if self.recent == NULL:
                raise MemoryError()
        return &self.recent[(mixed >> 32) * size >> 32]


cdef inline unsigned long long mixed_addresses(PyObject** parts) noexcept:
    cdef unsigned long long mixed = 0
    cdef int i
    for i in range(MAX_PARTS):
        mixed = (mixed + <size_t>parts[i]) * SPREAD
    return mixed


cdef inline unsigned long long mixed_letters(const char* letters, Py_ssize_t size) noexcept:
    cdef unsigned long long eight, mixed = 0
    cdef Py_ssize_t at = 0
    while at + 8 <= size:
        memcpy(&eight, letters + at, 8)
        mixed, at = (mixed ^ mixed >> 32 ^ eight) * SPREAD, at + 8
    for at in range(at, size):
        mixed = (mixed << 8 | mixed >> 56) ^ <unsigned char>letters[at]
    return (mixed ^ mixed >> 32) * SPREAD


cdef void refill(Recent* slot, PyObject** parts, PyObject* value) noexcept:
    """A slot owns its objects. The old ones go last, since freeing one may run any code."""
    cdef Recent old = slot[0]
    cdef int i
    for i in range(MAX_PARTS):
        slot.parts[i] = parts[i]
        Py_XINCREF(parts[i])
    slot.value = value
    Py_XINCREF(value)
    for i in range(MAX_PARTS):
        Py_XDECREF(old.parts[i])
    Py_XDECREF(old.value)
