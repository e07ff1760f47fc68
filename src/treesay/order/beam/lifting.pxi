"""Crossing arcs, by lifting (Nivre and Nilsson 2005; Bohnet et al. 2012).

The search keeps every subtree in one piece. So a word that belongs outside its head's phrase is
first lifted: ordered under an ancestor instead. A classifier chooses among the word's ancestors.
"""

cdef enum:
    MAX_ANCESTORS = 6

cdef float HOPELESS = -7

cdef struct Ancestors:
    # A word's parent, which means no lift, and then its higher ancestors.
    int count
    int heads[MAX_ANCESTORS]
    float probs[MAX_ANCESTORS]


cdef void score_heads(Scorer scorer, int word, float least, Ancestors* ancestors) noexcept nogil:
    """Give each of a word's ancestors its probability, up to one that scores under `least`."""
    cdef const Node* nodes = scorer.graph.nodes
    cdef Factor factor
    cdef int below = nodes[word].parent
    ancestors.count, ancestors.heads[0], ancestors.probs[0] = 1, below, 0
    while below > 0 and ancestors.count < MAX_ANCESTORS and (
        ancestors.probs[ancestors.count - 1] >= least
    ):
        scorer.describe_lift(word, below, &factor)
        below = ancestors.heads[ancestors.count] = nodes[below].parent
        ancestors.probs[ancestors.count] = scorer.weights.lifts.score(factor.rows)
        ancestors.count += 1
    softmax(ancestors.probs, ancestors.count)


cdef int lift(Scorer scorer) except -1 nogil:
    """Lift each word of an unlifted tree whose probability of staying is low enough."""
    cdef int* heads = <int*>scorer.graph.arena.take(scorer.graph.size, sizeof(int))
    cdef Ancestors ancestors
    cdef int word, i, best
    for word in range(scorer.graph.size):
        score_heads(scorer, word, HOPELESS, &ancestors)
        best = 1 - ancestors.probs[0] > scorer.weights.lift_threshold
        for i in range(2, ancestors.count if best else 0):
            if ancestors.probs[i] > ancestors.probs[best]:
                best = i
        heads[word] = ancestors.heads[best if ancestors.count > 1 else 0]
    return scorer.graph.attach(heads)


cdef int learn_lifts(Scorer scorer, const int* heads) except -1 nogil:
    """Take a step towards the given heads, on an unlifted tree."""
    cdef Ancestors ancestors
    cdef Factor factor
    cdef float gradient
    cdef int word, i, head
    for word in range(1, scorer.graph.size):
        score_heads(scorer, word, -INFINITY, &ancestors)
        head = max(heads[word], ancestors.heads[ancestors.count - 1])
        for i in range(1, ancestors.count):
            gradient = (ancestors.heads[i] == head) - ancestors.probs[i]
            scorer.describe_lift(word, ancestors.heads[i - 1], &factor)
            scorer.weights.lifts.learn(factor.rows, &gradient)
    return 0


cdef int* projective_heads(Graph graph, const int* positions) except NULL nogil:
    """Heads under which the given order has no crossing arcs. Shorter arcs are lifted first."""
    cdef int* heads = <int*>graph.arena.zeroed(3 * graph.size, sizeof(int))
    cdef int* word_at = heads + graph.size
    cdef int* is_projective = word_at + graph.size  # Until its head loses a dependent.
    cdef int word, shortest, length, start, end
    for word in range(graph.size):
        heads[word] = graph.nodes[word].parent
        word_at[positions[word]] = word
    while True:
        shortest, length = NONE, graph.size
        for word in range(1, graph.size):
            start = min(positions[word], positions[heads[word]])
            end = max(positions[word], positions[heads[word]])
            if end - start < length and not is_projective[word]:
                shortest, length = word, end - start
        if shortest == NONE:
            return heads
        start = min(positions[shortest], positions[heads[shortest]])
        is_projective[shortest] = covers(heads, heads[shortest], word_at, start, start + length)
        if not is_projective[shortest]:
            for word in range(1, graph.size):
                is_projective[word] &= heads[word] != heads[shortest]
            heads[shortest] = heads[heads[shortest]]


cdef bint covers(const int* heads, int head, const int* word_at, int start, int end) noexcept nogil:
    cdef int position, word
    for position in range(start + 1, end):
        word = word_at[position]
        while word > head:
            word = heads[word]
        if word != head:
            return False
    return True
