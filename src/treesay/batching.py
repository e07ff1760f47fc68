"""Cutting a stream into batches. An error in the stream comes after the items before it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from queue import Queue
from typing import Any, TypeVar

T = TypeVar("T")

_LARGEST = 128
_READER = "treesay reader"


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """They start at one item and grow, so that the first results come at once."""
    batch: list[T] = []
    size = 1
    try:
        for item in items:
            batch.append(item)
            if len(batch) == size:
                yield batch
                batch, size = [], min(2 * size, _LARGEST)
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def batches_as_they_come(items: Iterable[T]) -> Iterator[list[T]]:
    """For a pipe, whose writer may wait for an answer before it writes more.

    A thread reads ahead, and a batch is what has come. An empty one says that a wait may follow.
    """
    queue: Queue[Any] = Queue(4 * _LARGEST)
    unwanted = threading.Event()
    threading.Thread(None, _read_ahead, _READER, (items, queue, unwanted), daemon=True).start()
    try:
        while True:
            if queue.empty():
                yield []
            batch = [queue.get()]
            batch += [queue.get() for _ in range(min(queue.qsize(), _LARGEST - 1))]
            if isinstance(batch[-1], _End):
                yield batch[:-1]
                if batch[-1].error:
                    raise batch[-1].error
                return
            yield batch
    finally:
        unwanted.set()
        while not queue.empty():
            queue.get()


def is_reading_ahead() -> bool:
    return any(thread.name == _READER for thread in threading.enumerate())


def split_by_weight(items: Iterable[T], weigh: Callable[[T], int], most: int) -> Iterator[list[T]]:
    """An item that is too heavy for any batch gets one to itself."""
    batch: list[T] = []
    total = 0
    for item in items:
        weight = weigh(item)
        if batch and total + weight > most:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += weight
    if batch:
        yield batch


class _End:
    def __init__(self, error: BaseException | None) -> None:
        self.error = error


def _read_ahead(items: Iterable[Any], queue: Queue[Any], unwanted: threading.Event) -> None:
    try:
        for item in items:
            if unwanted.is_set():
                return
            queue.put(item)
    except BaseException as error:
        queue.put(_End(error))
    else:
        queue.put(_End(None))
