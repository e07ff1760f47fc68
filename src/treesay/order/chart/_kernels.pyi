from collections.abc import Iterator, Sequence

from treesay.core import State
from treesay.lm._kernels import NgramScorer
from treesay.order._kernels import LexicalEntry, Relation

LEAF_SLOTS: dict[str, int]

class Problem:
    size: int
    def __init__(
        self,
        readings: Sequence[Sequence[LexicalEntry]],
        relations: Sequence[Relation],
        parents: Sequence[int | None],
        hints: Sequence[int],
        labels: dict[int, list[Relation]] | None = None,
    ) -> None: ...

class Model:
    def __init__(self, state: State) -> None: ...
    def averaged(self, limit: int) -> State: ...
    def snapshot(self) -> State: ...
    def restore(self, saved: State) -> None: ...

class Context:
    def __init__(
        self, bigrams: NgramScorer, ngrams: NgramScorer, text: NgramScorer | None
    ) -> None: ...

class Derivation:
    def __init__(
        self, problem: Problem, order: Sequence[int], numbers: Sequence[int], heads: Sequence[int]
    ) -> None: ...

def choose_leaves(model: Model, tree: Derivation) -> list[int]: ...
def learn_leaves(model: Model, tree: Derivation, answers: Sequence[int]) -> int: ...

class Licences:
    def __init__(self, arcs: Sequence[Sequence[str | bool]]) -> None: ...

def search_best_first(
    model: Model,
    problem: Problem,
    licences: Licences,
    context: Context | None,
    steps: int,
    chart_size: int,
    seconds: float,
) -> Iterator[tuple[float, list[int], list[int], list[int]]]: ...
def sentence_score(model: Model, derivation: Derivation, context: Context | None) -> float: ...
def learn_best_first(
    model: Model,
    gold: Derivation,
    licences: Licences,
    context: Context | None,
    steps: int,
    chart_size: int,
) -> tuple[int, int]: ...
def search_shift_reduce(
    model: Model, problem: Problem, context: Context | None, width: int
) -> Iterator[tuple[float, list[int], list[int], list[int]]]: ...
def learn_shift_reduce(
    model: Model, gold: Derivation, context: Context | None, width: int
) -> float: ...
