"""The case that a phrase takes from its verb, its preposition or its place."""

from treesay.compose.nodes import Node
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.tables import Tables

_BY_RELATION = {"iobj": "Dat", "nmod": "Gen", "obl": "Acc"}


def governed_case(node: Node, head: Node | None, tables: Tables) -> str:
    """The case of a noun phrase that is no conjunct or apposition."""
    relation = base_relation(node.deprel)
    if marker := syntax.preposition(node):
        return _after_preposition(marker, node, head, tables)
    if head is None or syntax.dependents(node, "cop"):
        return "Nom"
    if syntax.is_reflexive(node):
        return _of_reflexive(node, head, tables)
    if relation == "obj":
        return object_case(node, head, tables)
    if relation == "iobj" and syntax.whole_lemma(head) in tables.verbs.two_accusatives:
        return "Acc"
    if relation == "xcomp":
        return "Acc" if syntax.dependents(head, "obj") else "Nom"
    return "Dat" if node.deprel == "obl:arg" else _BY_RELATION.get(relation, "Nom")


def object_case(node: Node, head: Node, tables: Tables) -> str:
    """The case of a clause's only object, or of the second of two."""
    verbs, lemma = tables.verbs, syntax.whole_lemma(head)
    others = [child for child in head.children if child is not node]
    if not tables.has_case or any(child.deprel == "iobj" for child in others):
        return "Acc"
    if head.upos != "VERB":  # Er ist dem Vater ähnlich, but drei Jahre alt.
        return (
            "Acc" if syntax.dependents(node, "nummod") or syntax.is_measure(node, tables) else "Dat"
        )
    if any(map(syntax.is_reflexive, others)):
        if lemma in verbs.reflexive_with_genitive:
            return "Gen"
        return "Dat" if lemma in verbs.reflexive_with_dative else "Acc"
    is_person = node.upos == "PROPN" or (syntax.is_personal(node, tables) and node.lemma != "es")
    has_content = bool(syntax.dependents(head, "ccomp", "xcomp"))
    is_addressed = has_content or (is_person and lemma not in verbs.showing)
    if lemma in verbs.dative or (lemma in verbs.addressing | verbs.showing and is_addressed):
        return "Dat"
    return "Gen" if lemma in verbs.genitive else "Acc"


def _of_reflexive(node: Node, head: Node, tables: Tables) -> str:
    """*Ich wasche mich*, but *ich wasche mir die Hände*."""
    verbs, lemma = tables.verbs, syntax.whole_lemma(head)
    objects = [other for other in syntax.dependents(head, "obj") if other is not node]
    has_accusative = any(object_case(other, head, tables) == "Acc" for other in objects)
    has_content = lemma in verbs.addressing and syntax.dependents(head, "ccomp")
    is_dative = has_accusative or has_content or lemma in verbs.dative | verbs.dative_reflexive
    return "Dat" if is_dative else "Acc"


def _after_preposition(marker: str, node: Node, head: Node | None, tables: Tables) -> str:
    prepositions = tables.prepositions
    governor = syntax.whole_lemma(head) if head and not syntax.dependents(node, "cop") else ""
    is_governed = governor in prepositions.accusative_after.get(marker, ())
    if is_governed and not syntax.is_temporal(node, tables):
        return "Acc"
    case = prepositions.cases.get(marker, prepositions.usual_case)
    # Where no word can show the genitive, the dative stands in: wegen Unfällen, wegen mir.
    return "Dat" if case == "Gen" and not syntax.dependents(node, "det", "amod") else case
