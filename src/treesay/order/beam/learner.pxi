"""Online training of the joint model, one sentence at a time.

Each step raises the probability of one part of the sentence, given the rest: one or two forms
between their neighbours, or a domain's order between the words around it. Orders are normalised
over a beam. Each wrong form or pair of neighbours has a bonus (softmax-margin; Gimpel and Smith
2010). The linear model and each network learn as if alone, since the linear model fits the
training data almost perfectly and would leave the networks little to learn from.
"""

cdef float NEGLIGIBLE = 0.002
cdef int LARGE_DOMAIN = 50  # Smaller ones take too little time to look for Ctrl-C in.
# "An nice" is never right, so its margin must outweigh any mere preference of order.
cdef float CLASH_COST = 8

cdef struct Gradient:
    # Of the log-likelihood by a domain's scores: the gold order's counts less the expected ones.
    float* cells
    float* boundaries  # For each ordered pair of items. Item `size` is all outside the domain.


cdef class Update:
    """The update of the weights by one training sentence."""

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
        self.beam.limits = Limits(
            beam=beam_size, last_beam=beam_size, margin=12, per_state=beam_size, results=beam_size
        )
        self.cost = cost

    cdef int learn_forms(self, int position, bint with_next) except -1 nogil:
        """Learn a word's form, perhaps together with the next one's.

        One at a time, *ca n't* would never meet *can not*, only the impossible *ca not*.
        """
        cdef const int* gold = self.reference.tokens + position
        cdef int lefts[MAX_FORMS]
        cdef int rights[MAX_FORMS]
        cdef float probs[MAX_FORMS * MAX_FORMS]
        cdef float gradients[2][MAX_FORMS]
        cdef int count = self.list_rivals(gold[0], lefts)
        cdef int width = self.list_rivals(gold[1], rights) if with_next else 1
        cdef int a, b, pair
        cdef float gradient
        rights[0] = rights[0] if with_next else gold[1]
        memset(gradients, 0, sizeof(gradients))
        for pair in range(count * width):
            a, b = lefts[pair // width], rights[pair % width]
            probs[pair] = self.rival_score(a, gold[0]) + self.scorer.boundary_score(gold[-1], a)
            probs[pair] += self.scorer.boundary_score(a, b)
            if with_next:
                probs[pair] += self.rival_score(b, gold[1])
                probs[pair] += self.scorer.boundary_score(b, gold[2])
        softmax(probs, count * width)
        for pair in range(count * width):
            a, b = pair // width, pair % width
            gradient = -probs[pair]
            if lefts[a] == gold[0] and rights[b] == gold[1]:
                gradient += 1
                self.loss -= logf(probs[pair] + 1e-9)
            self.learn_boundary(lefts[a], rights[b], gradient)
            gradients[0][a] += gradient
            gradients[1][b] += gradient
        for a in range(count):
            self.learn_form(lefts[a], gradients[0][a])
            self.learn_boundary(gold[-1], lefts[a], gradients[0][a])
        for b in range(width * with_next):
            self.learn_form(rights[b], gradients[1][b])
            self.learn_boundary(rights[b], gold[2], gradients[1][b])
        return 0

    cdef int list_rivals(self, int gold, int* tokens) noexcept nogil:
        cdef int count = self.scorer.graph.nodes[word_of(gold)].features.form_count
        cdef int form
        for form in range(count):
            tokens[form] = token_of(word_of(gold), form)
        return count

    cdef float rival_score(self, int rival, int gold) noexcept nogil:
        cdef bint may_clash = self.scorer.graph.nodes[word_of(gold)].kind & GOES_BY_SOUND
        cdef float cost = CLASH_COST if may_clash else self.cost
        return self.scorer.form_score(rival) + cost * (rival != gold)

    cdef int learn_form(self, int token, float gradient) except -1 nogil:
        cdef Factor factor
        cdef int other
        for other in range(self.scorer.register_size(token)):
            self.scorer.describe_register(token, other, &factor)
            self.weights.registers.learn(factor.rows, &gradient)
        self.scorer.describe_form(token, &factor)
        return self.weights.forms.learn(factor.rows, &gradient)

    cdef int learn_boundary(self, int left, int right, float gradient) except -1 nogil:
        cdef Factor factor
        if left != NONE and right != NONE and fabsf(gradient) > NEGLIGIBLE:
            self.scorer.describe_boundary(left, right, &factor)
            self.weights.boundaries.learn(factor.rows, &gradient)
        return 0

    cdef int learn_orders(self, float linear_weight, float network_weight) except -1 nogil:
        cdef int head
        self.scorer.linear_weight, self.scorer.network_weight = linear_weight, network_weight
        for head in range(self.scorer.graph.size):
            if self.scorer.graph.nodes[head].child != NONE:
                self.learn_order(head)
        return 0

    cdef int learn_order(self, int head) except -1 nogil:
        cdef Domain domain
        cdef const Placement* gold = self.reference.open_domain(head, &domain)
        cdef size_t size = domain.size
        cdef Variant* rivals
        cdef Gradient gradient
        cdef float* probs
        cdef int i, count
        cdef const int* start = self.reference.tokens + self.reference.starts[head]
        domain.before, domain.after = start[-1], start[self.scorer.graph.nodes[head].size]
        for i in range(domain.size - 1):
            domain.cells[adjacency_at(size, gold[i].item, gold[i + 1].item)] -= self.cost
        if domain.size >= LARGE_DOMAIN:
            check_signals()
        count = self.beam.search(&domain, &rivals)
        probs = <float*>self.scorer.scratch.take(count + 1, sizeof(float))
        for i in range(count):
            probs[i] = (
                -INFINITY if rivals[i].text == self.reference.phrases[head].text
                else rivals[i].score
            )
        probs[count] = self.scorer.order_score(&domain, gold)
        softmax(probs, count + 1)
        self.loss -= self.scorer.linear_weight * logf(probs[count] + 1e-9)
        if probs[count] > 1 - NEGLIGIBLE:
            return 0
        gradient.cells = <float*>self.scorer.scratch.zeroed(size * size * OUTPUTS, sizeof(float))
        gradient.boundaries = <float*>self.scorer.scratch.zeroed(
            (size + 1) * (size + 1), sizeof(float)
        )
        self.accumulate(&domain, gold, 1 - probs[count], &gradient)
        for i in range(count):
            if probs[i] > 0:
                self.accumulate(&domain, rivals[i].placements, -probs[i], &gradient)
        self.learn_cells(&domain, gradient.cells)
        if self.scorer.linear_weight:
            self.learn_boundaries(&domain, gradient.boundaries)
        return 0

    cdef int accumulate(
        self, const Domain* domain, const Placement* order, float weight, Gradient* gradient
    ) except -1 nogil:
        cdef size_t size = domain.size
        cdef size_t left = size
        cdef Factor factor
        cdef int i
        count_order(size, order, weight, gradient.cells)
        for i in range(domain.size):
            gradient.boundaries[left * (size + 1) + order[i].item] += weight
            left = order[i].item
            if i >= 2 and self.scorer.linear_weight:
                self.scorer.describe_triple(
                    domain, order[i - 2].item, order[i - 1].item, order[i].item, &factor
                )
                self.weights.triples.learn(factor.rows, &weight)
        gradient.boundaries[left * (size + 1) + size] += weight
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
                if self.scorer.network_weight:
                    self.scorer.network.learn(&self.scorer.encoding, head, first, second, cell)
                if self.scorer.linear_weight:
                    self.scorer.describe_pair(head, first, second, &factor)
                    if a == 0:
                        self.weights.arcs.learn(factor.rows, cell)
                    else:
                        self.weights.pairs.learn(factor.rows, cell)
        return 0

    cdef int learn_boundaries(self, const Domain* domain, const float* boundaries) except -1 nogil:
        cdef size_t size = domain.size
        cdef size_t a, b
        for a in range(size + 1):
            for b in range(size + 1):
                self.learn_boundary(
                    domain.before if a == size else domain.items[a].variants.last,
                    domain.after if b == size else domain.items[b].variants.first,
                    boundaries[a * (size + 1) + b],
                )
        return 0


def learn_sentence(
    Weights weights not None, Graph graph not None, order, forms, int beam_size, float cost
):
    """Learn from one sentence, and return the linear model's loss on it.

    `forms` gives each position's candidate number, or -1 where the right form is not a candidate.
    """
    cdef Update update = Update(weights, graph, order, [max(f, 0) for f in forms], beam_size, cost)
    cdef int position
    is_open = [
        forms[position] >= 0
        and graph.nodes[word_of(update.reference.tokens[position])].features.form_count > 1
        for position in range(graph.size)
    ] + [False]
    for position in range(graph.size):
        if is_open[position] and (is_open[position + 1] or not is_open[position - 1]):
            update.learn_forms(position, is_open[position + 1])
    with nogil:
        learn_lifts(update.scorer, update.reference.heads)
        update.reference.arrange()
        update.learn_orders(1, 0)
    for network in weights.networks:
        update.scorer.network = network
        with nogil:
            update.scorer.network.encode(graph.arena, graph, &update.scorer.encoding, True)
            update.learn_orders(0, 1)
            update.scorer.network.step(graph, &update.scorer.encoding)
    for part in weights.linear_parts().values():
        part.tick()
    return update.loss
