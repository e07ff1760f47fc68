"""A full-form lexicon: every form of every listed word, stored as inflection classes.

A class says, for each cell, how many letters to cut from the lemma and what to add. A million
forms come to a few thousand classes, so a model holds little more than the sorted lemmas.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from treesay.core import State
from treesay.core.conventions import Conventions, Entries, Entry
from treesay.core.orthography import shared_prefix
from treesay.core.ud import parse_feats
from treesay.inflect.tags import Tag

INFLECTED = frozenset({"NOUN", "ADJ", "VERB", "AUX"})
"""The parts of speech whose forms a full-form lexicon is expected to have."""

HEADWORD = "Case=Nom|Gender=Masc|Number=Sing|VerbForm=Inf"
"""The cell whose form is the lemma."""

# The values that a word has when nothing is said, as in a dictionary's headword.
_UNMARKED = {
    "Case": "Nom",
    "Degree": "Pos",
    "Gender": "Masc",
    "Mood": "Ind",
    "Number": "Sing",
    "Person": "3",
    "Tense": "Pres",
}
_FEWEST_ALIKE = 3  # Words with an ending, for it to suggest a gender or a form.
_MOST_ALIKE = 100


class FullLexicon:
    """Each lower-case lemma's entry, in which the commoner form or gender comes first."""

    def __init__(self, state: State, conventions: Conventions) -> None:
        self._state, self._conventions = state, conventions
        self._cells: list[str] = state["cells"]
        self._parts = {upos: _Part(part) for upos, part in state["parts"].items()}
        self.entry = lru_cache(1 << 12)(self._entry)
        self.forms = lru_cache(1 << 15)(self._forms)
        self.gender_by_ending = lru_cache(1 << 10)(self._gender_by_ending)

    @classmethod
    def build(cls, entries: Entries, conventions: Conventions) -> Self:
        cells: dict[str, int] = {}
        classes: dict[str, dict[str, int]] = {}
        lemmas: dict[str, dict[str, int]] = {}
        for (lemma, upos), entry in sorted(entries.items()):
            rows = []
            for feats, form in entry:
                kept = shared_prefix(lemma, form)
                cell = cells.setdefault(feats, len(cells))
                rows.append(f"{cell} {len(lemma) - kept} {form[kept:]}")
            known = classes.setdefault(upos, {})
            lemmas.setdefault(upos, {})[lemma] = known.setdefault("\t".join(rows), len(known))
        parts = {
            upos: {
                "lemmas": "\n".join(listed),
                "class_numbers": np.array(list(listed.values()), np.uint32),
                "classes": "\n".join(classes[upos]),
            }
            for upos, listed in lemmas.items()
        }
        return cls({"cells": list(cells), "parts": parts}, conventions)

    def state(self) -> State:
        return self._state

    def tags(self) -> Iterator[Tag]:
        """Tags that between them have every UPOS and feature value of the lexicon."""
        yield from (Tag(upos, "_", "_") for upos in self._parts)
        yield from (Tag("_", "_", feats) for feats in self._cells)

    def lemmas(self, upos: str) -> list[str]:
        return self._parts[upos].lemmas if upos in self._parts else []

    def listed(self, lemma: str, upos: str) -> Entry:
        """The lemma's own entry. `entry` also gives one that is derived from another word's."""
        part = self._parts.get("VERB" if upos == "AUX" else upos)
        return [(self._cells[cell], form) for cell, form in part.rows(lemma)] if part else []

    def genders(self, noun: str) -> list[str]:
        """The noun's genders, commonest first. *Chat* is masculine, although it lists *chatte*."""
        entry = self.entry(noun, "NOUN")
        return _genders(row for row in entry if row[1] == noun) or _genders(entry)

    def ends_like_a_verb(self, lemma: str) -> bool:
        """Whether this could be an infinitive, or the lexicon has no verbs to tell by."""
        return not self._verb_endings or lemma[-2:] in self._verb_endings

    @cached_property
    def _verb_endings(self) -> frozenset[str]:
        return frozenset(verb[-2:] for verb in self.lemmas("VERB"))

    def particle(self, verb: str) -> str:
        return self._conventions.particle(verb, self.listed)

    def _entry(self, lemma: str, upos: str) -> Entry:
        upos = "VERB" if upos == "AUX" else upos
        return self.listed(lemma, upos) or self._conventions.derive(lemma, upos, self.listed)

    def _forms(self, lemma: str, upos: str, feats: str) -> list[str]:
        forms = best_forms(self.entry(lemma, upos), feats) if upos in INFLECTED else []
        # An abbreviation has no number either, and must not pass for the headword.
        is_headword = upos == "NOUN" and "Number=" not in feats
        return sorted(forms, key=lemma.__ne__) if is_headword else forms

    def _gender_by_ending(self, noun: str) -> str | None:
        """The commonest gender of the listed nouns that end most like this one."""
        alike, _ = self._alike(noun, "NOUN")
        votes = Counter(gender for lemma in alike for gender in self.genders(lemma)[:1])
        return max(votes, key=votes.__getitem__, default=None)

    def form_by_ending(self, lemma: str, upos: str, feats: str) -> str:
        """The form that most of the listed words which end most like this one suggest, or ""."""
        alike, length = self._alike(lemma, upos)
        pairs = [(other, form) for other in alike for form in self.forms(other, upos, feats)[:1]]
        # If any changes further in, as with German *ge-*, the ending does not tell the form.
        if length < 2 or not all(form.startswith(other[:-length]) for other, form in pairs):
            return ""
        votes = Counter(lemma[:-length] + form[len(other) - length :] for other, form in pairs)
        return next((form for form, count in votes.items() if count > len(alike) / 2), "")

    def _alike(self, lemma: str, upos: str) -> tuple[list[str], int]:
        """A sample of the listed words with the longest ending in common, and its length."""
        alike, length = self.lemmas(upos), 0
        while length < len(lemma):
            closer = [other for other in alike if other.endswith(lemma[-length - 1 :])]
            if len(closer) < _FEWEST_ALIKE:
                break
            alike, length = closer, length + 1
        return alike[:: 1 + len(alike) // _MOST_ALIKE], length


class _Part:
    """The words of one part of speech, which are unpacked at their first use."""

    def __init__(self, state: State) -> None:
        self._state = state

    @cached_property
    def lemmas(self) -> list[str]:
        return str(self._state["lemmas"]).split("\n")

    @cached_property
    def _classes(self) -> list[str]:
        return str(self._state["classes"]).split("\n")

    def rows(self, lemma: str) -> Iterator[tuple[int, str]]:
        """Each cell's number and form."""
        at = bisect_left(self.lemmas, lemma)
        if self.lemmas[at : at + 1] == [lemma]:
            for row in self._classes[self._state["class_numbers"][at]].split("\t"):
                cell, cut, ending = row.split(" ", 2)
                yield int(cell), lemma[: len(lemma) - int(cut)] + ending


def best_forms(entry: Iterable[tuple[str, str]], feats: str) -> list[str]:
    """The forms of the cells that say most of these features and contradict none, best first."""
    fitting = [(fit, form) for cell, form in entry if (fit := cell_fit(cell, feats))]
    fitting.sort(key=lambda found: found[0])
    return list(dict.fromkeys(form for fit, form in fitting if fit[0] == fitting[0][0][0]))


@lru_cache(maxsize=1 << 17)
def cell_fit(cell: str, feats: str) -> tuple[int, int] | None:
    """How badly a cell fits the features, or None if it contradicts one.

    That is minus the number of features shared, then the number of marked values not asked for.
    """
    has, asked = ({"Degree": "Pos"} | parse_feats(text) for text in (cell, feats))
    if "Mood" in asked:
        asked.setdefault("VerbForm", "Fin")
    shared = has.keys() & asked.keys()
    if any(set(has[name].split(",")).isdisjoint(asked[name].split(",")) for name in shared):
        return None
    unmarked = _UNMARKED | {"Tense": "Past"} if has.get("VerbForm") == "Part" else _UNMARKED
    return -len(shared), sum(has[name] != unmarked.get(name) for name in has.keys() - shared)


def _genders(rows: Iterable[tuple[str, str]]) -> list[str]:
    values = (parse_feats(feats).get("Gender") for feats, _ in rows)
    return list(dict.fromkeys(one for value in values if value for one in value.split(",")))
