from enum import auto
from itertools import count

from treesay.compose.nodes import LEFT, ClauseField, Node, PhraseField, flatten


class Topology(ClauseField):
    PREFIELD = auto()
    LEFT_BRACKET = auto()
    MIDDLE_FIELD = auto()
    PARTICLE = auto()
    HEAD = auto()


class Modifiers(PhraseField):
    DEGREE = auto()
    HEAD = auto()


def said(node):
    return " ".join(word.lemma for word in node.in_order(()))


def test_a_head_moves_to_an_earlier_field():
    verb = Node("ruft", "VERB").add(Node("an", "ADP"), "compound:prt", Topology.PARTICLE)
    verb.add(Node("ihn", "PRON"), "obj", Topology.MIDDLE_FIELD, rank=1)
    verb.add(Node("sie", "PRON"), "nsubj", Topology.MIDDLE_FIELD)
    verb.add(Node("heute", "ADV"), "advmod", Topology.PREFIELD)
    assert said(verb) == "heute sie ihn an ruft"
    verb.move_to(Topology.LEFT_BRACKET)
    assert said(verb) == "heute ruft sie ihn an"
    words, hints, _ = flatten(verb, count(1))
    assert {w.lemma: hints[w.id] for w in words[1:]} == {"heute": -1, "sie": 1, "ihn": 2, "an": 3}


def test_a_clause_lies_outside_its_predicate_and_inside_the_edges():
    node = Node("kalt", "ADJ").enclose(Node("und", "CCONJ"), "cc", LEFT)
    node.add(Node("sehr", "ADV"), "advmod", Modifiers.DEGREE)
    node.add(Node("ist", "AUX"), "cop", Topology.LEFT_BRACKET)
    node.add(Node("es", "PRON"), "nsubj", Topology.PREFIELD)
    assert said(node) == "und es ist sehr kalt"
