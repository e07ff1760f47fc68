"""The joint search: bottom-up, one beam for each domain, over order and forms together.

As in Song et al. 2014, every candidate form enters the search as a leaf, and one model scores
order and forms. A subtree hands up several variants that differ in their edge tokens, so its
context can still choose between them.
"""

from libc.math cimport INFINITY

from treesay.order.beam cimport Beam, Limits
from treesay.order.domain cimport Domain, Item, Piece, Variant, form_of, token_of
from treesay.order.entry cimport Entry
from treesay.order.graph cimport NONE, Graph, Node
from treesay.order.lifting cimport lift
from treesay.order.reference cimport Reference
from treesay.order.scorer cimport Scorer
from treesay.order.weights cimport Weights

MAX_BEAM = 10_000


cdef class Search:
    cdef Scorer scorer
    cdef Beam beam
    cdef Limits inner, outer  # For the domains below the root, and for the root's.
    cdef Item* forms    # By word: the word alone.
    cdef Item* phrases  # By word: its subtree.

    def __cinit__(self, Weights weights, Graph graph, int beam_size, int count):
        if not (1 <= beam_size <= MAX_BEAM and 1 <= count <= MAX_BEAM):
            raise ValueError(f"the beam and the number of results must be from 1 to {MAX_BEAM}")
        self.scorer = Scorer(weights, graph)
        self.beam = Beam(self.scorer)
        # One setting widens everything. A list of results cannot know how low its last may score.
        self.inner = Limits(
            beam=max(beam_size, 2 * count),
            margin=4 + beam_size / 4.0 if count == 1 else INFINITY,
            per_state=count,
            results=(beam_size + 3) // 4 + count - 1,
        )
        self.outer = self.inner
        self.outer.results = count
        self.forms = <Item*>graph.arena.take(2 * graph.size, sizeof(Item))
        self.phrases = self.forms + graph.size

    cdef int run(self, bint may_cross) except -1 nogil:
        cdef int size = self.scorer.graph.size
        cdef int word
        for word in range(size):
            self.list_forms(word)
        if may_cross:
            lift(self.scorer)
        self.scorer.network.encode(self.scorer.graph, &self.scorer.encoding, False)
        for word in reversed(range(size)):
            if word and self.scorer.graph.nodes[word].child == NONE:
                self.phrases[word] = self.forms[word]
            else:
                self.order(word)
        return 0

    cdef int list_forms(self, int word) except -1 nogil:
        cdef int count = self.scorer.graph.nodes[word].given.form_count
        cdef Variant* variants = <Variant*>self.scorer.graph.arena.take(count, sizeof(Variant))
        cdef float score
        cdef int form, at
        for form in range(count):
            score = self.scorer.form_score(token_of(word, form))
            at = form
            while at and variants[at - 1].score < score:
                variants[at] = variants[at - 1]
                at -= 1
            variants[at] = self.scorer.single(token_of(word, form), score)
        self.forms[word] = Item(word, count, variants)
        return 0

    cdef int order(self, int head) except -1 nogil:
        cdef Domain domain
        cdef Item* phrase = &self.phrases[head]
        cdef int i, at
        self.scorer.open_domain(head, &domain)
        domain.items[0] = self.forms[head]
        for i in range(1, domain.size):
            domain.items[i] = self.phrases[domain.items[i].word]
        if head == 0:
            domain.before = domain.after = token_of(self.scorer.graph.size, 0)
        self.beam.limits = self.inner if head else self.outer
        phrase.word = head
        phrase.variant_count = self.beam.search(&domain, &phrase.variants)
        # From here on a piece names a word, so that it outlives the domain.
        for i in range(phrase.variant_count):
            for at in range(domain.size):
                phrase.variants[i].pieces[at].item = (
                    domain.items[phrase.variants[i].pieces[at].item].word
                )
        return 0

    cdef tuple read_out(self, int rank):
        """One of the root's variants: its score, the input's indices in order, and their forms."""
        cdef Graph graph = self.scorer.graph
        cdef const Node* nodes = graph.nodes
        cdef int* starts = <int*>self.scorer.scratch.take(2 * graph.size, sizeof(int))
        cdef int* chosen = starts + graph.size
        cdef const Variant* variant
        cdef const Piece* piece
        cdef int word, at, token
        cdef list order = [0] * graph.size
        cdef list forms = [""] * graph.size
        starts[0], chosen[0] = 0, rank
        for word in range(graph.size):
            variant = &self.phrases[word].variants[chosen[word]]
            at = starts[word]
            token, piece = variant.first, variant.pieces
            while piece != NULL and at < starts[word] + nodes[word].size:
                if piece.item == word:
                    token = self.forms[word].variants[piece.variant].first
                    chosen[word] = at - starts[word]
                    at += 1
                else:
                    starts[piece.item], chosen[piece.item] = at, piece.variant
                    at += nodes[piece.item].size
                piece += 1
            at = starts[word] + (chosen[word] if piece != NULL else 0)
            order[at] = nodes[word].source
            forms[at] = (<Entry>graph.entries[nodes[word].source]).spellings[form_of(token)]
        return self.phrases[0].variants[rank].score, order, forms


def best_sentences(
    Weights weights not None, Graph graph not None, int beam_size, int count, bint may_cross=True
):
    """Up to `count` (score, order, forms) triples, best first. This may lift words in `graph`."""
    cdef Search search = Search(weights, graph, beam_size, count)
    with nogil:
        search.run(may_cross)
    return [search.read_out(rank) for rank in range(search.phrases[0].variant_count)]


def sentence_score(Weights weights not None, Graph graph not None, order, forms):
    """A sentence's score, worked out with no search. `forms` are candidate numbers."""
    cdef Scorer scorer = Scorer(weights, graph)
    cdef Reference reference = Reference(scorer, order, forms)
    cdef Domain domain
    cdef const Piece* pieces
    cdef float score = 0
    cdef int word
    for word in range(graph.size):
        score += scorer.form_score(reference.tokens[word])
    reference.arrange()
    scorer.network.encode(graph, &scorer.encoding, False)
    for word in range(graph.size):
        if word == 0 or graph.nodes[word].child != NONE:
            pieces = reference.open_domain(word, &domain)
            score += scorer.order_score(&domain, pieces)
    return score
