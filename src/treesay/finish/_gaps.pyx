"""A linear classifier for each gap between two words: what fills it, and if a capital follows."""

import unicodedata

from cpython.object cimport PyObject
from cpython.tuple cimport PyTuple_GetItem
from libc.math cimport expf
from libc.string cimport memcpy

from treesay.core._speedups cimport Memo, Parts
from treesay.learn._kernels cimport Arena, Linear, Request, Row, softmax
from treesay.learn.hashing cimport Hash, hash_part, hash_text
from treesay.learn.runtime cimport prefetch

from treesay.learn._kernels import slots_of
from treesay.core.orthography import word_shape

cpdef enum Gap:
    SPACE = 0
    NOTHING = 1
    FUSED = 2  # The two words are in one multiword token.

cpdef enum Atom:
    # Of the form alone.
    TEXT, OUTLINE, FIRST, LAST, ENDING, QUOTE,
    # Its tags, whether a quotation mark opens or closes, and which way its head lies.
    UPOS, XPOS, DEPREL, SIDE, HEAD,
    ATOMS

cdef dict SLOTS = slots_of(list(Atom)[:ATOMS])
cdef str STRAIGHT_QUOTES = "\"'*_"
cdef int KINDS = 3  # The outputs before the one for capitals.

ctypedef Hash[<int>ATOMS] Atoms


cdef Hash PLAIN_OUTLINE = hash_text(word_shape("a"))


cdef inline bint is_plain(str form) noexcept:
    """Whether it has only the letters a to z, as most forms have."""
    cdef Py_UCS4 letter
    for letter in form:
        if not "a" <= letter <= "z":
            return False
    return True


cdef inline void describe_letters(str lower, Hash* atoms) noexcept:
    atoms[<int>TEXT] = hash_text(lower)
    atoms[<int>ENDING] = hash_part(lower, len(lower) - 2, len(lower))


cdef class Token:
    """The atoms of a form, whatever its sentence."""

    cdef Atoms atoms

    def __cinit__(self, str form not None):
        cdef str lower = form.lower()
        cdef Py_ssize_t size = len(lower)
        describe_letters(lower, self.atoms)
        self.atoms[<int>OUTLINE] = hash_text(<str?>word_shape(form))
        self.atoms[<int>FIRST] = 0 if lower[0].isalnum() else hash_part(lower, 0, 1)
        self.atoms[<int>LAST] = 0 if lower[-1].isalnum() else hash_part(lower, size - 1, size)
        if len(form) == 1 and (
            form in STRAIGHT_QUOTES or unicodedata.category(form) in ("Pi", "Pf")
        ):
            self.atoms[<int>QUOTE] = hash_text(form)


cdef class Labels:
    """The atoms of a word's UPOS, XPOS and relation."""

    cdef Hash upos, xpos, deprel

    def __cinit__(self, tuple labels not None):
        upos, xpos, deprel = labels
        self.upos, self.deprel = hash_text(<str?>upos), hash_text(<str?>deprel)
        self.xpos = self.upos if xpos == "_" else hash_text(<str?>xpos)


cdef class Window:
    """A sentence's rows, with an empty one at each end."""

    cdef Arena arena
    cdef Atoms* words
    cdef int size

    def __cinit__(self, GapModel model, list forms, tuple words, order, tuple parents):
        cdef int size = len(forms)
        cdef int at, head
        if not len(words) == len(order) == len(parents) == size:
            raise ValueError("a sentence needs a form and a place for each word")
        for word in words:
            prefetch(<PyObject*>word)
        self.size = size
        self.arena = Arena()
        self.words = <Atoms*>self.arena.zeroed(size + 2, sizeof(Atoms)) + 1
        cdef int* positions = <int*>self.arena.zeroed(size, sizeof(int))
        for at in range(size):
            if not 0 <= (head := order[at]) < size:
                raise ValueError("the order has a word that is not in the tree")
            positions[head] = at
            model.describe_form(<str?>forms[at], self.words[at])
        for at in range(size):
            model.describe_labels(words[at], self.words[positions[at]])
            if 0 <= (head := parents[at]) < size:
                head = positions[head] - positions[at]
                self.words[positions[at]][<int>HEAD] = 3 + max(-2, min(2, head))
        for at in range(size):
            if self.words[at][<int>QUOTE] and not self.words[at][<int>SIDE]:
                self.pair(at)

    cdef void pair(self, int opening) noexcept:
        """Tell a quotation mark's side: it opens if the same one comes again."""
        cdef int at
        self.words[opening][<int>SIDE] = 3
        for at in range(opening + 1, self.size):
            if self.words[at][<int>QUOTE] == self.words[opening][<int>QUOTE]:
                self.words[opening][<int>SIDE], self.words[at][<int>SIDE] = 1, 2
                return

    cdef void rows(self, int gap, Row* rows) noexcept:
        cdef int i
        for i in range(4):
            rows[i] = self.words[gap - 1 + i]


