from treesay.learn.hashing cimport Hash
from treesay.order.bestfirst.hypothesis cimport REACH, Hypothesis
from treesay.order.bestfirst.problem cimport Bits, Leaf, Problem

cdef struct Opened:
    # A subtree of the input that has been begun and not ended.
    int word
    int start
    int left  # How many of its items are not yet begun: its head, and its dependents.
    Opened* outer

cdef struct Prefix:
    # The start of a sentence, as a stack of hypotheses.
    Hypothesis* top
    Prefix* below
    int depth
    int length
    const Leaf* last[REACH]  # From the end backwards.
    Bits* used
    Opened* opened  # The innermost.
    int fragments   # How many of those with a free top are not yet begun.
    Prefix* before  # The state before its last action.
    Hash digest, wording
    float score
    float wanted    # In training, how its score should change.


cdef Prefix* start(Problem problem) except NULL nogil
cdef Prefix* shift(Problem problem, Prefix* prefix, Hypothesis* leaf) except NULL nogil
cdef Prefix* reduce(Problem problem, Prefix* prefix, int side) except NULL nogil
cdef bint may_reduce(Problem problem, const Prefix* prefix, int side) noexcept nogil
cdef bint may_continue(Problem problem, const Prefix* prefix) noexcept nogil
cdef bint is_ready(Problem problem, const Prefix* prefix) noexcept nogil
cdef bint may_shift(Problem problem, const Prefix* prefix, int word, bint continues) noexcept nogil
