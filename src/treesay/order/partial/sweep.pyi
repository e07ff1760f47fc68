from collections.abc import Iterator

from treesay.order.bestfirst.features import Context
from treesay.order.bestfirst.model import Model
from treesay.order.bestfirst.problem import Problem

def best_sentences(
    model: Model, problem: Problem, context: Context | None, width: int
) -> Iterator[tuple[float, list[int], list[int], list[int]]]: ...
