"""Gold sentences as the search meets them in training, with optional parts hidden at random."""

import random
from collections.abc import Callable
from functools import lru_cache

from treesay.inflect.inflector import Inflector
from treesay.inflect.learning import InflectorLesson
from treesay.inflect.tags import make_tag
from treesay.levels import derive_hints, lean, terse
from treesay.order.atoms import make_entry, make_relation
from treesay.order.entry import Entry
from treesay.order.graph import Graph
from treesay.tree import Sentence, Word

_DETAIL_SHARES = (0.74, 0.16, 0.1)  # Full, lean and terse.
_HINTED_SHARE = 0.45


class Examples:
    """A word's candidate forms are those it would get if training had not seen this one use."""

    def __init__(self, inflector: Inflector, lesson: InflectorLesson, rng: random.Random) -> None:
        self._inflector = inflector
        self._lesson = lesson
        self._rng = rng
        self._entry = lru_cache(1 << 19)(self._make_entry)

    def draw(self, gold: Sentence) -> tuple[Graph, list[int]]:
        """The tree, and each position's right candidate: -1 where there is none."""
        words = gold.tree.words
        [hide] = self._rng.choices([None, lean, terse], _DETAIL_SHARES)
        hints = {}
        if self._rng.random() < _HINTED_SHARE:
            hints = derive_hints(gold, lone_conjuncts=self._rng.random() < 0.5)
        entries: dict[int, Entry] = {}
        answers = []
        for i, form in zip(gold.order, gold.forms, strict=True):
            w = words[i]
            entries[i], answer = self._entry(w.lemma, w.upos, w.xpos, w.feats, form, hide)
            answers.append(answer)
        graph = Graph(
            [entries[i] for i in range(len(words))],
            [make_relation(word.deprel) for word in words],
            gold.tree.parents,
            [hints.get(word.id, 0) for word in words],
        )
        return graph, answers

    def _make_entry(
        self,
        lemma: str,
        upos: str,
        xpos: str,
        feats: str,
        form: str,
        hide: Callable[[Word], Word] | None,
    ) -> tuple[Entry, int]:
        word = Word(0, lemma, upos, xpos, feats)
        sighting = self._lesson.sighting(word, form)
        word = hide(word) if hide else word
        given = make_tag(word.upos, word.xpos, word.feats)
        tag, options = self._inflector.options(lemma, given, self._lesson.held_out(sighting))
        texts = [option.text for option in options]
        answer = texts.index(sighting.form) if sighting.form in texts else -1
        return make_entry(lemma, tag, options, " ".join([lemma, *given])), answer
