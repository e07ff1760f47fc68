"""A back-off n-gram model, as ARPA files define one, and its import and export."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from treesay.core import State
from treesay.formats.resources import arpa
from treesay.formats.text.lines import File
from treesay.lm._kernels import END, START, NgramScorer
from treesay.store.atomic import replacing


class Level(NamedTuple):
    """The n-grams of one length. `words` has a row of vocabulary numbers for each."""

    words: NDArray[Any]
    log10_prob: NDArray[Any]
    log10_backoff: NDArray[Any]


class NgramModel:
    """A model that gives log10 probabilities, and scores an unknown word as `<unk>`."""

    def __init__(self, vocabulary: Sequence[str], levels: Sequence[Level]) -> None:
        self.vocabulary = vocabulary
        self.levels = levels
        self.scorer = NgramScorer(vocabulary, levels)

    @property
    def order(self) -> int:
        return len(self.levels)

    def score(self, words: Sequence[str]) -> float:
        """A whole sentence's score: it follows `<s>`, and the final `</s>` counts."""
        return sum(self.scorer.log10_probs([START, *words, END])[1:])

    def log10_prob(self, word: str, context: Sequence[str] = ()) -> float:
        return self.scorer.log10_probs([*context, word])[-1]

    def state(self) -> State:
        """The model as a model file stores it. Scores keep about three digits."""
        number = np.uint16 if len(self.vocabulary) <= 1 << 16 else np.uint32
        levels = [
            [words.astype(number), probs.astype(np.float16), backoffs.astype(np.float16)]
            for words, probs, backoffs in self.levels
        ]
        return {"vocabulary": list(self.vocabulary), "levels": levels}

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(state["vocabulary"], [Level(*level) for level in state["levels"]])


def read_arpa(file: File, *, encoding: str | None = None) -> NgramModel:
    """The n-gram model in an ARPA file."""
    vocabulary, sections = arpa.read(file, encoding)
    levels = [
        Level(np.array(words).reshape(-1, n), np.array(probs), np.array(backoffs))
        for n, (words, probs, backoffs) in enumerate(sections, 1)
    ]
    return NgramModel(vocabulary, levels)


def write_arpa(model: NgramModel, file: File) -> None:
    sections = [
        arpa.Section(words.ravel().tolist(), probs.tolist(), backoffs.tolist())
        for words, probs, backoffs in model.levels
    ]
    with replacing(file) as out:
        out.writelines(line.encode() for line in arpa.write(model.vocabulary, sections))
