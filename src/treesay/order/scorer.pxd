from treesay.learn.arena cimport Arena
from treesay.learn.hashing cimport Hash
from treesay.learn.linear cimport Linear
from treesay.learn.templates cimport Row
from treesay.order.domain cimport Domain, Piece, Variant
from treesay.order.graph cimport Graph
from treesay.order.network cimport Encoding, Network
from treesay.order.weights cimport LINK_ATOMS, Weights

cdef struct Factor:
    # The rows that one group of templates reads.
    Row rows[7]
    Hash link[<int>LINK_ATOMS]

cdef struct CachedSeam:
    Hash tokens
    float score


cdef class Scorer:
    cdef Weights weights
    cdef Graph graph
    cdef Arena scratch
    cdef Network network
    cdef Encoding encoding
    cdef float linear_share, network_share
    cdef CachedSeam* cache
    cdef size_t cache_mask

    cdef Row word_row(self, int word) noexcept nogil
    cdef Row form_row(self, int token) noexcept nogil
    cdef void describe_form(self, int token, Factor* factor) noexcept nogil
    cdef void describe_seam(self, int left, int right, Factor* factor) noexcept nogil
    cdef void describe_pair(self, int head, int first, int second, Factor* factor) noexcept nogil
    cdef void describe_triple(
        self, const Domain* domain, int a, int b, int c, Factor* factor
    ) noexcept nogil
    cdef void describe_lift(self, int word, int head, Factor* factor) noexcept nogil
    cdef float form_score(self, int token) noexcept nogil
    cdef float seam_score(self, int left, int right) noexcept nogil
    cdef float triple_score(self, const Domain* domain, int a, int b, int c) noexcept nogil
    cdef Variant single(self, int token, float score) noexcept nogil
    cdef int start_seams(self, Arena arena) except -1 nogil
    cdef int list_items(self, int head, Domain* domain, Arena arena) except -1 nogil
    cdef int add_linear(self, Domain* domain) except -1 nogil
    cdef int add_network(self, Domain* domain) except -1 nogil
    cdef int open_domain(self, int head, Domain* domain) except -1 nogil
    cdef float order_score(self, const Domain* domain, const Piece* order) except? -1 nogil
