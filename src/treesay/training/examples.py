"""Gold sentences as a search meets them in training, with optional parts hidden at random."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from treesay.core.candidate import CandidateForm
from treesay.core.levels import bare, derive_hints, lean, terse
from treesay.core.settings import Method
from treesay.core.tree import UNKNOWN, Sentence, Word
from treesay.expand.content import without_commas
from treesay.inflect import sr2011
from treesay.inflect.lexicon import Observation
from treesay.inflect.tags import Tag, make_tag
from treesay.inflect.train import InflectorTrainer
from treesay.order._kernels import make_entry, make_relation
from treesay.order.decoder import Example, Reading, Words
from treesay.realiser.entries import Entries

_DETAIL_SHARES = (0.74, 0.16, 0.1)  # Full, lean and terse.
_HINTED_SHARE = 0.45


class _Known(NamedTuple):
    """How much of a partial tree is given."""

    heads: float
    tags: float
    relations: float | None = None
    """If None, a word's relation is known when its head is."""


_PARTIAL_SHARES = {
    _Known(heads=0, tags=0): 0.5,
    _Known(heads=0, tags=1): 0.15,
    _Known(heads=0.5, tags=1): 0.15,
    _Known(heads=1, tags=1): 0.08,
    _Known(heads=0.5, tags=0.5, relations=0.5): 0.06,
    _Known(heads=1, tags=0.5, relations=0): 0.06,
}

_Hide = Callable[[Word], Word] | None


class Examples:
    """A word's candidate forms are those it would get if training had not seen this one use.

    A pipeline's search has no choice of forms: it gets the lemmas, or else the gold forms.
    """

    def __init__(
        self,
        entries: Entries,
        lesson: InflectorTrainer,
        rng: random.Random,
        method: Method = "joint",
        partial: bool = False,
        comma_free_rate: float = 0,
    ) -> None:
        self._entries = entries
        self._lesson = lesson
        self._rng = rng
        self._method = method
        self._partial = partial
        self._comma_free_rate = comma_free_rate
        self._readings = lru_cache(1 << 19)(self._make_readings)

    def extra(self, sentences: Sequence[Sentence]) -> Example | None:
        """Now and then, one of the sentences as expansion leaves it, with no commas yet."""
        if self._comma_free_rate and self._rng.random() < self._comma_free_rate:
            return self.draw(without_commas(self._rng.choice(sentences)), lacks_commas=True)
        return None

    def draw(self, gold: Sentence, lacks_commas: bool = False, pinned: bool = False) -> Example:
        """An example of the sentence. With its forms `pinned`, it teaches order alone."""
        words, rng = gold.tree.words, self._rng
        [detail] = rng.choices([None, lean, terse], _DETAIL_SHARES)
        hints = {}
        if rng.random() < _HINTED_SHARE:
            hints = derive_hints(gold, lone_conjuncts=rng.random() < 0.5)
        subjects = sr2011.subjects(gold.tree)
        hide: list[_Hide] = [None if subjects else detail] * len(words)
        parents = list(gold.tree.parents)
        relations = [make_relation(word.deprel) for word in words]
        if self._partial:
            [known] = rng.choices(list(_PARTIAL_SHARES), list(_PARTIAL_SHARES.values()))
            for i, word in enumerate(words):
                if rng.random() >= known.heads:
                    parents[i] = None
                    hints.pop(word.id, None)
                has_head = parents[i] is not None
                share = has_head if known.relations is None else known.relations
                if rng.random() >= share:
                    relations[i] = make_relation(UNKNOWN)
                if rng.random() >= known.tags and not subjects:
                    hide[i] = bare
        found: list[Sequence[Reading]] = [()] * len(words)
        answers = []
        for i, form in zip(gold.order, gold.forms, strict=True):
            w, subject = words[i], subjects[i] if subjects else None
            found[i], answer = self._readings(w[1:5], form, hide[i], subject, pinned)
            answers.append(answer)
        drawn = Words(
            [readings[0].entry for readings in found],
            relations,
            parents,
            [hints.get(word.id, 0) for word in words],
            {i: readings for i, readings in enumerate(found) if len(readings) > 1},
            lacks_commas=lacks_commas,
        )
        return Example(gold, drawn, answers)

    def _make_readings(
        self,
        columns: tuple[str, str, str, str],
        form: str,
        hide: _Hide,
        subject: str | None,
        pinned: bool,
    ) -> tuple[Sequence[Reading], int]:
        word = Word(0, *columns)
        listed = word if subject is None else sr2011.dictionary_word(word, form)
        observation = self._lesson.observation(listed, form)
        word = hide(word) if hide else word
        lemma, given = word.lemma, make_tag(word.upos, word.xpos, word.feats)
        if self._method == "order-first":
            found, answer = self._entries.options(lemma, given, lemma, subject), 0
        elif pinned or self._method == "inflect-first":
            pin = self._entries.inflector.candidate(lemma, given, observation.form).spelling
            found, answer = self._entries.options(lemma, given, pin, subject), 0
        else:
            held_out = self._lesson.held_out(observation)
            found = self._entries.options(lemma, given, None, subject, held_out)
            answer = _answer(found, observation)
        content = " ".join([lemma, *given])
        return [Reading(t, make_entry(lemma, t, options, content)) for t, options in found], answer


def _answer(readings: Sequence[tuple[Tag, list[CandidateForm]]], observation: Observation) -> int:
    """The number of the leaf with the right form and the nearest tag, or -1."""
    leaves = [(tag, option.text) for tag, options in readings for option in options]
    right = [number for number, (_, text) in enumerate(leaves) if text == observation.form]

    def nearness(number: int) -> list[bool]:
        return [a == b for a, b in zip(leaves[number][0], observation.tag, strict=True)]

    return max(right, key=nearness, default=-1)
