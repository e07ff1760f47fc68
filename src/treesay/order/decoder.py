"""The interface that all searches have, and the fast search behind it.

A tree's words, with their candidate forms, as either search takes them.
"""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from treesay.core import State
from treesay.core.settings import Budget
from treesay.core.tree import Sentence
from treesay.lm.ngrams import NgramModel
from treesay.order._kernels import Graph, LexicalEntry, Relation
from treesay.order.beam._kernels import Weights, best_sentences


class Reading(NamedTuple):
    """A word under one tag: UPOS, XPOS and features."""

    tag: tuple[str, str, str]
    entry: LexicalEntry


class Words(NamedTuple):
    """All by index in the tree. A word's *leaves* are its forms, under each of its readings."""

    entries: list[LexicalEntry]
    relations: list[Relation]
    parents: Sequence[int | None]
    hints: list[int]
    untagged: Mapping[int, Sequence[Reading]] = MappingProxyType({})
    """The readings of each word whose tag the search is to choose. The first is in `entries`."""
    may_cross: bool = True

    def graph(self) -> Graph:
        return Graph(self.entries, self.relations, self.parents, self.hints)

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


class Example(NamedTuple):
    """A training sentence, and its words as a search is to see them."""

    gold: Sentence
    words: Words
    answers: Sequence[int]
    """By position, the right leaf's number, or -1 if no leaf has the right form."""


class Limits(NamedTuple):
    sentences: int
    """How many different ones are wanted."""
    beam_size: int
    budget: Budget


class Ordered(NamedTuple):
    """A search's result, by position."""

    score: float
    order: Sequence[int]
    forms: Sequence[str]
    heads: Sequence[int] = ()
    """Positions, or ROOT, if the search can choose heads."""
    tags: Mapping[int, tuple[str, str, str]] | None = None
    """By index, those that the search chose."""
    is_narrowed: bool = False
    """Whether the search was cut down to bound its time, so that a short list may not be all."""


class Decoder(Protocol):
    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        """At least one result, best first."""


class Beam:
    def __init__(self, state: State, text: NgramModel | None) -> None:
        self.weights = Weights(state["order"], text.scorer if text else None)

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        return self.search_all([words], limits)[0]

    def search_all(self, batch: Iterable[Words], limits: Limits) -> list[list[Ordered]]:
        graphs = [(words.graph(), words.may_cross) for words in batch]
        found = best_sentences(self.weights, graphs, limits.beam_size, limits.sentences)
        return [
            [Ordered(*result, (), None, is_narrowed) for result in results]
            for results, is_narrowed in found
        ]
