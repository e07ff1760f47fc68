"""The undetermined language (`und` in BCP 47), which has only what Universal Dependencies says.

A model that was trained without a language has it, and every other language extends it.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from treesay.core import State
from treesay.core.expansion import Expansion
from treesay.core.function_words import FunctionWords
from treesay.core.style import Style
from treesay.core.tree import Sentence, Tree, Word

if TYPE_CHECKING:
    from treesay.compose.discourse.mentions import Discourse
    from treesay.compose.edit.revision import Edits, Revision
    from treesay.compose.grammar import Grammar
    from treesay.inflect.inflector import Inflector
    from treesay.realiser import Realiser


class Universal:
    """A `Language` that leaves every choice to the model."""

    code = "und"
    function_words: FunctionWords | None = None
    capitalises_nouns = False
    labels = frozenset[str]()
    overgeneration = 1
    usually_before: Collection[str] = frozenset(
        ["nsubj", "cop", "det", "case", "mark", "amod", "advmod", "nummod", "compound"]
    )
    enclitic = re.compile(r"\w?['’]\w")  # An apostrophe, after at most one letter.
    inflector: "Inflector | None" = None
    style = Style()
    style_switches: Collection[str] = ()

    def __init__(self, state: State | None = None) -> None:
        pass

    @classmethod
    def variety(cls, region: str | None) -> type["Universal"]:
        return cls

    def learn(self, text: Iterable[Sequence[str]], treebank: Sequence[Sentence] = ()) -> State:
        return {"code": self.code}

    def to_ud(self, words: list[Word], forms: Sequence[str]) -> list[Word]:
        return words

    def standardise(self, tree: Tree, known: Collection[str] = ()) -> Tree:
        return tree

    def expand(self, expansion: Expansion) -> None:
        pass

    def prepare(self, tree: Tree) -> Tree:
        return tree

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        return None

    def degree_word(self, lemma: str, tag: tuple[str, str, str]) -> str | None:
        return None

    def sound(self, spelling: str) -> int | None:
        return None

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        return forms

    def join(self, sentence: Sentence) -> Sentence:
        return sentence

    # The builder and the editor are imported on first use, since realising needs neither.

    def grammar(self, realiser: "Realiser") -> "Grammar":
        from treesay.compose.grammar import Grammar

        return Grammar(realiser)

    def discourse(self, realiser: "Realiser") -> "Discourse":
        from treesay.compose.discourse.mentions import Discourse
        from treesay.compose.discourse.reference import Reference

        return Discourse(Reference(realiser))

    def revision(self, realiser: "Realiser", original: Sentence, edits: "Edits") -> "Revision":
        from treesay.compose.edit.revision import Revision

        return Revision(original, edits, self.grammar(realiser))


LANGUAGE = Universal
