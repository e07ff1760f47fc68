from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

START: str
END: str
UNKNOWN: str

class NgramScorer:
    def __init__(
        self,
        vocabulary: Sequence[str],
        levels: Sequence[tuple[NDArray[Any], NDArray[Any], NDArray[Any]]],
    ) -> None: ...
    def log10_unigram(self, word: str) -> float: ...
    def log10_probs(self, words: list[str]) -> list[float]: ...

class Exchange:
    def __init__(
        self,
        firsts: NDArray[Any],
        seconds: NDArray[Any],
        counts: NDArray[Any],
        classes: NDArray[Any],
    ) -> None: ...
    def sweep(self, fixed: int) -> int: ...
