"""The best-first and shift-reduce searches, which build the same hypotheses under one model."""

from time import monotonic

import numpy as np

from cpython.object cimport PyObject
from libc.math cimport INFINITY, fabsf, floorf, logf, sqrtf
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy, memset

from treesay.learn._kernels cimport (
    MAX_TEMPLATES, Row, Table, Templates, find, first_slot, probe, softmax,
)
from treesay.learn.hashing cimport Hash, Key, hash_text, mix
from treesay.learn.runtime cimport check_signals, prefetch
from treesay.lm._kernels cimport NgramScorer
from treesay.order._kernels cimport (
    DEPREL, FEATS, FORM_ATOMS, HAS_AGREEMENT, IS_HEARER, IS_NAME, IS_SPEAKER, NONE, RELATION,
    TEXT as FORM_TEXT, UPOS, WORD_ATOMS, XPOS, LexicalEntry, Graph, Node, Relation,
)

from treesay.learn._kernels import slots_of
from treesay.lm._kernels import START
from treesay.order._kernels import FORM_SLOTS, WORD_SLOTS

include "problem.pxi"
include "hypothesis.pxi"
include "model.pxi"
include "features.pxi"
include "derivation.pxi"
include "classifier.pxi"
include "heap.pxi"
include "chart.pxi"
include "joining.pxi"
include "best_first.pxi"
include "best_first_learner.pxi"
include "stack.pxi"
include "prefix_features.pxi"
include "shift_reduce.pxi"
include "shift_reduce_learner.pxi"
