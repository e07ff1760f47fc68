"""A batch of sentences, with the atoms that need no model."""

from collections.abc import Sequence

from treesay.learn.events import Batch
from treesay.parse.tokeniser import fold
from treesay.script import outline


def make_batch(sentences: Sequence[Sequence[str]]) -> Batch:
    batch = Batch([len(words) for words in sentences])
    written = batch.column(sentences)
    word = written.mapped(fold)
    batch.columns |= {
        "written": written,
        "case": written.mapped(outline),
        "word": word,
        "shape": word.mapped(outline),
        "first1": word.mapped(lambda text: text[:1]),
        "first3": word.mapped(lambda text: text[:3]),
        "last1": word.mapped(lambda text: text[-1:]),
        "last2": word.mapped(lambda text: text[-2:]),
        "last3": word.mapped(lambda text: text[-3:]),
        "last4": word.mapped(lambda text: text[-4:]),
    }
    return batch
