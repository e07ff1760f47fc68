"""Candidate sentences: what the realiser gives, and what the ranker takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from treesay.tree import Sentence


@dataclass(frozen=True, slots=True)
class Candidate:
    """A finished sentence. Higher scores are better; they compare within one tree only."""

    text: str
    score: float
    sentence: Sentence = field(repr=False, compare=False)

    @property
    def tokens(self) -> list[str]:
        """The syntactic words: `de`, `le` where the text has `du`."""
        return list(self.sentence.forms)

    @property
    def order(self) -> list[int]:
        """The input's word ids, one for each token."""
        words = self.sentence.tree.words
        return [words[i].id for i in self.sentence.order]

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        """So that it draws itself in a notebook."""
        from treesay.drawing import to_svg

        return to_svg(self.sentence)


@dataclass(frozen=True, slots=True)
class CandidateSet:
    """Any generator's sentences for one meaning. Only training and evaluation read `reference`."""

    id: str | int
    texts: Sequence[str]
    reference: str | None = None
    realiser_scores: Sequence[float] | None = None
    """One for each text, if the set is an n-best list from treesay's own realiser."""
    place: str = field(default="", compare=False)
    """Where the set was read, for error messages."""
