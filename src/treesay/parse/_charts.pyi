from typing import Any

from treesay.learn.events import Array

MAX_SUBTAGS: int
MAX_DMV_WORDS: int

class DmvChart:
    def __init__(self, root: Array, stop: Array, attach: Array, reach: Array) -> None: ...
    def expect(
        self, tags: Array, emit: Array, bounds: Array
    ) -> tuple[Array, Array, Array, Array, Array]: ...
    def parse(self, tags: Array, emit: Array, bounds: Array) -> tuple[Array, Array]: ...

MAX_EISNER_WORDS: int
MAX_TAGS: int

class Eisner:
    def __init__(self, weights: Array) -> None: ...
    def parse(self, halves: Array, tags: Array, spans: Array) -> tuple[Array, Array]: ...
    def learn(
        self, halves: Array, tags: Array, spans: Array, gold: Array, begin: float, end: float
    ) -> None: ...
    def average(self) -> None: ...

MAX_CKY_WORDS: int
MAX_SYMBOLS: int

class Cky:
    def __init__(
        self, binary: Array, binary_scores: Array, unary: Array, unary_scores: Array, prior: Array
    ) -> None: ...
    def parse(
        self, words: Array, goal: int, beam: float
    ) -> tuple[float, tuple[Any, ...]] | None: ...
