"""The features of the actions that build a hypothesis, and their scores.

An action takes a leaf, or attaches one hypothesis to another. The last also closes the sentence.
`templates.py` describes the roles that are filled here.
"""

cdef enum:
    BATCH = 4 * MAX_TEMPLATES
    MAX_WAITING = 16  # Bounds an action's cost under a head with very many dependents.

cdef struct Cached:
    Hash inputs
    float score

cdef struct Pending:
    # A group whose keys are in the batch, up to `end`, and whose weights are on their way.
    Hash inputs
    int end

# The keys of the features that have numbers for values.
cdef enum:
    BIGRAM_GAIN = 1
    NGRAM_GAIN = 2
    TEXT_GAIN = 3


cdef inline int binned(int count) noexcept nogil:
    """A count's bin, as in Zhang 2013."""
    return count if count <= 5 else 6 + (count > 10) + (count > 20) + (count > 40)


cdef inline Row row_of(const Leaf* leaf) noexcept nogil:
    return &leaf.atoms[0]


cdef class Context:
    """The language models that stand in for the arcs that a partial tree lacks."""

    cdef NgramScorer bigrams, ngrams, text
    cdef Hash start

    def __cinit__(
        self, NgramScorer bigrams not None, NgramScorer ngrams not None, NgramScorer text
    ):
        self.bigrams, self.ngrams, self.text = bigrams, ngrams, text
        self.start = hash_text(START)


