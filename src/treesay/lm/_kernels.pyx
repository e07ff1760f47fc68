"""The compiled parts of the language models: n-gram look-up and word clustering."""

import numpy as np

cimport cython
from libc.math cimport floorf, log
from libc.stdlib cimport free

from treesay.learn.hashing cimport hash_text, mix
from treesay.learn.runtime cimport check_signals, prefetch, take_pages

include "scorer.pxi"
include "exchange.pxi"
