"""Best-first search (Song et al. 2014, Algorithms 1 and 2).

The best hypothesis leaves the agenda, is combined with those in the chart, and enters the chart,
which keeps only its best. The search ends when the agenda or the budget does.
"""

cdef enum:
    STEPS_A_TURN = 2000  # Between looks at the clock and at Ctrl-C.
    TRIES_A_STEP = 32


cdef class BestFirstSearch(Chart):
    cdef Heap goals
    cdef Heap kept  # The chart, worst first.
    cdef size_t chart_size

    def __init__(self, features, licences, size_t chart_size):
        cdef int i
        Chart.__init__(self, features, licences)
        self.goals, self.kept, self.chart_size = Heap(), Heap(), chart_size
        for i in range(self.leaf_count):
            self.push(&self.leaves[i], NULL, 0)

    cdef int push(self, Hypothesis* base, Hypothesis* dep, int side) except -1 nogil:
        cdef Item item = Item(0, 0, base, dep, side, -1)
        self.score_item(&item)
        if size_of(&item) == self.problem.size:
            return self.goals.push(item)
        return self.agenda.push(item)

    cdef long long spent(self) noexcept nogil:
        """The steps used so far. In a long sentence, pairs that do not fit count a little too."""
        return self.steps + (self.tries // TRIES_A_STEP if self.problem.size > LONG_SENTENCE else 0)

    cdef int run(self, long long until) except -1 nogil:
        cdef Hypothesis* best
        cdef Item item
        while self.agenda.size and self.spent() < until:
            item = self.agenda.pop()
            best = self.build(&item)
            self.steps += 1
            self.expand(best)
            self.kept.push(Item(-item.priority, 0, best, NULL, 0, 0))
            if self.kept.size > self.chart_size:
                self.kept.pop().base.is_dropped = True
        return 0

    cdef int join(self, bint from_leaves) except -1:
        """Make a goal of the chart's pieces, the weightiest first; or of the leaves alone."""
        cdef Joiner joiner = Joiner(self.features, self.licences)
        cdef Heap pieces = Heap()
        cdef Hypothesis* piece
        cdef size_t i
        with nogil:
            for i in range(0 if from_leaves else self.kept.size):
                piece = self.kept.items[i].base
                pieces.push(Item(piece.score, 0, piece, NULL, 0, 0))
            while pieces.size:
                if joiner.keep(pieces.pop().base):
                    check_signals()
            piece = joiner.join()
            self.goals.push(Item(scaled(piece.score, piece.size), piece.score, piece, NULL, 0, 0))
        return 0

    def results(self):
        cdef Item goal
        while self.goals.size:
            goal = self.goals.pop()
            yield goal.priority, *read_out(self.problem, self.build(&goal))


def search_best_first(
    Model model, Problem problem, Licences licences, Context context,
    long long steps, size_t chart_size, double seconds,
):
    """At least one sentence, best first: each a score, and what `read_out` gives.

    A step is taking a hypothesis off the agenda, or scoring a new one.
    """
    features = Features(model, problem, context)
    cdef BestFirstSearch search = BestFirstSearch(features, licences, chart_size)
    deadline = monotonic() + seconds
    while search.agenda.size and search.spent() < steps and monotonic() < deadline:
        with nogil:
            search.run(min(steps, search.spent() + STEPS_A_TURN))
        check_signals()
    if not search.goals.size:
        search.join(False)
        if problem.size <= LONG_SENTENCE and monotonic() < deadline:
            search.join(True)
    return search.results()


def sentence_score(Model model, Derivation derivation not None, Context context):
    """An ordered tree's score, worked out with no search."""
    cdef Features features = Features(model, derivation.problem, context)
    cdef float score = 0
    cdef int i
    features.uses_cache = False
    for i in range(derivation.count):
        score += features.last_action(&derivation.hypotheses[i])
    return scaled(score, derivation.problem.size)
