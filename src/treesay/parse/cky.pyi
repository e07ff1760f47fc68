from typing import Any

from treesay.learn.events import Array

MAX_WORDS: int
MAX_SYMBOLS: int

class Cky:
    def __init__(
        self, binary: Array, binary_scores: Array, unary: Array, unary_scores: Array, prior: Array
    ) -> None: ...
    def parse(
        self, words: Array, goal: int, beam: float
    ) -> tuple[float, tuple[Any, ...]] | None: ...
