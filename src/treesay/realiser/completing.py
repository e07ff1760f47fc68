"""The joint method on partial trees, whose gaps it fills. All that was given stays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from treesay.core import State
from treesay.core.tree import ROOT, UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats
from treesay.inflect.inflector import Inflector
from treesay.inflect.tagging import Tagger
from treesay.order.chart.labeller import Labeller
from treesay.order.decoder import Decoder, Limits, Ordered
from treesay.realiser.entries import Entries
from treesay.realiser.joint import Joint


class Completing(Joint):
    def __init__(self, inflector: Inflector, decoder: Decoder, state: State) -> None:
        super().__init__(Entries(inflector, Tagger(state["tagger"], inflector)), decoder)
        self._labeller = Labeller(state["labeller"], self.entries.as_said)

    def search(self, tree: Tree, limits: Limits) -> Iterable[Ordered]:
        words = list(map(_rooted, tree.words))
        results = iter(super().search(replace(tree, words=words), limits))
        best = next(results)
        root = words[best.order[best.heads.index(ROOT)]]
        free = [at for at, i in enumerate(best.order) if words[i][-2:] == (None, UNKNOWN)]
        if root.head == 0 or root.deprel == UNKNOWN or not free:
            return chain([best], results)
        # That root was given another relation, so the highest word with none takes its place.
        i = best.order[min(free, key=lambda at: _depth(best.heads, at))]
        words[i] = words[i]._replace(head=0)
        return super().search(replace(tree, words=words), limits)

    def completed(self, tree: Tree, found: Ordered) -> Tree:
        words = list(map(_rooted, tree.words))
        for i, at in zip(found.order, found.heads, strict=True):
            if words[i].head is None:
                words[i] = words[i]._replace(head=0 if at == ROOT else words[found.order[at]].id)
        for i, (upos, xpos, feats) in (found.tags or {}).items():
            words[i] = words[i]._replace(
                upos=upos,
                xpos=xpos if words[i].xpos == UNKNOWN else words[i].xpos,
                feats=join_feats(parse_feats(feats) | parse_feats(words[i].feats)),
            )
        spaces = [True] * len(words)
        return self._labeller.label(
            Sentence(replace(tree, words=words), found.order, found.forms, spaces)
        )


def _depth(heads: Sequence[int], at: int) -> int:
    depth = 0
    while (at := heads[at]) != ROOT:
        depth += 1
    return depth


def _rooted(word: Word) -> Word:
    """A word whose relation says that it is a root needs no other head."""
    is_root = word.head is None and base_relation(word.deprel) in ("root", "SROOT")
    return word._replace(head=0) if is_root else word
