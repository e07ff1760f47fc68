from collections.abc import Sequence

from treesay.order.graph import Graph
from treesay.order.weights import Weights

MAX_BEAM: int

def best_sentences(
    weights: Weights, graph: Graph, beam_size: int, count: int, may_cross: bool = True
) -> list[tuple[float, list[int], list[str]]]: ...
def sentence_score(
    weights: Weights, graph: Graph, order: Sequence[int], forms: Sequence[int]
) -> float: ...
