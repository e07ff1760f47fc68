from treesay.learn.arena cimport Arena
from treesay.learn.hashing cimport Hash, Key
from treesay.learn.layers cimport Embeddings, Layer, Lookup
from treesay.learn.templates cimport Templates
from treesay.order.graph cimport Graph

cdef enum Role:
    AS_DEPENDENT, AS_FIRST, AS_SECOND, AS_HEAD, ROLES

cdef struct Encoding:
    float* words   # A vector for each word.
    float* roles   # A vector for each word in each role.
    float* wanted  # The wanted change of `roles`. It exists in training only.
    Lookup* inputs
    Encoding* next  # By the next network of the ensemble. Training takes them one at a time.


cdef class Network:
    cdef Templates word_templates, dependent_templates
    cdef Embeddings embeddings
    cdef Layer to_dependent, to_first, to_second, to_head, arc_output, pair_output
    cdef Network next
    cdef int width
    cdef float input_dropout, dropout
    cdef Hash random

    cdef int input_keys(self, Graph graph, int word, Key* keys) noexcept nogil
    cdef int encode(self, Graph graph, Encoding* encoding, bint training) except -1 nogil
    cdef int encode_in(
        self, Arena arena, Graph graph, Encoding* encoding, bint training
    ) except -1 nogil
    cdef int project(
        self, Arena arena, Graph graph, Encoding* encoding, bint training
    ) except -1 nogil
    cdef void combine(
        self, const Encoding* encoding, int head, int first, int second, float* hidden
    ) noexcept nogil
    cdef void score(
        self, const Encoding* encoding, int head, int first, int second, float* scores
    ) noexcept nogil
    cdef void learn(
        self, Encoding* encoding, int head, int first, int second, const float* wanted
    ) noexcept nogil
    cdef void step(self, Graph graph, const Encoding* encoding) noexcept nogil
