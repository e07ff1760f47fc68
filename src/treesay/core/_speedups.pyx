"""What is done for every word, compiled: reading fields and labels, indexing trees and caching."""

import unicodedata
from types import MemberDescriptorType

cimport cython
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.object cimport PyObject, PyTypeObject
from cpython.ref cimport Py_XDECREF, Py_XINCREF
from cpython.tuple cimport PyTuple_Check, PyTuple_GET_ITEM, PyTuple_GET_SIZE, PyTuple_GetItem
from cpython.unicode cimport (
    PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND, PyUnicode_Substring,
)
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy

cdef extern from "pages.h":
    void prefetch(const void* address)

include "records.pxi"
include "memo.pxi"
include "labels.pxi"
include "nodes.pxi"
include "trees.pxi"
