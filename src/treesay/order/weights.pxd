from treesay.learn.linear cimport Linear
from treesay.lm.scorer cimport NgramScorer
from treesay.order.network cimport Network

cpdef enum LinkAtom:
    # Of the things that a template joins, taken together: see scorer.pyx.
    TIE, ASSOCIATION, HEAD_AT, SIZES, LEVEL, TONE, STEPS,
    LINK_ATOMS


cdef class Weights:
    cdef Linear arcs, pairs, triples, seams, forms, lifts
    cdef readonly list networks
    cdef NgramScorer ngrams
    cdef float network_share, lift_threshold
