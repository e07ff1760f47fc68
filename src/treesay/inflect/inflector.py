"""Candidate forms: the lexicon's, the guesser's and those by analogy, mixed and scored."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.candidate import CandidateForm, FormEvidence, new_form
from treesay.core.checks import check_word
from treesay.core.conventions import Conventions
from treesay.core.errors import doubt, strictness
from treesay.core.language import get_language
from treesay.core.orthography import CaseRules, shared_prefix, word_shape
from treesay.core.ud import join_feats, parse_feats
from treesay.inflect.analogy import Analogies
from treesay.inflect.casing import Truecaser
from treesay.inflect.completion import complete, usual_tags, with_inherent_features
from treesay.inflect.full_lexicon import INFLECTED, FullLexicon, best_forms
from treesay.inflect.guesser import Guesser
from treesay.inflect.lexicon import Lexicon, Observation, Paradigm, without
from treesay.inflect.overrides import Overrides
from treesay.inflect.sounds import Sounds
from treesay.inflect.tags import Tag, analysis
from treesay.lm.ngrams import NgramModel

_MAX_FORMS = 12
_MAX_TAGS_GUESSED = 12
_MIN_PRIOR = 0.004
_WELL_KNOWN = 6  # A lemma and tag seen this often get no forms but those seen.
_SURE = 0.95  # Nor does a form that was seen, if the guesser gives it this probability.
_GUESS_WEIGHT = 0.5  # In observations.
_LISTED_WEIGHTS = (2.0, 0.3)  # Of a cell's first form in the full-form lexicon, and of its others.


class HeldOut(NamedTuple):
    """A training word's observation, to be treated as unseen, and a guesser that lacks it."""

    observation: Observation
    guesser: Guesser


