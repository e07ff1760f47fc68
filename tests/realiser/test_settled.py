"""A tree that leaves no choice is said without a search, and as the search would say it."""

import pytest
from phrases import a, past, question, the

import treesay
from treesay import Tree, Word
from treesay.compose import coordinate, noun, prep, quote, relative
from treesay.core.tree import Constraints
from treesay.realiser.settled import settled

PHRASES = [
    ("en", past("Team 7", "score", noun("goal", 12), prep("in", the("half", "second")))),
    ("en", question(the("owl", relative(past(None, "sing"))), "be", quote(a("omen")))),
    ("en", coordinate(past("I", "eat", a("egg")), past("she", "leave"))),
    ("fr", past("elle", "parler", prep("à", the("ami")), prep("de", the("match")))),
    ("de", past("sie", "anrufen", the("Arzt", "alt"))),
]


@pytest.mark.parametrize(("code", "phrase"), PHRASES)
def test_it_is_said_as_the_search_says_it(code, phrase):
    model = treesay.load(code)
    tree = phrase.tree(model)
    assert model.sentence(tree).text == model.realise(tree).text


def test_only_a_tree_with_every_hint_is_settled(english):
    entries = english._stages.method.entries
    words = [Word(1, "owl", "NOUN", "_", "Number=Plur", 0), Word(2, "old", "ADJ", "_", "_", 1)]
    hinted = Tree(words, Constraints({2: -1}, {2: "old"}, standard=True))
    assert settled(hinted, entries).forms == ["old", "owls"]
    assert settled(Tree(words, Constraints(standard=True)), entries) is None
