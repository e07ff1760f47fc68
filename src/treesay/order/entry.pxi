"""A word of the input with its candidate forms, and its relation, hashed for the search."""

WORD_SLOTS = slots_of(list(WordAtom)[:WORD_ATOMS])
FORM_SLOTS = slots_of(list(FormAtom)[:FORM_ATOMS])


cdef class Entry:
    def __cinit__(self, spellings):
        """A word with these forms, and no atoms yet: see atoms.pxi."""
        self.spellings = tuple(spellings)
        if not 1 <= len(self.spellings) <= MAX_FORMS:
            raise ValueError(f"a word needs 1 to {MAX_FORMS} candidate forms")
        self.given.forms = <Form*>calloc(len(self.spellings), sizeof(Form))
        if self.given.forms == NULL:
            raise MemoryError()
        self.given.form_count = len(self.spellings)

    def __dealloc__(self):
        free(self.given.forms)


cdef class Relation:
    def __cinit__(self, str deprel not None, str base not None, int kind):
        self.deprel, self.base, self.kind = hash_text(deprel), hash_text(base), kind
