from typing import Any

from numpy.typing import NDArray

class Exchange:
    def __init__(
        self,
        firsts: NDArray[Any],
        seconds: NDArray[Any],
        counts: NDArray[Any],
        classes: NDArray[Any],
    ) -> None: ...
    def sweep(self, fixed: int) -> int: ...
