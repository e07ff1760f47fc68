from treesay.learn.hashing cimport Hash

cpdef enum WordAtom:
    # Of the word alone: see atoms.pyx.
    LEMMA, UPOS, XPOS, FEATS, SHAPE, PREFIX, SUFFIX, ENDING, LENGTH,
    NUMBER, PERSON, GENDER, CASE, VERBFORM, PRONTYPE, CLOSED,
    # Of its place in the tree: see graph.pyx.
    DEPREL, RELATION, SIZE, MARKER, CC, PUNCT, STOP, AUX, DET, RELATIONS, WH, COORDINATED,
    HINT, HINT_SIDE, HINT_LAST, HINTS, TWINS, LIFTED, BARE, MOOD,
    WORD_ATOMS

cpdef enum FormAtom:
    TEXT, EDIT, FIRST1, FIRST2, FIRST3, LAST1, LAST2, ONSET, OUTLINE, TAG,
    NUMBERS, PERSONS, GENDERS, CASES, VERBFORMS, ODDS, EVIDENCE, ATTESTED,
    FORM_ATOMS

cpdef enum Kind:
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

cdef struct Given:
    Hash atoms[<int>WORD_ATOMS]
    Hash features[MAX_FEATURES]
    Hash content  # Of all that the input says about the word, but for its place in the tree.
    int feature_count
    int kind
    int form_count
    Form* forms


cdef class Entry:
    cdef Given given
    cdef readonly tuple spellings


cdef class Relation:
    cdef Hash deprel, base
    cdef int kind