@dataclass(slots=True)
class _Support:
    """What the lexicon, the guesser and analogy say for one candidate form."""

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
    """Proposes a few candidate forms, with priors, for a lemma and a tag."""

    def __init__(
        self,
        state: State,
        rules: CaseRules,
        ngrams: NgramModel | None,
        overrides: Overrides | None = None,
        conventions: Conventions | None = None,
    ) -> None:
        full = state.get("full_lexicon")
        self.full_lexicon = FullLexicon(full, conventions or Conventions()) if full else None
        self.overrides = overrides or Overrides(get_language(None), [], rules)
        self.lexicon = Lexicon(state["lexicon"])
        self.rules = rules
        self._analogies = Analogies(state["analogies"], self.lexicon)
        self._guesser = Guesser(state["guesser"])
        self._truecaser = Truecaser(state["speller"], rules)
        self._sounds = Sounds(state["sounds"])
        self._vowels = frozenset(state["vowels"])
        self._ngrams = ngrams
        self._usual_tags: Memo[Tag, list[Tag]] = Memo(
            partial(usual_tags, tag_set=self.lexicon.tag_set), 1 << 12
        )
        self._guess = lru_cache(1 << 14)(Guesser.guess)

    def candidates(
        self, lemma: str, given: Tag, held_out: HeldOut | None = None, is_standard: bool = False
    ) -> tuple[Tag, list[CandidateForm]]:
        """The tag with any gaps filled, and the word's forms, likeliest first.

        Every form is one for a tag that has all the given features. If `is_standard`, a language's
        rules and the full-form lexicon outweigh the treebank, and a noun has its usual gender.
        """
        check_word("lemma", lemma)
        lower = self.rules.lower(lemma)
        is_usual = not (held_out or is_standard or self.full_lexicon)
        if is_usual and (form := self._undisputed(lemma, lower, given)):
            return given, [self.candidate(lemma, given, form)]
        paradigm = self.lexicon.paradigm(lower)
        if held_out:
            paradigm = without(paradigm, held_out.observation)
        if self.full_lexicon and given.upos == "NOUN":
            given = self._with_gender(self.full_lexicon, lower, given, is_standard)
        if is_standard:
            given = with_inherent_features(given, paradigm)
        given, tags = complete(given, paradigm, self.lexicon.tag_set)
        if len(tags) == 1:
            [tag] = tags
            form, spelling = self._override(lemma, lower, tag, paradigm, is_standard)
            if form := form or self._certain(lower, tag, paradigm):
                return given, [self.candidate(lemma, given, form, spelling)]
        overridden = {tag: self._override(lemma, lower, tag, paradigm, is_standard) for tag in tags}
        found: defaultdict[str, _Support] = defaultdict(_Support)
        for rank, (tag, weight) in enumerate(tags.items()):
            counts = paradigm.get(tag, {})
            seen = sum(counts.values())
            scores: dict[str, float] = dict(counts)
            is_likely = rank == 0 or (rank < _MAX_TAGS_GUESSED and weight > _MIN_PRIOR)
            if form := overridden[tag][0]:
                scores, counts = {form: 1}, {form: _WELL_KNOWN}
            elif listed := self._listed(lower, tag):
                for at, form in enumerate(listed if seen < _WELL_KNOWN else listed[:1]):
                    scores[form] = scores.get(form, 0) + _LISTED_WEIGHTS[at > 0]
                    found[form].listed = True
                    found[form].guessed = max(found[form].guessed, 1 / (1 + at))
            elif is_likely and self._is_open(tag, seen):
                guesses = self._guesses(lower, tag, paradigm, held_out, found, is_standard)
                for form, prob in guesses.items():
                    scores[form] = scores.get(form, 0) + _GUESS_WEIGHT * prob
            total = sum(scores.values())
            for form, score in scores.items():
                support = found[form]
                support.prior += weight * score / total
                support.count += counts.get(form, 0)
                if score > 0.2 * total or not support.tags:
                    support.tags.append(tag)
        ranked = sorted(found, key=lambda form: (-found[form].prior, form))[:_MAX_FORMS]
        least = _MIN_PRIOR * found[ranked[0]].prior
        own = held_out.observation.form if held_out else None
        spellings = dict(sorted(overridden.values()))
        return given, [
            self.candidate(
                lemma, given, form, spellings.get(form, ""), self._evidence(form, found[form], own)
            )
            for form in ranked
            if found[form].prior >= least
        ]

    def pinned(self, lemma: str, given: Tag, spelling: str) -> tuple[Tag, list[CandidateForm]]:
        """The completed tag and the one candidate form of a word whose form the user has fixed."""
        paradigm = self.lexicon.paradigm(self.rules.lower(lemma))
        given, _ = complete(given, paradigm, self.lexicon.tag_set)
        return given, [self.candidate(lemma, given, self.rules.lower(spelling), spelling)]

    def headword_form(self, lemma: str, given: Tag) -> str | None:
        """A listed word's form, in which each feature that is not given has its unmarked value."""
        lower, full = self.rules.lower(lemma), self.full_lexicon
        if full and given.upos == "NOUN":
            given = self._with_gender(full, lower, given, is_standard=True)
        if not self._listed(lower, given):
            return None
        form, spelling = self._override(lemma, lower, given, self.lexicon.paradigm(lower), True)
        return spelling or self.rules.copy_capitals(lemma, form)

    def listed_forms(self, lemma: str, upos: str, features: Mapping[str, str]) -> list[str]:
        """The full-form lexicon's forms, best first. A feature left out may have any value."""
        forms = self._listed(self.rules.lower(lemma), Tag(upos, "_", join_feats(features)))
        return [self.rules.copy_capitals(lemma, form) for form in forms]

    def is_listed(self, lemma: str, upos: str) -> bool:
        """Whether the full-form lexicon has the word, or one from which its forms follow."""
        return bool(self.full_lexicon and self.full_lexicon.entry(self.rules.lower(lemma), upos))

    def inherent(self, lemma: str, upos: str) -> dict[str, str]:
        """A noun's known gender; or a name's gender and number, which may be those of a noun."""
        lower = self.rules.lower(lemma)
        listed = self.full_lexicon.genders(lower) if self.full_lexicon else []
        if upos == "NOUN" and listed:
            return {"Gender": listed[0]}
        uses = {tag: sum(forms.values()) for tag, forms in self.lexicon.paradigm(lower).items()}
        if tags := [tag for tag in uses if tag.upos == upos and "Gender=" in tag.feats]:
            usual = parse_feats(max(tags, key=uses.__getitem__).feats)
            names = ("Gender",) if upos == "NOUN" else ("Gender", "Number")
            return {name: usual[name].partition(",")[0] for name in names if name in usual}
        is_singular = lower in self._listed(lower, Tag("NOUN", "_", "Number=Sing"))
        return {"Gender": listed[0], "Number": "Sing"} if listed and is_singular else {}

    def gender(self, lemma: str, upos: str = "NOUN") -> str | None:
        """A noun's or a name's commonest gender. An unknown noun's is guessed from its ending.

        While a sentence is being said, such a guess is doubted.
        """
        lower, full = self.rules.lower(lemma), self.full_lexicon if upos == "NOUN" else None
        is_known = upos == "NOUN" or any(tag.upos == upos for tag in self.lexicon.paradigm(lower))
        if is_known and (gender := self.inherent(lemma, upos).get("Gender")):
            return gender
        guessed = full.gender_by_ending(lower) if full else None
        if guessed and strictness() is not None:
            fault = f"the model had to guess the gender {guessed}"
            doubt(lemma, fault, "check its spelling, or give the noun a Gender")
        return guessed

    def is_in_text(self, lower: str) -> bool:
        """Whether the raw text that the model learned from has this word."""
        unigram = self._ngrams and self._ngrams.scorer.log10_unigram
        return bool(unigram and unigram(lower) != unigram("<unk>"))

    def particle(self, verb: str) -> str:
        """The verb's separable particle, *auf* for *aufstehen*, or the empty string."""
        return self.full_lexicon.particle(self.rules.lower(verb)) if self.full_lexicon else ""

    def _listed(self, lower: str, tag: Tag) -> list[str]:
        return self.full_lexicon.forms(lower, tag.upos, tag.feats) if self.full_lexicon else []

    def _with_gender(self, full: FullLexicon, lower: str, given: Tag, is_standard: bool) -> Tag:
        """A noun's tag with its gender, unless the treebank would give none, as to a plural."""
        if "Gender=" in given.feats:
            return given
        gender = next(iter(full.genders(lower)), None)
        if is_standard and not gender:
            gender = self.inherent(lower, "NOUN").get("Gender") or full.gender_by_ending(lower)
        if not gender:
            return given
        tag = given._replace(feats=join_feats(parse_feats(given.feats) | {"Gender": gender}))
        return tag if is_standard or self.lexicon.tag_set.extensions(tag) else given

    def _standard_form(self, full: FullLexicon, lower: str, tag: Tag, paradigm: Paradigm) -> str:
        """The listed form, the treebank's under a tag that fits, that of like words, or ""."""
        if not (listed := self._listed(lower, tag)):
            attested = _attested(paradigm, tag)
            return attested[0] if attested else full.form_by_ending(lower, tag.upos, tag.feats)
        if tag.upos == "VERB":  # Spanish *haber* has *ha* as an auxiliary, and *hay* as a verb.
            return max(listed, key=lambda form: paradigm.get(tag, {}).get(form, 0))
        return listed[0]

    def _override(
        self, lemma: str, lower: str, tag: Tag, paradigm: Paradigm, is_standard: bool
    ) -> tuple[str, str]:
        """The form that outranks the learned ones, and its spelling. Either may be empty."""
        if spelling := self.overrides.own_form(lower, tag):
            return self.rules.lower(spelling), spelling
        counts = paradigm.get(tag, {})
        if not is_standard and sum(counts.values()) >= _WELL_KNOWN:
            return "", ""
        form = self.overrides.language.form(self.rules.undotted(lemma), tag, is_standard) or ""
        if is_standard and self.full_lexicon and tag.upos in INFLECTED:
            form = form or self._standard_form(self.full_lexicon, lower, tag, paradigm)
            return form, form and self.rules.copy_capitals(lemma, form)
        if is_standard:
            return form, ""
        return (form if not counts or form in counts else ""), ""

    def _is_open(self, tag: Tag, seen: int) -> bool:
        """Whether a lemma seen this often with a tag may yet have another form."""
        return not seen or (seen < _WELL_KNOWN and self._guesser.inflects(tag))

    def _undisputed(self, lemma: str, lower: str, given: Tag) -> str:
        """The one form seen, if it is well known or the rules agree. Most words end here."""
        if not (tags := self._usual_tags.get(given)):
            return ""
        tag, (form, seen) = tags[0], self.lexicon.sole_form(lower, tags)
        if not form or self.overrides.own_form(lower, tag):
            return ""
        if self._is_open(tag, seen):
            by_rule = self.overrides.language.form(self.rules.undotted(lemma), tag, False)
            return form if form == by_rule else ""
        return form

    def _certain(self, lemma: str, tag: Tag, paradigm: Paradigm) -> str:
        """The one form seen, unless there is reason to look further."""
        counts = paradigm.get(tag, {})
        if listed := self._listed(lemma, tag):
            return listed[0] if len({*listed, *counts}) == 1 else ""
        if len(counts) != 1:
            return ""
        [(form, seen)] = counts.items()
        if self._is_open(tag, seen) and self._guess(self._guesser, lemma, tag).get(form, 0) < _SURE:
            return ""
        return form

    def _guesses(
        self,
        lemma: str,
        tag: Tag,
        paradigm: Paradigm,
        held_out: HeldOut | None,
        found: defaultdict[str, _Support],
        is_standard: bool,
    ) -> dict[str, float]:
        """Guessed and analogous forms with unnormalised probs. Their sources go into `found`."""
        guesser, own = self._guesser, None
        if held_out and held_out.observation.tag == tag:
            own = next(iter(self.lexicon.paradigm(lemma).get(tag, [None])))
            if held_out.observation.form not in paradigm.get(tag, ()):
                guesser = held_out.guesser
        probs = dict(self._guess(guesser, lemma, tag))
        for form, prob in probs.items():
            found[form].guessed = max(found[form].guessed, prob)
        # A standard tree has true lemmas, so an open-class word is never one already inflected.
        full = None if is_standard and tag.upos in INFLECTED else self.full_lexicon
        for form in self._fallbacks(full, lemma, tag, paradigm) if full else ():
            probs[form] = probs.get(form, 0) + 2
            found[form].listed = True
        for form, (prob, listed) in self._analogies.propose(paradigm, tag, own).items():
            if prob > 0.25 or form in probs:
                probs[form] = probs.get(form, 0) + prob * (4 if listed else prob)
                found[form].analogous = max(found[form].analogous, prob)
                found[form].listed |= listed
        return probs

    def _fallbacks(self, full: FullLexicon, lemma: str, tag: Tag, paradigm: Paradigm) -> list[str]:
        """Likely forms of a word that the full-form lexicon lacks, besides those that are guessed.

        A function word has a form that was seen under a like tag. A name has its lemma, and so has
        a word that was given already inflected.
        """
        if tag.upos in ("DET", "PRON", "NUM") and (attested := _attested(paradigm, tag)):
            return attested[:2]
        is_form = lemma in self.lexicon.form_counts and not self.lexicon.in_treebank(lemma)
        if is_form or (tag.upos in ("VERB", "AUX") and not full.ends_like_a_verb(lemma)):
            return [lemma]
        return [] if tag.upos in INFLECTED | {"DET", "PRON"} and lemma.isalpha() else [lemma]

    def candidate(
        self,
        lemma: str,
        tag: Tag,
        form: str,
        spelling: str = "",
        evidence: FormEvidence | None = None,
    ) -> CandidateForm:
        """The lower-case `form` as a candidate, truecased unless `spelling` is given."""
        spelling = spelling or self._truecaser.spell(lemma, tag.upos, form)
        sound, sounds_like = self._sounds.of(spelling, self.overrides.language.sound(spelling))
        if sound is None:
            first = unicodedata.normalize("NFD", form[0])[0]
            onset = "vowel" if first in self._vowels else word_shape(first)
        else:
            onset = str(sound)
        edit = "" if form == lemma else _edit(self.rules.lower(lemma), form)
        return new_form(spelling, form, edit, onset, sounds_like, evidence)

    def _evidence(self, form: str, support: _Support, own: str | None) -> FormEvidence:
        in_treebank = self.lexicon.form_counts.get(form, 0) > (form == own)
        in_text = int(self._ngrams.scorer.log10_unigram(form)) if self._ngrams else 0
        attested = f"{in_treebank} {in_text}"
        tags, goes_by_sound = analysis(tuple(support.tags)), form in self._sounds.forms
        return FormEvidence(support.prior, tags, support.evidence(), attested, goes_by_sound)


def _attested(paradigm: Paradigm, tag: Tag) -> list[str]:
    """The treebank's forms under the tags that best fit this one, commonest first."""
    uses = [
        (-count, seen.feats, form)
        for seen, counts in paradigm.items()
        if seen.upos == tag.upos or {seen.upos, tag.upos} == {"AUX", "VERB"}
        for form, count in counts.items()
        if seen.feats != "_"
    ]
    return best_forms((use[1:] for use in sorted(uses)), tag.feats)


def _edit(lemma: str, form: str) -> str:
    if form == lemma:
        return ""
    kept = shared_prefix(lemma, form)
    if kept == 0:
        return f"{lemma[0]}>{form[:2]}..."
    return "..." + form[kept:][-3:]
