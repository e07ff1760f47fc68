from treesay.order.domain cimport Domain, Piece, Variant
from treesay.order.scorer cimport Scorer


cdef class Reference:
    cdef Scorer scorer
    cdef int* positions  # By word.
    cdef int* tokens  # By position. The sentence's edge is at -1 and at the end.
    cdef int* starts  # By word: where its subtree starts.
    cdef int* heads  # By word: after the lifts that this order needs.
    cdef Variant* phrases

    cdef int arrange(self) except -1 nogil
    cdef Piece* open_domain(self, int head, Domain* domain) except NULL nogil
