"""One convention for a language's treebanks, lexicons and input trees, and finding it by code.

A language that has one keeps it in `treesay.lang.<code>.conventions`, as `CONVENTIONS`.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar

from treesay.core import State
from treesay.core.tree import Sentence, Tree
from treesay.core.ud import join_feats, parse_feats

Entry = list[tuple[str, str]]
"""A lemma's inflection table: each cell's UD features with a form. A cell may recur."""

Entries = dict[tuple[str, str], Entry]
"""A full-form lexicon, by lemma and UPOS."""

Inherent = Callable[[str, str], dict[str, str]]
"""The features that a lemma with a UPOS is known to have, such as a noun's gender."""

Lookup = Callable[[str, str], Entry]
"""The entry of a lower-case lemma and a UPOS, which is empty if they are not listed."""


class Conventions:
    """Takes all data as it comes. A language's subclass says how its sources differ."""

    unimorph: ClassVar[Mapping[str, str]] = {}
    """Each UniMorph tag's UD features and `UPOS=`, if such tables join the full-form lexicon."""

    def __init__(self, state: State | None = None) -> None:
        """`state` is what `learn` gave."""

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], counts: Counter[str]) -> State | None:
        """The tables that normalising needs, from the treebanks as they are and word counts.

        A model applies the conventions only if this gave it a state, even an empty one.
        """
        return None

    @classmethod
    def from_unimorph(cls, tags: str) -> tuple[str, str]:
        """The UPOS and features for UniMorph's tags. One that UD lacks stays, as a feature."""
        features: dict[str, str] = {}
        for tag in tags.split(";"):
            features |= parse_feats(cls.unimorph.get(tag, f"{tag}=Yes"))
        return features.pop("UPOS", "X"), join_feats(features)

    def normalise(self, tree: Tree, inherent: Inherent) -> Tree:
        """The same words, with the convention's labels and the agreement that the tree settles."""
        return tree

    def is_exemplary(self, sentence: Sentence) -> bool:
        """Whether a treebank's sentence is in the language that a model should learn to write."""
        return True

    def normalise_gold(self, sentence: Sentence) -> Sentence:
        """A training sentence in the convention. Its forms may settle what its tree leaves open."""
        return sentence

    def syntactic_words(self, tokens: list[str]) -> list[str]:
        """A line of raw text, cut as the treebanks cut theirs."""
        return tokens

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        """The lower-case lexicon, corrected, and with what rules and word counts add to it."""
        return entries

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """An unlisted word's entry, if it follows from a listed one's, as a compound's does."""
        return []

    def particle(self, verb: str, lookup: Lookup) -> str:
        """The verb's separable particle, or the empty string."""
        return ""


def find_conventions(code: str | None) -> type[Conventions]:
    """The conventions of the language with this code. Without any, they change nothing."""
    name = f"treesay.lang.{code}.conventions"
    if code is None or find_spec(name) is None:
        return Conventions
    found: type[Conventions] = import_module(name).CONVENTIONS
    return found
