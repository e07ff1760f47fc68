"""Trees beside the treebank: in other conventions, or from a parser."""

import random
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from treesay.core.tree import Sentence
from treesay.training.data import TrainingData

_VARIANT_PASSES = 0.25  # For each pass over the treebank.
_SILVER_PASSES = 1
_SILVER_END = 0.75  # The rest of training unlearns the parser's mistakes.


class _Stream(NamedTuple):
    sentences: list[Sentence]
    passes: float
    end: float
    """The share of training over which the passes are spread."""

    def between(self, start: float, stop: float) -> Iterator[Sentence]:
        size = len(self.sentences)
        first, last = (int(min(at / self.end, 1) * self.passes * size) for at in (start, stop))
        return (self.sentences[at % size] for at in range(first, last))


class Supplements:
    """What falls due between two shares of training. It has no state for a checkpoint to keep."""

    def __init__(self, data: TrainingData, epochs: int, seed: int) -> None:
        rng = random.Random(seed)
        variants, silver = (rng.sample(s, len(s)) for s in (data.variants, data.silver))
        self._variants = _Stream(variants, _VARIANT_PASSES * epochs, 1)
        self._silver = _Stream(silver, _SILVER_PASSES, _SILVER_END)

    def between(self, start: float, stop: float) -> Iterator[tuple[Sentence, bool]]:
        """Each sentence, and whether it is silver."""
        return chain(
            ((sentence, False) for sentence in self._variants.between(start, stop)),
            ((sentence, True) for sentence in self._silver.between(start, stop)),
        )
