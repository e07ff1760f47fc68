"""The compiled learners: hash tables of features, linear models and the layers of networks."""

import numpy as np

cimport cython
from libc.math cimport expf, fabsf, sqrtf
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

from treesay.learn.hashing cimport hash_text, uniform
from treesay.learn.runtime cimport check_signals, prefetch, take_pages

from treesay.learn.weights import aligned, check_spread, expand, quantise, step_of

include "arena.pxi"
include "avx512.pxi"
include "table.pxi"
include "templates.pxi"
include "packed.pxi"
include "linear.pxi"
include "layers.pxi"
include "hashed.pxi"
