"""Beam search, left to right, over one domain's orders and its items' variants.

A hypothesis is the first few items of an order. Hypotheses must be compared fairly, though they
have settled different pairs. So each starts from the best case, in which every arc and pair gets
its best score, and pays a *regret* as soon as a choice rules that out. Each keeps that future cost
for placing every item next, so a domain of n items costs O(beam * n * n). An item is placed once,
in one variant, so a word's forms exclude each other.
"""

cdef struct Limits:
    int beam  # Hypotheses kept at each step,
    int last_beam  # and at each of the last few, where few items are left to try.
    float margin  # How far below the best one a hypothesis may fall.
    int per_state  # How many to keep of those that the rest of the search cannot tell apart.
    int results

cdef struct Hypothesis:
    float score
    int earlier  # Its place in the step before.
    Placement placement
    int previous_item
    int first, last
    bint past_head
    Hash text, power
    Hash placed  # Of the set of its items.
    Hash contents  # Of their subtrees in order, so that swapping identical siblings is nothing new.
    Hash state  # Of all that can change a later score.

cdef struct FutureCost:
    # For one hypothesis and one item.
    float on_left, on_right  # The regret of placing it next, on each side of the head.
    int waiting  # For how many items the rules make it wait. Negative once it is placed.

cdef struct Regrets:
    # For one ordered pair of dependents: how much is lost at each stage of deciding about them.
    float first_on_left, both_left, across, both_right, first_on_right

cdef int PLACED = -(1 << 30)
cdef int LAST_STEPS = 8  # So many different items have more orders than any list holds.


cdef inline float side_regret(const Domain* domain, int item, bint left) noexcept nogil:
    cdef float lead = domain.cells[cell_at(domain.size, 0, item) + ON_LEFT]
    return min(lead if left else -lead, 0)


cdef inline float take_best(float* scores, size_t count, size_t stride) noexcept nogil:
    """Subtract the best of some scores from them all, and return it."""
    cdef float best = -INFINITY
    cdef size_t i
    for i in range(count):
        best = max(best, scores[i * stride])
    for i in range(count):
        scores[i * stride] -= best
    return best


