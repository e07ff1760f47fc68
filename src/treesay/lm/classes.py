"""Word classes induced from raw text. They stand in for tags where there are none."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from treesay.core import State
from treesay.lm._kernels import Exchange

PUNCT = "PUNCT"

_MIN_COUNT = 3  # A rarer word is classed with the other rare words that end as it does.
_SWEEPS = 12
_RESUMED_SWEEPS = 3
_UNSEEN = "\t"  # No word has a tab in it.


class Classes:
    """A trained clustering, which classes an unknown word by its ending."""

    def __init__(self, state: State) -> None:
        self._classes: dict[str, int] = dict(
            zip(state["units"], state["classes"].tolist(), strict=True)
        )

    def number(self, word: str) -> int:
        return self._classes[next(unit for unit in _units(word) if unit in self._classes)]

    def name(self, word: str) -> str:
        return f"C{self.number(word)}"

    def tag(self, word: str) -> str:
        return self.name(word) if any(map(str.isalnum, word)) else PUNCT


def induce_classes(
    sentences: Sequence[Sequence[str]], count: int, start: State | None = None
) -> State:
    """The state of `count` word classes, found by the exchange algorithm.

    `start` is an earlier result on much the same text. Its classes keep their numbers.
    """
    words = Counter(word for sentence in sentences for word in sentence)
    endings = Counter(unit for w, n in words.items() if n < _MIN_COUNT for unit in _units(w)[1:])
    unit_of = {
        word: word
        if n >= _MIN_COUNT
        else next((unit for unit in _units(word)[1:] if endings[unit] >= 10), _UNSEEN)
        for word, n in words.items()
    }
    sizes = Counter({_UNSEEN: 0})
    for word, n in words.items():
        sizes[unit_of[word]] += n
    units = sorted(sizes, key=lambda unit: (-sizes[unit], unit))
    numbers = {unit: number for number, unit in enumerate(units, 1)}  # 0 is between sentences.
    number_of = {word: numbers[unit] for word, unit in unit_of.items()}
    stream = np.array([0, *_stream(sentences, number_of)], np.int64)
    pairs, counts = np.unique(stream[:-1] * (len(units) + 1) + stream[1:], return_counts=True)
    if start is None:
        initial = [min(rank, count) for rank in range(1, len(units) + 1)]
    else:
        initial = list(map(Classes(start).number, units))
    classes = np.array([0, *initial], np.int32)
    firsts, seconds = np.divmod(pairs, len(units) + 1)
    exchange = Exchange(firsts, seconds, counts, classes)
    for _ in range(_SWEEPS if start is None else _RESUMED_SWEEPS):
        if not exchange.sweep(1):
            break
    return {"units": units, "classes": classes[1:].astype(np.uint16)}


def _units(word: str) -> list[str]:
    """What may stand for a word, most telling first."""
    if any(map(str.isdigit, word)):
        return [word, "\t0", _UNSEEN]
    return [word, *[f"\t{word[-n:]}" for n in (3, 2, 1) if n < len(word)], _UNSEEN]


def _stream(sentences: Sequence[Sequence[str]], numbers: dict[str, int]) -> Iterable[int]:
    for sentence in sentences:
        yield from map(numbers.__getitem__, sentence)
        yield 0
