from collections.abc import Iterator

from treesay.order.bestfirst.chart import Licences
from treesay.order.bestfirst.derivation import Derivation
from treesay.order.bestfirst.features import Context
from treesay.order.bestfirst.model import Model
from treesay.order.bestfirst.problem import Problem

def best_sentences(
    model: Model,
    problem: Problem,
    licences: Licences,
    context: Context | None,
    steps: int,
    chart_size: int,
    seconds: float,
) -> Iterator[tuple[float, list[int], list[int], list[int]]]: ...
def sentence_score(model: Model, derivation: Derivation, context: Context | None) -> float: ...
