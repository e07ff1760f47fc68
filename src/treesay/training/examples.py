"""Gold sentences as the search meets them in training, with optional parts hidden at random."""

import random
from functools import lru_cache

from treesay.inflect.inflector import Inflector
from treesay.inflect.learning import InflectorLesson
from treesay.inflect.tags import tag_of
from treesay.levels import derive_hints, lean
from treesay.order.atoms import make_entry
from treesay.order.entry import Entry
from treesay.order.graph import Graph
from treesay.tree import Sentence, Word

_LEAN_SHARE = 0.2
_HINTED_SHARE = 0.45


class Examples:
    """A word's candidate forms are those it would get if training had not seen this one use."""

    def __init__(self, inflector: Inflector, lesson: InflectorLesson, rng: random.Random) -> None:
        self._options = lru_cache(1 << 17)(inflector.options)
        self._lesson = lesson
        self._rng = rng
        self._entry = lru_cache(1 << 19)(self._make_entry)

    def draw(self, gold: Sentence) -> tuple[Graph, list[int]]:
        """The tree, and each position's right candidate: -1 where there is none."""
        words = gold.tree.words
        is_lean = self._rng.random() < _LEAN_SHARE
        hints = {}
        if self._rng.random() < _HINTED_SHARE:
            hints = derive_hints(gold, lone_conjuncts=self._rng.random() < 0.5)
        entries: dict[int, Entry] = {}
        answers = []
        for i, form in zip(gold.order, gold.forms, strict=True):
            w = words[i]
            entries[i], answer = self._entry(
                w.lemma, w.upos, w.xpos, w.feats, w.deprel, form, is_lean
            )
            answers.append(answer)
        listed = [entries[i] for i in range(len(words))]
        return Graph(listed, gold.tree.parents, [hints.get(w.id, 0) for w in words]), answers

    def _make_entry(
        self, lemma: str, upos: str, xpos: str, feats: str, deprel: str, form: str, is_lean: bool
    ) -> tuple[Entry, int]:
        word = Word(0, lemma, upos, xpos, feats, None, deprel)
        sighting = self._lesson.sighting(word, form)
        word = lean(word) if is_lean else word
        held_out = self._lesson.held_out(sighting)
        tag, options = self._options(lemma, tag_of(word), held_out)
        texts = [option.text for option in options]
        answer = texts.index(sighting.form) if sighting.form in texts else -1
        return make_entry(word, tag, options), answer
