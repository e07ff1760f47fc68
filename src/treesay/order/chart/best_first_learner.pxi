"""Training that guides the search (Song et al. 2014, after Zhang and Clark 2011).

The search runs on a training sentence until the gold tree leaves the agenda. Whenever a wrong
hypothesis leaves it, or a gold one is pruned from the chart, the weights take a passive-aggressive
step. Wrong hypotheses are expanded too, as in Zhang and Clark 2015: else the chart would hold none.
"""

# A wrong hypothesis counts as popped if it comes this near to the best gold one. It is the updates'
# own margin: without it, they stop as soon as the training sentences are barely right.
cdef float MARGIN = 1
# Every update rescores the gold hypotheses, so a sentence can take the cube of its length. It is
# cut short after this many events. Treebanks' sentences take far fewer than the first.
cdef long long MAX_WORK = 50_000_000
cdef long long MAX_WORK_IF_LONG = 5_000_000
cdef long long WORK_A_TURN = 100_000  # Between looks at Ctrl-C.


cdef class BestFirstUpdate(Chart):
    """The updates of the weights by one training sentence."""

    cdef Model model
    cdef Derivation gold
    cdef Hypothesis** waiting  # The agenda's gold hypotheses, which are kept apart.
    cdef int waiting_count
    cdef Hypothesis** kept  # The chart.
    cdef int kept_count, chart_size
    cdef long long budget, last_poll
    cdef int popped, pruned

    def __init__(self, features, licences, Derivation gold, long long budget, int chart_size):
        cdef int i
        Chart.__init__(self, features, licences)
        self.model, self.gold = self.features.model, gold
        self.budget, self.chart_size = budget, chart_size
        arena = self.problem.graph.arena
        self.waiting = <Hypothesis**>arena.take(gold.count, sizeof(Hypothesis*))
        self.kept = <Hypothesis**>arena.take(chart_size + gold.count + 1, sizeof(Hypothesis*))
        for i in range(self.leaf_count):
            self.push(&self.leaves[i], NULL, 0)

    cdef bint is_gold(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil:
        cdef int i
        if dep != NULL and not (base.is_gold and dep.is_gold):
            return False
        cdef Hash digest = base.digest if dep == NULL else digest_of(base, dep, side)
        for i in range(self.gold.count):
            if self.gold.hypotheses[i].digest == digest:
                return True
        return False

    cdef bint is_licensed(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil:
        return Chart.is_licensed(self, base, dep, side) or self.is_gold(base, dep, side)

    cdef int push(self, Hypothesis* base, Hypothesis* dep, int side) except -1 nogil:
        """Put an item on the agenda. Its score may use stale weights: `pop_wrong` checks it."""
        cdef Item item = Item(0, 0, base, dep, side, -1)
        if self.is_gold(base, dep, side):
            self.waiting[self.waiting_count] = self.build(&item)
            self.waiting[self.waiting_count].is_gold = True
            self.waiting_count += 1
            return 0
        self.features.uses_cache = True
        self.score_item(&item)
        self.features.uses_cache = False
        return self.agenda.push(item)

    cdef int run(self) except -1 nogil:
        cdef Hypothesis* made
        cdef int best, worst, i
        cdef long long most = MAX_WORK_IF_LONG if self.problem.size > LONG_SENTENCE else MAX_WORK
        while self.waiting_count and self.features.work < most:
            self.poll_signals()
            best = worst = 0
            for i in range(self.waiting_count):
                if self.priority(self.waiting[i]) > self.priority(self.waiting[best]):
                    best = i
                if self.priority(self.waiting[i]) < self.priority(self.waiting[worst]):
                    worst = i
            made = self.pop_wrong(self.priority(self.waiting[best]) - MARGIN)
            if made != NULL:
                self.popped += 1
                self.prefer(self.waiting[worst], made)
                if self.steps >= self.budget:
                    continue
            else:
                made = self.waiting[best]
                self.waiting_count -= 1
                self.waiting[best] = self.waiting[self.waiting_count]
            if made.size < self.problem.size:
                self.expand(made)
                self.admit(made)
        return 0

    cdef int poll_signals(self) except -1 nogil:
        if self.features.work > self.last_poll + WORK_A_TURN:
            self.last_poll = self.features.work
            check_signals()
        return 0

    cdef Hypothesis* pop_wrong(self, float least) except? NULL nogil:
        """The best wrong hypothesis, if it scores `least` or more under the present weights."""
        cdef Item item
        while self.agenda.size and self.agenda.items[0].priority >= least:
            self.poll_signals()
            item = self.agenda.pop()
            if item.version == self.model.version:
                return self.build(&item)
            self.rescore(item.base)
            if item.dep != NULL:
                self.rescore(item.dep)
            self.score_item(&item)
            item.version = self.model.version
            if item.priority >= least:
                return self.build(&item)
            self.agenda.push(item)
        return NULL

    cdef int admit(self, Hypothesis* new) except -1 nogil:
        """Enter a hypothesis in the chart, and prune by the scores as last worked out."""
        cdef int worst = 0
        cdef int rival = -1
        cdef int i
        self.kept[self.kept_count] = new
        self.kept_count += 1
        if self.kept_count <= self.chart_size:
            return 0
        for i in range(self.kept_count):
            if last_priority(self.kept[i]) < last_priority(self.kept[worst]):
                worst = i
            if not self.kept[i].is_gold and (
                rival < 0 or last_priority(self.kept[i]) > last_priority(self.kept[rival])
            ):
                rival = i
        if rival < 0:
            return 0
        if self.kept[worst].is_gold:
            self.pruned += 1
            self.prefer(self.kept[worst], self.kept[rival])
            self.rescore(self.kept[worst])
            worst = rival
        self.kept[worst].is_dropped = True
        self.kept_count -= 1
        self.kept[worst] = self.kept[self.kept_count]
        return 0

    cdef float priority(self, Hypothesis* made) except? -1 nogil:
        return scaled(self.rescore(made), made.size)

    cdef float rescore(self, Hypothesis* made) except? -1 nogil:
        if made.version != self.model.version:
            made.score = self.features.last_action(made)
            if made.dep != NULL:
                made.score += self.rescore(made.base) + self.rescore(made.dep)
            made.version = self.model.version
        return made.score

    cdef int prefer(self, const Hypothesis* right, const Hypothesis* wrong) except -1 nogil:
        self.features.amount = scaled(1, right.size)
        self.accumulate(right)
        self.features.amount = scaled(-1, wrong.size)
        self.accumulate(wrong)
        self.features.amount = 0
        return self.model.update(True)

    cdef int accumulate(self, const Hypothesis* made) except -1 nogil:
        self.features.last_action(made)
        if made.dep != NULL:
            self.accumulate(made.base)
            self.accumulate(made.dep)
        return 0


cdef inline float last_priority(const Hypothesis* made) noexcept nogil:
    return scaled(made.score, made.size)


def learn_best_first(
    Model model not None, Derivation gold not None, Licences licences, Context context,
    long long steps, int chart_size,
):
    """Learn from one sentence. Returns how often a wrong item was popped, and a gold one pruned.

    Past the given number of steps, wrong hypotheses are no longer expanded.
    """
    if not model.is_learning or chart_size < 1:
        raise ValueError("learning needs a model that is open to it, and a chart")
    features = Features(model, gold.problem, context)
    cdef BestFirstUpdate update = BestFirstUpdate(features, licences, gold, steps, chart_size)
    with nogil:
        update.run()
    model.tick()
    return update.popped, update.pruned
