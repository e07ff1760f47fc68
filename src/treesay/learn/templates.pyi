from collections.abc import Iterable
from enum import Enum

def slots_of(atoms: Iterable[Enum]) -> dict[str, int]: ...

class Templates:
    names: list[str]
    def __init__(self, names: Iterable[str], roles: dict[str, dict[str, int]]) -> None: ...
