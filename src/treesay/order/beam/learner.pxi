"""Online training of the joint model, one sentence at a time.

Each step raises the probability of one part of the sentence, given the rest: a word's form
between its neighbours, or a domain's order between the words around it. Orders are normalised
over a beam. Each wrong form or pair of neighbours has a bonus (softmax-margin; Gimpel and Smith
2010). The linear model and each network learn as if alone, since the linear model fits the
training data almost perfectly and would leave the networks little to learn from.
"""

cdef float NEGLIGIBLE = 0.002
cdef int LARGE_DOMAIN = 50  # Smaller ones take too little time to look for Ctrl-C in.
# "An nice" is never right, so its margin must outweigh any mere preference of order.
cdef float CLASH_COST = 8

cdef struct Wanted:
    # The wanted change of a domain's scores: what the known order has, less what is expected.
    float* cells
    float* seams  # For each ordered pair of items. Item `size` is the world outside the domain.


cdef class Lesson:
    cdef Weights weights
    cdef Scorer scorer
    cdef Reference reference
    cdef Beam beam
    cdef float cost, loss

    def __cinit__(self, Weights weights, Graph graph, order, forms, int beam_size, float cost):
        if beam_size < 1:
            raise ValueError("the beam must be at least 1")
        self.weights = weights
        self.scorer = Scorer(weights, graph)
        self.reference = Reference(self.scorer, order, forms)
        self.beam = Beam(self.scorer)
        self.beam.limits = Limits(beam=beam_size, margin=12, per_state=beam_size, results=beam_size)
        self.cost = cost

    cdef int learn_form(self, int position) except -1 nogil:
        cdef const int* token = self.reference.tokens + position
        cdef int word = word_of(token[0])
        cdef int count = self.scorer.graph.nodes[word].given.form_count
        cdef float chances[MAX_FORMS]
        cdef float wanted
        cdef Factor factor
        cdef int form, rival
        cdef float cost = self.cost
        if self.scorer.graph.nodes[word].kind & GOES_BY_SOUND:
            cost = CLASH_COST
        for form in range(count):
            rival = token_of(word, form)
            chances[form] = self.scorer.form_score(rival) + cost * (rival != token[0])
            chances[form] += self.scorer.seam_score(token[-1], rival)
            chances[form] += self.scorer.seam_score(rival, token[1])
        softmax(chances, count)
        self.loss -= logf(chances[form_of(token[0])] + 1e-9)
        for form in range(count):
            rival = token_of(word, form)
            wanted = (rival == token[0]) - chances[form]
            self.scorer.describe_form(rival, &factor)
            self.weights.forms.learn(factor.rows, &wanted)
            self.learn_seam(token[-1], rival, wanted)
            self.learn_seam(rival, token[1], wanted)
        return 0

    cdef int learn_seam(self, int left, int right, float wanted) except -1 nogil:
        cdef Factor factor
        if left != NONE and right != NONE and fabsf(wanted) > NEGLIGIBLE:
            self.scorer.describe_seam(left, right, &factor)
            self.weights.seams.learn(factor.rows, &wanted)
        return 0

    cdef int learn_orders(self, float linear_share, float network_share) except -1 nogil:
        cdef int head
        self.scorer.linear_share, self.scorer.network_share = linear_share, network_share
        for head in range(self.scorer.graph.size):
            if self.scorer.graph.nodes[head].child != NONE:
                self.learn_order(head)
        return 0

    cdef int learn_order(self, int head) except -1 nogil:
        cdef Domain domain
        cdef const Piece* known = self.reference.open_domain(head, &domain)
        cdef size_t size = domain.size
        cdef Variant* rivals
        cdef Wanted wanted
        cdef float* chances
        cdef int i, count
        cdef const int* start = self.reference.tokens + self.reference.starts[head]
        domain.before, domain.after = start[-1], start[self.scorer.graph.nodes[head].size]
        for i in range(domain.size - 1):
            domain.cells[adjacency_at(size, known[i].item, known[i + 1].item)] -= self.cost
        if domain.size >= LARGE_DOMAIN:
            check_signals()
        count = self.beam.search(&domain, &rivals)
        chances = <float*>self.scorer.scratch.take(count + 1, sizeof(float))
        for i in range(count):
            chances[i] = (
                -INFINITY if rivals[i].text == self.reference.phrases[head].text
                else rivals[i].score
            )
        chances[count] = self.scorer.order_score(&domain, known)
        softmax(chances, count + 1)
        self.loss -= self.scorer.linear_share * logf(chances[count] + 1e-9)
        if chances[count] > 1 - NEGLIGIBLE:
            return 0
        wanted.cells = <float*>self.scorer.scratch.zeroed(size * size * LANES, sizeof(float))
        wanted.seams = <float*>self.scorer.scratch.zeroed((size + 1) * (size + 1), sizeof(float))
        self.note(&domain, known, 1 - chances[count], &wanted)
        for i in range(count):
            if chances[i] > 0:
                self.note(&domain, rivals[i].pieces, -chances[i], &wanted)
        self.learn_cells(&domain, wanted.cells)
        if self.scorer.linear_share:
            self.learn_seams(&domain, wanted.seams)
        return 0

    cdef int note(
        self, const Domain* domain, const Piece* order, float weight, Wanted* wanted
    ) except -1 nogil:
        cdef size_t size = domain.size
        cdef size_t left = size
        cdef Factor factor
        cdef int i
        mark_order(size, order, weight, wanted.cells)
        for i in range(domain.size):
            wanted.seams[left * (size + 1) + order[i].item] += weight
            left = order[i].item
            if i >= 2 and self.scorer.linear_share:
                self.scorer.describe_triple(
                    domain, order[i - 2].item, order[i - 1].item, order[i].item, &factor
                )
                self.weights.triples.learn(factor.rows, &weight)
        wanted.seams[left * (size + 1) + size] += weight
        return 0

    cdef int learn_cells(self, const Domain* domain, const float* cells) except -1 nogil:
        cdef int head = domain.items[0].word
        cdef const float* cell
        cdef Factor factor
        cdef int a, b, first, second
        for a in range(domain.size):
            if domain.size >= LARGE_DOMAIN:
                check_signals()
            for b in range(1, domain.size):
                cell = cells + cell_at(domain.size, a, b)
                if fabsf(cell[0]) + fabsf(cell[1]) + fabsf(cell[2]) + fabsf(cell[3]) < NEGLIGIBLE:
                    continue
                first, second = domain.items[a].word, domain.items[b].word
                if self.scorer.network_share:
                    self.scorer.network.learn(&self.scorer.encoding, head, first, second, cell)
                if self.scorer.linear_share:
                    self.scorer.describe_pair(head, first, second, &factor)
                    if a == 0:
                        self.weights.arcs.learn(factor.rows, cell)
                    else:
                        self.weights.pairs.learn(factor.rows, cell)
        return 0

    cdef int learn_seams(self, const Domain* domain, const float* seams) except -1 nogil:
        cdef size_t size = domain.size
        cdef size_t a, b
        for a in range(size + 1):
            for b in range(size + 1):
                self.learn_seam(
                    domain.before if a == size else domain.items[a].variants.last,
                    domain.after if b == size else domain.items[b].variants.first,
                    seams[a * (size + 1) + b],
                )
        return 0


