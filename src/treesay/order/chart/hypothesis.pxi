"""Building hypotheses, and reading a finished one out."""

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

cdef struct Placed:
    const Hypothesis* phrase
    int start
    int head  # Its head's position.


cdef inline float scaled(float score, int size) noexcept nogil:
    """A score's mean over the actions that built it (Zhang 2013), so that all sizes compare."""
    return score / (2 * size - 1)


cdef inline Hash digest_of(const Hypothesis* base, const Hypothesis* dep, int side) noexcept nogil:
    return mix(mix(base.digest, side), dep.digest)


cdef inline bint may_attach(
    Problem problem, const Hypothesis* base, const Hypothesis* dep, int side
) noexcept nogil:
    """Whether `dep` may be put on this side of `base`.

    A dependent must be finished, for it can take nothing later. A head takes its left dependents
    first, so that each ordered tree is built in one way only.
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


cdef Hypothesis* new_hypotheses(Problem problem, int count) except NULL nogil:
    """Room for `count` hypotheses, which lasts as long as the problem."""
    cdef Hypothesis* made = <Hypothesis*>problem.graph.arena.take(count, sizeof(Hypothesis))
    cdef Bits* cells = <Bits*>problem.graph.arena.take(count, problem.cells * sizeof(Bits))
    cdef int i
    for i in range(count):
        made[i].coverage = cells + <size_t>i * problem.cells
    return made


cdef Hypothesis* take_leaves(Problem problem, int* count) except NULL nogil:
    """A hypothesis for each leaf, word by word."""
    cdef Hypothesis* made = new_hypotheses(problem, problem.leaf_count)
    cdef int word, i
    count[0] = 0
    for word in range(1, problem.size + 1):
        for i in range(problem.words[word].leaf_count):
            make_leaf(problem, &problem.words[word].leaves[i], &made[count[0]])
            count[0] += 1
    return made


cdef void make_leaf(Problem problem, const Leaf* leaf, Hypothesis* made) noexcept nogil:
    cdef const Word* word = &problem.words[leaf.word]
    cdef const Leaf* blank = &problem.words[0].plain
    cdef Bits* coverage = <Bits*>memset(made.coverage, 0, problem.cells * sizeof(Bits))
    cdef int side, i
    coverage[word.cell] = (<Bits>1) << word.shift
    memset(made, 0, sizeof(Hypothesis))
    made.head, made.size, made.waiting, made.coverage = leaf, 1, word.dependents, coverage
    made.digest = mix(0, leaf.atoms[SERIAL])
    for side in range(2):
        made.children[side][0] = made.children[side][1] = made.neighbours[side] = blank
        for i in range(REACH):
            made.ends[side][i] = blank if i else leaf


cdef void combine(
    Problem problem, Hypothesis* base, Hypothesis* dep, int side, Hypothesis* made
) noexcept nogil:
    cdef const Word* word = &problem.words[dep.head.word]
    cdef Bits* coverage = made.coverage
    cdef int i
    for i in range(problem.cells):
        coverage[i] = base.coverage[i] + dep.coverage[i]
    made[0] = base[0]
    made.base, made.dep, made.side, made.coverage = base, dep, side, coverage
    made.digest = digest_of(base, dep, side)
    made.is_gold = made.is_dropped = False
    made.size += dep.size
    made.extent[side] += dep.size
    made.valence[side] += 1
    made.hinted[side] += word.rank > 0
    made.waiting -= word.parent != FREE
    made.children[side][1] = base.children[side][0]
    made.children[side][0] = dep.head
    made.tags[side] |= dep.tags[LEFT] | dep.head.tag | dep.tags[RIGHT]
    if not base.extent[side]:
        made.neighbours[side] = dep.ends[1 - side][0]
    for i in range(REACH):
        made.ends[side][i] = dep.ends[side][i] if i < dep.size else base.ends[side][i - dep.size]
        if i >= base.size:
            made.ends[1 - side][i] = dep.ends[1 - side][i - base.size]


cdef tuple read_out(Problem problem, const Hypothesis* whole):
    """A whole tree by position: input indices, leaf numbers, and heads' positions or -1."""
    cdef int size = problem.size
    cdef Placed* stack = <Placed*>problem.graph.arena.take(size, sizeof(Placed))
    cdef const Leaf** leaves = <const Leaf**>problem.graph.arena.take(size, sizeof(Leaf*))
    cdef int* used = <int*>problem.graph.arena.zeroed(size + 1, sizeof(int))
    cdef const Hypothesis* phrase
    cdef int start, at, word
    cdef int depth = 1
    order, numbers, heads = [0] * size, [0] * size, [0] * size
    stack[0] = Placed(whole, 0, -1)
    while depth:
        depth -= 1
        phrase, start = stack[depth].phrase, stack[depth].start
        at = start + phrase.extent[LEFT]
        leaves[at], heads[at] = phrase.head, stack[depth].head
        while phrase.dep != NULL:
            if phrase.side == LEFT:
                stack[depth] = Placed(phrase.dep, start, at)
                start += phrase.dep.size
            else:
                stack[depth] = Placed(phrase.dep, start + phrase.base.size, at)
            depth, phrase = depth + 1, phrase.base
    for at in range(size):
        word = leaves[at].word
        order[at] = problem.graph.nodes[word + used[word]].source
        numbers[at] = leaves[at] - problem.words[word].leaves
        used[word] += 1
    return order, numbers, heads
