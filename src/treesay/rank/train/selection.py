"""Choosing among the unsupervised parser's features (Motazedi et al. 2012, section 4.3).

Each method gives every feature a merit. A cut-off keeps a percentage of those with a positive one.
The indirect methods score a feature by its arc's pair of tags.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import entr

from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import Array
from treesay.parse.arcs import Forest
from treesay.rank.features import Analysis, Extractor, tag_pairs
from treesay.rank.templates import TAG_PAIR
from treesay.rank.train.design import Design

Method = Literal["none", "gain", "gain-indirect", "precision", "recall"]

CUT_OFFS = (100, 75, 50, 25)
ALPHA = 20


class Reliability(NamedTuple):
    """How often the unsupervised parser gets one pair of tags right."""

    tags: str
    correct: int
    proposed: int
    in_gold: int

    @property
    def precision(self) -> float:
        return self.correct / (self.proposed + ALPHA)

    @property
    def recall(self) -> float:
        return self.correct / (self.in_gold + ALPHA)


def reliabilities(extractor: Extractor, trees: Sequence[Tagged]) -> dict[int, Reliability]:
    """Each tag pair's reliability against a treebank's own trees, by the pair's key."""
    batch = extractor.annotator.annotate([tree.words for tree in trees])
    found = Analysis(extractor, batch).induced[0]
    gold = Forest.of(batch, [tree.heads or () for tree in trees])
    proposed, gold_pairs = tag_pairs(found.arcs), tag_pairs(gold.arcs)
    rows = np.flatnonzero(found.heads)
    correct = Counter(proposed[found.heads[rows] == gold.heads[rows]].tolist())
    in_gold = Counter(gold_pairs.tolist())
    keys, first, counts = np.unique(proposed, return_index=True, return_counts=True)
    return {
        key: Reliability(found.arcs.describe(TAG_PAIR, at), correct[key], count, in_gold[key])
        for key, at, count in zip(keys.tolist(), first.tolist(), counts.tolist(), strict=True)
    }


def information_gain(presence: Array, sets: int) -> Array:
    """Each feature's information gain in bits (Yang and Pedersen 1997).

    Each set counts as one right and one wrong sentence.
    """

    def weighted_entropy(counts: Array) -> Array:
        total = counts.sum(axis=1)
        entropy = entr(counts / total.clip(1e-9)[:, None]).sum(axis=1) / np.log(2)
        weighted: Array = entropy * total / (2 * sets)
        return weighted

    gain = 1 - weighted_entropy(presence) - weighted_entropy((sets - presence).clip(0))
    return np.where(np.abs(presence[:, 0] - presence[:, 1]) > 1e-6, gain, 0)


def select(
    design: Design,
    among: Array,
    method: Method,
    cut_off: int,
    sets: int,
    reliable: dict[int, Reliability],
) -> Array:
    """Which columns to keep: those outside the mask `among`, and the chosen ones in it."""
    if method == "none":
        return np.ones(len(design.keys), bool)
    if method in ("precision", "recall"):
        keys = np.array(list(reliable), np.uint32)
        merit = np.array([getattr(reliability, method) for reliability in reliable.values()])
    else:
        scored = among if method == "gain" else design.keys == design.tag_pairs
        keys, merit = design.keys[scored], information_gain(design.presence[scored], sets)
    order = np.argsort(-merit, kind="stable")[: -(-int((merit > 0).sum()) * cut_off // 100)]
    kept: Array = ~among | np.isin(
        design.keys if method == "gain" else design.tag_pairs, keys[order]
    )
    return kept
