"""A tree's words, with their candidate forms, as either search takes them."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from treesay.order.entry import Entry, Relation
from treesay.order.graph import Graph
from treesay.tree import Sentence


class Reading(NamedTuple):
    """A word under one tag: UPOS, XPOS and features."""

    tag: tuple[str, str, str]
    entry: Entry


class Words(NamedTuple):
    """All by index in the tree. A word's *leaves* are its forms, under each of its readings."""

    entries: list[Entry]
    relations: list[Relation]
    parents: Sequence[int | None]
    hints: list[int]
    untagged: Mapping[int, Sequence[Reading]] = MappingProxyType({})
    """The readings of each word whose tag the search is to choose. The first is in `entries`."""
    may_cross: bool = True

    def graph(self) -> Graph:
        return Graph(self.entries, self.relations, self.parents, self.hints)

    def readings(self) -> list[Sequence[Entry]]:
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
