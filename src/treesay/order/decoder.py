"""The interface of all the searches: the words that they take, and the results that they give."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from treesay.core._speedups import Maker
from treesay.core.settings import Budget
from treesay.core.tree import Sentence
from treesay.order._kernels import Graph, LexicalEntry, Relation


class Reading(NamedTuple):
    """A word under one tag: UPOS, XPOS and features."""

    tag: tuple[str, str, str]
    entry: LexicalEntry


class Words(NamedTuple):
    """A tree's words by index. A word's *leaves* are its forms, under each of its readings."""

    entries: list[LexicalEntry]
    relations: list[Relation]
    parents: Sequence[int | None]
    hints: list[int]
    untagged: Mapping[int, Sequence[Reading]] = MappingProxyType({})
    """The readings of each word whose tag the search is to choose. The first is in `entries`."""
    may_cross: bool = True
    lacks_commas: bool = False

    def graph(self) -> Graph:
        return Graph(self.entries, self.relations, self.parents, self.hints, self.lacks_commas)

    def readings(self) -> list[Sequence[LexicalEntry]]:
        return [
            [reading.entry for reading in self.untagged[i]] if i in self.untagged else [entry]
            for i, entry in enumerate(self.entries)
        ]

    def leaf(self, index: int, number: int) -> tuple[str, Reading | None]:
        """A leaf's form, and its reading if the word's tag was open."""
        for reading in self.untagged.get(index, ()):
            if number < len(reading.entry.spellings):
                return reading.entry.spellings[number], reading
            number -= len(reading.entry.spellings)
        return self.entries[index].spellings[number], None


new_words = Maker(Words)


class Example(NamedTuple):
    """A training sentence, and its words as a search is to see them."""

    gold: Sentence
    words: Words
    answers: Sequence[int]
    """By position, the right leaf's number, or -1 if no leaf has the right form."""


class Limits(NamedTuple):
    """How much a search is to find, and how hard it is to try."""

    sentences: int
    """How many different sentences to find."""
    beam_size: int
    budget: Budget
    wants_scores: bool = True
    """If not, a search may save the work, and give NaN."""


class Ordered(NamedTuple):
    """A search's result, by position."""

    score: float
    order: Sequence[int]
    forms: Sequence[str]
    heads: Sequence[int] = ()
    """Positions, or ROOT, if the search can choose heads."""
    tags: Mapping[int, tuple[str, str, str]] | None = None
    """The tags that the search chose, by index."""
    is_narrowed: bool = False
    """Whether the search was cut down to bound its time, so that a short list may not be all."""


new_ordered = Maker(Ordered)


class Decoder(Protocol):
    """A search with its trained model."""

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        """At least one result, best first."""
