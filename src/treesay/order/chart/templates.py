"""Feature templates for the chart searches and the classifier, as the papers' tables give them.

`{a, b} c` stands for `a c` and `b c`. The papers' WORD is `text` and their POS is `xpos`, which is
UPOS where there is no XPOS. Atoms are those of the fast search. Each line is scored, and
remembered, as a whole. Templates apply at these events:

leaf      A leaf is taken. `word` and `form` are it; `head`, `grand`, `subject` and `root` are the
          words that the input puts around it.
modifier  The same, once for each known dependent `x`.
arc       `m` is attached to `h`. `s` is its nearest sibling on that side and `s2` the next; `ml`
          and `mr` are its outermost dependents; `hn` and `mn` are the words beside `h` and `m` that
          face the other; `l3 l2 l1 r1 r2 r3` are the words around the new boundary.
between   The same, once for each tag `x` between `h` and `m`.
waiting   The same, once for each known dependent `x` that `h` still lacks.
finished  `m` can take no more dependents.
sentence  All words are used. `m` is the root, `r1 r2 r3` the first words and `l3 l2 l1` the last.

The shift-reduce search has three more events. In all, `b` and `b2` head the stack's second and
third phrases, and `link.rest` counts the words to come.

shift   `r1` is said after `l3 l2 l1`. `h` heads the top phrase, with `ml` and `mr` outermost.
enter   The known subtree of `m` begins, on the side `link.dir` of its head `h`.
passed  It begins, or its head is said, before that of a known dependent `x` of `h`.
"""

import re
from itertools import product

from treesay.order.beam import templates as joint

Groups = dict[str, list[list[str]]]


def _expand(line: str) -> list[str]:
    choices = [part.strip("{}").split(",") for part in re.split(r"(\{.*?\})", line)]
    return [" ".join(" ".join(parts).split()) for parts in product(*choices)]


def groups(**events: str) -> Groups:
    """Each event's groups of templates: one a line, unless a semicolon joins lines."""
    return {
        event: [
            [template for line in group.split(";") for template in _expand(line)]
            for group in text.replace(";\n", ";").strip().splitlines()
        ]
        for event, text in events.items()
    }


def together(*parts: Groups) -> Groups:
    events = dict.fromkeys(event for part in parts for event in part)
    return {event: [group for part in parts for group in part.get(event, [])] for event in events}


def _with_labels(given: Groups) -> Groups:
    """The templates, and those with a direction again with the label (Zhang and Clark 2015)."""
    return {
        event: [group + [f"{t} m.deprel" for t in group if "link.dir" in t] for group in listed]
        for event, listed in given.items()
    }


ZHANG_2013 = _with_labels(
    groups(
        arc="""
        {h.text h.xpos, h.text, h.xpos} link.size
        {h.text h.xpos, h.text, h.xpos, m.text m.xpos, m.text, m.xpos} link.dir;
            {h.text h.xpos, h.xpos} {m.text m.xpos, m.xpos} link.dir
        {h.text h.xpos, h.text, h.xpos, m.text m.xpos, m.text, m.xpos} link.dist;
            {h.text h.xpos, h.xpos} {m.text m.xpos, m.xpos} link.dist
        h.xpos m.xpos hn.xpos mn.xpos link.dir
        {h.text, h.xpos} m.xpos {ml.xpos, mr.xpos} link.dir
        h.xpos m.xpos s.xpos link.dir; {h.text, h.xpos, m.text, m.xpos} {s.text, s.xpos} link.dir
        {h.text, h.xpos} m.xpos s.xpos s2.xpos link.dir
        {l1.text, l1.xpos} {r1.text, r1.xpos}
        l2.text l1.text r1.text; l2.xpos {l1.xpos, l1.text} r1.xpos
        l1.text r1.text r2.text; l1.xpos {r1.xpos, r1.text} r2.xpos
        """,
        between="h.xpos m.xpos x.xpos link.dir",
        finished="""
        {m.text m.xpos, m.xpos} {ml.text ml.xpos, ml.xpos, mr.text mr.xpos, mr.xpos};
            {m.text m.xpos, m.xpos} {link.lefts, link.rights, link.lefts link.rights}
        """,
        sentence="""
        r1.text {, r2.text}; r1.xpos {, r2.xpos, r2.xpos r3.xpos}
        l1.text {, l2.text}; l1.xpos {, l2.xpos, l2.xpos l3.xpos}
        """,
    )
)

SONG_TABLE_3 = groups(
    arc="""
    h.text m.text s.text {, s2.text} link.dir; h.xpos m.xpos s.xpos {, s2.xpos} link.dir;
        h.deprel m.deprel s.deprel {, s2.deprel} link.dir
    h.text m.text {ml.text, mr.text}; h.xpos m.xpos {ml.xpos, mr.xpos};
        h.deprel m.deprel {ml.deprel, mr.deprel}
    l1.text r1.text {l3.text l2.text, l2.text r2.text, r2.text r3.text};
        l1.xpos r1.xpos {l3.xpos l2.xpos, l2.xpos r2.xpos, r2.xpos r3.xpos}
    """
)

SONG_TABLE_2 = groups(
    leaf="""
    word.text {word.xpos, word.deprel, word.xpos word.deprel};
        word.text {head.lemma, head.lemma grand.lemma, head.xpos, head.xpos grand.xpos}
    """,
    modifier="word.text {x.lemma, x.xpos}",
)

# The paper's rules offer only forms that are possible. A learned inflector also offers guesses,
# so every system is told how likely each is.
PRIORS = groups(
    leaf="form.odds form.evidence {, form.attested}; form.attested word.upos; form.tag; form.text"
)

# What the fast search knows about a form, in its tree and between its neighbours.
FORMS_IN_TREE: Groups = {"leaf": [joint.FORMS]}
FORMS_AT_BOUNDARIES = groups(
    arc="""
    l1.text {r1.first1, r1.first2, r1.onset, r1.onset r1.outline, r1.edit};
        l1.edit {r1.onset, r1.upos}; l1.last2 r1.last2 l1.upos r1.upos; l1.closed r1.edit
    """
)

# The papers' features see only what is built, so they like "the dog" while "big" is left over.
LOOKAHEAD = groups(
    waiting="""
    link.dir m.deprel x.deprel {, h.upos, m.xpos x.xpos, m.marker x.marker, m.size x.size};
        link.dir m.deprel x.deprel {m.lemma, x.lemma, h.lemma, m.closed x.closed m.hint x.hint};
        link.dir m.relation x.relation {m.wh x.wh, h.mood h.wh}
    """,
    arc="""
    link.dir m.deprel {m.size h.upos, m.marker, m.marker h.lemma, m.punct, m.relations, m.wh};
        link.dir m.deprel {m.feats m.upos, m.upos h.upos h.deprel, m.shape h.shape, m.ending};
        link.dir m.deprel m.closed {h.relations, h.mood h.wh, h.cc h.marker, h.deprel m.twins}
    """,
)

PAPER = together(ZHANG_2013, SONG_TABLE_3, PRIORS)
EXTENDED = together(PAPER, LOOKAHEAD, FORMS_IN_TREE, FORMS_AT_BOUNDARIES)


_BOUNDARIES = """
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

SHIFT_REDUCE = together(_TREES, groups(shift=_BOUNDARIES), _MOVES)

# With no tree to limit it, the best-first search scores too many hypotheses for the paper's set.
BEST_FIRST = together(
    _TREES,
    groups(arc=_BOUNDARIES),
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
