"""What a language's own rules can add to what is learned. A model need have none."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from treesay.modelfile import State
from treesay.tree import Tree

Code = Literal["en"]


class Language(Protocol):
    def prepared(self, tree: Tree) -> Tree:
        """The same words at the same indices, with any features and hints that the rules add."""

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """The form in lower case, if the rules know it.

        It takes the place of guesses; and, if `is_standard`, of the treebank's forms too.
        """

    def helper(self, lemma: str, tag: tuple[str, str, str]) -> str | None:
        """A word that goes before the lemma, where it has no form for the tag: *more* famous."""

    def sound(self, spelling: str) -> int | None:
        """0 or 1, for the commoner or the rarer of the two forms that go by the next sound."""

    def mended(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """The forms, with any that depend on their neighbours put right."""


def open_language(state: State | None) -> Language | None:
    if state is None:
        return None
    if state["code"] != "en":
        raise ValueError(f"there are no rules for {state['code']!r}")
    from treesay.english.rules import English

    return English(state)


def learn_language(code: Code | None, text: Iterable[Sequence[str]]) -> State | None:
    if code is None:
        return None
    if code != "en":
        raise ValueError(f"there are no rules for {code!r}; only en has any")
    from treesay.english.lexicons import learn_english

    return learn_english(text)
