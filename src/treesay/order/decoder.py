"""The interface that all searches have, and the fast search behind it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.order.search import best_sentences
from treesay.order.weights import Weights
from treesay.order.words import Words
from treesay.settings import Budget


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
        return [[Ordered(*result) for result in results] for results in found]
