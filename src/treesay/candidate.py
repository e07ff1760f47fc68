"""A scored sentence: what the realiser gives."""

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
