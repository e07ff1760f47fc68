"""CoNLL-U's FEATS column, and the few facts about Universal Dependencies that parts share."""

from treesay.core._speedups import base_relation as base_relation
from treesay.core._speedups import join_feats as join_feats
from treesay.core._speedups import parse_feats as parse_feats
from treesay.core.tree import Tree

AGREEING = frozenset({"VERB", "AUX", "ADJ", "DET"})
"""Parts of speech that take their agreement features from another word."""

AGREEMENT = frozenset({"Number", "Person", "Gender", "Case", "Animacy"})

INHERENT = frozenset({"Gender", "Animacy"})
"""Features that go with a noun's lemma."""

GOESWITH = "goeswith"
"""The relation of a later piece of a word that its source split."""

DEEP_RELATIONS = frozenset(
    [f"A{number}{inverse}" for number in "123M" for inverse in ("", "INV")]
    + ["ROOT", "LIST", "NAME", "PARATAXIS", "ADDRESSEE", "GOESWITH", "REPARANDUM", "DEP", "AUX"]
)
"""Those of the shared tasks' deep track, in place of UD's."""

TENSE_NAMES = {"Pres": "present", "Past": "past", "Fut": "future"}
CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"})


def has_punctuation_features(tree: Tree) -> bool:
    """Whether attributes stand for its quotation marks or brackets, as in the 2011 shared task."""
    return any("quoted=" in word.feats or "bracket=" in word.feats for word in tree.words)
