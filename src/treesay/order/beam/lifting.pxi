"""Crossing arcs, by lifting (Nivre and Nilsson 2005; Bohnet et al. 2012).

The search keeps every subtree in one piece. So a word that belongs outside its head's phrase is
first lifted: ordered under an ancestor instead. A classifier chooses among the word's ancestors.
"""

cdef enum:
    MAX_CHOICES = 6

cdef float HOPELESS = -7

cdef struct Choices:
    # A word's parent, which means no lift, and then its higher ancestors.
    int count
    int heads[MAX_CHOICES]
    float chances[MAX_CHOICES]


cdef void weigh(Scorer scorer, int word, float least, Choices* choices) noexcept nogil:
    """Looks no higher than an ancestor that scores under `least`."""
    cdef const Node* nodes = scorer.graph.nodes
    cdef Factor factor
    cdef int below = nodes[word].parent
    choices.count, choices.heads[0], choices.chances[0] = 1, below, 0
    while below > 0 and choices.count < MAX_CHOICES and (
        choices.chances[choices.count - 1] >= least
    ):
        scorer.describe_lift(word, below, &factor)
        below = choices.heads[choices.count] = nodes[below].parent
        choices.chances[choices.count] = scorer.weights.lifts.score(factor.rows)
        choices.count += 1
    softmax(choices.chances, choices.count)


cdef int lift(Scorer scorer) except -1 nogil:
    """Lift each word of an unlifted tree whose chance of staying is low enough."""
    cdef int* heads = <int*>scorer.graph.arena.take(scorer.graph.size, sizeof(int))
    cdef Choices choices
    cdef int word, i, best
    for word in range(scorer.graph.size):
        weigh(scorer, word, HOPELESS, &choices)
        best = 1 - choices.chances[0] > scorer.weights.lift_threshold
        for i in range(2, choices.count if best else 0):
            if choices.chances[i] > choices.chances[best]:
                best = i
        heads[word] = choices.heads[best if choices.count > 1 else 0]
    return scorer.graph.attach(heads)


cdef int learn_lifts(Scorer scorer, const int* heads) except -1 nogil:
    """A step towards the given heads, on an unlifted tree."""
    cdef Choices choices
    cdef Factor factor
    cdef float wanted
    cdef int word, i, head
    for word in range(1, scorer.graph.size):
        weigh(scorer, word, -INFINITY, &choices)
        head = max(heads[word], choices.heads[choices.count - 1])
        for i in range(1, choices.count):
            wanted = (choices.heads[i] == head) - choices.chances[i]
            scorer.describe_lift(word, choices.heads[i - 1], &factor)
            scorer.weights.lifts.learn(factor.rows, &wanted)
    return 0


cdef int* projective_heads(Graph graph, const int* positions) except NULL nogil:
    """Heads under which the given order has no crossing arcs. Shorter arcs are lifted first."""
    cdef int* heads = <int*>graph.arena.zeroed(3 * graph.size, sizeof(int))
    cdef int* word_at = heads + graph.size
    cdef int* is_sound = word_at + graph.size  # Until its head loses a dependent.
    cdef int word, shortest, length, start, end
    for word in range(graph.size):
        heads[word] = graph.nodes[word].parent
        word_at[positions[word]] = word
    while True:
        shortest, length = NONE, graph.size
        for word in range(1, graph.size):
            start = min(positions[word], positions[heads[word]])
            end = max(positions[word], positions[heads[word]])
            if end - start < length and not is_sound[word]:
                shortest, length = word, end - start
        if shortest == NONE:
            return heads
        start = min(positions[shortest], positions[heads[shortest]])
        is_sound[shortest] = covers(heads, heads[shortest], word_at, start, start + length)
        if not is_sound[shortest]:
            for word in range(1, graph.size):
                is_sound[word] &= heads[word] != heads[shortest]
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
