"""A cache for the paths that every word takes, where `lru_cache`'s bookkeeping would show."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Makes a value when its key is first asked for. Once it is full, it starts again."""

    def __init__(self, make: Callable[[K], V], size: int) -> None:
        self._make = make
        self._size = size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._make(key)
        return value
