from collections.abc import Sequence

from treesay.order.entry import Entry

class Graph:
    size: int
    def __init__(
        self, entries: list[Entry], parents: Sequence[int | None], hints: Sequence[int]
    ) -> None: ...
