"""Candidate forms: the lexicon's, the guesser's and those by analogy, mixed and scored."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from treesay.features import AGREEING, AGREEMENT, CLOSED_CLASSES, join_feats, parse_feats
from treesay.inflect.analogy import Analogies
from treesay.inflect.guesser import Guesser
from treesay.inflect.lexicon import Lexicon, Paradigm, Sighting, without
from treesay.inflect.sounds import Sounds
from treesay.inflect.spelling import Speller
from treesay.inflect.tags import Tag, analysis
from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.option import Option
from treesay.script import CaseRules, outline, shared_prefix

_MOST_FORMS = 12
_MOST_TAGS_GUESSED = 12
_LEAST_SHARE = 0.004
_WELL_KNOWN = 6  # A lemma and tag seen this often get no forms but those seen.
_GUESS_WEIGHT = 0.5  # In sightings.


class HeldOut(NamedTuple):
    """For training: a sighting to treat as new, and a guesser that did not learn from it."""

    sighting: Sighting
    guesser: Guesser


@dataclass(slots=True)
class _Support:
    share: float = 0.0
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
    def __init__(self, state: State, rules: CaseRules, ngrams: NgramModel | None) -> None:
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
        self, lemma: str, given: Tag, held_out: HeldOut | None = None
    ) -> tuple[Tag, list[Option]]:
        """The tag with any gaps filled, and the word's forms, likeliest first.

        Every form is one for a tag that has all the given features.
        """
        lower = self.rules.lower(lemma)
        paradigm = self.lexicon.paradigm(lower)
        if held_out:
            paradigm = without(paradigm, held_out.sighting)
        given, tags = self._complete(given, paradigm)
        found: defaultdict[str, _Support] = defaultdict(_Support)
        for rank, (tag, weight) in enumerate(tags.items()):
            counts = paradigm.get(tag, {})
            seen = sum(counts.values())
            guessing = seen < _WELL_KNOWN and rank < _MOST_TAGS_GUESSED and weight > _LEAST_SHARE
            guessing &= not seen or self._guesser.inflects(tag)
            shares: dict[str, float] = dict(counts)
            if guessing:
                for form, chance in self._propose(lower, tag, paradigm, held_out, found).items():
                    shares[form] = shares.get(form, 0) + _GUESS_WEIGHT * chance
            total = sum(shares.values())
            for form, share in shares.items():
                support = found[form]
                support.share += weight * share / total
                support.count += counts.get(form, 0)
                if share > 0.2 * total or not support.tags:
                    support.tags.append(tag)
        ranked = sorted(found, key=lambda form: (-found[form].share, form))[:_MOST_FORMS]
        least = _LEAST_SHARE * found[ranked[0]].share
        own = held_out.sighting.form if held_out else None
        return given, [
            self._option(lemma, given, form, found[form], own)
            for form in ranked
            if found[form].share >= least
        ]

    def pinned(self, lemma: str, given: Tag, spelling: str) -> tuple[Tag, list[Option]]:
        """As `options`, for a word whose form the user has fixed."""
        given, _ = self._complete(given, self.lexicon.paradigm(self.rules.lower(lemma)))
        support = _Support(share=1.0, tags=[given])
        return given, [
            self._option(lemma, given, self.rules.lower(spelling), support, None, spelling)
        ]

    def _complete(self, given: Tag, paradigm: Paradigm) -> tuple[Tag, dict[Tag, float]]:
        tag_set = self.lexicon.tag_set
        if given in paradigm and (given.xpos != "_" or given.upos not in AGREEING):
            return given, {given: 1.0}
        shares, incomplete = tag_set.completions(given)
        seen = {tag: sum(counts.values()) for tag, counts in paradigm.items()}
        if given.upos in CLOSED_CLASSES and seen.keys().isdisjoint(shares):
            # A common word given without features that it always has: "a" as a bare determiner.
            own = [tag for tag in seen if tag in tag_set.extensions(given)]
            if sum(seen[tag] for tag in own) >= max(10, 0.8 * sum(seen.values())):
                shares, incomplete = tag_set.shares(own), True
        weights = {tag: seen.get(tag, 0) + 2 * share for tag, share in shares.items()}
        tags = sorted(weights, key=lambda tag: -weights[tag])
        if incomplete:
            # Other words agree with this one, so it takes one reading: its class's usual one.
            upos = tags[0].upos
            best = (
                tags[0]
                if upos in CLOSED_CLASSES | AGREEING
                else next(tag for tag in shares if tag.upos == upos)
            )
            tags = [tag for tag in tags if tag.upos == upos] if upos in AGREEING else [best]
            given = _filled(given, best)
        total = sum(weights[tag] for tag in tags)
        return given, {tag: weights[tag] / total for tag in tags}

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

    def _option(
        self,
        lemma: str,
        tag: Tag,
        form: str,
        support: _Support,
        own: str | None,
        spelling: str = "",
    ) -> Option:
        spelling = spelling or self._speller.spell(lemma, tag.upos, form)
        sound, is_belied = self._sounds.of(spelling)
        first = unicodedata.normalize("NFD", form[0])[0]
        in_treebank = self.lexicon.form_counts.get(form, 0) > (form == own)
        in_text = int(self._ngrams.log10_prob(form)) if self._ngrams else 0
        return Option(
            spelling,
            form,
            support.share,
            _edit(self.rules.lower(lemma), form),
            f"{first in self._vowels} {outline(first)}" if sound is None else str(sound),
            is_belied,
            analysis(tuple(support.tags)),
            support.evidence(),
            f"{in_treebank} {in_text}",
        )


def _filled(given: Tag, known: Tag) -> Tag:
    """`given`, with the features of `known` that it lacks, other than those it gets by agreeing."""
    skipped = AGREEMENT if known.upos in AGREEING else frozenset()
    added = {k: v for k, v in parse_feats(known.feats).items() if k not in skipped}
    return Tag(known.upos, given.xpos, join_feats(added | parse_feats(given.feats)))


def _edit(lemma: str, form: str) -> str:
    if form == lemma:
        return ""
    kept = shared_prefix(lemma, form)
    if kept == 0:
        return f"{lemma[0]}>{form[:2]}..."
    return "..." + form[kept:][-3:]
