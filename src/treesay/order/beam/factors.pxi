"""A sentence's score under the fast search's model, taken apart."""

cdef float[OUTPUTS] FIRST_OUTPUT = [1, 0, 0, 0]


cdef dict terms(Linear linear, const Factor* factor, const float* outputs):
    """Each template's part of a factor's score."""
    cdef float scores[OUTPUTS]
    cdef Request every, one
    cdef int t
    found = {}
    if linear.stored is None:
        raise ValueError("only a trained model's scores can be taken apart")
    linear.request(&factor.rows[0], &every)
    for t, name in enumerate(linear.templates.names):
        scores[:] = [0, 0, 0, 0]
        one.count, one.keys[0], one.buckets[0] = 1, every.keys[t], every.buckets[t]
        linear.add_requested(&one, scores)
        if any(scores):
            found[name] = sum([outputs[n] * scores[n] for n in range(linear.outputs)])
    return found


cdef class FactorList:
    """The factors of one sentence, collected with their scores by template."""

    cdef Scorer scorer
    cdef Reference reference
    cdef list factors

    def __cinit__(self, Weights weights, Graph graph, order, forms):
        self.scorer = Scorer(weights, graph)
        self.reference = Reference(self.scorer, order, forms)
        self.factors = []

    cdef add(self, str kind, words, dict parts):
        positions = [
            None if word == self.scorer.graph.size else self.reference.positions[<int>word]
            for word in words
        ]
        self.factors.append((kind, positions, parts))

    cdef add_forms(self):
        cdef Factor factor
        cdef int at, token
        for at in range(self.scorer.graph.size):
            token = self.reference.tokens[at]
            features = self.scorer.graph.nodes[word_of(token)].features
            if features.form_count > 1:
                self.scorer.describe_form(token, &factor)
                parts = terms(self.scorer.weights.forms, &factor, FIRST_OUTPUT)
                parts["its probability out of context"] = features.forms[form_of(token)].log_prior
                if self.scorer.register_size(token):
                    parts["the register"] = self.scorer.form_score(token) - sum(parts.values())
                self.add("form", [word_of(token)], parts)

    cdef add_boundaries(self):
        cdef const int* tokens = self.reference.tokens
        cdef Factor factor
        cdef int at
        for at in range(self.scorer.graph.size + 1):
            self.scorer.describe_boundary(tokens[at - 1], tokens[at], &factor)
            parts = terms(self.scorer.weights.boundaries, &factor, FIRST_OUTPUT)
            self.add("seam", [word_of(tokens[at - 1]), word_of(tokens[at])], parts)

    cdef add_domain(self, int head):
        cdef Weights weights = self.scorer.weights
        cdef Domain domain
        cdef const Placement* order = self.reference.open_domain(head, &domain)
        cdef size_t count = cell_at(domain.size, domain.size, 0)
        cdef float* counts = <float*>self.scorer.scratch.zeroed(count, sizeof(float))
        cdef Factor factor
        cdef size_t cell
        cdef int i, j, a, b
        count_order(domain.size, order, 1, counts)
        words = [domain.items[order[i].item].word for i in range(domain.size)]
        for i in range(domain.size):
            for j in range(i + 1, domain.size):
                a, b = order[i].item, order[j].item
                if b == 0:
                    a, b = b, a
                cell = cell_at(domain.size, a, b)
                self.scorer.describe_pair(head, domain.items[a].word, domain.items[b].word, &factor)
                parts = terms(weights.pairs if a else weights.arcs, &factor, counts + cell)
                whole = sum([counts[cell + n] * domain.cells[cell + n] for n in range(OUTPUTS)])
                parts["the networks"] = whole - sum(parts.values())
                pair = [domain.items[a].word, domain.items[b].word]
                self.add("pair" if a else "arc", pair, parts)
            if i >= 2:
                a, b = order[i - 2].item, order[i - 1].item
                self.scorer.describe_triple(&domain, a, b, order[i].item, &factor)
                parts = terms(weights.triples, &factor, FIRST_OUTPUT)
                self.add("triple", words[i - 2:i + 1], parts)


def list_factors(Weights weights not None, Graph graph not None, order, forms):
    """Each factor's kind, its words' positions (None for an edge), and its score by template."""
    cdef FactorList found = FactorList(weights, graph, order, forms)
    cdef int word
    found.add_forms()
    found.reference.arrange()
    found.scorer.network.encode(graph.arena, graph, &found.scorer.encoding, False)
    found.add_boundaries()
    for word in range(graph.size):
        if graph.nodes[word].child != NONE:
            found.add_domain(word)
    return found.factors
