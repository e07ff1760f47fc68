"""The default search, which orders a tree bottom-up with a beam, and its model and training."""

import numpy as np

cimport cython
from cpython.ref cimport PyObject
from libc.math cimport INFINITY, NAN, fabsf, logf
from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memmove, memset

from treesay.learn._kernels cimport (
    MAX_WIDTH, Arena, Embeddings, Layer, Linear, Lookup, Request, Row, Sparse, Table, Templates,
    count_keys, drop_out, find_positive, rectify, rectify_sum, softmax,
)
from treesay.learn.hashing cimport Hash, Key, mix, to_key
from treesay.learn.runtime cimport check_signals, prefetch
from treesay.lm._kernels cimport NgramScorer
from treesay.order._kernels cimport (
    CLOSED, GOES_BY_SOUND, HAS_AGREEMENT, IS_HEARER, IS_NAME, IS_SPEAKER, MAX_FEATURES, MAX_FORMS,
    NONE, OUTLINE, SHAPE, TEXT, LexicalEntry, Graph, Node, Rule,
)

from treesay.learn._kernels import slots_of
from treesay.order._kernels import FORM_SLOTS, WORD_SLOTS

include "domain.pxi"
include "network.pxi"
include "weights.pxi"
include "scorer.pxi"
include "beam.pxi"
include "lazy_beam.pxi"
include "filtering.pxi"
include "lifting.pxi"
include "reference.pxi"
include "search.pxi"
include "learner.pxi"
include "factors.pxi"
