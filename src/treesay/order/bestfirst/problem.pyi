from collections.abc import Sequence

from treesay.order.entry import Entry, Relation

LEAF_SLOTS: dict[str, int]

class Problem:
    size: int
    def __init__(
        self,
        readings: Sequence[Sequence[Entry]],
        relations: Sequence[Relation],
        parents: Sequence[int | None],
        hints: Sequence[int],
        labels: dict[int, list[Relation]] | None = None,
    ) -> None: ...