cdef class Features:
    """The scorer of one problem's actions, which can also add their features to an update."""

    cdef Model model
    cdef Problem problem
    cdef Context context
    cdef bint scores_boundaries
    cdef Row rows[<int>ROLES]
    cdef Hash link[<int>LINK_ATOMS]
    cdef float amount  # If not zero, features are accumulated for an update, and not scored.
    cdef bint uses_cache
    cdef const Leaf* focus  # If set, only groups that see this leaf count.
    cdef Cached* cache
    cdef size_t cache_mask
    cdef Key keys[BATCH]
    cdef Pending pending[BATCH]
    cdef int key_count, pending_count
    cdef float total
    cdef long long work  # The events counted so far: a clock that gives the same time in every run.

    def __cinit__(self, Model model not None, Problem problem not None, Context context):
        cdef size_t size = 256
        cdef int role
        self.model, self.problem, self.context = model, problem, context
        self.scores_boundaries = True
        for role in range(<int>Role.LINK):
            self.rows[role] = row_of(&problem.words[0].plain)
        self.rows[<int>Role.ROOT] = row_of(&problem.words[problem.root].plain)
        self.rows[<int>Role.LINK] = self.link
        self.link[<int>LEVEL] = problem.graph.kinds & HAS_AGREEMENT
        self.link[<int>TONE] = problem.graph.kinds & (IS_SPEAKER | IS_HEARER | IS_NAME)
        self.link[<int>WORDS] = binned(problem.size)
        while size < min(256 * <size_t>problem.leaf_count, 1 << 15):
            size *= 2
        self.cache = <Cached*>problem.graph.arena.zeroed(size, sizeof(Cached))
        self.cache_mask = size - 1
        self.uses_cache = not model.is_learning

    cdef float leaf(self, const Leaf* leaf) except? -1 nogil:
        cdef const Word* words = self.problem.words
        cdef const Word* head = &words[max(words[leaf.word].parent, 0)]
        cdef int child = words[leaf.word].child
        self.rows[<int>Role.WORD] = self.rows[<int>Role.FORM] = row_of(leaf)
        self.rows[<int>Role.HEAD] = row_of(&head.plain)
        self.rows[<int>Role.GRAND] = row_of(&words[max(head.parent, 0)].plain)
        self.rows[<int>Role.SUBJECT] = row_of(&words[words[leaf.word].subject].plain)
        self.add(LEAF)
        while child:
            self.rows[<int>Role.X], child = row_of(&words[child].plain), words[child].sibling
            self.add(MODIFIER)
        return self.take_total()

    cdef float attachment(
        self, const Hypothesis* base, const Hypothesis* dep, int side
    ) except? -1 nogil:
        cdef Bits between = base.tags[side] | dep.tags[1 - side]
        cdef int tag = 0
        self.add_finished(dep)
        self.rows[<int>Role.H] = row_of(base.head)
        self.rows[<int>Role.S] = row_of(base.children[side][0])
        self.rows[<int>Role.S2] = row_of(base.children[side][1])
        self.rows[<int>Role.HN] = row_of(base.neighbours[side])
        self.rows[<int>Role.MN] = row_of(dep.neighbours[1 - side])
        self.link[<int>DIR] = side
        self.link[<int>DIST] = binned(base.extent[side] + dep.extent[1 - side] + 1)
        self.link[<int>SIZE] = binned(base.size + dep.size)
        self.link[<int>MSIZE] = binned(dep.size)
        if side == LEFT:
            self.set_boundary(dep, base)
        else:
            self.set_boundary(base, dep)
        self.add(ARC)
        while between:
            if between & 1:
                self.rows[<int>Role.X] = row_of(self.problem.tags[tag])
                self.add(BETWEEN)
            between, tag = between >> 1, tag + 1
        if base.waiting:
            self.add_waiting(base, dep)
        return self.take_total()

    cdef float closing(self, const Hypothesis* whole) except? -1 nogil:
        cdef int i
        self.add_finished(whole)
        for i in range(REACH):
            self.rows[<int>Role.L1 - i] = row_of(whole.ends[RIGHT][i])
            self.rows[<int>Role.R1 + i] = row_of(whole.ends[LEFT][i])
        self.add(SENTENCE)
        return self.take_total()

    cdef float last_action(self, const Hypothesis* made) except? -1 nogil:
        cdef float score = (
            self.leaf(made.head) if made.dep == NULL
            else self.attachment(made.base, made.dep, made.side)
        )
        return score + self.closing(made) if made.size == self.problem.size else score

    cdef int add_finished(self, const Hypothesis* phrase) except -1 nogil:
        self.rows[<int>Role.M] = row_of(phrase.head)
        self.rows[<int>Role.ML] = row_of(phrase.children[LEFT][0])
        self.rows[<int>Role.MR] = row_of(phrase.children[RIGHT][0])
        self.link[<int>LEFTS] = binned(phrase.valence[LEFT])
        self.link[<int>RIGHTS] = binned(phrase.valence[RIGHT])
        return self.add(FINISHED)

    cdef int add_waiting(self, const Hypothesis* base, const Hypothesis* dep) except -1 nogil:
        cdef const Word* words = self.problem.words
        cdef int child = words[base.head.word].child
        cdef int count = 0
        while child and count < MAX_WAITING:
            if uses(&words[child], base.coverage) + (child == dep.head.word) < words[child].copies:
                self.rows[<int>Role.X] = row_of(&words[child].plain)
                self.add(WAITING)
                count += 1
            child = words[child].sibling
        return 0

    cdef int set_boundary(self, const Hypothesis* left, const Hypothesis* right) except -1 nogil:
        cdef int i
        for i in range(REACH):
            self.rows[<int>Role.L1 - i] = row_of(left.ends[RIGHT][i])
            self.rows[<int>Role.R1 + i] = row_of(right.ends[LEFT][i])
        if self.scores_boundaries:
            self.add_gains(min(left.size, REACH), min(right.size, REACH))
        return 0

    cdef int add_gains(self, int before, int after) except -1 nogil:
        """Add the language models' features at a boundary, each as a number and in bins.

        They say how much the words before it make those after it likelier: the next word given the
        last alone, and then the rest.
        """
        cdef Hash texts[2 * REACH]
        cdef Hash* boundary = texts + REACH
        cdef float gain
        cdef float rest = 0
        cdef int i
        if self.context is None:
            return 0
        for i in range(-before, after):
            boundary[i] = self.rows[<int>Role.R1 + i][TEXT] or self.context.start
        self.link[<int>BIGRAM] = self.context.bigrams.association(boundary - 1, &gain)
        self.add_value(BIGRAM_GAIN, gain)
        self.link[<int>NGRAM] = 0
        if gain > -0.5 and self.context.ngrams.knows(boundary - 1, 2):
            for i in range(after):
                rest += self.context.ngrams.log10_prob(boundary - before, before + i + 1)
                rest -= self.context.ngrams.log10_prob(boundary - (not i), max(i + 1, 2))
            self.link[<int>NGRAM] = 100 + <int>floorf(2.5 * max(min(rest, 3), -1) + 0.5)
            self.add_value(NGRAM_GAIN, rest)
        if self.context.text is not None:
            self.link[<int>ASSOCIATION] = self.context.text.association(boundary - 1, &gain)
            self.add_value(TEXT_GAIN, gain)
        return 0

    cdef int add_value(self, Key key, float value) except -1 nogil:
        cdef const float* weight = find(&self.model.weights.slots, key)
        if self.amount:
            return self.model.accumulate(&key, 1, self.amount * value)
        self.total += weight[0] * value if weight != NULL else 0
        return 0

    cdef int add(self, int event) except -1 nogil:
        """Count the event's features for the roles as they now are."""
        cdef const Group* group
        cdef const Cached* cached
        cdef Key* keys
        cdef Hash inputs
        cdef bint in_focus
        cdef int number, i, count
        self.work += 1
        for number in range(self.model.starts[event], self.model.starts[event + 1]):
            group = &self.model.groups[number]
            inputs, in_focus = mix(0, number), self.focus == NULL
            for i in range(group.input_count):
                inputs = mix(inputs, self.rows[group.roles[i]][group.atoms[i]])
                in_focus |= self.rows[group.roles[i]] == <Row>self.focus
            if not in_focus:
                continue
            cached = &self.cache[inputs & self.cache_mask]
            if self.uses_cache and cached.inputs == inputs:
                self.total += cached.score
                continue
            if self.key_count > BATCH - MAX_TEMPLATES or self.pending_count == BATCH:
                self.look_up()
            keys, count = self.keys + self.key_count, (<Templates>group.templates).count
            (<Templates>group.templates).fill_keys(self.rows, keys)
            if self.amount:
                self.model.accumulate(keys, count, self.amount)
                continue
            for i in range(count):
                prefetch(first_slot(&self.model.weights.slots, keys[i]))
            self.key_count += count
            self.pending[self.pending_count] = Pending(inputs, self.key_count)
            self.pending_count += 1
        return 0

    cdef void look_up(self) noexcept nogil:
        cdef const float* weight
        cdef float score
        cdef Hash inputs
        cdef int group
        cdef int at = 0
        for group in range(self.pending_count):
            score, inputs = 0, self.pending[group].inputs
            while at < self.pending[group].end:
                weight = find(&self.model.weights.slots, self.keys[at])
                score += weight[0] if weight != NULL else 0
                at += 1
            self.cache[inputs & self.cache_mask] = Cached(inputs, score)
            self.total += score
        self.key_count = self.pending_count = 0

    cdef float take_total(self) noexcept nogil:
        cdef float total
        self.look_up()
        total, self.total = self.total, 0
        return total