cdef class GapModel:
    """Its methods take a sentence's forms, its tree's words and parents, and their order."""

    cdef readonly Linear linear
    cdef Memo tokens, labels

    def __cinit__(self, dict state):
        self.linear = Linear(state, dict.fromkeys(["before", "left", "right", "after"], SLOTS), 4)
        self.tokens, self.labels = Memo(Token, 1 << 14), Memo(Labels, 1 << 12)

    cdef int describe_form(self, str form, Hash* atoms) except -1:
        if is_plain(form):
            describe_letters(form, atoms)
            atoms[<int>OUTLINE] = PLAIN_OUTLINE
        else:
            memcpy(atoms, (<Token>self.tokens.get(form)).atoms, sizeof(Atoms))
        return 0

    cdef int describe_labels(self, word, Hash* atoms) except -1:
        cdef Parts parts = [
            PyTuple_GetItem(word, 2), PyTuple_GetItem(word, 3), PyTuple_GetItem(word, 6), NULL
        ]
        cdef Labels labels = <Labels>self.labels.by_parts(parts)
        atoms[<int>UPOS], atoms[<int>XPOS] = labels.upos, labels.xpos
        atoms[<int>DEPREL] = labels.deprel
        return 0

    def predict(self, list forms not None, tuple words not None, order, tuple parents not None):
        """Whether a space follows each word; the fused gaps; and those before a capital."""
        cdef Window window = Window(self, forms, words, order, parents)
        cdef Row rows[4]
        cdef float scores[4]
        cdef Request requests[2]
        cdef int gap, kind, best
        cdef list spaces = [], fused = [], capitals = []
        for gap in range(window.size):
            # Each gap's weights are fetched while the next is hashed.
            if gap < window.size - 1:
                window.rows(gap, rows)
                self.linear.request(rows, &requests[gap % 2])
            if gap == 0:
                continue
            scores[:] = [0, 0, 0, 0]
            self.linear.add_requested(&requests[1 - gap % 2], scores)
            best = SPACE
            for kind in range(KINDS):
                if scores[kind] > scores[best]:
                    best = kind
            spaces.append(best != NOTHING)
            if best == FUSED:
                fused.append(gap - 1)
            if scores[KINDS] > 0:
                capitals.append(gap - 1)
        spaces.append(True)
        return spaces, fused, capitals

    def learn(
        self, list forms not None, tuple words not None, order, tuple parents not None, kinds,
        capitals,
    ):
        """Learn from one sentence. `capitals` has None where a word's case says nothing."""
        cdef Window window = Window(self, forms, words, order, parents)
        cdef Row rows[4]
        cdef float scores[4]
        cdef int gap, kind
        for gap in range(window.size - 1):
            window.rows(gap, rows)
            scores[:] = [0, 0, 0, 0]
            self.linear.add_scores(rows, scores)
            softmax(scores, KINDS)
            for kind in range(KINDS):
                scores[kind] = (kind == kinds[gap]) - scores[kind]
            scores[KINDS] = (
                0 if capitals[gap] is None else capitals[gap] - 1 / (1 + expf(-scores[KINDS]))
            )
            self.linear.learn(rows, scores)
        self.linear.tick()
