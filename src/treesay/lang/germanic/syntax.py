"""What the rules ask of a node: its verbs, and whether it is a clause, a question or definite."""

from treesay.compose.nodes import Node
from treesay.compose.nodes import dependents as dependents
from treesay.core.ud import base_relation
from treesay.lang.germanic.tables import Determiner, Tables

NOMINAL_TAGS = ("NOUN", "PROPN", "PRON", "NUM", "DET", "SYM", "X")

_WITHIN_PHRASE = ("det", "amod", "advmod", "nummod")
CLAUSAL = ("ccomp", "advcl", "csubj", "parataxis")


def verbs_of(head: Node, tables: Tables) -> list[Node]:
    """A clause's verbs, each before the one that it governs: *wird haben kommen müssen*."""
    verbs, own = tables.verbs, [head] if head.upos in ("VERB", "AUX") else []
    if not (auxiliaries := dependents(head, "aux", "cop")):
        return own

    def depth(verb: Node) -> int:
        if is_finite(verb):
            return 0
        if verb is head or verb.deprel == "cop":
            return 5
        if verb.deprel == "aux:pass":
            return 4
        return 1 if verb.lemma == verbs.future else 3 if verb.lemma in verbs.modals else 2

    return sorted(auxiliaries + own, key=depth)


def is_verb_group(head: Node) -> bool:
    """Whether an infinitive is just its verbs, and so has no comma: *er versucht zu schlafen*."""
    return len(dependents(head, "mark", "aux", "compound")) == len(head.children)


def is_finite(verb: Node) -> bool:
    return verb.features.get("VerbForm") == "Fin"


def whole_lemma(head: Node) -> str:
    """A verb's lemma with its separable particle, where that is a word of its own."""
    particles = [child.lemma for child in head.children if child.deprel == "compound:prt"]
    return "".join(particles[:1]) + head.lemma


def preposition(node: Node) -> str:
    """The lemma of the preposition that governs a phrase, or nothing."""
    markers = sorted(child.lemma.lower() for child in dependents(node, "case"))
    return markers[-1] if markers else ""


def determiner(noun: Node, tables: Tables) -> Determiner | None:
    """The determiner that settles the declension of a noun's adjectives: *all mein*, *mein*."""
    own = (tables.determiners.get(child.lemma) for child in determiners(noun))
    by_strength = ("Mixed", "Weak", "Strong")
    return min(filter(None, own), key=lambda d: by_strength.index(d.declension), default=None)


def determiners(noun: Node) -> list[Node]:
    """A noun's articles, demonstratives, quantifiers and possessive pronouns."""
    return [
        child
        for child in noun.children
        if base_relation(child.deprel) == "det"
        or (child.deprel == "nmod:poss" and child.upos in ("PRON", "DET"))
    ]


def is_attribute(node: Node) -> bool:
    """Whether a word stands before its noun and agrees. A bare participle clause does."""
    is_bare = not dependents(node, "aux", "cop", "mark", "punct", "nsubj")
    is_participle = node.upos == "ADJ" or node.features.get("VerbForm") == "Part"
    return node.deprel == "amod" or (node.deprel == "acl" and is_bare and is_participle)


def is_definite(node: Node, tables: Tables) -> bool:
    """Whether a noun phrase names something known, which puts it before the negator."""
    if node.upos == "PRON":
        negatives = tables.negative_pronouns
        return node.lemma not in (*negatives, *negatives.values())
    if own := determiner(node, tables):
        return own.is_definite
    return node.upos == "PROPN" or any(child.deprel == "nmod:poss" for child in node.children)


def is_personal(node: Node, tables: Tables) -> bool:
    """Whether a phrase is just a personal or reflexive pronoun."""
    if node.upos != "PRON" or any(child.deprel != "cop" for child in node.children):
        return False
    is_marked = node.features.get("PronType") == "Prs" or node.lemma == tables.reflexive
    return is_marked or tables.pronoun(node.lemma, node.features) is not None


def is_reflexive(node: Node) -> bool:
    return node.features.get("Reflex") == "Yes" or node.deprel == "expl:pv"


def is_relative(node: Node) -> bool:
    return "Rel" in node.features.get("PronType", "") and node.features["PronType"] != "Dem,Rel"


def relative_word(clause: Node) -> Node | None:
    """A relative clause's own relative word, and not that of a clause inside it."""
    waiting = [clause]
    for node in waiting:
        if is_relative(node):
            return node
        waiting += [child for child in node.children if base_relation(child.deprel) != "acl"]
    return None


def is_wh(node: Node, tables: Tables) -> bool:
    """Whether a phrase has an interrogative or relative word, other than in a clause inside it."""
    if is_wh_word(node, tables):
        return True
    inner = [*dependents(node, *_WITHIN_PHRASE), *determiners(node)]
    return not verbs_of(node, tables) and any(is_wh(child, tables) for child in inner)


def is_wh_word(node: Node, tables: Tables) -> bool:
    kind = node.features.get("PronType")
    return is_relative(node) or (node.lemma in tables.wh_words and kind not in ("Ind", "Dem"))


def is_temporal(node: Node, tables: Tables) -> bool:
    """Whether an adverbial says when: *morgen*, *am Montag*, *seit dem Krieg*."""
    adverbials = tables.adverbials
    if node.upos in ("ADV", "ADJ"):
        return node.lemma in adverbials.time
    is_year = node.upos == "NUM" and node.lemma.isdigit() and len(node.lemma) == 4
    marker = preposition(node)
    may_date = not marker or marker in adverbials.dating_prepositions
    is_date = may_date and (is_year or node.lemma in adverbials.time_nouns)
    return is_date or marker in adverbials.time_prepositions


def has_plural_count(noun: Node, tables: Tables) -> bool:
    """Whether a noun has a numeral other than one."""
    return any(
        word.features.get("Number", "Sing" if word.lemma.lstrip("-") in tables.one else "")
        != "Sing"
        for first in dependents(noun, "nummod")
        for word in (first, *dependents(first, "conj"))
    )


def is_measure(node: Node, tables: Tables) -> bool:
    """Whether a phrase says how much or how long: *3 Tage*, *einen Meter*, *5 km*."""
    units = tables.adverbials.time_nouns, tables.measures, tables.numerals.units
    is_one = [word.lemma for word in determiners(node)] == [tables.indefinite]
    is_counted = is_one or bool(dependents(node, "nummod"))
    return node.upos == "NUM" or (is_counted and any(node.lemma in own for own in units))
