"""The English adverbs that stand among a clause's verbs. The classes' members are model-written."""

from treesay.compose.nodes import RIGHT, Node
from treesay.lang.en.fields import Clause

# They are outside a negation: she still does not know.
_BEFORE_NOT = (
    "allegedly almost also apparently certainly clearly definitely evidently nearly obviously "
    "perhaps possibly presumably probably reportedly simply sometimes still therefore thus"
)
_AFTER_NOT = (
    "actually already always barely currently eventually ever finally formerly generally hardly "
    "initially merely never normally often originally previously quite rarely really scarcely "
    "seldom subsequently traditionally typically ultimately usually"
)
# They go directly before the main verb: it has been largely rebuilt.
_BEFORE_VERB = "largely narrowly"
# Likewise, but only in a passive: it is widely used, but they travel widely.
_BEFORE_PARTICIPLE = (
    "badly best chiefly closely commonly completely entirely formally frequently fully heavily "
    "highly mainly mostly officially partially partly primarily seriously severely well widely"
)
# Their place changes their sense, or is a matter of usage. The model chooses it.
_FREE = frozenset(["even", "just", "not", "now", "once", "only", "soon", "then"])

_OUTER, _INNER, _CLOSE, _IN_PASSIVE = (
    frozenset(text.split()) for text in (_BEFORE_NOT, _AFTER_NOT, _BEFORE_VERB, _BEFORE_PARTICIPLE)
)

MEDIAL = _OUTER | _INNER | _CLOSE | _FREE | {"no longer"}
"""Other adverbs go where they are given."""

PLAIN = MEDIAL.union(
    ["again", "here", "how", "today", "tomorrow", "tonight", "twice", "when", "where", "why"],
    ["yesterday"],
)
"""The strings that a clause takes as adverbs."""

OF_POSITION = frozenset(
    ["ahead", "asleep", "awake", "below", "down", "flat", "here", "low", "nearby", "still", "there"]
) | {"where"}


def is_medial(adverb: Node, is_passive: bool) -> bool:
    return adverb.lemma in MEDIAL or (is_passive and adverb.lemma in _IN_PASSIVE)


def place(adverb: Node, head: Node, first: Node, is_negated: bool) -> None:
    """Give a medial adverb its field. `first` is the first verb of the clause."""
    lemma, is_finite = adverb.lemma, first.features["VerbForm"] == "Fin"
    if lemma in _FREE:
        return
    if lemma in _OUTER and is_negated:
        has_do = first.lemma == "do" and first is not head
        adverb.place(Clause.BEFORE_OPERATOR if has_do else Clause.OUTER_ADVERB)
    elif first.features.get("Mood") == "Imp" and not is_negated:
        adverb.place(Clause.BEFORE_OPERATOR)
    elif lemma == "never" and (not is_finite or first.lemma == "ought"):
        adverb.place(Clause.NEGATION)
    else:
        is_close = lemma in _CLOSE or lemma in _IN_PASSIVE
        adverb.place(Clause.NON_FINITE_VERBS, 2 if is_close else -1)
    if first is head and head.lemma == "be" and first.features.get("Mood") == "Ind":
        adverb.side = RIGHT  # There is also a park.
