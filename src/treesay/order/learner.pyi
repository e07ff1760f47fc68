from collections.abc import Sequence

from treesay.core import State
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
def save_weights(weights: Weights) -> State: ...
def restore_weights(weights: Weights, saved: State) -> None: ...
