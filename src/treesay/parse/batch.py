"""Batches of sentences with the atoms that need no model, and a chart for each thread."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from treesay.core.orthography import word_shape
from treesay.learn.events import Batch
from treesay.parse.tokeniser import fold

Kernel = TypeVar("Kernel")


def make_batch(sentences: Sequence[Sequence[str]]) -> Batch:
    batch = Batch([len(words) for words in sentences])
    written = batch.column(sentences)
    word = written.mapped(fold)
    batch.columns |= {
        "written": written,
        "case": written.mapped(word_shape),
        "word": word,
        "shape": word.mapped(word_shape),
        "first1": word.mapped(lambda text: text[:1]),
        "first3": word.mapped(lambda text: text[:3]),
        "last1": word.mapped(lambda text: text[-1:]),
        "last2": word.mapped(lambda text: text[-2:]),
        "last3": word.mapped(lambda text: text[-3:]),
        "last4": word.mapped(lambda text: text[-4:]),
    }
    return batch


class PerThread(threading.local, Generic[Kernel]):
    """A kernel that holds its own chart, made once for each thread that uses it.

    The first is made at once, so that a model's faults show as it is opened.
    """

    def __init__(self, make: Callable[[], Kernel]) -> None:
        self.own = make()