def learn_sentence(
    Weights weights not None, Graph graph not None, order, forms, int beam_size, float cost
):
    """Learn from one sentence, and return the linear model's loss on it.

    `forms` gives each position's candidate number, or -1 where the right form is not a candidate.
    """
    cdef Lesson lesson = Lesson(weights, graph, order, [max(f, 0) for f in forms], beam_size, cost)
    cdef int position
    for position in range(graph.size):
        if forms[position] >= 0 and (
            graph.nodes[word_of(lesson.reference.tokens[position])].given.form_count > 1
        ):
            lesson.learn_form(position)
    with nogil:
        learn_lifts(lesson.scorer, lesson.reference.heads)
        lesson.reference.arrange()
        lesson.learn_orders(1, 0)
    for network in weights.networks:
        lesson.scorer.network = network
        with nogil:
            lesson.scorer.network.encode(graph, &lesson.scorer.encoding, True)
            lesson.learn_orders(0, 1)
            lesson.scorer.network.step(graph, &lesson.scorer.encoding)
    for part in weights.linear_parts().values():
        part.tick()
    return lesson.loss


def save_weights(Weights weights not None):
    """All that changes as they learn."""
    cdef Network network
    saved = {name: save_linear(part) for name, part in weights.linear_parts().items()}
    saved["networks"] = []
    for network in weights.networks:
        layers = {name: save_layer(layer) for name, layer in network.layers().items()}
        saved["networks"].append({**layers, "random": network.random})
    return saved


def restore_weights(Weights weights not None, dict saved not None):
    """They must not have learned anything yet."""
    cdef Network network
    for name, part in weights.linear_parts().items():
        restore_linear(part, saved[name])
    for network, own in zip(weights.networks, saved["networks"], strict=True):
        network.random = own["random"]
        for name, layer in network.layers().items():
            restore_layer(layer, own[name])
