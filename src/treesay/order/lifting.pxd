from treesay.order.graph cimport Graph
from treesay.order.scorer cimport Scorer

cdef int lift(Scorer scorer) except -1 nogil
cdef int learn_lifts(Scorer scorer, const int* heads) except -1 nogil
cdef int* projective_heads(Graph graph, const int* positions) except NULL nogil
