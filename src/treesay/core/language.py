"""The protocol behind which each language keeps its rules, and finding a language by its code.

A language is the package `treesay.lang.<code>`, whose `LANGUAGE` is a class with this protocol.
The layers below `lang` reach it only from here.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from treesay.core import State
from treesay.core.expansion import Expansion
from treesay.core.function_words import FunctionWords
from treesay.core.style import Style
from treesay.core.tree import Sentence, Tree, Word

UNDETERMINED = "und"


class Language(Protocol):
    """What a language's rules add to what is learned. `treesay.lang.und` has the defaults."""

    code: str
    function_words: FunctionWords | None
    """None leaves them to be found in the treebank."""
    capitalises_nouns: bool
    """Whether every noun has a capital, which is then no sign of a name."""
    labels: frozenset[str]
    """The tags, features and relations that the rules read, even if the treebank lacks them."""
    overgeneration: int
    """Results to search for each sentence wanted, since `postprocess` may make several alike."""
    usually_before: Collection[str]
    """The relations whose words tend to precede their head: a guess at which commas will meet."""
    enclitic: re.Pattern[str]
    """How a form starts that stays written on to the word before it, when an edit changes that."""
    inflector: Any
    """The model's `Inflector`, for rules that consult its lexicon. The realiser sets it."""
    style: Style
    """The model's style."""
    style_switches: Collection[str]
    """The names of the switches of a `Style` that the rules obey."""

    @classmethod
    def variety(cls, region: str | None) -> type["Language"]:
        """The class with the rules of a locale's country, which may be this one."""

    def learn(self, text: Iterable[Sequence[str]], treebank: Sequence[Sentence] = ()) -> State:
        """The state that a model stores for the rules: their `code`, and any tables."""

    def to_ud(self, words: list[Word], forms: Sequence[str]) -> list[Word]:
        """A parser's words in Universal Dependencies, if they are in the language's own scheme."""

    def standardise(self, tree: Tree, known: Collection[str] = ()) -> Tree:
        """The tree in UD, word for word, if it is in such a scheme and no `known` relation is.

        Unlike `to_ud`, it reads nothing into the words' order, unless that is to be kept.
        """

    def expand(self, expansion: Expansion) -> None:
        """Put right what the model added to a content tree, where grammar leaves no choice."""

    def prepare(self, tree: Tree) -> Tree:
        """The same words at the same indices, with any features and hints that the rules add."""

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """The form in lower case, if the rules know it.

        It takes the place of guesses; and, if `is_standard`, of the treebank's forms too.
        """

    def degree_word(self, lemma: str, tag: tuple[str, str, str]) -> str | None:
        """The word that grades a lemma which has no form for the tag's degree: *more* famous."""

    def sound(self, spelling: str) -> int | None:
        """0 or 1, for the commoner or the rarer of the two forms that go by the next sound."""

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """The forms, with any that depend on their neighbours put right."""

    def join(self, sentence: Sentence) -> Sentence:
        """The finished sentence, with the spaces and multiword tokens that spelling fixes."""

    def grammar(self, realiser: Any) -> Any:
        """The `compose.grammar.Grammar` that turns phrases into this realiser's trees."""

    def discourse(self, realiser: Any) -> Any:
        """A new `compose.discourse.mentions.Discourse`, which words the entities of one text."""

    def revision(self, realiser: Any, original: Sentence, edits: Any) -> Any:
        """The `compose.edit.revision.Revision` that says a sentence with these edits."""


@cache
def language_codes() -> tuple[str, ...]:
    """The two-letter codes of the languages that have a folder."""
    packages = Path(__file__).parent.parent.glob("lang/??/__init__.py")
    return tuple(sorted(package.parent.name for package in packages))


def get_language(
    code: str | None, state: State | None = None, style: Style | None = None
) -> Language:
    """The language with this code, or with None the undetermined one.

    `state` is what its `learn` gave. Without it, the rules lack their learned exceptions.
    """
    if code is not None and code not in language_codes():
        raise ValueError(f"there are no rules for {code!r}, only for {', '.join(language_codes())}")
    style, package = style or Style(), import_module(f"treesay.lang.{code or UNDETERMINED}")
    language: Language = package.LANGUAGE.variety(style.region)(state)
    language.style = style
    return language
