from collections.abc import Sequence
from enum import IntEnum

from treesay.core import State
from treesay.core.tree import Word
from treesay.learn._kernels import Linear

class Gap(IntEnum):
    SPACE = 0
    NOTHING = 1
    FUSED = 2

class GapModel:
    linear: Linear
    def __init__(self, state: State) -> None: ...
    def predict(
        self,
        forms: list[str],
        words: Sequence[Word],
        order: Sequence[int],
        parents: Sequence[int | None],
    ) -> tuple[list[bool], list[int], list[int]]: ...
    def learn(
        self,
        forms: list[str],
        words: Sequence[Word],
        order: Sequence[int],
        parents: Sequence[int | None],
        kinds: Sequence[int],
        capitals: Sequence[bool | None],
    ) -> None: ...
