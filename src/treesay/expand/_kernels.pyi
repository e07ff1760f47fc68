from collections.abc import Callable, Container, Iterable
from typing import Any, TypeVar

from numpy.typing import NDArray

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.tree import Tree
from treesay.learn._kernels import Layer, Table

T = TypeVar("T")

class WordType:
    key: tuple[str, str, str, str]
    flags: int
    def __init__(
        self,
        key: tuple[str, str, str, str],
        atoms: dict[str, str],
        features: list[str],
        is_closed: bool,
        is_marker: bool,
        flags: int,
    ) -> None: ...

class Nodes:
    def __init__(
        self,
        tree: Tree,
        types: Memo[tuple[str, str, str, str], WordType],
        special: Container[str],
    ) -> None: ...

class Context:
    labels: tuple[bytes, ...]
    notes: Any
    def __init__(self, labels: Iterable[bytes], notes: Any = None) -> None: ...

class Network:
    def counted(self) -> Table: ...
    def layers(self) -> list[Layer]: ...

class WordLabeller(Network):
    def __init__(self, state: State, make_context: Callable[[WordType, int], Context]) -> None: ...
    def contexts(self, tree: Nodes) -> list[Context]: ...
    def label(self, tree: Nodes, make_outcome: Callable[[Context, bytes], T]) -> list[T]: ...
    def learn_tree(self, tree: Nodes, answers: NDArray[Any]) -> None: ...

class GapLabeller(Network):
    def __init__(self, state: State, context: Context) -> None: ...
    def label(
        self, tree: Nodes, order: list[int], clashes: int, keenness: float = 0
    ) -> list[tuple[int, int, int]]: ...
    def learn_sentence(
        self, tree: Nodes, order: list[int], clashes: int, answers: dict[int, tuple[int, int]]
    ) -> None: ...
