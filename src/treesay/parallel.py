"""Running a function over a stream on several threads, lazily and in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 32


def map_in_order(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """As `map`. An error, in the function or in the stream, comes after all earlier results."""
    if jobs < 1:
        raise ValueError("jobs must be at least 1")
    return map(function, items) if jobs == 1 else _threaded(function, items, jobs)


def _threaded(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    from concurrent.futures import Future, ThreadPoolExecutor

    stream = iter(items)
    waiting: deque[Future[tuple[list[R], Exception | None]]] = deque()
    reading, stream_error = True, None
    with ThreadPoolExecutor(jobs) as pool:
        while reading or waiting:
            while reading and len(waiting) < 2 * jobs:
                batch, stream_error = _take(stream)
                reading = len(batch) == _BATCH
                waiting.append(pool.submit(_take, map(function, batch)))
            results, error = waiting.popleft().result()
            yield from results
            if error:
                raise error
    if stream_error:
        raise stream_error


def _take(stream: Iterator[T]) -> tuple[list[T], Exception | None]:
    """A batch, and the error that cut it short, if one did."""
    batch = []
    try:
        for item in stream:
            batch.append(item)
            if len(batch) == _BATCH:
                break
    except Exception as error:
        return batch, error
    return batch, None
