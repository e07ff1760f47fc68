from collections.abc import Iterable, Sequence

from treesay.order.graph import Graph
from treesay.order.weights import Weights

MAX_BEAM: int

def best_sentences(
    weights: Weights, graphs: Iterable[tuple[Graph, bool]], beam_size: int, count: int
) -> list[list[tuple[float, list[int], list[str]]]]: ...
def sentence_score(
    weights: Weights, graph: Graph, order: Sequence[int], forms: Sequence[int]
) -> float: ...
