"""What searching, joining and training share: a chart, and combining a new hypothesis with it."""

cdef enum:
    MAX_CLASSES = 63


cdef inline int size_of(const Item* item) noexcept nogil:
    return item.base.size + (item.dep.size if item.dep != NULL else 0)


cdef class Licences:
    """The arcs that a free word may take, each as (head's UPOS, dependent's UPOS, side).

    A part of speech that none of them names may take any.
    """

    cdef Hash classes[MAX_CLASSES]
    cdef int count
    cdef Bits dependents[MAX_CLASSES + 1][2]

    def __cinit__(self, arcs):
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
    cdef Features features
    cdef Problem problem
    cdef Licences licences
    cdef int* classes  # By leaf.
    cdef int* parents  # By word: side by side, since each expansion reads them all.
    cdef Heap agenda
    cdef Hypothesis* leaves
    cdef int leaf_count
    cdef Hypothesis** by_word
    cdef Hypothesis* spare
    cdef long long steps
    cdef long long tries  # Pairs looked at, whether or not they fit; 32 words passed over are one.
    cdef int max_pushes  # For one new hypothesis, roughly; or 0, for no limit.

    def __init__(self, Features features not None, Licences licences not None):
        cdef Hypothesis* leaf
        cdef int i
        self.features, self.problem, self.licences = features, features.problem, licences
        self.agenda = Heap()
        arena = self.problem.graph.arena
        self.by_word = <Hypothesis**>arena.zeroed(self.problem.size + 1, sizeof(Hypothesis*))
        self.classes = <int*>arena.take(self.problem.leaf_count + 1, sizeof(int))
        self.parents = <int*>arena.take(self.problem.size + 1, sizeof(int))
        for i in range(self.problem.size + 1):
            self.parents[i] = self.problem.words[i].parent
        self.spare = new_hypotheses(self.problem, 1)
        self.leaves = take_leaves(self.problem, &self.leaf_count)
        for i in range(self.leaf_count):
            leaf = &self.leaves[i]
            leaf.score, leaf.version = features.last_action(leaf), features.model.version
            self.classes[leaf.head.atoms[SERIAL]] = licences.class_of(leaf.head.atoms[<int>UPOS])

    cdef int expand(self, Hypothesis* new) except -1 nogil:
        """Enter a hypothesis in the chart, and combine it with the others as head and dependent."""
        cdef const int* parents = self.parents
        cdef int own = new.head.word
        cdef int parent = parents[own]
        cdef bint is_finished = not new.waiting
        cdef Hypothesis** link
        cdef bint takes, joins
        cdef long long before
        cdef long long pushes = 0
        cdef int word
        self.tries += self.problem.size // 32
        new.next, self.by_word[own] = self.by_word[own], new
        for word in range(1, self.problem.size + 1):
            takes = parents[word] == own or parents[word] == FREE
            joins = is_finished and (parent == word or parent == FREE)
            if not (takes or joins):
                continue
            link, before = &self.by_word[word], self.steps
            while link[0] != NULL:
                if link[0].is_dropped:
                    link[0] = link[0].next
                    continue
                if takes:
                    self.pair(new, link[0])
                if joins and link[0] != new:
                    self.pair(link[0], new)
                link = &link[0].next
            # A word's pushes to itself may need more copies than are left, so they do not count.
            pushes += self.steps - before if word != own else 0
            if 0 < self.max_pushes <= pushes:
                break
        return 0

    cdef int pair(self, Hypothesis* base, Hypothesis* dep) except -1 nogil:
        cdef int side
        self.tries += 1
        for side in range(2):
            if may_attach(self.problem, base, dep, side) and self.is_licensed(base, dep, side):
                self.steps += 1
                self.push(base, dep, side)
        return 0

    cdef bint is_licensed(self, Hypothesis* base, Hypothesis* dep, int side) noexcept nogil:
        cdef Bits allowed = self.licences.dependents[self.classes[base.head.atoms[SERIAL]]][side]
        return self.problem.words[dep.head.word].parent != FREE or (
            allowed >> self.classes[dep.head.atoms[SERIAL]] & 1
        )

    cdef int push(self, Hypothesis* base, Hypothesis* dep, int side) except -1 nogil:
        cdef Item item = Item(0, 0, base, dep, side, -1)
        self.score_item(&item)
        return self.agenda.push(item)

    cdef int score_item(self, Item* item) except -1 nogil:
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
