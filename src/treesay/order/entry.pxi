"""A word of the input with its candidate forms, and its relation, hashed for the search."""

WORD_SLOTS = slots_of(list(WordAtom)[:WORD_ATOMS])
FORM_SLOTS = slots_of(list(FormAtom)[:FORM_ATOMS])


cdef class LexicalEntry:
    """A word's candidate forms and their atoms, which `make_entry` fills in."""

    def __cinit__(self, spellings):
        self.spellings = tuple(spellings)
        if not 1 <= len(self.spellings) <= MAX_FORMS:
            raise ValueError(f"a word needs 1 to {MAX_FORMS} candidate forms")
        self.features.forms = <Form*>calloc(len(self.spellings), sizeof(Form))
        if self.features.forms == NULL:
            raise MemoryError()
        self.features.form_count = len(self.spellings)

    def __dealloc__(self):
        free(self.features.forms)


cdef class Relation:
    """A dependency relation, hashed with and without its subtype."""

    def __cinit__(self, str deprel not None, str base not None, int kind):
        self.deprel, self.base, self.kind = hash_text(deprel), hash_text(base), kind
