"""Feature templates for partial trees, written as in `bestfirst/templates.py`.

The left-to-right search has three more events. In all, `b` and `b2` head the stack's second and
third phrases, and `link.rest` counts the words to come.

shift   `r1` is said after `l3 l2 l1`. `h` heads the top phrase, with `ml` and `mr` outermost.
enter   The known subtree of `m` begins, on the side `link.dir` of its head `h`.
passed  It begins, or its head is said, before that of a known dependent `x` of `h`.
"""

from treesay.order.bestfirst.templates import LOOKAHEAD, groups, together

_SEAMS = """
    {l1.text, l1.xpos} {r1.text, r1.xpos}; l1.text r1.onset; l1.xpos l1.closed r1.xpos r1.closed
    l2.xpos l1.xpos r1.xpos; l2.closed l1.closed l1.xpos r1.xpos r1.closed
    link.bigram {, l1.upos r1.upos, link.ngram, link.words}; link.ngram;
        link.association {, link.bigram}
    l1.deprel r1.deprel {l1.upos r1.upos, l1.closed r1.closed}
    """

_TREES = groups(
    leaf="form.odds {, word.xpos}; form.text word.xpos; word.xpos link.words",
    arc="""
    {h.xpos m.xpos, h.lemma m.xpos, h.xpos m.text, h.lemma m.lemma, h.upos m.upos} link.dir
    h.xpos m.xpos link.dir {link.dist, link.msize}
    link.dir {h.xpos m.xpos s.xpos, h.upos m.closed s.closed, h.upos m.upos s.upos s2.upos}
    {h.upos, h.lemma} m.upos ml.closed link.dir; h.upos m.upos ml.upos mr.upos link.dir
    link.dir m.deprel {m.upos h.upos, s.deprel, link.dist, ml.deprel mr.deprel}
    """,
    finished="""
    m.xpos {ml.xpos, mr.xpos, ml.closed, link.lefts, link.rights};
        m.lemma {ml.closed, link.lefts, mr.upos};
        m.deprel {ml.deprel, mr.deprel, ml.closed m.marker}
    """,
    sentence="l1.text {, r1.text}; l1.xpos {, l2.xpos}; m.xpos link.words",
)

_MOVES = groups(
    arc="h.xpos m.xpos link.dir {link.rest, b.xpos}",
    shift="""
    r1.xpos r1.closed {link.rest, link.depth}
    h.xpos {r1.xpos, r1.lemma, b.xpos r1.xpos, ml.upos mr.upos r1.xpos};
        h.lemma {r1.xpos, r1.lemma}; b.lemma h.upos r1.upos; h.deprel r1.deprel r1.upos
    """,
    enter="""
    link.dir m.deprel {, m.xpos h.xpos, m.lemma, m.size h.upos, m.marker, m.marker h.lemma};
        link.dir m.deprel {m.punct, m.wh, m.closed h.mood h.wh, m.upos h.upos h.deprel};
        link.dir m.deprel m.shape h.shape
    """,
    passed="""
    link.dir m.deprel x.deprel {, h.upos, m.xpos x.xpos, m.marker x.marker, m.size x.size};
        link.dir m.deprel x.deprel {m.lemma, x.lemma, h.lemma, m.closed x.closed};
        link.dir m.relation x.relation {m.wh x.wh, h.mood h.wh};
        link.dir x.deprel {x.xpos h.xpos, x.lemma, x.marker, x.size h.upos}
    """,
)

SWEEP = together(_TREES, groups(shift=_SEAMS), _MOVES)

# With no tree to limit it, the best-first search scores too many hypotheses for the paper's set.
BEST_FIRST = together(
    _TREES,
    groups(arc=_SEAMS),
    groups(arc="l1.xpos r1.xpos {r2.xpos, r2.closed}", sentence="r1.text; r1.xpos {, r2.xpos}"),
    LOOKAHEAD,
)

LABELS = groups(
    leaf="word.deprel {word.lemma, word.xpos head.xpos, word.upos head.lemma, word.feats}",
    modifier="word.deprel head.upos {x.upos, x.closed}",
    arc="""
    m.deprel link.dir {m.upos h.upos link.dist, m.closed h.xpos, s.closed s.upos, ml.closed};
        m.deprel link.dir {m.upos s.deprel, m.shape h.shape}
    """,
)
