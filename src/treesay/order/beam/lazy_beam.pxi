"""The beam for long n-best lists, which makes extensions best first (Huang and Chiang 2005).

For K results, both the beam and each item's variants number about K, and `Beam` tries every pair.
But variants with the same edge tokens get the same boundary scores, so their order is known. They
form a *group*, and after a given token an item's groups have a known order too. So a heap need only
hold each hypothesis's next best extension by each item, and a step costs O(K n + K log K).
"""

cdef enum:
    CACHED_RANKINGS = 1024

cdef struct Group:
    int first  # Its best variant.
    float gain  # That variant's regret, with its boundaries' scores.

cdef struct Grouping:
    # One item's variants.
    int count
    int* firsts  # By group.
    int* nexts  # By variant: the next best in its group, or NONE.

cdef struct Ranking:
    # An item's groups after one token, best first.
    Hash key
    const Group* groups

cdef struct Extension:
    float score
    float base  # The part of the score that does not depend on the variant.
    int at, item, variant
    const Group* group
    const Group* last_group

cdef struct Counter:
    Hash key
    int count


cdef class LazyBeam(Beam):
    """A beam that keeps the same hypotheses as `Beam` does with no margin, but for near ties."""

    cdef Grouping* groupings
    cdef Ranking rankings[CACHED_RANKINGS]
    cdef Extension* heap
    cdef size_t heap_size, heap_capacity
    cdef Counter* counters
    cdef size_t counter_mask

    cdef int prepare(self) except -1 nogil:
        cdef int i
        Beam.prepare(self)
        self.heap_size = self.heap_capacity = 0
        self.counters = <Counter*>self.scorer.scratch.take(
            counters_for(self.limits.last_beam), sizeof(Counter)
        )
        self.groupings = <Grouping*>self.scorer.scratch.take(self.domain.size, sizeof(Grouping))
        for i in range(self.domain.size):
            self.group(&self.domain.items[i], &self.groupings[i])
        return 0

    cdef int group(self, const Item* item, Grouping* grouping) except -1 nogil:
        cdef const Variant* variants = item.variants
        cdef int* firsts = <int*>self.scorer.scratch.take(2 * item.variant_count, sizeof(int))
        cdef int g, v
        grouping[0] = Grouping(0, firsts, firsts + item.variant_count)
        for v in reversed(range(item.variant_count)):
            g = 0
            while g < grouping.count and not (
                variants[firsts[g]].first == variants[v].first
                and variants[firsts[g]].last == variants[v].last
            ):
                g += 1
            grouping.nexts[v] = firsts[g] if g < grouping.count else NONE
            firsts[g], grouping.count = v, max(grouping.count, g + 1)
        return 0

    cdef const Group* ranked(self, int step, int left, int i) except NULL nogil:
        """An item's groups, best first, when it comes after the token `left`."""
        cdef Hash key = (<Hash>(i + 1) << 32) + (left + 1)
        cdef Ranking* ranking = &self.rankings[mix(0, key) % CACHED_RANKINGS]
        if ranking.key == key:
            return ranking.groups
        cdef const Variant* variants = self.domain.items[i].variants
        cdef int count = self.groupings[i].count
        cdef Group* groups = <Group*>self.scorer.scratch.take(count, sizeof(Group))
        cdef float gain
        cdef int g, v, at
        for g in range(count):
            v = self.groupings[i].firsts[g]
            gain = variants[v].score - variants[0].score
            gain += self.scorer.boundary_score(left, variants[v].first)
            if step == self.domain.size:
                gain += self.scorer.boundary_score(variants[v].last, self.domain.after)
            at = g
            while at and groups[at - 1].gain < gain:
                groups[at], at = groups[at - 1], at - 1
            groups[at] = Group(v, gain)
        ranking[0] = Ranking(key, groups)
        return groups

    cdef int extend(self, int step, int count) except -1 nogil:
        cdef const Domain* domain = self.domain
        cdef const Hypothesis* hyp
        cdef const Group* groups
        cdef float base
        cdef int at, i
        self.heap_size = 0
        self.counter_mask = counters_for(self.width) - 1
        memset(self.counters, 0, (self.counter_mask + 1) * sizeof(Counter))
        memset(self.rankings, 0, sizeof(self.rankings))
        for at in range(count):
            hyp = &self.steps[step - 1][at]
            for i in range(domain.size):
                if self.futures[<size_t>at * domain.size + i].waiting == 0:
                    base = self.estimate(step, at, i)
                    base += self.scorer.triple_score(
                        domain, hyp.previous_item, hyp.placement.item, i
                    )
                    groups = self.ranked(step, hyp.last, i)
                    self.enqueue(Extension(
                        base + groups.gain, base, at, i, groups.first,
                        groups, groups + self.groupings[i].count - 1,
                    ))
        while self.heap_size and self.found_count < self.width:
            self.keep_best(step)
        return 0

    cdef int keep_best(self, int step) except -1 nogil:
        """Keep the best extension unless it adds nothing, and queue those that come next."""
        cdef Extension best = self.dequeue()
        cdef Extension following = best
        cdef const Variant* variants = self.domain.items[best.item].variants
        cdef const Hypothesis* hyp = &self.steps[step - 1][best.at]
        cdef Hypothesis* new = &self.found[self.found_count]
        if best.variant == best.group.first and best.group != best.last_group:
            following.group += 1
            following.variant = following.group.first
            following.score = best.base + following.group.gain
            self.enqueue(following)
        self.place_item(hyp, best.at, best.item, new)
        self.place_variant(hyp, step, best.item, best.variant, new)
        new.score = best.score
        if self.counter(new.state).count == self.limits.per_state:
            return 0  # The rest of its group have the same state.
        cdef Hash by_state = mix(new.text, new.state)
        cdef Hash by_contents = mix(new.text, new.contents)
        if not (self.counter(by_state).count or self.counter(by_contents).count):
            self.found_count += 1
            self.tally(new.state)
            self.tally(by_state)
            self.tally(by_contents)
        best.variant = self.groupings[best.item].nexts[best.variant]
        if best.variant != NONE:
            best.score = best.base + (
                best.group.gain + (variants[best.variant].score - variants[best.group.first].score)
            )
            self.enqueue(best)
        return 0

    cdef inline Counter* counter(self, Hash key) noexcept nogil:
        """The key's counter, or the empty one where it would go."""
        cdef size_t at = key & self.counter_mask
        while self.counters[at].count and self.counters[at].key != key:
            at = (at + 1) & self.counter_mask
        return &self.counters[at]

    cdef inline void tally(self, Hash key) noexcept nogil:
        cdef Counter* counter = self.counter(key)
        counter[0] = Counter(key, counter.count + 1)

    cdef int enqueue(self, Extension extension) except -1 nogil:
        cdef size_t at = self.heap_size
        cdef Extension* grown
        if extension.score != extension.score:
            return 0
        if at == self.heap_capacity:
            self.heap_capacity = 2 * at + 256
            grown = <Extension*>self.scorer.scratch.take(self.heap_capacity, sizeof(Extension))
            if at:
                memcpy(grown, self.heap, at * sizeof(Extension))
            self.heap = grown
        self.heap_size += 1
        while at and self.heap[(at - 1) // 2].score < extension.score:
            self.heap[at], at = self.heap[(at - 1) // 2], (at - 1) // 2
        self.heap[at] = extension
        return 0

    cdef Extension dequeue(self) noexcept nogil:
        cdef Extension* heap = self.heap
        cdef Extension best = heap[0]
        cdef size_t at = 0
        cdef size_t child = 1
        self.heap_size -= 1
        while child < self.heap_size:
            child += heap[child + 1].score > heap[child].score
            if heap[child].score <= heap[self.heap_size].score:
                break
            heap[at], at, child = heap[child], child, 2 * child + 1
        heap[at] = heap[self.heap_size]
        return best


cdef size_t counters_for(int width) noexcept nogil:
    """A power of two that leaves a quarter empty, when each hypothesis takes three."""
    cdef size_t size = 4
    while size < 4 * <size_t>width:
        size *= 2
    return size
