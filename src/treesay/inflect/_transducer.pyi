from collections.abc import Sequence
from enum import IntEnum

from treesay.core import State
from treesay.learn._kernels import Layer, Table

class Action(IntEnum):
    COPY = 0
    DELETE = 1
    END = 2
    INSERT = 3

class Limit(IntEnum):
    MAX_LEMMA = 48
    MAX_INSERTS = 24
    MAX_FEATURES = 32

class Transducer:
    def __init__(self, state: State) -> None: ...
    def layers(self) -> dict[str, Layer]: ...
    def averaged(self) -> State: ...
    def guess(self, lemma: str, features: Sequence[str], least: float) -> dict[str, float]: ...
    def count_inputs(
        self, lemma: str, features: Sequence[str], actions: bytes, counts: Table
    ) -> None: ...
    def learn(self, examples: list[tuple[str, list[str], bytes]]) -> None: ...
