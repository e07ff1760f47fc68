from treesay.learn.hashing cimport Hash, mix
from treesay.order.bestfirst.problem cimport FREE, LEFT, RIGHT, Bits, Leaf, Problem, Word, collide

cdef enum:
    REACH = 3  # How far a feature looks into a phrase from its end.

cdef struct Hypothesis:
    # An ordered, projective subtree: `base` with `dep` put on one side of it, or else a leaf.
    # Arrays are by side. An absent word is the problem's blank one.
    const Leaf* head
    Hypothesis* base
    Hypothesis* dep
    int side, size
    int extent[2]               # How many words it has beside the head.
    int valence[2]              # How many of them are the head's dependents.
    int hinted[2]               # How many of those were hinted.
    int waiting                 # The head's known dependents that it still lacks.
    const Leaf* children[2][2]  # The outermost dependent, and the next one in.
    const Leaf* ends[2][REACH]  # The outermost words, from the outside in.
    const Leaf* neighbours[2]   # The words next to the head.
    Bits tags[2]
    Bits* coverage
    Hash digest
    float score                 # Unscaled.
    int version                 # Of the weights that gave the score.
    bint is_gold, is_dropped
    Hypothesis* next            # In the chart, with the same head word.


cdef inline float scaled(float score, int size) noexcept nogil:
    """The mean over the actions that built it (Zhang 2013), so that all sizes compare."""
    return score / (2 * size - 1)


cdef inline Hash digest_of(const Hypothesis* base, const Hypothesis* dep, int side) noexcept nogil:
    return mix(mix(base.digest, side), dep.digest)


cdef inline bint may_attach(
    Problem problem, const Hypothesis* base, const Hypothesis* dep, int side
) noexcept nogil:
    """A dependent must be finished, for it can take nothing later. A head takes its left
    dependents first, so that each ordered tree is built in one way only.
    """
    cdef const Word* word = &problem.words[dep.head.word]
    if dep.waiting or (word.parent != FREE and word.parent != base.head.word):
        return False
    if word.rank and (side != word.side or word.rank != base.hinted[side] + 1):
        return False
    if side == LEFT and base.valence[RIGHT]:
        return False
    if side == RIGHT and base.hinted[LEFT] < problem.words[base.head.word].hinted[LEFT]:
        return False
    return not collide(problem, base.coverage, dep.coverage)


cdef Hypothesis* new_hypotheses(Problem problem, int count) except NULL nogil
cdef Hypothesis* take_leaves(Problem problem, int* count) except NULL nogil
cdef void make_leaf(Problem problem, const Leaf* leaf, Hypothesis* made) noexcept nogil
cdef void combine(
    Problem problem, Hypothesis* base, Hypothesis* dep, int side, Hypothesis* made
) noexcept nogil
cdef tuple read_out(Problem problem, const Hypothesis* whole)
