from typing import Any

from numpy.typing import NDArray

class Packed:
    def __init__(self, keys: NDArray[Any], values: NDArray[Any]) -> None: ...
    def get(self, key: int) -> int: ...
