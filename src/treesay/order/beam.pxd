from treesay.learn.hashing cimport Hash
from treesay.order.domain cimport Domain, Piece, Variant
from treesay.order.scorer cimport Scorer

cdef struct Limits:
    int beam      # Partial orders kept at each step.
    float margin  # How far below the best one a partial order may fall.
    int per_state  # How many to keep of those that the rest of the search cannot tell apart.
    int results

cdef struct Partial:
    # The first few items of an order.
    float score
    int earlier  # Its place in the step before.
    Piece piece
    int previous_item
    int first, last
    bint past_head
    Hash text, power
    Hash placed  # Of the set of its items.
    Hash contents  # Of their subtrees in order, so that swapping identical siblings is nothing new.
    Hash state  # Of all that can change a later score.

cdef struct Outlook:
    # For one partial order and one item.
    float on_left, on_right  # The regret of placing it next, on each side of the head.
    int waiting  # For how many items the rules make it wait. Negative once it is placed.

cdef struct Regrets:
    # For one ordered pair of dependents: how much is lost at each stage of deciding about them.
    float first_on_left, both_left, across, both_right, first_on_right


cdef class Beam:
    cdef Scorer scorer
    cdef Limits limits
    cdef const Domain* domain
    cdef Regrets* regrets
    cdef float* adjacency
    cdef Partial** steps
    cdef Partial* found
    cdef int found_count
    cdef Outlook* outlooks
    cdef Outlook* spare
    cdef float best_case

    cdef int search(self, const Domain* domain, Variant** results) except -1 nogil
    cdef int prepare(self) except -1 nogil
    cdef int reduce_adjacency(self) except -1 nogil
    cdef float outlook_score(self, int step, int at, int item) noexcept nogil
    cdef void extend(self, int step, int count) noexcept nogil
    cdef void offer(self, const Partial* partial) noexcept nogil
    cdef void look_ahead(self, int step) noexcept nogil
    cdef int collect(self, Variant** results) except -1 nogil
