"""Candidate forms: the lexicon's, the guesser's and those by analogy, mixed and scored."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from treesay.core import State
from treesay.core.candidate import CandidateForm, FormEvidence
from treesay.core.language import get_language
from treesay.core.orthography import CaseRules, shared_prefix, word_shape
from treesay.inflect.analogy import Analogies
from treesay.inflect.casing import Speller
from treesay.inflect.completion import complete, with_inherent_features
from treesay.inflect.guesser import Guesser
from treesay.inflect.lexicon import Lexicon, Paradigm, Sighting, without
from treesay.inflect.overrides import Overrides
from treesay.inflect.sounds import Sounds
from treesay.inflect.tags import Tag, analysis
from treesay.lm.ngrams import NgramModel

_MOST_FORMS = 12
_MOST_TAGS_GUESSED = 12
_LEAST_SHARE = 0.004
_WELL_KNOWN = 6  # A lemma and tag seen this often get no forms but those seen.
_SURE = 0.95  # Nor does a form that was seen, if the guesser gives it this chance.
_GUESS_WEIGHT = 0.5  # In sightings.


class HeldOut(NamedTuple):
    """For training: a sighting to treat as new, and a guesser that did not learn from it."""

    sighting: Sighting
    guesser: Guesser


@dataclass(slots=True)
class _Support:
    prior: float = 0.0
    count: int = 0
    guessed: float = 0.0
    analogous: float = 0.0
    listed: bool = False
    tags: list[Tag] = field(default_factory=list)

    def evidence(self) -> str:
        if self.count > 2:
            return "known"
        return f"{self.count} {round(3 * self.guessed)} {round(3 * self.analogous)} {self.listed}"


class Inflector:
    def __init__(
        self,
        state: State,
        rules: CaseRules,
        ngrams: NgramModel | None,
        overrides: Overrides | None = None,
    ) -> None:
        self.overrides = overrides or Overrides(get_language(None), [], rules)
        self.lexicon = Lexicon(state["lexicon"])
        self.rules = rules
        self._analogies = Analogies(state["analogies"], self.lexicon)
        self._guesser = Guesser(state["guesser"])
        self._speller = Speller(state["speller"], rules)
        self._sounds = Sounds(state["sounds"])
        self._vowels = frozenset(state["vowels"])
        self._ngrams = ngrams
        self._guess = lru_cache(1 << 14)(Guesser.guess)

    def options(
        self, lemma: str, given: Tag, held_out: HeldOut | None = None, is_standard: bool = False
    ) -> tuple[Tag, list[CandidateForm]]:
        """The tag with any gaps filled, and the word's forms, likeliest first.

        Every form is one for a tag that has all the given features. If `is_standard`, a language's
        rules outweigh the treebank, and a noun has its lemma's usual gender.
        """
        lower = self.rules.lower(lemma)
        paradigm = self.lexicon.paradigm(lower)
        if held_out:
            paradigm = without(paradigm, held_out.sighting)
        if is_standard:
            given = with_inherent_features(given, paradigm)
        given, tags = complete(given, paradigm, self.lexicon.tag_set)
        if len(tags) == 1:
            [tag] = tags
            form, spelling = self._told(lemma, lower, tag, paradigm, is_standard)
            if form := form or self._certain(lower, tag, paradigm):
                return given, [self.option(lemma, given, form, spelling)]
        told = {tag: self._told(lemma, lower, tag, paradigm, is_standard) for tag in tags}
        found: defaultdict[str, _Support] = defaultdict(_Support)
        for rank, (tag, weight) in enumerate(tags.items()):
            counts = paradigm.get(tag, {})
            seen = sum(counts.values())
            shares: dict[str, float] = dict(counts)
            is_likely = rank == 0 or (rank < _MOST_TAGS_GUESSED and weight > _LEAST_SHARE)
            if form := told[tag][0]:
                shares, counts = {form: 1}, {form: _WELL_KNOWN}
            elif is_likely and self._is_open(tag, seen):
                for form, chance in self._propose(lower, tag, paradigm, held_out, found).items():
                    shares[form] = shares.get(form, 0) + _GUESS_WEIGHT * chance
            total = sum(shares.values())
            for form, share in shares.items():
                support = found[form]
                support.prior += weight * share / total
                support.count += counts.get(form, 0)
                if share > 0.2 * total or not support.tags:
                    support.tags.append(tag)
        ranked = sorted(found, key=lambda form: (-found[form].prior, form))[:_MOST_FORMS]
        least = _LEAST_SHARE * found[ranked[0]].prior
        own = held_out.sighting.form if held_out else None
        spellings = dict(sorted(told.values()))
        return given, [
            self.option(
                lemma, given, form, spellings.get(form, ""), self._choice(form, found[form], own)
            )
            for form in ranked
            if found[form].prior >= least
        ]

    def pinned(self, lemma: str, given: Tag, spelling: str) -> tuple[Tag, list[CandidateForm]]:
        """As `options`, for a word whose form the user has fixed."""
        paradigm = self.lexicon.paradigm(self.rules.lower(lemma))
        given, _ = complete(given, paradigm, self.lexicon.tag_set)
        return given, [self.option(lemma, given, self.rules.lower(spelling), spelling)]

    def _told(
        self, lemma: str, lower: str, tag: Tag, paradigm: Paradigm, is_standard: bool
    ) -> tuple[str, str]:
        """A form that needs no guessing, and its spelling if that is the user's. Else empty."""
        if spelling := self.overrides.own_form(lower, tag):
            return self.rules.lower(spelling), spelling
        counts = paradigm.get(tag, {})
        if not is_standard and sum(counts.values()) >= _WELL_KNOWN:
            return "", ""
        form = self.overrides.language.form(lemma, tag, is_standard) or ""
        return (form if is_standard or not counts or form in counts else ""), ""

    def _is_open(self, tag: Tag, seen: int) -> bool:
        """Whether a lemma seen this often with a tag may yet have another form."""
        return not seen or (seen < _WELL_KNOWN and self._guesser.inflects(tag))

    def _certain(self, lemma: str, tag: Tag, paradigm: Paradigm) -> str:
        """The one form seen, unless there is reason to look further. Most words end here."""
        if len(counts := paradigm.get(tag, {})) != 1:
            return ""
        [(form, seen)] = counts.items()
        if self._is_open(tag, seen) and self._guess(self._guesser, lemma, tag).get(form, 0) < _SURE:
            return ""
        return form

    def _propose(
        self,
        lemma: str,
        tag: Tag,
        paradigm: Paradigm,
        held_out: HeldOut | None,
        found: defaultdict[str, _Support],
    ) -> dict[str, float]:
        """Forms that the lexicon need not have, with unnormalised chances. Notes their sources."""
        guesser, own = self._guesser, None
        if held_out and held_out.sighting.tag == tag:
            own = next(iter(self.lexicon.paradigm(lemma).get(tag, [None])))
            if held_out.sighting.form not in paradigm.get(tag, ()):
                guesser = held_out.guesser
        chances = dict(self._guess(guesser, lemma, tag))
        for form, chance in chances.items():
            found[form].guessed = max(found[form].guessed, chance)
        for form, (chance, listed) in self._analogies.propose(paradigm, tag, own).items():
            if chance > 0.25 or form in chances:
                chances[form] = chances.get(form, 0) + chance * (4 if listed else chance)
                found[form].analogous = max(found[form].analogous, chance)
                found[form].listed |= listed
        return chances

    def option(
        self,
        lemma: str,
        tag: Tag,
        form: str,
        spelling: str = "",
        choice: FormEvidence | None = None,
    ) -> CandidateForm:
        """`form` is in lower case, and is spelled as usual unless `spelling` says how."""
        spelling = spelling or self._speller.spell(lemma, tag.upos, form)
        sound, sounds_like = self._sounds.of(spelling, self.overrides.language.sound(spelling))
        if sound is None:
            first = unicodedata.normalize("NFD", form[0])[0]
            onset = "vowel" if first in self._vowels else word_shape(first)
        else:
            onset = str(sound)
        return CandidateForm(
            spelling, form, _edit(self.rules.lower(lemma), form), onset, sounds_like, choice
        )

    def _choice(self, form: str, support: _Support, own: str | None) -> FormEvidence:
        in_treebank = self.lexicon.form_counts.get(form, 0) > (form == own)
        in_text = int(self._ngrams.scorer.log10_unigram(form)) if self._ngrams else 0
        attested = f"{in_treebank} {in_text}"
        tags, goes_by_sound = analysis(tuple(support.tags)), form in self._sounds.forms
        return FormEvidence(support.prior, tags, support.evidence(), attested, goes_by_sound)


def _edit(lemma: str, form: str) -> str:
    if form == lemma:
        return ""
    kept = shared_prefix(lemma, form)
    if kept == 0:
        return f"{lemma[0]}>{form[:2]}..."
    return "..." + form[kept:][-3:]
