"""The model's scores for one sentence.

A sentence's score is a sum over five kinds of factor: each word's *form* in its tree, each *arc*,
each *pair* of siblings, each *triple* of neighbouring items in a domain, and each *boundary* bigram
of two neighbouring words (a `seam`, in model files). A boundary depends on its two tokens alone, so
all that a subtree's context needs to know of it is its two edge tokens.
"""

cdef struct Factor:
    # The rows that one group of templates reads.
    Row rows[7]
    Hash link[<int>LINK_ATOMS]

cdef struct CachedBoundary:
    Hash tokens
    float score

cdef Hash TEXT_BASE = 0x9FB21C651E98DF25ULL

# Once trained, a close call goes to the full form, which suits any register.
cdef float INFORMALITY_COST = 0.6

cdef struct Cell:
    int first, second  # Items of a domain.


@cython.final
cdef class Scorer:
    """The scorer of one tree. Given a shared `scratch`, it leaves `start_cache` to the caller."""

    cdef Weights weights
    cdef Graph graph
    cdef Arena scratch
    cdef Network network
    cdef Encoding encoding
    cdef float linear_weight, network_weight
    cdef bint skips_settled  # Whether factors that cannot change the result are left unscored.
    cdef float settled_score  # Of those that the search has left out of its hypotheses' scores.
    cdef CachedBoundary* cache
    cdef size_t cache_mask

    def __cinit__(self, Weights weights not None, Graph graph not None, Arena scratch=None):
        self.weights = weights
        self.graph = graph
        self.network = weights.networks[0]
        self.scratch = Arena() if scratch is None else scratch
        self.linear_weight = 1
        self.network_weight = weights.network_weight
        if scratch is None:
            self.start_cache(graph.arena)

    cdef int start_cache(self, Arena arena) except -1 nogil:
        cdef size_t size = 64
        while size < 16 * <size_t>self.graph.size:
            size *= 2
        self.cache = <CachedBoundary*>arena.zeroed(size, sizeof(CachedBoundary))
        self.cache_mask = size - 1
        return 0

    cdef Row word_row(self, int word) noexcept nogil:
        return self.graph.nodes[self.graph.size if word == NONE else word].atoms

    cdef Row form_row(self, int token) noexcept nogil:
        return self.graph.nodes[word_of(token)].features.forms[form_of(token)].atoms

    cdef void describe_form(self, int token, Factor* factor) noexcept nogil:
        cdef Node* node = &self.graph.nodes[word_of(token)]
        factor.rows[0] = node.atoms
        factor.rows[1] = self.word_row(node.parent)
        factor.rows[2] = self.word_row(node.subject)
        factor.rows[3] = self.word_row(0)
        factor.rows[4] = self.form_row(token)
        factor.rows[5] = cleared_link(factor)
        factor.link[<int>LEVEL] = self.graph.kinds & HAS_AGREEMENT
        # Who speaks, and of whom, is a clue to how formal the sentence is.
        factor.link[<int>TONE] = self.graph.kinds & (IS_SPEAKER | IS_HEARER | IS_NAME)

    cdef int register_size(self, int token) noexcept nogil:
        """How many words speak for or against a form: all, if it is a function word's odd one."""
        cdef Row word = self.word_row(word_of(token))
        if self.weights.registers is None or not word[<int>CLOSED]:
            return 0
        return self.graph.size * (self.form_row(token)[<int>OUTLINE] != word[<int>SHAPE])

    cdef void describe_register(self, int token, int other, Factor* factor) noexcept nogil:
        factor.rows[0], factor.rows[1] = self.word_row(word_of(token)), self.word_row(other)
        factor.rows[2], factor.rows[3] = self.form_row(token), cleared_link(factor)

    cdef void describe_boundary(self, int left, int right, Factor* factor) noexcept nogil:
        cdef Node* nodes = self.graph.nodes
        cdef int a = word_of(left)
        cdef int b = word_of(right)
        factor.rows[0], factor.rows[1] = nodes[a].atoms, nodes[b].atoms
        factor.rows[4], factor.rows[5] = self.form_row(left), self.form_row(right)
        cdef Hash[2] texts = [factor.rows[4][<int>TEXT], factor.rows[5][<int>TEXT]]
        cdef float gain
        if self.weights.ngrams is not None:
            self.weights.ngrams.fetch(texts, 2)
            self.weights.ngrams.fetch(texts, 1)
            self.weights.ngrams.fetch(&texts[1], 1)
        factor.rows[6] = cleared_link(factor)
        if a != self.graph.size and b != self.graph.size:
            factor.link[<int>TIE] = (
                1 if nodes[b].parent == a else 2 if nodes[a].parent == b else
                3 if nodes[a].parent == nodes[b].parent else 4
            )
            self.graph.items_of(&a, &b)
            if self.weights.ngrams is not None:
                factor.link[<int>ASSOCIATION] = self.weights.ngrams.association(texts, &gain)
        factor.rows[2], factor.rows[3] = nodes[a].atoms, nodes[b].atoms

    cdef void describe_pair(self, int head, int first, int second, Factor* factor) noexcept nogil:
        """Fill in the factor of two siblings in this order, or an arc if `first` is the head."""
        cdef Node* nodes = self.graph.nodes
        cdef int a = nodes[first].size
        cdef int b = nodes[second].size
        factor.rows[3] = cleared_link(factor)
        if first == head:
            factor.rows[0], factor.rows[1] = nodes[second].atoms, nodes[head].atoms
            factor.rows[2] = self.word_row(nodes[head].head)
            return
        factor.rows[0], factor.rows[1] = nodes[first].atoms, nodes[second].atoms
        factor.rows[2] = nodes[head].atoms
        factor.link[<int>SIZES] = (
            (a > 4 * b) + (a > 2 * b) + (a > b) + (a >= b) + (2 * a >= b) + (4 * a >= b)
        )
        # Whether one was lifted out of the other.
        if nodes[first].parent != head:
            factor.link[<int>TIE] = 1 + is_below(nodes, first, second)
        if nodes[second].parent != head:
            factor.link[<int>TIE] += 3 + 3 * is_below(nodes, second, first)

    cdef void describe_triple(
        self, const Domain* domain, int a, int b, int c, Factor* factor
    ) noexcept nogil:
        cdef Node* nodes = self.graph.nodes
        factor.rows[0] = nodes[domain.items[a].word].atoms
        factor.rows[1] = nodes[domain.items[b].word].atoms
        factor.rows[2] = nodes[domain.items[c].word].atoms
        factor.rows[3] = nodes[domain.items[0].word].atoms
        factor.rows[4] = cleared_link(factor)
        factor.link[<int>HEAD_AT] = (a == 0) + 2 * (b == 0) + 3 * (c == 0)

    cdef void describe_lift(self, int word, int head, Factor* factor) noexcept nogil:
        """Fill in the factor of lifting a word out of `head`'s phrase, to the next ancestor."""
        cdef Node* nodes = self.graph.nodes
        factor.rows[0], factor.rows[1] = nodes[word].atoms, nodes[nodes[word].parent].atoms
        factor.rows[2], factor.rows[3] = nodes[head].atoms, nodes[nodes[head].parent].atoms
        factor.rows[4] = cleared_link(factor)
        factor.link[<int>STEPS] = min(nodes[word].depth - nodes[head].depth, 3)

    cdef float form_score(self, int token) noexcept nogil:
        cdef Node* node = &self.graph.nodes[word_of(token)]
        cdef Factor factor
        if node.features.form_count == 1:
            return 0
        self.describe_form(token, &factor)
        cdef float score = self.weights.forms.score(factor.rows)
        cdef int other
        if self.register_size(token) and self.weights.registers.stored is not None:
            score -= INFORMALITY_COST
        for other in range(self.register_size(token)):
            self.describe_register(token, other, &factor)
            score += self.weights.registers.score(factor.rows)
        return node.features.forms[form_of(token)].log_prior + score

    cdef float boundary_score(self, int left, int right) noexcept nogil:
        cdef Hash tokens = (<Hash>(left + 1) << 32) + right
        cdef Factor factor
        if left == NONE or right == NONE or self.linear_weight == 0:
            return 0
        cdef CachedBoundary* cached = &self.cache[mix(0, tokens) & self.cache_mask]
        if cached.tokens != tokens:
            self.describe_boundary(left, right, &factor)
            cached[0] = CachedBoundary(tokens, self.weights.boundaries.score(factor.rows))
        return cached.score

    cdef float triple_score(self, const Domain* domain, int a, int b, int c) noexcept nogil:
        cdef Factor factor
        if a == NONE or self.linear_weight == 0:
            return 0
        self.describe_triple(domain, a, b, c, &factor)
        return self.weights.triples.score(factor.rows)

    cdef Variant single(self, int token, float score) noexcept nogil:
        """The variant that is one token."""
        return Variant(score, token, token, self.form_row(token)[<int>TEXT], TEXT_BASE, NULL)

    cdef int list_items(self, int head, Domain* domain, Arena arena) except -1 nogil:
        """Fill in a domain's items and rules, with no variants and no scores."""
        cdef Node* nodes = self.graph.nodes
        cdef const Rule* rule
        cdef int size = 1
        cdef int word = nodes[head].child
        cdef int a, first, second
        while word != NONE:
            size, word = size + 1, nodes[word].sibling
        domain.size = size
        domain.items = <Item*>arena.zeroed(size, sizeof(Item))
        domain.cells = <float*>arena.zeroed(<size_t>size * size, OUTPUTS * sizeof(float))
        domain.rules = <unsigned char*>arena.zeroed(size, size)
        domain.settled, domain.only_order = NULL, NULL
        domain.before = domain.after = NONE
        domain.items[0].word, word = head, nodes[head].child
        for a in range(1, size):
            domain.items[a].word, word = word, nodes[word].sibling
        a = nodes[head].rule
        while a != NONE:
            rule = &self.graph.rules[a]
            first = 0 if rule.first == head else nodes[rule.first].item
            second = 0 if rule.second == head else nodes[rule.second].item
            domain.rules[<size_t>first * size + second], a = True, rule.next
        return 0

    cdef int add_linear(self, Domain* domain) except -1 nogil:
        """Score every arc and pair. Each one's weights are fetched while the next is hashed."""
        cdef Request requests[2]
        cdef Factor factor
        cdef int head = domain.items[0].word
        cdef Cell cell = Cell(0, 0)
        cdef Cell waiting = cell
        cdef int turn = 0
        cdef bint goes_on = True
        while goes_on:
            goes_on = next_cell(domain, &cell)
            if goes_on:
                self.describe_pair(
                    head, domain.items[cell.first].word, domain.items[cell.second].word, &factor
                )
                if cell.first == 0:
                    self.weights.arcs.request(factor.rows, &requests[turn])
                else:
                    self.weights.pairs.request(factor.rows, &requests[turn])
            turn = 1 - turn
            if waiting.first:
                self.weights.pairs.add_requested(&requests[turn], scores_of(domain, waiting))
            elif waiting.second:
                self.weights.arcs.add_requested(&requests[turn], scores_of(domain, waiting))
            waiting = cell
        return 0

    cdef int add_network(self, Domain* domain) except -1 nogil:
        """Add the networks' scores of every arc and pair, by their last encoding."""
        cdef float extra[OUTPUTS]
        cdef float* scores
        cdef Cell cell = Cell(0, 0)
        cdef int output
        while next_cell(domain, &cell):
            self.network.score(
                &self.encoding, domain.items[0].word,
                domain.items[cell.first].word, domain.items[cell.second].word, extra,
            )
            scores = scores_of(domain, cell)
            for output in range(OUTPUTS):
                scores[output] += self.network_weight * extra[output]
        return 0

    cdef int open_domain(self, int head, Domain* domain) except -1 nogil:
        """List the items, without their variants, and score every arc and pair.

        This frees the last domain's memory. The network must have encoded the sentence.
        """
        self.scratch.clear()
        self.list_items(head, domain, self.scratch)
        if self.linear_weight:
            self.add_linear(domain)
        if self.network_weight:
            self.add_network(domain)
        return 0

    cdef float order_score(self, const Domain* domain, const Placement* order) except? -1 nogil:
        """A whole order's score with its variants', worked out directly and not by the search."""
        cdef size_t count = cell_at(domain.size, domain.size, 0)
        cdef float* counts = <float*>self.scratch.zeroed(count, sizeof(float))
        cdef const Variant* variant
        cdef float score = 0
        cdef int left = domain.before
        cdef size_t cell
        cdef int i
        count_order(domain.size, order, 1, counts)
        for cell in range(count):
            score += counts[cell] * domain.cells[cell]
        for i in range(domain.size):
            variant = &domain.items[order[i].item].variants[order[i].variant]
            score += variant.score + self.boundary_score(left, variant.first)
            left = variant.last
            if i >= 2:
                score += self.triple_score(
                    domain, order[i - 2].item, order[i - 1].item, order[i].item
                )
        return score + self.boundary_score(left, domain.after)


cdef inline int next_cell(const Domain* domain, Cell* cell) except -1 nogil:
    """Go on to the next arc or pair that the rules allow and that is not settled, if any."""
    while True:
        cell.second += 1
        if cell.second == domain.size:
            cell.first, cell.second = cell.first + 1, 1
            if domain.size >= LARGE:
                check_signals()
        if cell.first == domain.size:
            return False
        if domain.settled != NULL and domain.settled[cell.first * domain.size + cell.second]:
            continue
        if cell.first == 0 or not (
            cell.first == cell.second
            or domain.rules[<size_t>cell.second * domain.size + cell.first]
        ):
            return True


cdef inline float* scores_of(Domain* domain, Cell cell) noexcept nogil:
    return domain.cells + cell_at(domain.size, cell.first, cell.second)


cdef inline Row cleared_link(Factor* factor) noexcept nogil:
    return <Row>memset(factor.link, 0, sizeof(factor.link))


cdef inline bint is_below(const Node* nodes, int word, int ancestor) noexcept nogil:
    while word > ancestor:
        word = nodes[word].parent
    return word == ancestor
