"""What the builder makes: a description of a phrase, in no language's grammar yet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from treesay.core.tree import Sentence, Tree

if TYPE_CHECKING:
    from treesay.realiser import Realiser

Kind = Literal[
    "noun",
    "name",
    "pronoun",
    "number",
    "adjective",
    "adverb",
    "verb",
    "prep",
    "coordination",
    "quotation",
    "clause",
    "relative",
    "subordinate",
]
Tense = Literal["present", "past", "future"]

DEFAULT_CONJUNCTION, DEFAULT_RELATIVE = "and", "that"
"""The builder's names for the plain conjunction and relative pronoun, which a grammar may map."""

Part: TypeAlias = "Phrase | str | int | float"
"""A plain string or number stands for the phrase that its place calls for."""


@dataclass(frozen=True, slots=True)
class Switches:
    """The options of a clause. All but `tense` and `end` need a language's rules."""

    tense: Tense = "present"
    perfect: bool = False
    progressive: bool = False
    modal: str | None = None
    passive: bool = False
    negated: bool = False
    question: bool = False
    imperative: bool = False
    end: str | None = None


@dataclass(frozen=True, slots=True)
class Phrase:
    """A phrase from the functions of `treesay.compose`. It never changes, so it can be reused."""

    kind: Kind
    word: str = ""
    parts: tuple[Part, ...] = ()
    features: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[str, Part] = field(default_factory=dict)
    """The parts that have a name: a determiner, an owner, a subject."""
    flags: frozenset[str] = frozenset()
    switches: Switches = Switches()
    definite: bool | None = None
    """Which article a noun takes, where the language is to choose the word."""

    def tree(self, realiser: "Realiser") -> Tree:
        """An ordinary tree, by the grammar of this model's language."""
        tree: Tree = realiser.language.grammar(realiser).tree(self)
        return tree

    def sentence(self, realiser: "Realiser") -> Sentence:
        said = realiser.realise(self.tree(realiser)).sentence
        return replace(said, forms=list(_with_quoted_capitals(said)))


def _with_quoted_capitals(said: Sentence) -> Iterator[str]:
    """The forms, with a capital at the start of quoted speech."""
    speech = {word.id for word in said.tree.words if word.deprel == "ccomp"}
    is_start = False
    for word, form in said.inflected():
        yield form[0].upper() + form[1:] if is_start and form.islower() else form
        is_start = word.head in speech and word.deprel == "punct" and form != ","
        speech.discard(word.id)
