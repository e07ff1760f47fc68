from collections.abc import Sequence

from treesay.order.graph import Graph
from treesay.order.weights import Weights

def list_factors(
    weights: Weights, graph: Graph, order: Sequence[int], forms: Sequence[int]
) -> list[tuple[str, list[int | None], dict[str, float]]]: ...
