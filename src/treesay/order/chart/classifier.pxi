"""Choosing each word's leaf in a fixed tree, with an averaged perceptron (Collins 2002).

This is the pipelines' inflection step, and it labels a partial tree's arcs. Words are taken from
left to right, and those not yet decided stand at their first leaf. A model whose templates are all
of single leaves and their modifiers sees no order, so any will do.
"""


cdef class Classifier:
    cdef Derivation tree
    cdef Features features
    cdef bint sees_order

    def __cinit__(self, Model model not None, Derivation tree not None):
        self.tree = tree
        self.features = Features(model, tree.problem, None)
        self.sees_order = model.starts[<int>ARC] < model.starts[<int>EVENTS]

    cdef const Word* word_at(self, int at) noexcept nogil:
        return &self.tree.problem.words[self.tree.leaves[at].word]

    cdef float put(self, int at, int number) except? -1 nogil:
        """Give a position one of its leaves, and count the features that see it."""
        cdef Leaf own = self.word_at(at).leaves[number]  # A copy, unlike any identical word's.
        cdef const Hypothesis* made
        cdef float score
        cdef int i
        self.features.focus = self.tree.leaves[at] = &own
        score = self.features.leaf(&own)
        if self.sees_order:
            made = self.tree.build()
            score += self.features.closing(made)
            for i in range(self.tree.problem.size, self.tree.count):
                made = &self.tree.hypotheses[i]
                if shows(made.base, &own) or shows(made.dep, &own):
                    score += self.features.attachment(made.base, made.dep, made.side)
        self.tree.leaves[at] = &self.word_at(at).leaves[number]
        return score

    cdef int choose(self, int at) except -1 nogil:
        cdef int count = self.word_at(at).leaf_count
        cdef float best_score = -INFINITY
        cdef float score
        cdef int number
        cdef int best = 0
        if at % 16 == 15:
            check_signals()
        for number in range(count if count > 1 else 0):
            score = self.put(at, number)
            if score > best_score:
                best, best_score = number, score
        self.tree.leaves[at] = &self.word_at(at).leaves[best]
        return best

    cdef bint learn(self, int at, int answer) except -1 nogil:
        cdef int guess = self.choose(at)
        if guess == answer:
            return False
        self.features.amount = -1
        self.put(at, guess)
        self.features.amount = 1
        self.put(at, answer)
        self.features.amount = 0
        self.features.model.update(False)
        return True


cdef bint shows(const Hypothesis* phrase, const Leaf* leaf) noexcept nogil:
    """Whether the leaf is one that features can see from outside the phrase."""
    cdef bint found = phrase.head == leaf
    cdef int side, i
    for side in range(2):
        found |= phrase.children[side][0] == leaf or phrase.children[side][1] == leaf
        found |= phrase.neighbours[side] == leaf
        for i in range(REACH):
            found |= phrase.ends[side][i] == leaf
    return found


def choose_leaves(Model model, Derivation tree):
    """Each position's leaf number. `tree` must have every word's first leaf."""
    cdef Classifier classifier = Classifier(model, tree)
    return [classifier.choose(at) for at in range(tree.problem.size)]


def learn_leaves(Model model not None, Derivation tree, answers):
    """Learn each position's leaf number, unless it is -1. Returns the number of mistakes."""
    cdef Classifier classifier = Classifier(model, tree)
    cdef int at, answer
    cdef int mistakes = 0
    if not model.is_learning or len(answers) != tree.problem.size:
        raise ValueError("learning needs a model that is open to it, and an answer for each word")
    for at, answer in enumerate(answers):
        if 0 <= answer < classifier.word_at(at).leaf_count:
            mistakes += classifier.learn(at, answer)
    model.tick()
    return mistakes
