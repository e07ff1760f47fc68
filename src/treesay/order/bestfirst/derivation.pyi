from collections.abc import Sequence

from treesay.order.bestfirst.problem import Problem

class Derivation:
    def __init__(
        self, problem: Problem, order: Sequence[int], numbers: Sequence[int], heads: Sequence[int]
    ) -> None: ...
