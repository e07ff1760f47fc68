"""The joint search: bottom-up, one beam for each domain, over order and forms together.

As in Song et al. 2014, every candidate form enters the search as a leaf, and one model scores
order and forms. A subtree hands up several variants that differ in their edge tokens, so its
context can still choose between them.
"""

MAX_BEAM = 10_000

# A domain of n items tries up to beam * n * n extensions, so a huge one gets a narrower beam.
cdef int MAX_EXTENSIONS = 2_000_000
# Up to so many results, trying every extension is quicker than finding the best ones by a heap.
cdef int SHORT_LIST = 32
# With a wider beam, or for more than one result, no order is ruled out by the networks alone.
cdef int WIDEST_FILTERED = 32


cdef struct Said:
    int source, form  # A word's index in the input, and the number of its form.


@cython.final
cdef class Search:
    """The search for one sentence."""

    cdef Scorer scorer
    cdef Beam beam
    cdef Filter filter
    cdef int beam_size, count
    cdef bint may_cross
    cdef Item* forms    # By word: the word alone.
    cdef Item* phrases  # By word: its subtree.
    cdef Domain* domains  # By word, for the root and those with dependents.
    cdef Said* said  # By result, and then by position.

    def __cinit__(
        self, Weights weights, Graph graph not None, Arena scratch, int beam_size, int count,
        bint may_cross, bint wants_score,
    ):
        if not (1 <= beam_size <= MAX_BEAM and 1 <= count <= MAX_BEAM):
            raise ValueError(f"the beam and the number of results must be from 1 to {MAX_BEAM}")
        self.scorer = Scorer(weights, graph, scratch)
        self.beam = LazyBeam(self.scorer) if count > SHORT_LIST else Beam(self.scorer)
        self.beam_size, self.count, self.may_cross = beam_size, count, may_cross
        self.filter = Filter(self.scorer)
        self.beam.settles = weights.may_filter and count == 1 and beam_size <= WIDEST_FILTERED
        self.scorer.skips_settled = not wants_score
        self.forms = <Item*>graph.arena.take(2 * graph.size, sizeof(Item))
        self.phrases = self.forms + graph.size
        self.domains = <Domain*>graph.arena.zeroed(graph.size, sizeof(Domain))

    cdef int run(self, Arena boundaries) except -1 nogil:
        self.list_domains()
        self.add_network()
        self.filter_domains()
        self.add_linear()
        self.order_domains(boundaries)
        return self.trace_results()

    cdef void fetch_forms(self) noexcept nogil:
        """Start to bring the words' forms into the cache. They lie all over memory."""
        cdef const Node* nodes = self.scorer.graph.nodes
        cdef int word
        for word in range(self.scorer.graph.size):
            prefetch(nodes[word].features.forms.atoms)
            prefetch(&nodes[word].features.forms.atoms[<int>OUTLINE])

    cdef int list_domains(self) except -1 nogil:
        cdef int word
        self.fetch_forms()
        for word in range(self.scorer.graph.size):
            self.list_forms(word)
        if self.may_cross:
            lift(self.scorer)
        for word in range(self.scorer.graph.size):
            if word == 0 or self.scorer.graph.nodes[word].child != NONE:
                self.scorer.list_items(word, &self.domains[word], self.scorer.graph.arena)
        return 0

    cdef int add_network(self) except -1 nogil:
        cdef int word
        cdef bint is_all_hinted = self.scorer.graph.rule_count == self.scorer.graph.size - 1
        if is_all_hinted and self.scorer.skips_settled and not self.may_cross:
            return 0
        self.scorer.scratch.clear()
        self.scorer.network.encode(
            self.scorer.scratch, self.scorer.graph, &self.scorer.encoding, False
        )
        for word in range(self.scorer.graph.size):
            if self.domains[word].size:
                self.scorer.add_network(&self.domains[word])
        return 0

    cdef int filter_domains(self) except -1 nogil:
        cdef int word
        for word in range(self.scorer.graph.size if self.beam.settles else 0):
            if self.domains[word].size:
                self.filter.narrow(&self.domains[word])
        return 0

    cdef int add_linear(self) except -1 nogil:
        cdef int word
        for word in range(self.scorer.graph.size):
            if self.domains[word].size and self.domains[word].only_order == NULL:
                self.scorer.add_linear(&self.domains[word])
        return 0

    cdef int order_domains(self, Arena boundaries) except -1 nogil:
        cdef int word
        boundaries.clear()
        self.scorer.start_cache(boundaries)
        for word in reversed(range(self.scorer.graph.size)):
            if self.domains[word].size:
                self.order(word)
            else:
                self.phrases[word] = self.forms[word]
        return 0

    cdef float margin(self) noexcept nogil:
        """An n-best list has no margin, since its last may score very low."""
        return 5 + self.beam_size / 8.0 if self.count == 1 else INFINITY

    cdef Limits limits(self, int head) noexcept nogil:
        cdef int size = self.domains[head].size
        cdef int widest = max(MAX_EXTENSIONS // size // size, min(self.count, 16), 2)
        cdef int beam = min(max(self.beam_size, 2 * self.count), widest)
        return Limits(
            beam=beam,
            last_beam=max(beam, self.count) if self.count > SHORT_LIST else beam,
            margin=self.margin(),
            per_state=self.count,
            results=(self.beam_size + 3) // 4 + self.count - 1 if head else self.count,
        )

    cdef int list_forms(self, int word) except -1 nogil:
        cdef int count = self.scorer.graph.nodes[word].features.form_count
        cdef Variant* variants = <Variant*>self.scorer.graph.arena.take(count, sizeof(Variant))
        cdef float score
        cdef int form, at
        for form in range(count):
            score = self.scorer.form_score(token_of(word, form))
            at = form
            while at and variants[at - 1].score < score:
                variants[at] = variants[at - 1]
                at -= 1
            variants[at] = self.scorer.single(token_of(word, form), score)
        while variants[count - 1].score < variants[0].score - self.margin():
            count -= 1
        self.forms[word] = Item(word, count, variants)
        return 0

    cdef int order(self, int head) except -1 nogil:
        cdef Domain* domain = &self.domains[head]
        cdef Item* phrase = &self.phrases[head]
        cdef int i, at
        self.scorer.scratch.clear()
        domain.items[0] = self.forms[head]
        for i in range(1, domain.size):
            domain.items[i] = self.phrases[domain.items[i].word]
        if head == 0:
            domain.before = domain.after = token_of(self.scorer.graph.size, 0)
        phrase.word = head
        if has_no_choice(domain):
            phrase.variant_count, phrase.variants = 1, only_variant(self.scorer, domain)
        else:
            self.beam.limits = self.limits(head)
            phrase.variant_count = self.beam.search(domain, &phrase.variants)
        if domain.settled != NULL and not self.scorer.skips_settled:
            score_settled(self.scorer, domain, phrase.variants.placements)
        # From here on a placement names a word, so that it outlives the domain.
        for i in range(phrase.variant_count):
            for at in range(domain.size):
                phrase.variants[i].placements[at].item = (
                    domain.items[phrase.variants[i].placements[at].item].word
                )
        return 0

    cdef int trace_results(self) except -1 nogil:
        cdef size_t size = self.scorer.graph.size
        cdef int* room = <int*>self.scorer.scratch.take(2 * size, sizeof(int))
        cdef int rank
        self.said = <Said*>self.scorer.graph.arena.take(
            size * self.phrases[0].variant_count, sizeof(Said)
        )
        for rank in range(self.phrases[0].variant_count):
            self.trace(rank, room, room + size, self.said + rank * size)
        return 0

    cdef void trace(self, int rank, int* starts, int* chosen, Said* said) noexcept nogil:
        """Follow one of the root's variants down, to each word's position and form."""
        cdef const Node* nodes = self.scorer.graph.nodes
        cdef const Variant* variant
        cdef const Placement* placement
        cdef int word, at, token
        starts[0], chosen[0] = 0, rank
        for word in range(self.scorer.graph.size):
            variant = &self.phrases[word].variants[chosen[word]]
            at = starts[word]
            token, placement = variant.first, variant.placements
            while placement != NULL and at < starts[word] + nodes[word].size:
                if placement.item == word:
                    token = self.forms[word].variants[placement.variant].first
                    chosen[word] = at - starts[word]
                    at += 1
                else:
                    starts[placement.item], chosen[placement.item] = at, placement.variant
                    at += nodes[placement.item].size
                placement += 1
            at = starts[word] + (chosen[word] if placement != NULL else 0)
            said[at] = Said(nodes[word].source, form_of(token))

    cdef tuple read_out(self, int rank):
        """A result's score, the input's indices in order, and their forms."""
        cdef list entries = self.scorer.graph.entries
        cdef int at, size = self.scorer.graph.size
        cdef const Said* said = self.said + <size_t>rank * size
        for entry in entries:
            prefetch(<PyObject*>(<LexicalEntry>entry).spellings)
        order = [said[at].source for at in range(size)]
        forms = [
            (<LexicalEntry>entries[said[at].source]).spellings[said[at].form] for at in range(size)
        ]
        score = self.phrases[0].variants[rank].score + self.scorer.settled_score
        return NAN if self.scorer.skips_settled else score, order, forms


def best_sentences(
    Weights weights not None, graphs, int beam_size, int count, bint wants_scores=True
):
    """For each graph, up to `count` (score, order, forms) triples, best first, and a flag.

    The flag says that a very wide head narrowed the beam, so that a short list may not be all.
    Each graph comes with whether its arcs may cross, in which case its words may be lifted.
    Without `wants_scores` the results are the same, but come sooner, and each score is NaN.
    """
    cdef Arena scratch = Arena()
    cdef Arena boundaries = Arena()
    cdef Search search
    cdef list searches = [
        Search(weights, graph, scratch, beam_size, count, may_cross, wants_scores)
        for graph, may_cross in graphs
    ]
    cdef Py_ssize_t size = len(searches)
    cdef Py_ssize_t i
    cdef Arena pointers = Arena()
    cdef PyObject** each = <PyObject**>pointers.take(size, sizeof(PyObject*))
    for i in range(size):
        each[i] = <PyObject*>searches[i]
    with nogil:
        for i in range(size):
            (<Search>each[i]).run(boundaries)
    return [
        (
            [search.read_out(rank) for rank in range(search.phrases[0].variant_count)],
            search.beam.is_narrowed,
        )
        for search in searches
    ]


def sentence_score(Weights weights not None, Graph graph not None, order, forms):
    """A sentence's score, worked out with no search. `forms` are candidate numbers."""
    cdef Scorer scorer = Scorer(weights, graph)
    cdef Reference reference = Reference(scorer, order, forms)
    cdef Domain domain
    cdef const Placement* placements
    cdef float score = 0
    cdef int word
    for word in range(graph.size):
        score += scorer.form_score(reference.tokens[word])
    reference.arrange()
    scorer.network.encode(graph.arena, graph, &scorer.encoding, False)
    for word in range(graph.size):
        if word == 0 or graph.nodes[word].child != NONE:
            placements = reference.open_domain(word, &domain)
            score += scorer.order_score(&domain, placements)
    return score
