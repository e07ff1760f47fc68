"""What all the searches take: words, forms and trees as rows of hashed atoms."""

import unicodedata
from functools import lru_cache

from cpython.object cimport PyObject
from libc.math cimport log
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from treesay.learn._kernels cimport fill_row
from treesay.learn.hashing cimport hash_part, hash_text, mix
from treesay.learn.ranked cimport Ranked, sort_by_rank
from treesay.learn.runtime cimport prefetch

from treesay.core.ud import AGREEING, AGREEMENT, CLOSED_CLASSES, base_relation, parse_feats
from treesay.learn._kernels import slots_of
from treesay.core.orthography import word_shape
from treesay.core.tree import UNKNOWN

include "entry.pxi"
include "atoms.pxi"
include "graph.pxi"
