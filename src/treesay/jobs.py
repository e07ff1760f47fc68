"""Cutting a stream into batches, and mapping a function over them on threads or processes.

Results come lazily and in order. An error, in the function or in the stream, comes after all
earlier results.
"""

import os
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from queue import Queue
from typing import TYPE_CHECKING, Any, TypeVar

from treesay.core.checks import check_count
from treesay.core.errors import TreesayError

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")
Work = Callable[[list[T]], Sequence[R]]

_MAX_BATCH = 128
_PENDING_PER_JOB = 3
_READER = "treesay reader"

_work: Work[Any, Any]
"""In a worker process, the function that it is there to run."""


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """Batches that start at one item and grow, so that the first results come at once."""
    batch: list[T] = []
    size = 1
    try:
        for item in items:
            batch.append(item)
            if len(batch) == size:
                yield batch
                batch, size = [], min(2 * size, _MAX_BATCH)
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def batches_as_they_come(items: Iterable[T]) -> Iterator[list[T]]:
    """Batches from a pipe, whose writer may wait for an answer before it writes more.

    A thread reads ahead, and a batch is what has come. An empty one says that a wait may follow.
    """
    queue: Queue[Any] = Queue(4 * _MAX_BATCH)
    stopped = threading.Event()
    threading.Thread(None, _read_ahead, _READER, (items, queue, stopped), daemon=True).start()
    try:
        while True:
            if queue.empty():
                yield []
            batch = [queue.get()]
            batch += [queue.get() for _ in range(min(queue.qsize(), _MAX_BATCH - 1))]
            if isinstance(batch[-1], _End):
                yield batch[:-1]
                if batch[-1].error:
                    raise batch[-1].error
                return
            yield batch
    finally:
        stopped.set()
        while not queue.empty():
            queue.get()


def is_reading_ahead() -> bool:
    return any(thread.name == _READER for thread in threading.enumerate())


def split_by_weight(items: Iterable[T], weigh: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    """Batches that weigh at most `limit`. An item that is too heavy gets one to itself."""
    batch: list[T] = []
    total = 0
    for item in items:
        weight = weigh(item)
        if batch and total + weight > limit:
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += weight
    if batch:
        yield batch


class _End:
    def __init__(self, error: BaseException | None) -> None:
        self.error = error


def _read_ahead(items: Iterable[Any], queue: Queue[Any], stopped: threading.Event) -> None:
    try:
        for item in items:
            if stopped.is_set():
                return
            queue.put(item)
    except BaseException as error:
        queue.put(_End(error))
    else:
        queue.put(_End(None))


def count_cores() -> int:
    """The number of cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_threads(
    work: Work[T, R], batches: Iterable[list[T]], jobs: int
) -> Iterator[Sequence[R]]:
    jobs = check_count("jobs", jobs)
    return map(work, batches) if jobs == 1 else _in_threads(work, batches, jobs)


def map_in_processes(
    work: Work[T, R], batches: Iterable[list[T]], jobs: int
) -> Generator[Sequence[R], None, None]:
    """Map over worker processes, whose warnings are given again here.

    The program must have started no thread.
    """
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
    """Each batch's result, in order. An empty batch waits for all results so far."""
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
        while len(waiting) > (_PENDING_PER_JOB * jobs if batch else 0):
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
