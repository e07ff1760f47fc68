"""The parts of the one model that scores order and forms."""

cpdef enum LinkAtom:
    # Of the things that a template joins, taken together: see scorer.pxi.
    TIE, ASSOCIATION, HEAD_AT, SIZES, LEVEL, TONE, STEPS,
    LINK_ATOMS

cdef int MAX_NETWORKS = 16  # Each calls the next, on the C stack.


def _roles(words, forms=""):
    """Roles in the order that the scorer passes their rows: words, forms, then the link."""
    return {
        **dict.fromkeys(words.split(), WORD_SLOTS),
        **dict.fromkeys(forms.split(), FORM_SLOTS),
        "link": slots_of(list(LinkAtom)[:LINK_ATOMS]),
    }


cdef class Weights:
    cdef Linear arcs, pairs, triples, boundaries, forms, lifts
    cdef Linear registers  # None in a model that was saved without one.
    cdef readonly list networks
    cdef NgramScorer ngrams
    cdef float network_weight, lift_threshold
    cdef bint may_filter

    def __cinit__(self, dict state, NgramScorer ngrams, bint may_filter=False):
        self.may_filter = may_filter
        self.arcs = Linear(state["arcs"], _roles("dep head grand"), 4)
        self.pairs = Linear(state["pairs"], _roles("a b head"), 4)
        self.triples = Linear(state["triples"], _roles("a b c head"), 1)
        self.boundaries = Linear(state["seams"], _roles("left right litem ritem", "lform rform"), 1)
        self.forms = Linear(state["forms"], _roles("word head subject root", "form"), 1)
        self.lifts = Linear(state["lifts"], _roles("dep parent head grand"), 1)
        if "register" in state:
            self.registers = Linear(state["register"], _roles("word other", "form"), 1)
        if len(state["networks"]) > MAX_NETWORKS:
            raise ValueError(f"more than {MAX_NETWORKS} networks")
        self.networks = []
        for member in reversed(state["networks"]):
            self.networks.insert(0, Network(member, *self.networks[:1]))
        if not self.networks or not all(["embeddings" in n for n in state["networks"]]):
            raise ValueError("a network is missing, or has no layers")
        self.ngrams = ngrams
        self.network_weight = state["network_share"]
        self.lift_threshold = state["lift_threshold"]

    def linear_parts(self):
        return {
            "arcs": self.arcs, "pairs": self.pairs, "triples": self.triples,
            "seams": self.boundaries, "forms": self.forms, "lifts": self.lifts,
        } | ({} if self.registers is None else {"register": self.registers})

    def snapshot(self):
        """The exact state of learning, from which it can go on as if it had not stopped."""
        saved = {name: part.snapshot() for name, part in self.linear_parts().items()}
        return {**saved, "networks": [network.snapshot() for network in self.networks]}

    def restore(self, dict saved not None):
        """Go on from a snapshot. The weights must not have learned anything yet."""
        for name, part in self.linear_parts().items():
            part.restore(saved[name])
        for network, own in zip(self.networks, saved["networks"], strict=True):
            network.restore(own)
