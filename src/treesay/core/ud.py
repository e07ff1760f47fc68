"""CoNLL-U's FEATS column, and the few facts about Universal Dependencies that parts share."""

from treesay.core.tree import UNKNOWN, Tree
from treesay.core.words import join_feats as join_feats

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

CLOSED_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"})


def parse_feats(feats: str) -> dict[str, str]:
    if feats == UNKNOWN:
        return {}
    pairs = (feature.partition("=") for feature in feats.split("|"))
    return {name: value for name, _, value in pairs}


def base_relation(deprel: str) -> str:
    """The relation without its subtype: `nsubj` for `nsubj:pass`."""
    return deprel.partition(":")[0]


def has_punctuation_features(tree: Tree) -> bool:
    """Whether attributes stand for its quotation marks or brackets, as in the 2011 shared task."""
    return any("quoted=" in word.feats or "bracket=" in word.feats for word in tree.words)
