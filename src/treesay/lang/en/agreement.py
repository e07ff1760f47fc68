"""Subject-verb agreement in a phrase that is being built."""

import re

from treesay.compose.nodes import Node
from treesay.lang.en import numerals

Values = dict[str, str]

SINGULAR, PLURAL = {"Number": "Sing", "Person": "3"}, {"Number": "Plur", "Person": "3"}

_PARTITIVE = re.compile(
    "a lot|a number|all|any|enough|lots|majority|more|most|none|plenty|remainder|rest|some"
)
_PARTITIVE_WITH_A = re.compile(
    "bunch|couple|dozen|few|fraction|handful|lot|minority|number|percentage|proportion|total"
)


def values_of(subject: Node, is_after_verb: bool = False) -> Values:
    """The number and person that a subject gives its verb."""
    conjuncts = [child for child in subject.children if child.deprel == "conj"]
    if conjuncts:
        words = {child.lemma for child in conjuncts[-1].children if child.deprel == "cc"}
        if not words.isdisjoint(("or", "nor", "and/or", "but also")) and not is_after_verb:
            return values_of(conjuncts[-1])
        is_each = any(child.lemma in ("each", "every") for child in subject.children)
        if not words.isdisjoint(("and", "&")) and not is_each:
            return PLURAL
    if whole := _whole(subject):
        own = values_of(whole)
        return PLURAL if own["Number"] == "Plur" or own["Person"] == "2" else SINGULAR
    features = subject.features
    return {"Number": features.get("Number", "Sing"), "Person": features.get("Person", "3")}


def subject_of(clause: Node) -> Node | None:
    return next((child for child in clause.children if child.deprel.startswith("nsubj")), None)


def agree(clause: Node, values: Values) -> None:
    """Give these values to a clause's finite verb and its conjuncts', where they have none yet."""
    for node in [clause, *(child for child in clause.children if child.upos == "AUX")]:
        if node.features.get("Mood") == "Ind":
            node.features = values | node.features
    for child in clause.children:
        if child.deprel == "conj":
            agree(child, values)


def _whole(part: Node) -> Node | None:
    """The noun after *of*, if the verb goes by it: *most of the pumps*, *a third of the land*."""
    for child in part.children:
        if child.deprel == "nmod" and any(word.lemma == "of" for word in child.children):
            own = {word.lemma for word in part.children}
            is_share = numerals.is_share(part.lemma) and "the" not in own  # The first half.
            is_quantity = "a" in own and _PARTITIVE_WITH_A.fullmatch(part.lemma)
            is_part = is_share or is_quantity or _PARTITIVE.fullmatch(part.lemma.lower())
            return child if is_part else None
    return None
