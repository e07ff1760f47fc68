"""A known sentence in the search's terms, to learn from or to score."""


cdef class Reference:
    """A known sentence: the input's indices in `order`, and each position's candidate number."""

    cdef Scorer scorer
    cdef int* positions  # By word.
    cdef int* tokens  # By position. The sentence's edge is at -1 and at the end.
    cdef int* starts  # By word: where its subtree starts.
    cdef int* heads  # By word: after the lifts that this order needs.
    cdef Variant* phrases

    def __cinit__(self, Scorer scorer not None, order, forms):
        cdef Graph graph = scorer.graph
        cdef int size = graph.size
        cdef int word, position, form
        if sorted(order) != list(range(size)) or len(forms) != size:
            raise ValueError("a sentence needs each word once, with a form")
        self.scorer = scorer
        self.positions = <int*>graph.arena.take(3 * size + 2, sizeof(int))
        self.starts = self.positions + size
        self.tokens = self.starts + size + 1
        self.tokens[-1] = self.tokens[size] = token_of(size, 0)
        position_of = {source: at for at, source in enumerate(order)}
        for word in range(size):
            position = self.positions[word] = position_of[graph.nodes[word].source]
            form = forms[position]
            if not 0 <= form < graph.nodes[word].features.form_count:
                raise ValueError("a form is not among its word's candidates")
            self.tokens[position] = token_of(word, form)
        self.heads = projective_heads(graph, self.positions)

    cdef int arrange(self) except -1 nogil:
        """Lift the tree as this order needs, and find each subtree's phrase."""
        cdef const int* heads = self.heads
        cdef int size = self.scorer.graph.size
        cdef Node* nodes = self.scorer.graph.nodes
        cdef Variant* phrase
        cdef Variant part
        cdef int word, position
        self.scorer.graph.attach(heads)
        for word in range(size):
            self.starts[word] = self.positions[word]
        for word in reversed(range(1, size)):
            if nodes[word].head != heads[word]:
                with gil:
                    raise ValueError("the sentence breaks its own hints")
            self.starts[heads[word]] = min(self.starts[heads[word]], self.starts[word])
        # For each word, its subtree's phrase and then the word alone.
        self.phrases = <Variant*>self.scorer.graph.arena.take(2 * size, sizeof(Variant))
        for word in range(size):
            self.phrases[size + word] = self.scorer.single(self.tokens[self.positions[word]], 0)
            phrase = &self.phrases[word]
            phrase[0] = self.scorer.single(self.tokens[self.starts[word]], 0)
            for position in range(self.starts[word] + 1, self.starts[word] + nodes[word].size):
                part = self.scorer.single(self.tokens[position], 0)
                phrase.last = part.last
                phrase.text = phrase.text * part.power + part.text
                phrase.power *= part.power
        return 0

    cdef Placement* open_domain(self, int head, Domain* domain) except NULL nogil:
        """Open a domain whose items have their known phrases, and return its known order."""
        cdef int size = self.scorer.graph.size
        cdef Placement* order
        cdef int i, at, word
        self.scorer.open_domain(head, domain)
        order = <Placement*>self.scorer.scratch.take(domain.size, sizeof(Placement))
        for i in range(domain.size):
            word = domain.items[i].word
            domain.items[i].variant_count = 1
            domain.items[i].variants = &self.phrases[word if i else size + word]
            at = i
            while at and self.positions[domain.items[order[at - 1].item].word] > (
                self.positions[word]
            ):
                order[at] = order[at - 1]
                at -= 1
            order[at] = Placement(i, 0)
        if head == 0:
            domain.before = domain.after = self.tokens[size]
        return order
