"""Training the left-to-right search.

After each pruning, the gold prefix's probability among the beam's prefixes is raised. If it has
fallen out of the beam, the search goes on from it, so that all of a sentence is learned from.
"""

cdef float NEGLIGIBLE = 0.01
cdef float SURVIVOR_WEIGHT = 0.4  # The weight of a round that the gold prefix survives.

cdef struct Marked:
    Prefix* prefix
    Marked* next


cdef class ShiftReduceUpdate(ShiftReduceBeam):
    """The update of the weights by one training sentence."""

    cdef Derivation gold
    cdef Prefix* known
    cdef float* probs
    cdef Marked** marked  # The prefixes whose scores should change, by their number of actions.
    cdef int* missing     # By position, the gold dependents that are not yet attached.
    cdef int* heads
    cdef float loss

    def __init__(self, features, int width, Derivation gold):
        cdef int i
        ShiftReduceBeam.__init__(self, features, width)
        arena = self.problem.graph.arena
        self.gold, self.known = gold, self.beam[0]
        self.probs = <float*>arena.take(width + 1, sizeof(float))
        self.marked = <Marked**>arena.zeroed(gold.count + 1, sizeof(Marked*))
        self.missing = <int*>arena.zeroed(2 * self.problem.size, sizeof(int))
        self.heads = self.missing + self.problem.size
        for i in range(self.problem.size):
            self.heads[i] = -1
        for i in range(self.problem.size - 1):
            self.heads[gold.steps[i].dep] = gold.steps[i].head
            self.missing[gold.steps[i].head] += 1

    cdef int run(self) except -1 nogil:
        cdef int at
        for at in range(self.problem.size):
            if at % 8 == 7:
                check_signals()
            self.shift_all()
            self.known = shift(self.problem, self.known, &self.gold.hypotheses[at])
            self.known.score += self.features.last_move(self.known)
            self.check(False)
            self.reduce_all()
            while self.reduce_known():
                pass
            self.check(at == self.problem.size - 1)
        return self.backward()

    cdef bint reduce_known(self) except -1 nogil:
        cdef int top, below
        if self.known.depth < 2:
            return False
        top, below = head_position(self.known), head_position(self.known.below)
        if self.heads[below] == top:
            self.known = self.reduced(self.known, LEFT)
            self.missing[top] -= 1
        elif self.heads[top] == below and not self.missing[top]:
            self.known = self.reduced(self.known, RIGHT)
            self.missing[below] -= 1
        else:
            return False
        return True

    cdef int check(self, bint is_last) except -1 nogil:
        cdef bint survives = False
        cdef float weight = 1
        cdef int i
        for i in range(self.count):
            self.probs[i] = self.beam[i].score
            if self.beam[i].digest == self.known.digest:
                self.known, self.probs[i], survives = self.beam[i], -INFINITY, True
        if survives and not is_last:
            weight = SURVIVOR_WEIGHT
        self.probs[self.count] = self.known.score
        softmax(self.probs, self.count + 1)
        self.loss -= logf(self.probs[self.count] + 1e-9)
        self.mark(self.known, weight * (1 - self.probs[self.count]))
        for i in range(self.count):
            self.mark(self.beam[i], -weight * self.probs[i])
        if not survives:
            self.beam[0], self.count = self.known, 1
        return 0

    cdef int mark(self, Prefix* prefix, float gradient) except -1 nogil:
        cdef Marked** first = &self.marked[2 * prefix.length - prefix.depth]
        cdef Marked* added
        if gradient and not prefix.gradient:
            added = <Marked*>self.problem.graph.arena.take(1, sizeof(Marked))
            added[0] = Marked(prefix, first[0])
            first[0] = added
        prefix.gradient += gradient
        return 0

    cdef int backward(self) except -1 nogil:
        """Give each action the sum of the gradients of the prefixes through it, and step."""
        cdef Marked* entry
        cdef Prefix* prefix
        cdef int actions
        self.features.uses_cache = False
        for actions in reversed(range(1, self.gold.count + 1)):
            if actions % 64 == 0:
                check_signals()
            entry = self.marked[actions]
            while entry != NULL:
                prefix, entry = entry.prefix, entry.next
                self.mark(prefix.before, prefix.gradient)
                if fabsf(prefix.gradient) > NEGLIGIBLE:
                    self.features.amount = prefix.gradient
                    self.features.last_move(prefix)
                prefix.gradient = 0
        return self.features.model.ascend()


cdef inline int head_position(const Prefix* prefix) noexcept nogil:
    return prefix.length - 1 - prefix.top.extent[RIGHT]


def learn_shift_reduce(Model model not None, Derivation gold not None, Context context, int width):
    """Learn from one sentence, and return the loss."""
    if not model.is_learning:
        raise ValueError("learning needs a model that is open to it")
    cdef PrefixFeatures features = PrefixFeatures(model, gold.problem, context)
    features.uses_cache = True
    cdef ShiftReduceUpdate update = ShiftReduceUpdate(features, width, gold)
    with nogil:
        update.run()
    model.tick()
    return update.loss
