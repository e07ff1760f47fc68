from collections.abc import Sequence

from treesay.order.graph import Graph
from treesay.order.weights import Weights

def learn_sentence(
    weights: Weights,
    graph: Graph,
    order: Sequence[int],
    forms: Sequence[int],
    beam_size: int,
    cost: float,
) -> float: ...
