from typing import Any

from numpy.typing import NDArray

class Table:
    count: int
    def __init__(
        self, width: int, keys: NDArray[Any] | None = None, rows: NDArray[Any] | None = None
    ) -> None: ...
    def arrays(self) -> tuple[NDArray[Any], NDArray[Any]]: ...
