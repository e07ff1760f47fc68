# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The parsers' charts. Each checks its arguments once, and then indexes them unchecked."""

import numpy as np

from libc.math cimport INFINITY, log, sqrtf
from libc.string cimport memset

from treesay.learn.hashing cimport Hash, hash_text, mix
from treesay.learn.runtime cimport check_signals

include "dmv_chart.pxi"
include "eisner.pxi"
include "cky.pxi"
