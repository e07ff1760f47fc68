from collections.abc import Sequence

class Licences:
    def __init__(self, arcs: Sequence[Sequence[str | bool]]) -> None: ...
