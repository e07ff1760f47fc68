"""Counting the side of its noun that an adjective takes."""

from treesay import Tree, Word
from treesay.core.language import get_language
from treesay.core.tree import Sentence

NOUNS = ["train", "chat", "jour", "mur", "pont", "lac", "sac", "bus", "mois", "toit"]


def test_an_adjective_has_a_side_and_a_common_pair_has_its_own():
    treebank = [Sentence(Tree([Word(1, n, "NOUN", head=0)]), [0], [n], [True]) for n in NOUNS]
    lines = [f"le prochain {noun} et un {noun} rouge" for noun in NOUNS if noun != "mois"]
    text = [line.split() for line in [*lines, *["le mois prochain"] * 3]]
    sides = get_language("fr", get_language("fr").learn(text, treebank)).adjective_sides
    assert sides.share_before(["prochain"], ["avion"]) > 0.6
    assert sides.share_before(["prochain"], ["mois"]) == 0
    assert sides.share_before(["rouge"], ["avion"]) == 0
