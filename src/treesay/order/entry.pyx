"""A word of the input with its candidate forms, and its relation, hashed for the search."""

from libc.stdlib cimport calloc, free

from treesay.learn.hashing cimport hash_text
from treesay.learn.templates cimport fill_row

from treesay.learn.templates import slots_of

WORD_SLOTS = slots_of(list(WordAtom)[:WORD_ATOMS])
FORM_SLOTS = slots_of(list(FormAtom)[:FORM_ATOMS])


cdef class Entry:
    def __cinit__(self, str content not None, dict atoms, list features, int kind, list forms):
        """Each form is a (spelling, log prior, atoms) triple."""
        cdef int i
        if not 1 <= len(forms) <= MAX_FORMS:
            raise ValueError(f"a word needs 1 to {MAX_FORMS} candidate forms")
        self.given.content = hash_text(content)
        self.given.kind = kind
        fill_row(self.given.atoms, WORD_SLOTS, atoms)
        self.given.feature_count = min(len(features), MAX_FEATURES)
        for i in range(self.given.feature_count):
            self.given.features[i] = hash_text(<str?>features[i])
        self.given.forms = <Form*>calloc(len(forms), sizeof(Form))
        if self.given.forms == NULL:
            raise MemoryError()
        self.given.form_count = len(forms)
        for i, (_, log_prior, form_atoms) in enumerate(forms):
            self.given.forms[i].log_prior = log_prior
            fill_row(self.given.forms[i].atoms, FORM_SLOTS, form_atoms)
        self.spellings = tuple([form[0] for form in forms])

    def __dealloc__(self):
        free(self.given.forms)


cdef class Relation:
    def __cinit__(self, str deprel not None, str base not None, int kind):
        self.deprel, self.base, self.kind = hash_text(deprel), hash_text(base), kind
