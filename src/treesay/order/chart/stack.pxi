"""Building a hypothesis from left to right, by shifting leaves and reducing the top two phrases.

The known arcs join the words into *fragments*. In a sentence with no crossing arcs, each known
subtree is one stretch, but for whole free fragments inside it. The rules here allow just the
actions that keep to that, so every prefix can be finished.
"""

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
    Hash digest
    float score
    float gradient  # In training, that of the log-likelihood by its score.


cdef Prefix* start(Problem problem) except NULL nogil:
    cdef Prefix* made = <Prefix*>problem.graph.arena.zeroed(1, sizeof(Prefix))
    cdef int i
    made.used = <Bits*>problem.graph.arena.zeroed(problem.cells, sizeof(Bits))
    for i in range(REACH):
        made.last[i] = &problem.words[0].plain
    for i in range(1, problem.size + 1):
        made.fragments += problem.words[i].parent == FREE
    return made


cdef Prefix* after(Problem problem, Prefix* prefix, Hash action) except NULL nogil:
    cdef Prefix* made = <Prefix*>problem.graph.arena.take(1, sizeof(Prefix))
    made[0] = prefix[0]
    made.before, made.digest, made.gradient = prefix, mix(prefix.digest, action), 0
    return made


cdef Prefix* shift(Problem problem, Prefix* prefix, Hypothesis* leaf) except NULL nogil:
    cdef Prefix* made = after(problem, prefix, leaf.digest)
    cdef const Word* word = &problem.words[leaf.head.word]
    cdef size_t length = problem.cells * sizeof(Bits)
    cdef int i
    made.top, made.below = leaf, prefix
    made.depth, made.length = prefix.depth + 1, prefix.length + 1
    for i in range(REACH):
        made.last[i] = prefix.last[i - 1] if i else leaf.head
    made.used = <Bits*>memcpy(problem.graph.arena.take(1, length), prefix.used, length)
    made.used[word.cell] += (<Bits>1) << word.shift
    made.opened = begin_item(problem, made, leaf.head.word)
    while made.opened != NULL and not made.opened.left:
        made.opened = made.opened.outer
    return made


cdef Opened* begin_item(Problem problem, Prefix* made, int word) except NULL nogil:
    """The opened subtrees, once one more item of this word's is begun."""
    cdef const Word* own = &problem.words[word]
    cdef Opened* outer = made.opened
    cdef Opened* opened = <Opened*>problem.graph.arena.take(1, sizeof(Opened))
    if outer != NULL and outer.word == word:
        opened[0] = Opened(word, outer.start, outer.left - 1, outer.outer)
        return opened
    if own.parent > 0:
        outer = begin_item(problem, made, own.parent)
    made.fragments -= own.parent == FREE
    opened[0] = Opened(word, made.length - 1, own.dependents, outer)
    return opened


cdef bint may_reduce(Problem problem, const Prefix* prefix, int side) noexcept nogil:
    """Whether the top two phrases may be joined, with the dependent on this side."""
    if prefix.depth < 2:
        return False
    if side == LEFT:
        return may_attach(problem, prefix.top, prefix.below.top, LEFT)
    return may_attach(problem, prefix.below.top, prefix.top, RIGHT)


cdef Prefix* reduce(Problem problem, Prefix* prefix, int side) except NULL nogil:
    cdef Prefix* made = after(problem, prefix, side)
    made.top, made.below = new_hypotheses(problem, 1), prefix.below.below
    made.depth -= 1
    if side == LEFT:
        combine(problem, prefix.top, prefix.below.top, LEFT, made.top)
    else:
        combine(problem, prefix.below.top, prefix.top, RIGHT, made.top)
    return made


cdef bint is_ready(Problem problem, const Prefix* prefix) noexcept nogil:
    """Whether a word can be shifted. The top phrase will then take no more left dependents."""
    cdef const Word* words = problem.words
    cdef const Word* top = &words[prefix.top.head.word]
    cdef int child = top.child
    while child:
        if uses(&words[child], prefix.used) > uses(&words[child], prefix.top.coverage):
            return False
        child = words[child].sibling
    if top.parent == AT_ROOT and prefix.depth > 1:
        return False
    if top.parent > 0 and uses(&words[top.parent], prefix.used) and (
        prefix.depth < 2 or prefix.below.top.head.word != top.parent
    ):
        return False
    return prefix.fragments or may_continue(problem, prefix)


cdef bint may_continue(Problem problem, const Prefix* prefix) noexcept nogil:
    """Whether the innermost opened subtree may go on, or else the root's may begin.

    The phrases in it so far will then be out of their dependents' reach, and of an earlier head's.
    """
    cdef int word = prefix.opened.word if prefix.opened != NULL else 0
    cdef int first = prefix.opened.start if prefix.opened != NULL else 0
    cdef bint has_begun = word and uses(&problem.words[word], prefix.used)
    cdef int own
    while prefix.length > first:
        own = prefix.top.head.word
        if own != word and (prefix.top.waiting or has_begun and problem.words[own].parent == word):
            return False
        prefix = prefix.below
    return True


cdef bint may_shift(Problem problem, const Prefix* prefix, int word, bint continues) noexcept nogil:
    """Whether this word may come next. `continues` is what `may_continue` gives."""
    cdef const Word* own = &problem.words[word]
    cdef const Opened* opened = prefix.opened
    if uses(own, prefix.used) == own.copies:
        return False
    if own.hinted[LEFT] and not keeps_hints(problem, prefix, word, 0):
        return False
    while opened == NULL or opened.word != word:
        own = &problem.words[word]
        if own.parent == AT_ROOT:
            return opened == NULL and continues
        if own.parent == FREE:
            while opened != NULL and opened.word != word:
                opened = opened.outer
            return opened == NULL
        if own.rank and not keeps_hints(problem, prefix, own.parent, place_of(own)):
            return False
        word = own.parent
    return continues


cdef inline int place_of(const Word* word) noexcept nogil:
    return word.rank if word.side == RIGHT else -word.rank


cdef bint keeps_hints(Problem problem, const Prefix* prefix, int head, int place) noexcept nogil:
    """Whether all is said that the hints put before this place among a head's items."""
    cdef const Word* words = problem.words
    cdef int child = words[head].child
    while child:
        if words[child].rank and place_of(&words[child]) < place and (
            not uses(&words[child], prefix.used)
        ):
            return False
        child = words[child].sibling
    return place <= 0 or uses(&words[head], prefix.used)
