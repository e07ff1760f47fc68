"""A binary heap: the agenda, and the chart's order of pruning."""

cdef struct Item:
    # A hypothesis that is scored but not yet built; or `base` itself, if there is no `dep`.
    float priority
    float score
    Hypothesis* base
    Hypothesis* dep
    int side
    int version


cdef class Heap:
    cdef Item* items  # The first has the highest priority.
    cdef size_t size, capacity

    def __dealloc__(self):
        free(self.items)

    cdef int push(self, Item item) except -1 nogil:
        cdef size_t at = self.size
        cdef Item* grown
        if self.size == self.capacity:
            grown = <Item*>realloc(self.items, (2 * self.capacity + 256) * sizeof(Item))
            if grown == NULL:
                with gil:
                    raise MemoryError()
            self.items, self.capacity = grown, 2 * self.capacity + 256
        self.size += 1
        while at and self.items[(at - 1) // 2].priority < item.priority:
            self.items[at] = self.items[(at - 1) // 2]
            at = (at - 1) // 2
        self.items[at] = item
        return 0

    cdef Item pop(self) noexcept nogil:
        """Remove and return the best item. The heap must not be empty."""
        cdef Item best = self.items[0]
        cdef Item last = self.items[self.size - 1]
        cdef size_t at = 0
        cdef size_t child = 1
        self.size -= 1
        while child < self.size:
            if child + 1 < self.size:
                child += self.items[child + 1].priority > self.items[child].priority
            if self.items[child].priority <= last.priority:
                break
            self.items[at] = self.items[child]
            at, child = child, 2 * child + 1
        self.items[at] = last
        return best
