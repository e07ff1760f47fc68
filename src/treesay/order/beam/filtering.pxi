"""Coarse-to-fine search (Charniak and Johnson 2005), in which the networks are the coarse model.

They list a domain's plausible orders, and whatever those agree on becomes a rule. Most domains are
left with one order. A factor that is the same in all that remain is *settled*: it cannot change the
result, so it is scored only if the sentence's score is wanted.
"""

cdef float PLAUSIBLE = 10  # How far below the best order, in the networks' log odds.

cdef enum:
    MAX_PLAUSIBLE = 16
    MAX_FILTERED = 32  # The items of a domain, so that a set of them is one number's bits.

ctypedef uint32_t ItemSet


@cython.final
cdef class Filter(Beam):
    """A beam over orders alone, for domains whose cells have only the networks' scores."""

    def __cinit__(self, Scorer scorer):
        cdef float margin = PLAUSIBLE * scorer.network_weight * len(scorer.weights.networks)
        self.limits = Limits(MAX_PLAUSIBLE, MAX_PLAUSIBLE, margin, MAX_PLAUSIBLE, MAX_PLAUSIBLE)

    cdef int narrow(self, Domain* domain) except -1 nogil:
        """Add the rules that all plausible orders obey, and mark the cells that those settle."""
        cdef Variant whole = Variant(0, NONE, NONE, 0, 1, NULL)
        cdef ItemSet earlier[MAX_FILTERED]
        cdef ItemSet seen
        cdef Variant* orders
        cdef int count, i, at, item
        if domain.size > MAX_FILTERED:
            return 0
        for i in range(domain.size):
            domain.items[i].variants, earlier[i] = &whole, ~0U
        order_twins(self.scorer.graph.nodes, domain)
        self.scorer.scratch.clear()
        count = self.search(domain, &orders)
        # A full list that ends far inside the margin shows that the networks are unsure.
        if count == MAX_PLAUSIBLE and (
            orders[0].score - orders[count - 1].score <= self.limits.margin / 2
        ):
            return 0
        if count == 1:
            domain.only_order = orders.placements
        for i in range(count):
            seen = 0
            for at in range(domain.size):
                item = orders[i].placements[at].item
                earlier[item] &= seen
                seen |= 1U << item
        return settle(domain, earlier, self.scorer.graph.arena)

    cdef int extend(self, int step, int count) except -1 nogil:
        cdef Hypothesis* found = self.found
        cdef int size = self.domain.size
        cdef int kept = 0
        cdef float score
        cdef float floor = -INFINITY
        cdef int at, i, rank
        for at in range(count):
            for i in range(size):
                if self.futures[at * size + i].waiting != 0:
                    continue
                score = self.estimate(step, at, i)
                if not score >= floor:
                    continue
                rank = kept
                while rank and found[rank - 1].score < score:
                    found[rank] = found[rank - 1]
                    rank -= 1
                found[rank].score, found[rank].earlier = score, at
                found[rank].placement = Placement(i, 0)
                found[rank].past_head = self.steps[step - 1][at].past_head or i == 0
                kept = min(kept + 1, MAX_PLAUSIBLE)
                floor = found.score - self.limits.margin
        while kept and found[kept - 1].score < floor:
            kept -= 1
        self.found_count = kept
        return 0


cdef void order_twins(const Node* nodes, Domain* domain) noexcept nogil:
    """Fix the order of identical siblings, since either would do, unless hints may have a say."""
    cdef const Node* first
    cdef const Node* second
    cdef int i
    for i in range(2, domain.size if nodes[domain.items.word].rule == NONE else 0):
        first, second = &nodes[domain.items[i - 1].word], &nodes[domain.items[i].word]
        if first.digest == second.digest and first.parent == second.parent:
            domain.rules[(i - 1) * domain.size + i] = True


cdef int settle(Domain* domain, const ItemSet* earlier, Arena arena) except -1 nogil:
    """Make rules of the items that must come before each one, and mark the settled cells."""
    cdef int size = domain.size
    cdef ItemSet everything = ~0U >> (MAX_FILTERED - size)
    cdef ItemSet later[MAX_FILTERED]
    cdef ItemSet placed = 0  # The items that have only one position.
    cdef ItemSet pair, sided
    cdef bint is_inside
    cdef int a, b
    for a in range(size):
        later[a] = 0
        for b in range(size):
            domain.rules[a * size + b] = earlier[b] >> a & 1
            later[a] |= (earlier[b] >> a & 1) << b
        placed |= <ItemSet>(earlier[a] | later[a] | 1U << a == everything) << a
    sided = earlier[0] | later[0] | 1
    domain.settled = <unsigned char*>arena.zeroed(size, size)
    for a in range(size):
        for b in range(size):
            pair = 1U << a | 1U << b
            if not (domain.rules[a * size + b] and sided & pair == pair):
                continue
            # A cell sees whether its items are neighbours, and an arc whether it is outermost.
            is_inside = (b != 0 or earlier[a] != 0) and (a != 0 or later[b] != 0)
            if placed & pair == pair or (is_inside and later[a] & earlier[b]):
                domain.settled[a * size + b if b else a] = True
    return 0


cdef bint has_no_choice(const Domain* domain) noexcept nogil:
    cdef int i
    for i in range(domain.size):
        if domain.items[i].variant_count > 1:
            return False
    return domain.only_order != NULL


cdef Variant* only_variant(Scorer scorer, const Domain* domain) except NULL nogil:
    """The phrase of a domain that has no choice. All its score is settled."""
    cdef Variant* whole = <Variant*>scorer.graph.arena.take(1, sizeof(Variant))
    cdef const Variant* part
    cdef int at
    whole[0] = domain.items[domain.only_order.item].variants[0]
    whole.score, whole.placements = 0, domain.only_order
    for at in range(1, domain.size):
        part = domain.items[domain.only_order[at].item].variants
        whole.last, whole.text = part.last, whole.text * part.power + part.text
        whole.power *= part.power
    if not scorer.skips_settled:
        scorer.settled_score += scorer.order_score(domain, domain.only_order)
    return whole


cdef int score_settled(Scorer scorer, const Domain* domain, const Placement* order) except -1 nogil:
    """Add the linear model's score of the settled cells, by any order that the rules allow."""
    cdef size_t size = domain.size
    cdef float* counts = <float*>scorer.scratch.zeroed(size * size * OUTPUTS, sizeof(float))
    cdef float scores[OUTPUTS]
    cdef Factor factor
    cdef size_t a, b
    cdef int output
    count_order(size, order, 1, counts)
    for a in range(size):
        for b in range(size):
            if not domain.settled[a * size + b]:
                continue
            scorer.describe_pair(
                domain.items[0].word, domain.items[a].word, domain.items[b].word, &factor
            )
            scores[:] = [0, 0, 0, 0]
            if a:
                scorer.weights.pairs.add_scores(factor.rows, scores)
            else:
                scorer.weights.arcs.add_scores(factor.rows, scores)
            for output in range(OUTPUTS):
                scorer.settled_score += counts[cell_at(size, a, b) + output] * scores[output]
    return 0
