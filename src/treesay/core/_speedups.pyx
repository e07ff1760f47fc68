"""What is done for every word, compiled: reading fields and labels, indexing trees and caching."""

import unicodedata

cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GetItem, PyTuple_New, PyTuple_SET_ITEM

include "memo.pxi"
include "labels.pxi"
include "trees.pxi"
