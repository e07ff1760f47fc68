"""Parsing with the unsupervised dependency model of Naseem et al. (2010).

`induction.py` trains it. Punctuation is left out of its trees, as in the paper.
"""

import math
from collections.abc import Sequence

import numpy as np

from treesay.core import State
from treesay.learn.events import Array, Batch
from treesay.lm.classes import PUNCT
from treesay.parse._charts import MAX_DMV_WORDS, DmvChart
from treesay.parse.arcs import Forest, chunk_bounds
from treesay.parse.batch import PerThread

_SCALE = 8.0  # Every word's weight is multiplied by this, to keep products far from underflow.


class UnsupervisedParser:
    def __init__(self, state: State) -> None:
        self.lexicon = Lexicon(state["tags"], state["words"])
        self._emit = np.exp(state["emit"].astype(np.float64))
        tables = [np.exp(state[name].astype(np.float64)) for name in ("root", "stop", "attach")]
        lengths = length_weights(state["length_penalty"])
        self._chart = PerThread(lambda: DmvChart(tables[0], tables[1], tables[2], lengths))

    def parse(self, batch: Batch) -> tuple[Forest, Array]:
        """The best trees over the atoms `upos` and `word`, and each sentence's log10 weight.

        The weight is summed over all trees. It leaves out how likely the words are for their tags.
        """
        rows, tags, entries, bounds = self.lexicon.encode(batch)
        logs, found = self._chart.own.parse(tags, scaled(self._emit)[entries], bounds)
        heads = np.zeros(len(batch.sentence_of), np.int64)
        heads[rows] = np.where(found < 0, batch.starts[batch.sentence_of[rows]], rows[found])
        logs = (logs - np.diff(bounds) * math.log(_SCALE)) / math.log(10)
        return Forest(batch, heads), np.bincount(
            batch.sentence_of[rows[bounds[:-1]]], logs, batch.size
        )


class Lexicon:
    """The numbering of tags and of (tag, word) pairs. A tag's own is for its rare words."""

    def __init__(self, tags: Sequence[str], words: Sequence[Sequence[str]]) -> None:
        self._tags = {tag: number for number, tag in enumerate(tags)}
        pairs = [(number, word) for number, listed in enumerate(words) for word in listed]
        self._entries = {pair: entry for entry, pair in enumerate(pairs, len(tags))}
        self.tag_of_entry = np.array([*range(len(tags)), *[tag for tag, _ in pairs]])

    def encode(self, batch: Batch) -> tuple[Array, Array, Array, Array]:
        """The rows to parse, their tags, their entries, and the sentences' bounds among them.

        An unknown tag counts as the first, which is the commonest.
        """
        upos, words = batch.columns["upos"], batch.columns["word"].cells
        rows = batch.words[upos.numbers({PUNCT: 0}, 1)[batch.words] == 1]
        tags = upos.numbers(self._tags, 0)[rows]
        pairs = zip(tags.tolist(), rows.tolist(), strict=True)
        entries = np.array([self._entries.get((tag, words[row]), tag) for tag, row in pairs], int)
        lengths = np.bincount(batch.sentence_of[rows], minlength=batch.size)
        return rows, tags, entries, chunk_bounds(lengths, MAX_DMV_WORDS)


def length_weights(length_penalty: float) -> Array:
    weights: Array = np.arange(MAX_DMV_WORDS).clip(1) ** -float(length_penalty)
    return weights


def scaled(emit: Array) -> Array:
    """The emission weights, rescaled: only the ratios between a word's subtags matter."""
    ratios: Array = emit * (_SCALE / emit.max(axis=1, keepdims=True))
    return ratios
