from treesay.learn._kernels cimport Arena
from treesay.learn.hashing cimport Hash

cpdef enum WordAtom:
    # Of the word alone: see atoms.pxi.
    LEMMA, UPOS, XPOS, FEATS, SHAPE, PREFIX, SUFFIX, ENDING, LENGTH,
    NUMBER, PERSON, GENDER, CASE, VERBFORM, PRONTYPE, CLOSED,
    # Of its place in the tree: see graph.pxi.
    DEPREL, RELATION, SIZE, MARKER, CC, PUNCT, STOP, AUX, DET, RELATIONS, WH, COORDINATED,
    HINT, HINT_SIDE, HINT_LAST, HINTS, TWINS, LIFTED, BARE, MOOD,
    WORD_ATOMS

cpdef enum FormAtom:
    TEXT, EDIT, FIRST1, FIRST2, FIRST3, LAST1, LAST2, ONSET, OUTLINE, TAG,
    NUMBERS, PERSONS, GENDERS, CASES, VERBFORMS, ODDS, EVIDENCE, ATTESTED,
    FORM_ATOMS

cdef enum:  # The bits of a word's `kind`.
    IS_MARKER = 1
    IS_CC = 2
    IS_PUNCT = 4
    IS_STOP = 8
    IS_AUX = 16
    IS_DET = 32
    IS_SUBJECT = 64
    IS_CONJUNCT = 128
    IS_CLAUSE = 256
    IS_WH = 512
    IS_SPEAKER = 1024
    IS_HEARER = 2048
    IS_NAME = 4096
    IS_COORDINATE = 8192
    HAS_AGREEMENT = 16384
    GOES_BY_SOUND = 32768

cdef enum:
    MAX_FEATURES = 12
    MAX_FORMS = 16

cdef struct Form:
    Hash atoms[<int>FORM_ATOMS]
    float log_prior

cdef struct WordFeatures:
    Hash atoms[<int>DEPREL]  # Those of the word alone.
    Hash content  # Of all that the input says about the word, but for its place in the tree.
    int feat_count
    int kind
    int form_count
    Form* forms
    Hash feats[MAX_FEATURES]


cdef class LexicalEntry:
    cdef WordFeatures features
    cdef readonly tuple spellings


cdef class Relation:
    cdef Hash deprel, base
    cdef int kind


cdef enum:
    NONE = -1

cdef struct Node:
    Hash atoms[<int>WORD_ATOMS]
    const WordFeatures* features
    Hash deprel, relation
    int kind
    Hash digest  # Of its subtree in the input.
    int source   # Its index in the input.
    int parent   # The input's own head.
    int head     # The head that it is ordered under: the parent, or an ancestor if it is lifted.
    int child, sibling, size, depth  # All under `head`.
    int item     # Its place among its head's dependents, from 1.
    int hint
    int subject  # The word that it may agree with.
    int rule     # The first rule of its domain.

cdef struct Rule:
    # In one domain, the item with the word `first` must come before the one with `second`.
    int first, second, next


cdef class Graph:
    cdef Arena arena
    cdef list entries
    cdef readonly int size
    cdef Node* nodes
    cdef Rule* rules
    cdef int rule_count
    cdef bint lacks_commas
    cdef int kinds  # Of all its words together.

    cdef int number(self, list relations, const int* parents, const int* hints) except -1
    cdef int list_rules(self) except -1 nogil
    cdef void link(self) noexcept nogil
    cdef void describe(self) noexcept nogil
    cdef void describe_dependents(self, int head) noexcept nogil
    cdef void find_subject(self, int word) noexcept nogil
    cdef int items_of(self, int* first, int* second) noexcept nogil
    cdef int place_rules(self) except -2 nogil
    cdef int settle(self) except -1 nogil
    cdef int attach(self, const int* heads) except -1 nogil
