"""Cutting a stream into batches. An error in the stream comes after the items before it.

Running a function over batches on several threads or processes, lazily and in order.

An error, in the function or in the stream of batches, comes after all earlier results.
"""

import os
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from queue import Queue
from typing import TYPE_CHECKING, Any, TypeVar

from treesay.core.errors import TreesayError

T = TypeVar("T")
R = TypeVar("R")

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


if TYPE_CHECKING:
    from concurrent.futures import Future


Work = Callable[[list[T]], Sequence[R]]

_WAITING_A_JOB = 3
_work: Work[Any, Any]
"""In a worker process, the function that it is there to run."""


def count_cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_threads(
    work: Work[T, R], batches: Iterable[list[T]], jobs: int
) -> Iterator[Sequence[R]]:
    if jobs < 1:
        raise ValueError("jobs must be at least 1")
    return map(work, batches) if jobs == 1 else _in_threads(work, batches, jobs)


def map_in_processes(
    work: Work[T, R], batches: Iterable[list[T]], jobs: int
) -> Generator[Sequence[R], None, None]:
    """For a program that has started no thread. The workers' warnings are given again here."""
    yield from map(work, batches) if jobs == 1 else _in_processes(work, batches, jobs)


def _in_threads(work: Work[T, R], batches: Iterable[list[T]], jobs: int) -> Iterator[Sequence[R]]:
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(jobs)
    try:
        yield from _in_order(lambda batch: pool.submit(work, batch), batches, jobs)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _in_processes(work: Work[T, R], batches: Iterable[list[T]], jobs: int) -> Iterator[Sequence[R]]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A forked worker shares the model's memory, and need not open it again.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (work,))
    try:
        pool.submit(int)  # This forks them all, before reading the batches can start a thread.
        for results, notes in _in_order(lambda batch: pool.submit(_run, batch), batches, jobs):
            for note in notes:
                warnings.warn(note, stacklevel=2)
            yield results
    except BrokenProcessPool as error:
        fault = "a worker was killed, perhaps for lack of memory"
        raise TreesayError("--jobs", fault, "run it again, with fewer jobs") from error
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    else:
        pool.shutdown()


def _in_order(
    submit: Callable[[list[T]], "Future[R]"], batches: Iterable[list[T]], jobs: int
) -> Iterator[R]:
    """An empty batch asks for all results so far."""
    waiting: deque[Future[R]] = deque()
    stream = iter(batches)
    while True:
        try:
            batch = next(stream, None)
        except Exception:
            yield from (future.result() for future in waiting)
            raise
        if batch:
            waiting.append(submit(batch))
        while len(waiting) > (_WAITING_A_JOB * jobs if batch else 0):
            yield waiting.popleft().result()
        if batch is None:
            return


def _start_worker(work: Work[Any, Any]) -> None:
    import signal
    from threading import Thread

    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(batch: list[Any]) -> tuple[Sequence[Any], list[Any]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        return _work(batch), [note.message for note in caught]
