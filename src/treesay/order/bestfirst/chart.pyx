"""What searching, joining and training share: a chart, and combining a new hypothesis with it."""

from treesay.learn.hashing cimport hash_text
from treesay.order.bestfirst.hypothesis cimport (
    combine, may_attach, new_hypotheses, scaled, take_leaves,
)
from treesay.order.bestfirst.problem cimport FREE, SERIAL, Word
from treesay.order.entry cimport UPOS


cdef class Licences:
    def __cinit__(self, arcs):
        """The (head's UPOS, dependent's UPOS, side) of the arcs that a free word may take.

        A part of speech that none of them names may take any.
        """
        cdef int head, side
        names = sorted({upos for arc in arcs for upos in arc[:2]})[:MAX_CLASSES]
        self.count = len(names)
        for head in range(self.count):
            self.classes[head] = hash_text(<str?>names[head])
        for side in range(2):
            self.dependents[self.count][side] = ~(<Bits>0)
            for head in range(self.count):
                self.dependents[head][side] = (<Bits>1) << self.count
        for upos, dep, is_right in arcs:
            head = self.class_of(hash_text(upos))
            self.dependents[head][<bint>is_right] |= (<Bits>1) << self.class_of(hash_text(dep))

    cdef int class_of(self, Hash upos) noexcept nogil:
        cdef int number = 0
        while number < self.count and self.classes[number] != upos:
            number += 1
        return number


cdef class Chart:
    def __init__(self, Features features not None, Licences licences not None):
        cdef Hypothesis* leaf
        cdef int i
        self.features, self.problem, self.licences = features, features.problem, licences
        self.agenda = Heap()
        arena = self.problem.graph.arena
        self.by_word = <Hypothesis**>arena.zeroed(self.problem.size + 1, sizeof(Hypothesis*))
        self.classes = <int*>arena.take(self.problem.leaf_count + 1, sizeof(int))
        self.spare = new_hypotheses(self.problem, 1)
        self.leaves = take_leaves(self.problem, &self.leaf_count)
        for i in range(self.leaf_count):
            leaf = &self.leaves[i]
            leaf.score, leaf.version = features.last_action(leaf), features.model.version
            self.classes[leaf.head.atoms[SERIAL]] = licences.class_of(leaf.head.atoms[<int>UPOS])

    cdef int expand(self, Hypothesis* new) except -1 nogil:
        """Enter a hypothesis in the chart, and combine it with the others as head and dependent."""
        cdef const Word* words = self.problem.words
        cdef int own = new.head.word
        cdef Hypothesis** link
        cdef bint takes, joins
        cdef int word
        new.next, self.by_word[own] = self.by_word[own], new
        for word in range(1, self.problem.size + 1):
            takes = words[word].parent == own or words[word].parent == FREE
            joins = not new.waiting and (words[own].parent == word or words[own].parent == FREE)
            link = &self.by_word[word]
            while (takes or joins) and link[0] != NULL:
                if link[0].is_dropped:
                    link[0] = link[0].next
                    continue
                if takes:
                    self.pair(new, link[0])
                if joins and link[0] != new:
                    self.pair(link[0], new)
                link = &link[0].next
        return 0

    cdef int pair(self, Hypothesis* base, Hypothesis* dep) except -1 nogil:
        cdef int side
        for side in range(2):
            if may_attach(self.problem, base, dep, side) and self.is_licensed(base, dep, side):
                self.steps += 1
                self.offer(base, dep, side)
        return 0

    cdef bint is_licensed(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil:
        cdef Bits allowed = self.licences.dependents[self.classes[base.head.atoms[SERIAL]]][side]
        return self.problem.words[dep.head.word].parent != FREE or (
            allowed >> self.classes[dep.head.atoms[SERIAL]] & 1
        )

    cdef int offer(self, Hypothesis* base, Hypothesis* dep, int side) except -1 nogil:
        cdef Item item = Item(0, 0, base, dep, side, -1)
        self.weigh(&item)
        return self.agenda.push(item)

    cdef int weigh(self, Item* item) except -1 nogil:
        item.score = item.base.score
        if item.dep != NULL:
            item.score += item.dep.score + self.features.attachment(item.base, item.dep, item.side)
            if size_of(item) == self.problem.size:
                combine(self.problem, item.base, item.dep, item.side, self.spare)
                item.score += self.features.closing(self.spare)
        item.priority = scaled(item.score, size_of(item))
        return 0

    cdef Hypothesis* build(self, const Item* item) except NULL nogil:
        cdef Hypothesis* made = item.base
        if item.dep != NULL:
            made = new_hypotheses(self.problem, 1)
            combine(self.problem, item.base, item.dep, item.side, made)
            made.score, made.version = item.score, item.version
        return made
