"""A linear classifier for each gap between two words: what fills it, and if a capital follows."""

import unicodedata

from cpython.tuple cimport PyTuple_GetItem
from libc.math cimport expf
from libc.string cimport memcpy

from treesay.learn._kernels cimport Arena, Linear, Request, Row, softmax
from treesay.learn.hashing cimport Hash, hash_part, hash_text

from treesay.learn._kernels import slots_of
from treesay.core.orthography import word_shape

cpdef enum Gap:
    SPACE = 0
    NOTHING = 1
    FUSED = 2  # The two words are in one multiword token.
    CAPITAL = 4  # Added to any of those.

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


cdef class Token:
    """The atoms of a form, whatever its sentence."""

    cdef Atoms atoms

    def __cinit__(self, str form not None):
        cdef str lower = form.lower()
        cdef Py_ssize_t size = len(lower)
        self.atoms[<int>TEXT] = hash_text(lower)
        self.atoms[<int>OUTLINE] = hash_text(<str?>word_shape(form))
        self.atoms[<int>FIRST] = 0 if lower[0].isalnum() else hash_part(lower, 0, 1)
        self.atoms[<int>LAST] = 0 if lower[-1].isalnum() else hash_part(lower, size - 1, size)
        self.atoms[<int>ENDING] = hash_part(lower, size - 2, size)
        if len(form) == 1 and (
            form in STRAIGHT_QUOTES or unicodedata.category(form) in ("Pi", "Pf")
        ):
            self.atoms[<int>QUOTE] = hash_text(form)


cdef inline field(word, Py_ssize_t number):
    """A `Word`'s field by its place. Cython takes only a plain tuple apart quickly."""
    return <object>PyTuple_GetItem(word, number)


cdef class Window:
    """A sentence's rows, with an empty one at each end."""

    cdef Arena arena
    cdef Atoms* words
    cdef int size

    def __cinit__(self, list tokens not None, words, order, parents):
        cdef int size = len(tokens)
        cdef int at, head
        self.size = size
        self.arena = Arena()
        self.words = <Atoms*>self.arena.zeroed(size + 2, sizeof(Atoms)) + 1
        cdef list positions = [0] * size
        for at in range(size):
            positions[order[at]] = at
        for at in range(size):
            if tokens[at] is None:
                raise TypeError("a token is None")
            memcpy(self.words[at], (<Token?>tokens[at]).atoms, sizeof(Atoms))
            word = words[at]
            upos, xpos, deprel = field(word, 2), field(word, 3), field(word, 6)
            self.words[at][<int>UPOS] = hash_text(<str?>upos)
            self.words[at][<int>XPOS] = hash_text(<str?>(upos if xpos == "_" else xpos))
            self.words[at][<int>DEPREL] = hash_text(<str?>deprel)
            head = parents[order[at]]
            if head >= 0:
                self.words[at][<int>HEAD] = 3 + max(-2, min(2, <int>positions[head] - at))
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
    cdef readonly Linear linear

    def __cinit__(self, dict state):
        self.linear = Linear(state, dict.fromkeys(["before", "left", "right", "after"], SLOTS), 4)

    def predict(self, list tokens, words, order, parents):
        """A Gap for each word but the last. `tokens` and `words` are in the sentence's order."""
        cdef Window window = Window(tokens, words, order, parents)
        cdef Row rows[4]
        cdef float scores[4]
        cdef Request requests[2]
        cdef int gap, kind, best
        cdef list gaps = []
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
            gaps.append(best + (<int>CAPITAL if scores[KINDS] > 0 else 0))
        return gaps

    def learn(self, list tokens, words, order, parents, kinds, capitals):
        """Learn from one sentence. `capitals` has None where a word's case says nothing."""
        cdef Window window = Window(tokens, words, order, parents)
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