cdef class Beam:
    """The beam and its working memory, reused from one domain to the next."""

    cdef Scorer scorer
    cdef Limits limits
    cdef const Domain* domain
    cdef Regrets* regrets
    cdef float* adjacency
    cdef Hypothesis** steps
    cdef Hypothesis* found
    cdef int found_count, width
    cdef bint is_narrowed  # Whether it has ever been full with fewer hypotheses than `per_state`.
    cdef FutureCost* futures
    cdef FutureCost* spare
    cdef float best_case
    cdef bint settles  # Whether what all of a step's extensions share stays out of their scores.

    def __cinit__(self, Scorer scorer not None):
        self.scorer = scorer

    cdef int search(self, const Domain* domain, Variant** results) except -1 nogil:
        """Find the best variants of the whole domain, best first, and return their number."""
        cdef int step, count
        self.domain = domain
        self.prepare()
        self.reduce_adjacency()
        count = 1
        for step in range(1, domain.size + 1):
            if max(count, domain.size) >= LARGE:
                check_signals()
            self.found_count = 0
            self.width = (
                self.limits.last_beam if step > domain.size - LAST_STEPS else self.limits.beam
            )
            self.extend(step, count)
            count = self.found_count
            self.is_narrowed |= count == self.width < self.limits.per_state
            if count == 0:
                with gil:
                    raise ValueError("the model's scores are not numbers")
            self.steps[step] = <Hypothesis*>self.scorer.scratch.take(count, sizeof(Hypothesis))
            memcpy(self.steps[step], self.found, count * sizeof(Hypothesis))
            if step < domain.size:
                self.update_futures(step)
        return self.collect(results)

    cdef int prepare(self) except -1 nogil:
        cdef const Domain* domain = self.domain
        cdef size_t size = domain.size
        cdef size_t room = self.limits.last_beam * size
        cdef size_t a, b
        cdef const float* ab
        cdef const float* ba
        cdef float left, right, other_left, other_right, best
        cdef Regrets* regrets
        cdef FutureCost* future
        self.regrets = <Regrets*>self.scorer.scratch.take(size * size, sizeof(Regrets))
        self.steps = <Hypothesis**>self.scorer.scratch.take(size + 1, sizeof(Hypothesis*))
        self.found = <Hypothesis*>self.scorer.scratch.take(
            self.limits.last_beam + 1, sizeof(Hypothesis)
        )
        self.futures = <FutureCost*>self.scorer.scratch.take(room, sizeof(FutureCost))
        self.spare = <FutureCost*>self.scorer.scratch.take(room, sizeof(FutureCost))
        self.steps[0] = <Hypothesis*>self.scorer.scratch.zeroed(1, sizeof(Hypothesis))
        self.steps[0].placement.item = self.steps[0].previous_item = NONE
        self.steps[0].last = domain.before
        self.steps[0].power = 1
        self.best_case = 0
        future = self.futures
        for a in range(size):
            future[a] = FutureCost(0, 0, 0)
            for b in range(size):
                future[a].waiting += domain.rules[b * size + a]
            self.best_case += domain.items[a].variants[0].score
        for a in range(1, size):
            self.best_case += max(domain.cells[cell_at(size, 0, a) + ON_LEFT], 0)
            future[a].on_left += side_regret(domain, a, True)
            future[0].on_left += side_regret(domain, a, False)
            for b in range(1, size):
                if a == b:
                    continue
                ab, ba = domain.cells + cell_at(size, a, b), domain.cells + cell_at(size, b, a)
                left = ab[<int>BEFORE] + max(ab[<int>BOTH_LEFT], 0)
                right = ab[<int>BEFORE] + ab[<int>BOTH_RIGHT]
                other_left = ba[<int>BEFORE] + max(ba[<int>BOTH_LEFT], 0)
                other_right = ba[<int>BEFORE] + ba[<int>BOTH_RIGHT]
                best = max(left, right, other_left, other_right)
                regrets = &self.regrets[a * size + b]
                regrets.first_on_left = left - best
                regrets.both_left = min(ab[<int>BOTH_LEFT], 0)
                regrets.across = min(-ab[<int>BOTH_LEFT], 0)
                regrets.both_right = max(right, other_right) - best
                regrets.first_on_right = min(right - other_right, 0)
                future[a].on_left += regrets.first_on_left
                future[a].on_right += regrets.first_on_right
                if a < b:
                    future[0].on_left += regrets.both_right
                    self.best_case += best
        return 0

    cdef int reduce_adjacency(self) except -1 nogil:
        """Make regrets of the adjacency scores. Item `size` is what lies outside the domain.

        Each item has one neighbour on each side, so its best score there is part of the best case.
        """
        cdef const Domain* domain = self.domain
        cdef size_t size = domain.size
        cdef size_t stride = size + 1
        cdef float* table = <float*>self.scorer.scratch.zeroed(stride * stride, sizeof(float))
        cdef size_t a, b
        for a in range(size):
            if a:
                table[a * stride + size] = domain.cells[cell_at(size, 0, a) + OUTERMOST]
                table[size * stride + a] = table[a * stride + size]
            for b in range(size):
                table[a * stride + b] = (
                    -INFINITY if a == b or domain.rules[b * size + a]
                    else domain.cells[adjacency_at(size, a, b)]
                )
        table[size * stride + size] = -INFINITY
        for a in range(stride):
            self.best_case += take_best(table + a * stride, stride, 1)
        for b in range(stride):
            self.best_case += take_best(table + b, stride, stride)
        self.adjacency = table
        return 0

    @cython.final
    cdef inline float estimate(self, int step, int at, int item) noexcept nogil:
        """The score of an extension, before its variant, boundary and triple."""
        cdef const Domain* domain = self.domain
        cdef const Hypothesis* hyp = &self.steps[step - 1][at]
        cdef const FutureCost* future = &self.futures[<size_t>at * domain.size + item]
        cdef float score = hyp.score + (
            future.on_right if hyp.past_head else future.on_left
        )
        cdef size_t stride = domain.size + 1
        score += self.adjacency[(hyp.placement.item if step > 1 else domain.size) * stride + item]
        if step == domain.size:
            score += self.adjacency[item * stride + domain.size]
        return score

    cdef int extend(self, int step, int count) except -1 nogil:
        cdef const Domain* domain = self.domain
        cdef const Hypothesis* hyp
        cdef const Item* item
        cdef const Variant* variant
        cdef Hypothesis new
        cdef float floor = -INFINITY
        cdef float score, triple, loss
        cdef int at, i, v
        cdef int only = NONE  # The item that every extension places, if it is the same one.
        cdef bint same_triple = self.settles
        for at in range(count):
            for i in range(domain.size):
                if self.futures[<size_t>at * domain.size + i].waiting == 0:
                    floor = max(floor, self.estimate(step, at, i) - self.limits.margin)
                    same_triple &= only == NONE or only == i
                    only = i
        cdef bint same_boundary = same_triple
        if same_triple and only != NONE:
            self.settle_step(step, count, only, &same_triple, &same_boundary)
        for at in range(count):
            hyp = &self.steps[step - 1][at]
            for i in range(domain.size):
                if self.futures[<size_t>at * domain.size + i].waiting != 0:
                    continue
                score = self.estimate(step, at, i)
                if not score >= floor:
                    continue
                item = &domain.items[i]
                triple = 0 if same_triple else self.scorer.triple_score(
                    domain, hyp.previous_item, hyp.placement.item, i
                )
                self.place_item(hyp, at, i, &new)
                for v in range(item.variant_count):
                    variant = &item.variants[v]
                    loss = variant.score - item.variants[0].score
                    if v and score + loss < floor:
                        break
                    new.score = score + loss + triple
                    if not same_boundary:
                        new.score += self.scorer.boundary_score(hyp.last, variant.first)
                    self.place_variant(hyp, step, i, v, &new)
                    if step == domain.size:
                        new.score += self.scorer.boundary_score(new.last, domain.after)
                    self.push(&new)
        return 0

    @cython.final
    cdef void settle_step(
        self, int step, int count, int i, bint* same_triple, bint* same_boundary
    ) noexcept nogil:
        """Tell whether all hypotheses make one triple with the item `i`, and one boundary."""
        cdef const Hypothesis* hyps = self.steps[step - 1]
        cdef const Item* item = &self.domain.items[i]
        cdef int at
        for at in range(1, count):
            same_triple[0] &= hyps[at].previous_item == hyps.previous_item
            same_triple[0] &= hyps[at].placement.item == hyps.placement.item
            same_boundary[0] &= hyps[at].last == hyps.last
        for at in range(1, item.variant_count):
            same_boundary[0] &= item.variants[at].first == item.variants.first
        if self.scorer.skips_settled:
            return
        if same_triple[0]:
            self.scorer.settled_score += self.scorer.triple_score(
                self.domain, hyps.previous_item, hyps.placement.item, i
            )
        if same_boundary[0]:
            self.scorer.settled_score += self.scorer.boundary_score(hyps.last, item.variants.first)

    @cython.final
    cdef inline void place_item(
        self, const Hypothesis* hyp, int at, int i, Hypothesis* new
    ) noexcept nogil:
        """Fill in what an extension has whichever variant its item takes."""
        new.earlier, new.previous_item = at, hyp.placement.item
        new.past_head = hyp.past_head or i == 0
        new.placed = hyp.placed + mix(0, i)
        new.contents = mix(hyp.contents, self.scorer.graph.nodes[self.domain.items[i].word].digest)

    @cython.final
    cdef inline void place_variant(
        self, const Hypothesis* hyp, int step, int i, int v, Hypothesis* new
    ) noexcept nogil:
        """Fill in the rest of an extension, but for its score."""
        cdef const Variant* variant = &self.domain.items[i].variants[v]
        new.placement = Placement(i, v)
        new.first = variant.first if step == 1 else hyp.first
        new.last = variant.last
        new.text = hyp.text * variant.power + variant.text
        new.power = hyp.power * variant.power
        new.state = mix(new.first, new.last)
        if step < self.domain.size:
            new.state = mix(mix(new.state, new.placed), new.previous_item)
        else:
            new.contents = 0

    cdef void push(self, const Hypothesis* new) noexcept nogil:
        """Keep a hypothesis if it is among the best. An earlier one wins a tie."""
        cdef Hypothesis* found = self.found
        cdef int count = self.found_count
        cdef int alike = 0
        cdef int dropped = count
        cdef int i
        if new.score != new.score:
            return
        if count == self.width and new.score <= found[count - 1].score:
            return
        for i in range(count):
            alike += found[i].state == new.state
            if alike == self.limits.per_state or found[i].text == new.text and (
                found[i].state == new.state or found[i].contents == new.contents
            ):
                dropped = i
                break
        if dropped < count and found[dropped].score >= new.score:
            return
        i = dropped
        while i > 0 and found[i - 1].score < new.score:
            i -= 1
        memmove(found + i + 1, found + i, (dropped - i) * sizeof(Hypothesis))
        found[i] = new[0]
        if dropped == count and count < self.width:
            self.found_count += 1

    cdef void update_futures(self, int step) noexcept nogil:
        """Give each surviving hypothesis its future costs, from those of the one it extends."""
        cdef const Domain* domain = self.domain
        cdef size_t size = domain.size
        cdef const Hypothesis* hyp
        cdef const Regrets* placed_first
        cdef const Regrets* other_first
        cdef FutureCost* future
        cdef size_t item, other
        cdef int at
        for at in range(self.found_count):
            hyp = &self.steps[step][at]
            item = hyp.placement.item
            future = self.spare + at * size
            memcpy(future, self.futures + hyp.earlier * size, size * sizeof(FutureCost))
            future[item].waiting = PLACED
            for other in range(size):
                future[other].waiting -= domain.rules[item * size + other]
            if item == 0:
                continue
            future[0].on_left -= side_regret(domain, item, False)
            for other in range(1, size):
                if other == item:
                    continue
                placed_first = &self.regrets[item * size + other]
                other_first = &self.regrets[other * size + item]
                if future[other].waiting < 0:
                    future[0].on_left -= other_first.across
                else:
                    future[0].on_left += placed_first.across - placed_first.both_right
                    future[other].on_left += placed_first.both_left - other_first.first_on_left
                    future[other].on_right -= other_first.first_on_right
        self.futures, self.spare = self.spare, self.futures

    cdef int collect(self, Variant** results) except -1 nogil:
        cdef int size = self.domain.size
        cdef int count = min(self.found_count, self.limits.results)
        cdef const Hypothesis* hyp
        cdef Placement* placements
        cdef int i, step
        while self.found[count - 1].score < self.found[0].score - self.limits.margin:
            count -= 1
        results[0] = <Variant*>self.scorer.graph.arena.take(count, sizeof(Variant))
        for i in range(count):
            hyp = &self.found[i]
            placements = <Placement*>self.scorer.graph.arena.take(size, sizeof(Placement))
            results[0][i] = Variant(
                self.best_case + hyp.score, hyp.first, hyp.last,
                hyp.text, hyp.power, placements,
            )
            for step in reversed(range(size)):
                placements[step] = hyp.placement
                hyp = &self.steps[step][hyp.earlier]
        return count
