"""A Romance language's rules: its tables, and the few choices that no table can make."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal

from treesay.core import State
from treesay.lang.romance.sides import AdjectiveSides
from treesay.lang.romance.spelling import Spelling
from treesay.lang.romance.tables import (
    Adverbs,
    Clauses,
    Comparison,
    Negation,
    Nouns,
    Numerals,
    Pronouns,
    Verbs,
)
from treesay.lang.und import Universal

if TYPE_CHECKING:
    from treesay.compose.nodes import Node

Precedent = Literal["nothing", "a negator", "another word"]
"""What comes before a verb group in its sentence."""


class Rules(Universal):
    """A language gives its tables, and overrides a method where no table would do."""

    pronouns: ClassVar[Pronouns]
    nouns: ClassVar[Nouns]
    numerals: ClassVar[Numerals]
    comparison: ClassVar[Comparison]
    verbs: ClassVar[Verbs]
    negation: ClassVar[Negation]
    adverbs: ClassVar[Adverbs]
    clauses: ClassVar[Clauses]
    spelling_rules: ClassVar[type[Spelling]]
    number_words: ClassVar[str | None] = None
    """The locale to ask num2words for, if it is not the style's."""

    def __init__(self, state: State | None = None) -> None:
        self.adjective_sides = AdjectiveSides((state or {}).get("sides", {}))

    @cached_property
    def spelling(self) -> Spelling:
        return self.spelling_rules(self.pronouns.clitics, self._gender)

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        """A verb's lemma, and the clitics that its dictionary form has. See `REFLEXIVE`."""
        raise NotImplementedError

    def verb_form(self, verb: "Node") -> str | None:
        """The form of a verb, where the lexicon lists several and grammar picks one."""
        return None

    def object_marker(self, verb: str, direct: "Node") -> str | None:
        """The preposition that a direct object takes, if any."""
        return None

    def is_person(self, noun: str) -> bool | None:
        """Whether a common noun is a person, or None if the rules cannot tell."""
        return None

    def has_common_gender(self, noun: str) -> bool:
        return bool(re.fullmatch(self.nouns.common_gender, noun, re.VERBOSE))

    def clitic_host(self, chain: Sequence["Node"], clitics: Sequence["Node"]) -> "Node":
        """The verb that clitics go with: the last infinitive, or else the first verb."""
        infinitives = [verb for verb in chain if verb.features.get("VerbForm") == "Inf"]
        return infinitives[-1] if infinitives else chain[0]

    def is_enclitic(self, host: "Node", clitics: Sequence["Node"], after: Precedent) -> bool:
        """Whether clitics follow their verb."""
        if host.features["VerbForm"] != "Fin":
            return self.verbs.enclitic_to_non_finite
        return host.features.get("Mood") == "Imp" and after != "a negator"

    def attracts_clitics(self, word: "Node") -> bool:
        """Whether a phrase that precedes a main clause's verbs counts as a `Precedent`."""
        return True

    def _gender(self, noun: str) -> str | None:
        return self.inflector.gender(noun) if self.inflector else None
