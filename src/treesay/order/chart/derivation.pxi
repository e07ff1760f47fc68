"""The hypotheses that build a known ordered tree, to learn from or to score."""

cdef struct Step:
    int head, dep  # Positions.


cdef class Derivation:
    """An ordered tree with no crossing arcs. The arguments are as `read_out` gives them."""

    cdef Problem problem
    cdef int count
    cdef Hypothesis* hypotheses  # The leaves by position, then one for each step.
    cdef const Leaf** leaves     # By position.
    cdef Step* steps
    cdef Hypothesis** latest

    def __cinit__(self, Problem problem not None, order, numbers, heads):
        cdef int size = problem.size
        cdef const Word* word
        cdef int at
        if sorted(order) != list(range(size)) or not len(numbers) == len(heads) == size:
            raise ValueError("a sentence needs each word once, with a leaf and a head")
        self.problem = problem
        self.count = 2 * size - 1
        self.hypotheses = new_hypotheses(problem, self.count)
        self.leaves = <const Leaf**>problem.graph.arena.take(size, sizeof(Leaf*))
        self.latest = <Hypothesis**>problem.graph.arena.take(size, sizeof(Hypothesis*))
        self.steps = <Step*>problem.graph.arena.take(size, sizeof(Step))
        for at in range(size):
            word = &problem.words[problem.word_of[<int>order[at]]]
            if not 0 <= numbers[at] < word.leaf_count:
                raise ValueError("a leaf is not among its word's")
            self.leaves[at] = &word.leaves[<int>numbers[at]]
        for at, (head, dep) in enumerate(plan(heads)):
            self.steps[at] = Step(head, dep)
        self.build()

    cdef Hypothesis* build(self) noexcept nogil:
        """Build all anew from `leaves`, and return the whole tree."""
        cdef int size = self.problem.size
        cdef Hypothesis* made
        cdef Step step
        cdef int at
        for at in range(size):
            self.latest[at] = &self.hypotheses[at]
            make_leaf(self.problem, self.leaves[at], self.latest[at])
        for at in range(size - 1):
            step, made = self.steps[at], &self.hypotheses[size + at]
            combine(
                self.problem, self.latest[step.head], self.latest[step.dep],
                step.dep > step.head, made,
            )
            self.latest[step.head] = made
        return &self.hypotheses[self.count - 1]


cdef list plan(heads):
    """The arcs from the bottom up: for each head, leftwards and then rightwards."""
    cdef int at
    dependents = [[] for _ in range(len(heads) + 1)]
    for at, head in enumerate(heads):
        if not -1 <= head < len(heads):
            raise ValueError("a head is outside the sentence")
        dependents[head].append(at)
    downwards = dependents[-1][:1]
    for at in downwards:
        downwards += dependents[at]
    if len(downwards) != len(heads):
        raise ValueError("the heads do not form one tree")
    arcs = []
    for at in reversed(downwards):
        arcs += [(at, dep) for dep in reversed(dependents[at]) if dep < at]
        arcs += [(at, dep) for dep in dependents[at] if dep > at]
    return arcs
