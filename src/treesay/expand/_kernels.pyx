"""The expander's two classifiers: one labels a tree's words, and one a sentence's gaps."""

from cpython.object cimport PyObject
from cpython.tuple cimport PyTuple_GetItem
from libc.string cimport memcpy, memset

from treesay.core._speedups cimport Memo, Parts
from treesay.learn._kernels cimport (
    MAX_TEMPLATES, MAX_WIDTH, Arena, Embeddings, Layer, Lookup, Row, Table, Templates, count_keys,
    drop_out, fill_row, rectify, softmax,
)
from treesay.learn.hashing cimport Hash, Key, hash_part, hash_text, mix, to_key
from treesay.learn.ranked cimport Ranked, sort_by_rank
from treesay.learn.runtime cimport prefetch

from treesay.learn._kernels import slots_of

include "nodes.pxi"
include "network.pxi"
include "words.pxi"
include "gaps.pxi"
