"""Paragraphs: sentences that are said together, so that each can lean on those before it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from treesay.compose.arguments import check_flag, check_text, wrong_type
from treesay.compose.builder import literal
from treesay.compose.discourse.aggregation import Aggregator
from treesay.compose.phrase import Phrase, building
from treesay.core.errors import TreeError
from treesay.core.tree import Sentence

if TYPE_CHECKING:
    from treesay.realiser import Realiser


@dataclass(frozen=True, slots=True)
class Paragraph:
    """What `paragraph` makes. A model's `say` gives its text."""

    parts: tuple[Phrase, ...]
    aggregate: bool = False

    def planned(self, realiser: "Realiser") -> list[Phrase]:
        """A phrase for each sentence that will be said, with words in place of its entities."""
        with building(realiser):
            discourse = realiser.language.discourse(realiser)
            parts = self.parts
            if self.aggregate:
                parts = tuple(Aggregator(discourse.reference).joined(parts))
            resolved: list[Phrase] = discourse.resolved(parts)
        return resolved

    def sentences(self, realiser: "Realiser") -> list[Sentence]:
        return [phrase.sentence(realiser) for phrase in self.planned(realiser)]


def paragraph(*sentences: Phrase | str | None, aggregate: bool = False) -> Paragraph:
    """Sentences in which each `entity` is named once. A string is a finished one; None is skipped.

    With `aggregate`, neighbouring clauses that share a subject or a predicate are joined.
    """
    parts: list[Phrase] = []
    for given in sentences:
        if isinstance(given, str | Phrase):
            parts.append(
                literal(check_text("paragraph", given)) if isinstance(given, str) else given
            )
        elif given is not None:
            error = wrong_type("paragraph", "clauses or strings", given)
            raise TypeError(f"{error}; spread it with *") if hasattr(given, "__iter__") else error
    if not parts:
        raise TreeError("paragraph", "it has no sentences", "give at least one")
    return Paragraph(tuple(parts), check_flag("aggregate=", aggregate))
