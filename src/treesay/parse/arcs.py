"""The dependency trees of a batch, as events that templates can describe."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from treesay.learn.events import NOBODY, Array, Batch, Column, Events, binned

_SIDES = ("left", "right")


class Forest:
    """The dependency trees of a batch of sentences.

    `heads` gives each row's head's row. A root's is its sentence's start; nobody's is nobody.

    An arc's roles are `head`, `dep`, `grand` (the head's head), `sib` and `sib2` (the head's
    dependents before this one, going outwards), `first` and `last` (the ends of the dependent's
    phrase), `marker` (its outermost left dependent) and `tail` (its outermost right one).
    """

    def __init__(self, batch: Batch, heads: Array) -> None:
        self.batch, self.heads = batch, heads
        deps = np.flatnonzero(heads)
        right = deps > heads[deps]
        order = np.lexsort((np.abs(deps - heads[deps]), right, heads[deps]))
        self._deps, self._right = deps[order], right[order].astype(np.int64)
        group = 2 * heads[self._deps] + self._right
        self._sibling = np.zeros_like(heads)
        self._sibling[self._deps[1:]] = np.where(group[1:] == group[:-1], self._deps[:-1], NOBODY)
        self._outermost = np.zeros((len(heads), 2), heads.dtype)
        np.maximum.at(self._outermost[:, 1], heads[deps[right]], deps[right])
        leftmost = np.full(len(heads), len(heads))
        np.minimum.at(leftmost, heads[deps[~right]], deps[~right])
        self._outermost[:, 0] = leftmost % len(heads)

    @classmethod
    def of(cls, batch: Batch, trees: Sequence[Sequence[int]]) -> "Forest":
        """The forest of trees whose heads are numbered as in CoNLL-U."""
        heads = np.zeros(len(batch.sentence_of), np.int64)
        heads[batch.words] = [head for tree in trees for head in tree]
        heads[batch.words] += batch.starts[batch.sentence_of[batch.words]]
        return cls(batch, heads)

    def trees(self) -> list[list[int]]:
        """Heads as CoNLL-U numbers them. Punctuation that was left out hangs from the root."""
        trees = []
        for first, end in self.batch.spans():
            heads = (self.heads[first:end] - first + 1).tolist()
            root = heads.index(0) + 1 if 0 in heads else 1
            trees.append(
                [0 if at == root else h if h > 0 else root for at, h in enumerate(heads, 1)]
            )
        return trees

    @cached_property
    def arcs(self) -> Events:
        """An event for each arc, in the order of the dependents."""
        deps = np.flatnonzero(self.heads)
        heads = self.heads[deps]
        return self._events(heads, deps, self._sibling[deps], (deps > heads).astype(np.int64))

    def dependent(self, relations: Array) -> Array:
        """Each row's first dependent among the rows that the mask picks, or else nobody."""
        deps = np.flatnonzero(relations & (self.heads != NOBODY))
        first = np.full(len(self.heads), len(self.heads))
        np.minimum.at(first, self.heads[deps], deps)
        found: Array = first % len(self.heads)
        return found

    @cached_property
    def choices(self) -> Events:
        """The arcs, and each word's choices to stop on each side: arcs to nobody."""
        deps, words = self._deps, np.sort(self._deps)
        heads = np.concatenate([self.heads[deps], words, words])
        siblings = np.concatenate([self._sibling[deps], *self._outermost[words].T])
        right = np.concatenate([self._right, np.zeros_like(words), np.ones_like(words)])
        return self._events(heads, np.pad(deps, (0, 2 * len(words))), siblings, right)

    def _events(self, heads: Array, deps: Array, siblings: Array, right: Array) -> Events:
        first, last = self._edges
        roles = {
            "head": heads,
            "dep": deps,
            "grand": self.heads[heads],
            "sib": siblings,
            "sib2": self._sibling[siblings],
            "first": first[deps],
            "last": last[deps],
            "marker": self._outermost[deps, 0],
            "tail": self._outermost[deps, 1],
            "opener": np.where(right, self._outermost[heads, 0], NOBODY),
        }
        reached = np.where(right, last[siblings] - heads, heads - first[siblings])
        is_arc = (deps != NOBODY) & (self.heads[heads] != NOBODY)
        own = {
            "side": Column(right, _SIDES),
            "headside": Column((heads > self.heads[heads]).astype(np.int64), _SIDES),
            "length": binned(np.where(is_arc, np.abs(deps - heads), 0)),
            "size": binned(np.where(deps != NOBODY, last[deps] - first[deps] + 1, 0)),
            "reached": binned(np.where(siblings != NOBODY, reached, 0)),
        }
        return Events(self.batch, self.batch.sentence_of[heads], roles, own)

    @cached_property
    def _edges(self) -> tuple[Array, Array]:
        """The rows reached by following outermost dependents to the left, and to the right."""
        rows = np.arange(len(self.heads))[:, None]
        edges = np.where(self._outermost != NOBODY, self._outermost, rows)
        while not np.array_equal(further := np.take_along_axis(edges, edges, 0), edges):
            edges = further
        return edges[:, 0], edges[:, 1]


def chunk_bounds(lengths: Array, longest: int) -> Array:
    """The bounds of sentences laid end to end, with those that are too long cut evenly."""
    bounds = [0]
    for length in lengths.tolist():
        count, start = -(-length // longest), bounds[-1]
        bounds += [start + length * (chunk + 1) // count for chunk in range(count)]
    return np.array(bounds, np.longlong)
