from collections.abc import Iterable, Sequence

from treesay.core import State
from treesay.learn._kernels import Layer, Linear, Table
from treesay.lm._kernels import NgramScorer
from treesay.order._kernels import Graph

PROJECTIONS: tuple[str, ...]
OUTPUT_LAYERS: tuple[str, ...]

class Network:
    def __init__(self, state: State, next: Network | None = None) -> None: ...
    def layers(self) -> dict[str, Layer]: ...
    def averaged(self) -> State: ...
    def count_inputs(self, graph: Graph, counts: Table) -> None: ...

class Weights:
    networks: list[Network]
    def __init__(
        self, state: State, ngrams: NgramScorer | None, may_filter: bool = False
    ) -> None: ...
    def linear_parts(self) -> dict[str, Linear]: ...
    def snapshot(self) -> State: ...
    def restore(self, saved: State) -> None: ...

MAX_BEAM: int

def best_sentences(
    weights: Weights,
    graphs: Iterable[tuple[Graph, bool]],
    beam_size: int,
    count: int,
    wants_scores: bool = True,
) -> list[tuple[list[tuple[float, list[int], list[str]]], bool]]: ...
def sentence_score(
    weights: Weights, graph: Graph, order: Sequence[int], forms: Sequence[int]
) -> float: ...
def learn_sentence(
    weights: Weights,
    graph: Graph,
    order: Sequence[int],
    forms: Sequence[int],
    beam_size: int,
    cost: float,
) -> float: ...
def list_factors(
    weights: Weights, graph: Graph, order: Sequence[int], forms: Sequence[int]
) -> list[tuple[str, list[int | None], dict[str, float]]]: ...
