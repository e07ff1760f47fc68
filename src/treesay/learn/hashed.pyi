from typing import Any

from numpy.typing import NDArray

from treesay.learn.table import Table

def hash_texts(texts: list[str]) -> NDArray[Any]: ...
def keys_of(name: str, parts: list[NDArray[Any]]) -> NDArray[Any]: ...
def look_up(table: Table, keys: NDArray[Any], absent: float) -> NDArray[Any]: ...

class Softmax:
    def __init__(self, weights: NDArray[Any], classes: int) -> None: ...
    def best(self, keys: NDArray[Any]) -> NDArray[Any]: ...
    def learn(
        self,
        keys: NDArray[Any],
        labels: NDArray[Any],
        order: NDArray[Any],
        rate: float,
        dropout: float,
        seed: int,
    ) -> None: ...
