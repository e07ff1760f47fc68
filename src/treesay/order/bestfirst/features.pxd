from treesay.learn.hashing cimport Hash, Key
from treesay.learn.templates cimport MAX_TEMPLATES, Row
from treesay.lm.scorer cimport NgramScorer
from treesay.order.bestfirst.hypothesis cimport Hypothesis
from treesay.order.bestfirst.model cimport LINK_ATOMS, ROLES, Model
from treesay.order.bestfirst.problem cimport Leaf, Problem

cdef enum:
    BATCH = 4 * MAX_TEMPLATES
    MOST_WAITING = 16  # Bounds an action's cost under a head with very many dependents.

cdef struct Cached:
    Hash inputs
    float score

cdef struct Pending:
    # A group whose keys are in the batch, up to `end`, and whose weights are on their way.
    Hash inputs
    int end


cdef class Context:
    cdef NgramScorer bigrams, ngrams, text
    cdef Hash start


cdef class Features:
    cdef Model model
    cdef Problem problem
    cdef Context context
    cdef bint scores_seams
    cdef Row rows[<int>ROLES]
    cdef Hash link[<int>LINK_ATOMS]
    cdef float amount  # If not zero, features are noted for an update, and not scored.
    cdef bint may_recall
    cdef const Leaf* focus  # If set, only groups that see this leaf count.
    cdef Cached* cache
    cdef size_t cache_mask
    cdef Key keys[BATCH]
    cdef Pending pending[BATCH]
    cdef int key_count, pending_count
    cdef float total
    cdef long long work  # The events counted so far: a clock that gives the same time in every run.

    cdef float leaf(self, const Leaf* leaf) except? -1 nogil
    cdef float attachment(
        self, const Hypothesis* base, const Hypothesis* dep, int side
    ) except? -1 nogil
    cdef float closing(self, const Hypothesis* whole) except? -1 nogil
    cdef float last_action(self, const Hypothesis* made) except? -1 nogil
    cdef int add_finished(self, const Hypothesis* phrase) except -1 nogil
    cdef int add_waiting(self, const Hypothesis* base, const Hypothesis* dep) except -1 nogil
    cdef int set_seam(self, const Hypothesis* left, const Hypothesis* right) except -1 nogil
    cdef int add_gains(self, int before, int after) except -1 nogil
    cdef int add_value(self, Key key, float value) except -1 nogil
    cdef int add(self, int event) except -1 nogil
    cdef void look_up(self) noexcept nogil
    cdef float take_total(self) noexcept nogil


cdef inline int binned(int count) noexcept nogil:
    """Zhang 2013's bins."""
    return count if count <= 5 else 6 + (count > 10) + (count > 20) + (count > 40)


cdef inline Row row_of(const Leaf* leaf) noexcept nogil:
    return &leaf.atoms[0]
