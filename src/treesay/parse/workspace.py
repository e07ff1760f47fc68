"""A kernel that holds its own chart, made once for each thread that uses it."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Kernel = TypeVar("Kernel")


class PerThread(threading.local, Generic[Kernel]):
    """The first is made at once, so that a model's faults show as it is opened."""

    def __init__(self, make: Callable[[], Kernel]) -> None:
        self.own = make()
