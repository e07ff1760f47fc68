from collections.abc import Sequence

from treesay.order.entry import Entry, Relation

class Graph:
    size: int
    def __init__(
        self,
        entries: list[Entry],
        relations: list[Relation],
        parents: Sequence[int | None],
        hints: Sequence[int],
    ) -> None: ...
