"""The parts of the one model that scores order and forms."""

cpdef enum LinkAtom:
    # Of the things that a template joins, taken together: see scorer.pxi.
    TIE, ASSOCIATION, HEAD_AT, SIZES, LEVEL, TONE, STEPS,
    LINK_ATOMS

cdef int MOST_NETWORKS = 16  # Each calls the next, on the C stack.


def _roles(words, forms=""):
    """Roles in the order that the scorer passes their rows: words, forms, then the link."""
    return {
        **dict.fromkeys(words.split(), WORD_SLOTS),
        **dict.fromkeys(forms.split(), FORM_SLOTS),
        "link": slots_of(list(LinkAtom)[:LINK_ATOMS]),
    }


cdef class Weights:
    cdef Linear arcs, pairs, triples, seams, forms, lifts
    cdef readonly list networks
    cdef NgramScorer ngrams
    cdef float network_share, lift_threshold

    def __cinit__(self, dict state, NgramScorer ngrams):
        self.arcs = Linear(state["arcs"], _roles("dep head grand"), 4)
        self.pairs = Linear(state["pairs"], _roles("a b head"), 4)
        self.triples = Linear(state["triples"], _roles("a b c head"), 1)
        self.seams = Linear(state["seams"], _roles("left right litem ritem", "lform rform"), 1)
        self.forms = Linear(state["forms"], _roles("word head subject root", "form"), 1)
        self.lifts = Linear(state["lifts"], _roles("dep parent head grand"), 1)
        if len(state["networks"]) > MOST_NETWORKS:
            raise ValueError(f"more than {MOST_NETWORKS} networks")
        self.networks = []
        for member in reversed(state["networks"]):
            self.networks.insert(0, Network(member, *self.networks[:1]))
        if not self.networks or not all(["embeddings" in n for n in state["networks"]]):
            raise ValueError("a network is missing, or has no layers")
        self.ngrams = ngrams
        self.network_share = state["network_share"]
        self.lift_threshold = state["lift_threshold"]

    def linear_parts(self):
        return {
            "arcs": self.arcs, "pairs": self.pairs, "triples": self.triples,
            "seams": self.seams, "forms": self.forms, "lifts": self.lifts,
        }
