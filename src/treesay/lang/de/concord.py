"""Agreement in German trees: the noun phrase's case, gender, number and adjective endings."""

from treesay.lang.und.concord import Concord, modified_by, take
from treesay.lang.und.nodes import Node

_MIXED = frozenset({"ein", "kein", "mein", "dein", "sein", "ihr", "unser", "euer"})
_WEAK = frozenset(
    {"der", "dieser", "jener", "jeder", "alle", "beide", "welcher", "solcher", "derselbe"}
)
_BARE_INFINITIVE = frozenset({"lassen", "sehen", "hören", "gehen", "bleiben", "lernen", "kommen"})
_GOVERNED = ("xcomp", "ccomp", "csubj", "acl", "advcl")


class GermanConcord(Concord):
    additive = frozenset({"und", "sowie"})
    presenters = frozenset({"es", "der", "das", "dieser", "was"})

    def values(self, nominal: Node) -> dict[str, str]:
        """The polite *Sie* takes the third person plural."""
        values = super().values(nominal)
        return values | {"Number": "Plur", "Person": "3"} if "Polite" in values else values

    def decline(self, node: Node) -> None:
        if node.features.get("VerbForm") == "Inf":
            if _lacks_its_zu(node):
                node.assume("InfForm=Zu")
            return
        noun = modified_by(node)
        if noun is None or node.upos not in ("DET", "ADJ") or node.relation == "acl":
            return
        values = self.values(noun)
        if values.get("Number") == "Plur":
            take(node, values, "Case", "Number")
        else:
            take(node, values, "Case", "Gender", "Number")
        if node.features.get("Number") == "Plur":
            node.drop("Gender")
        if node.upos == "ADJ" and "Case" in node.features:
            node.features["Declension"] = _declension(noun)


def _declension(noun: Node) -> str:
    """How much of the ending the determiner has already shown. A conjunct may share one."""
    determiners = {word.lemma.lower() for word in noun.of("det")}
    if determiners & _MIXED:
        return "Mixed"
    return "Weak" if determiners & _WEAK else "Strong"


def _lacks_its_zu(verb: Node) -> bool:
    """Whether an infinitive needs *zu* and has none, since it is inside it: *aufzustehen*."""
    first = verb.first_conjunct
    is_marked = any(word.lemma == "zu" for word in verb.of("mark"))
    is_bare = verb.upos == "AUX" or verb.of("aux") or first.of("aux")
    return (
        not (is_marked or is_bare)
        and first.relation in _GOVERNED
        and not (first.head and first.head.lemma in _BARE_INFINITIVE)
    )
