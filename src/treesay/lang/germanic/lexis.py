"""What the shared rules ask about the words of German or Dutch."""

from collections.abc import Mapping
from typing import Protocol

from treesay.lang.germanic.tables import Tables


class Lexis(Protocol):
    """A language's tables, and what its lexicon and its spelling rules know of open classes."""

    tables: Tables

    def split_particle(self, infinitive: str) -> tuple[str, str]:
        """A verb's separable particle, which may be empty, and the rest of it."""

    def listed_forms(self, lemma: str, upos: str, **features: str) -> list[str]:
        """The lexicon's forms of a word, best first."""

    def gender(self, noun: str, tagged: str | None) -> str | None:
        """A common noun's gender: the one that it is tagged with, unless the lexicon denies it."""

    def with_gender(self, noun: str, gender: str) -> str:
        """The noun for someone of this gender: *Lehrerin* for *Lehrer*, or else the noun itself."""

    def is_adjectival(self, noun: str) -> bool:
        """Whether a noun declines as an adjective does."""

    def after_pronoun(self, adjective: str, features: Mapping[str, str], case: str) -> str:
        """An adjective's form after an indefinite pronoun: *etwas Neues*, *iets nieuws*."""

    def is_plural_only(self, noun: str) -> bool:
        """Whether a noun has no singular, as *Eltern* has none."""

    def is_plural_name(self, name: str) -> bool:
        """Whether a name that has the definite article is a plural, as *Niederlande* is."""

    def is_noun(self, word: str) -> bool:
        """Whether a word that was given as a plain string is a common noun, and no adjective."""
