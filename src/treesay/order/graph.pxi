"""A tree as the search sees it.

Words are renumbered by content: breadth first, with siblings sorted by a hash of their subtrees.
Nothing after that reads the input's order, so ties can never be broken by it. A head always has a
lower number than its dependents. One more node, numbered `size`, stands for the sentence's edge.
"""

cdef Form NO_FORM
cdef WordFeatures NO_WORD
NO_WORD.forms = &NO_FORM
NO_WORD.form_count = 1


cdef inline int size_bin(int size) noexcept nogil:
    if size <= 4:
        return size
    return 5 + (size > 6) + (size > 9) + (size > 14) + (size > 22)


cdef inline int sign(int value) noexcept nogil:
    return (value > 0) - (value < 0)


cdef class Graph:
    """A renumbered tree. `parents` are indices, or -1 for a root; a hint is a `lin`, or 0."""

    def __cinit__(self, list entries not None, list relations not None, parents, hints,
                  bint lacks_commas=False):
        cdef int size = len(entries)
        cdef int i
        if size == 0 or not len(relations) == len(parents) == len(hints) == size:
            raise ValueError("a tree needs words, each with a relation, a parent and a hint")
        self.arena = Arena()
        self.entries = entries[:]
        self.size, self.lacks_commas = size, lacks_commas
        cdef int* numbers = <int*>self.arena.take(2 * size, sizeof(int))
        for entry in entries:
            for i in range(0, sizeof(WordFeatures), 64):
                prefetch(<char*><PyObject*>entry + i)
        for i in range(size):
            if not (isinstance(entries[i], LexicalEntry) and isinstance(relations[i], Relation)):
                raise TypeError("a word needs a LexicalEntry and a Relation")
            numbers[i], numbers[size + i] = parents[i], hints[i]
            if not NONE <= numbers[i] < size:
                raise ValueError("a parent is outside the tree")
        self.number(relations, numbers, numbers + size)
        self.list_rules()
        self.settle()

    cdef int number(self, list relations, const int* parents, const int* hints) except -1:
        cdef int size = self.size
        cdef int* child = <int*>self.arena.take(4 * (size + 1), sizeof(int)) + 1
        cdef int* sibling = child + size + 1
        cdef int* weight = sibling + size + 1
        cdef int* queue = weight + size
        cdef Hash* digest = <Hash*>self.arena.zeroed(size + 1, sizeof(Hash)) + 1
        cdef Ranked* ranked = <Ranked*>self.arena.take(size, sizeof(Ranked))
        cdef int i, at, word, count, first
        cdef int main = NONE
        cdef Relation relation
        for i in range(NONE, size):
            child[i], weight[i] = NONE, 1
        for i in range(size):
            sibling[i], child[parents[i]] = child[parents[i]], i
        count = 0
        for at in range(NONE, size):
            if at >= count:
                raise ValueError("the parents form a cycle")
            word = child[NONE if at == NONE else queue[at]]
            while word != NONE:
                queue[count], word = word, sibling[word]
                count += 1
        for at in reversed(range(size)):
            word = queue[at]
            digest[word] = mix(digest[word], (<LexicalEntry>self.entries[word]).features.content)
            digest[word] = mix(mix(digest[word], (<Relation>relations[word]).deprel), hints[word])
            digest[parents[word]] += mix(0, digest[word])
            weight[parents[word]] += weight[word]
            if parents[word] == NONE and (
                main == NONE or weight[word] > weight[main]
                or (weight[word] == weight[main] and digest[word] > digest[main])
            ):
                main = word
        # Any other root is ordered as a dependent of the largest.
        word = child[NONE]
        while word != NONE:
            i, word = word, sibling[word]
            if i != main:
                sibling[i], child[main] = child[main], i

        self.nodes = <Node*>self.arena.zeroed(size + 1, sizeof(Node))
        self.nodes[size].features = &NO_WORD
        self.nodes[size].parent = self.nodes[size].head = NONE
        self.nodes[0].parent = self.nodes[0].head = NONE
        ranked[0].word = main
        count = 1
        for at in range(size):
            word = ranked[at].word
            self.nodes[at].source, self.nodes[at].hint = word, hints[word]
            self.nodes[at].digest = digest[word]
            self.nodes[at].features = &(<LexicalEntry>self.entries[word]).features
            relation = <Relation>relations[word]
            self.nodes[at].deprel, self.nodes[at].relation = relation.deprel, relation.base
            self.nodes[at].kind = self.nodes[at].features.kind | relation.kind
            self.kinds |= self.nodes[at].kind
            first, word = count, child[word]
            while word != NONE:
                ranked[count] = Ranked(digest[word], word)
                self.nodes[count].parent = self.nodes[count].head = at
                count += 1
                word = sibling[word]
            sort_by_rank(ranked + first, count - first)
        return 0

    cdef int list_rules(self) except -1 nogil:
        """Chain each hinted word to the next one towards its head, or to the head itself."""
        cdef Node* nodes = self.nodes
        cdef int word, other, inner, hint
        cdef int eldest = 1
        # The second half of the rules is the first, restated by `place_rules` in terms of items.
        self.rules = <Rule*>self.arena.take(2 * self.size, sizeof(Rule))
        for word in range(1, self.size):
            if nodes[word].parent != nodes[eldest].parent:
                eldest = word
            hint = nodes[word].hint
            if hint == 0:
                continue
            inner = nodes[word].parent
            other = eldest
            while nodes[other].parent == nodes[word].parent:
                if sign(nodes[other].hint) == sign(hint) and abs(nodes[other].hint) < abs(hint):
                    if inner < eldest or abs(nodes[other].hint) > abs(nodes[inner].hint):
                        inner = other
                other += 1
            self.rules[self.rule_count] = (
                Rule(inner, word, NONE) if hint > 0 else Rule(word, inner, NONE)
            )
            self.rule_count += 1
        return 0

    cdef int attach(self, const int* heads) except -1 nogil:
        """Order each word under the given one of its ancestors, as far as the hints allow."""
        cdef bint changed = False
        cdef int word
        for word in range(self.size):
            changed |= self.nodes[word].head != heads[word]
            self.nodes[word].head = heads[word]
        return self.settle() if changed else 0

    cdef int settle(self) except -1 nogil:
        """Bring all up to date with the heads, and undo any lift that the hints rule out."""
        cdef int blocked, word
        while True:
            self.link()
            blocked = self.place_rules()
            if blocked == NONE:
                break
            word = self.nodes[blocked].child
            while word != NONE:
                self.nodes[word].head = self.nodes[word].parent
                word = self.nodes[word].sibling
        self.describe()
        return 0

    cdef void link(self) noexcept nogil:
        cdef Node* nodes = self.nodes
        cdef int word, head
        for word in range(self.size):
            nodes[word].child = nodes[word].sibling = nodes[word].rule = NONE
            nodes[word].size = nodes[word].item = 1
            nodes[word].depth = nodes[nodes[word].head].depth + 1 if word else 0
        for word in reversed(range(1, self.size)):
            head = nodes[word].head
            nodes[word].sibling, nodes[head].child = nodes[head].child, word
            nodes[head].size += nodes[word].size
        for word in range(1, self.size):
            if nodes[word].sibling != NONE:
                nodes[nodes[word].sibling].item = nodes[word].item + 1

    cdef int items_of(self, int* first, int* second) noexcept nogil:
        """The lowest domain with both words. Each becomes the top word of its item there."""
        cdef Node* nodes = self.nodes
        cdef int a = first[0]
        cdef int b = second[0]
        while a != b:
            if nodes[a].depth >= nodes[b].depth:
                first[0], a = a, nodes[a].head
            else:
                second[0], b = b, nodes[b].head
        return a

    cdef int place_rules(self) except -2 nogil:
        """File each rule under its domain. Returns a domain whose rules form a cycle, or NONE."""
        cdef Rule* rule
        cdef int r, head
        cdef bint lifted = False
        for r in range(self.size, self.size + self.rule_count):
            rule = &self.rules[r]
            rule[0] = self.rules[r - self.size]
            head = self.items_of(&rule.first, &rule.second)
            rule.next, self.nodes[head].rule = self.nodes[head].rule, r
        for r in range(self.size):
            lifted |= self.nodes[r].head != self.nodes[r].parent
        if lifted and self.rule_count:
            for head in range(self.size):
                if has_cycle(self, head):
                    return head
        return NONE

    cdef void describe(self) noexcept nogil:
        """Work out the atoms that depend on the tree around each word."""
        cdef Node* node
        cdef int word
        for word in reversed(range(self.size)):
            node = &self.nodes[word]
            memset(node.atoms, 0, sizeof(node.atoms))
            memcpy(node.atoms, node.features.atoms, sizeof(node.features.atoms))
            node.atoms[<int>DEPREL], node.atoms[<int>RELATION] = node.deprel, node.relation
            node.atoms[<int>SIZE] = size_bin(node.size)
            node.atoms[<int>WH] = 2 if node.kind & IS_WH else 0
            node.atoms[<int>HINT] = max(-3, min(3, node.hint))
            node.atoms[<int>HINT_SIDE] = sign(node.hint)
            if node.head != node.parent:
                node.atoms[<int>LIFTED] = self.nodes[node.parent].relation
            # Where commas are yet to come, that a phrase has none says nothing of its place.
            node.atoms[<int>PUNCT] = self.lacks_commas
            self.describe_dependents(word)
        for word in range(self.size):
            self.find_subject(word)
            # The end mark speaks for a main clause, and less surely for those joined to it.
            node = &self.nodes[word]
            node.atoms[<int>MOOD] = node.atoms[<int>STOP]
            if word and node.kind & IS_COORDINATE and not node.atoms[<int>STOP]:
                node.atoms[<int>MOOD] = mix(1, self.nodes[node.head].atoms[<int>STOP])

    cdef void describe_dependents(self, int head) noexcept nogil:
        cdef Node* nodes = self.nodes
        cdef Hash* atoms = nodes[head].atoms
        cdef Hash lemma
        cdef int kind, other, twins
        cdef int leftmost = 0
        cdef int rightmost = 0
        cdef int word = nodes[head].child
        nodes[head].subject = NONE
        while word != NONE:
            kind = nodes[word].kind
            lemma = nodes[word].atoms[<int>LEMMA]
            # Sums and unions, so that the dependents' order does not matter.
            atoms[<int>RELATIONS] |= 1ULL << (nodes[word].atoms[<int>RELATION] % 61)
            if kind & IS_MARKER:
                atoms[<int>MARKER] += lemma
            elif kind & IS_CC:
                atoms[<int>CC] += lemma
            elif kind & IS_AUX:
                atoms[<int>AUX] += lemma
            elif kind & IS_DET:
                atoms[<int>DET] += lemma
            elif kind & IS_PUNCT and kind & IS_STOP:
                atoms[<int>STOP] += lemma
            elif kind & IS_PUNCT:
                atoms[<int>PUNCT] += mix(lemma, sign(nodes[word].hint))
            elif kind & IS_SUBJECT:
                nodes[head].subject = word
            elif kind & IS_CONJUNCT:
                atoms[<int>COORDINATED] = max(
                    atoms[<int>COORDINATED], nodes[word].atoms[<int>CC] | 1
                )
            if nodes[word].atoms[<int>WH] and not (kind & IS_CLAUSE or atoms[<int>WH]):
                atoms[<int>WH] = 1
            if nodes[word].size > 2 and not (
                nodes[word].atoms[<int>PUNCT] or nodes[word].atoms[<int>CC]
            ):
                # Phrases with no mark of their own, which the head's own marks may set off.
                atoms[<int>BARE] += 1 + 15 * ((kind & IS_CLAUSE) != 0)
            leftmost = min(leftmost, nodes[word].hint)
            rightmost = max(rightmost, nodes[word].hint)
            word = nodes[word].sibling
        atoms[<int>HINTS] = 8 * min(-leftmost, 3) + min(rightmost, 3)
        word = nodes[head].child
        while word != NONE:
            if nodes[word].hint:
                nodes[word].atoms[<int>HINT_LAST] = 1 + (
                    nodes[word].hint == leftmost or nodes[word].hint == rightmost
                )
            twins, other = 0, nodes[head].child
            while other != NONE and twins < 3:
                twins += nodes[other].atoms[<int>DEPREL] == nodes[word].atoms[<int>DEPREL]
                other = nodes[other].sibling
            nodes[word].atoms[<int>TWINS] = twins
            word = nodes[word].sibling

    cdef void find_subject(self, int word) noexcept nogil:
        """Find a word's agreement controller: its subject, its head's, or an antecedent."""
        cdef Node* node = &self.nodes[word]
        if node.parent == NONE:
            return
        if node.subject == NONE:
            if node.kind & (IS_AUX | IS_CONJUNCT):
                node.subject = self.nodes[node.parent].subject
        elif self.nodes[node.subject].kind & IS_WH and node.kind & IS_CLAUSE:
            node.subject = self.nodes[node.parent].subject if (
                node.kind & IS_CONJUNCT
            ) else node.parent


cdef int has_cycle(Graph graph, int head) except -1 nogil:
    """Whether a domain's rules form a cycle, in which case its longest paths never stop growing."""
    cdef int first = graph.nodes[head].rule
    cdef int r, a, b
    cdef int rules = 0
    cdef bint grew = True
    r = first
    while r != NONE:
        rules, r = rules + 1, graph.rules[r].next
    if rules < 2:
        return False
    cdef int* length = <int*>graph.arena.zeroed(graph.nodes[head].size, sizeof(int))
    while grew:
        grew, r = False, first
        while r != NONE:
            a, b = graph.rules[r].first, graph.rules[r].second
            a = 0 if a == head else graph.nodes[a].item
            b = 0 if b == head else graph.nodes[b].item
            if length[b] <= length[a]:
                length[b], grew = length[a] + 1, True
                if length[b] > rules:
                    return True
            r = graph.rules[r].next
    return False
