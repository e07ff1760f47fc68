"""The tags that a word may have when its part of speech is not given."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Self

from treesay.core import State
from treesay.core.candidate import CandidateForm, FormEvidence
from treesay.core.orthography import word_shape
from treesay.core.tree import UNKNOWN, Word
from treesay.inflect.inflector import HeldOut, Inflector
from treesay.inflect.lexicon import Paradigm, without
from treesay.inflect.tags import Tag, analysis

_MAX_TAGS = 6
_MIN_PRIOR = 0.04
_RARE = 3  # Lemmas seen at most this often show what new ones are like.
_SHAPE_WEIGHT = 0.5  # In observations.
_PARADIGM_WEIGHT = 3.0


class Tagger:
    """Weighs a tag by the lemma's own uses, and by those of rare lemmas that look like it."""

    def __init__(self, state: State, inflector: Inflector) -> None:
        self._state = state
        self._suffixes: dict[str, dict[str, int]] = state["looks"]
        self._shapes: dict[str, dict[str, int]] = state["outlines"]
        self._inflector = inflector

    @classmethod
    def learn(cls, words: Iterable[Word], inflector: Inflector) -> Self:
        counts = Counter((word.lemma, word.upos) for word in words)
        suffixes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        shapes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (lemma, upos), count in sorted(counts.items()):
            shapes[upos][word_shape(lemma)] += count
            for suffix in _suffixes(lemma) if count <= _RARE else ():
                suffixes[suffix][upos] += 1
        common = {s: dict(seen) for s, seen in suffixes.items() if seen.total() >= 10 or not s}
        state = {"looks": common, "outlines": {k: dict(seen) for k, seen in shapes.items()}}
        return cls(state, inflector)

    def state(self) -> State:
        return self._state

    def readings(
        self, lemma: str, given: Tag, pin: str | None, held_out: HeldOut | None = None
    ) -> list[tuple[Tag, list[CandidateForm]]]:
        """The likeliest tags that say all that `given` does, each with its forms."""
        lower = self._inflector.rules.lower(lemma)
        lexicon = self._inflector.lexicon
        paradigm = lexicon.paradigm(lower)
        if held_out:
            paradigm = without(paradigm, held_out.observation)
        elif not lexicon.in_treebank(lower) and lower in lexicon.form_counts:
            # It is no lemma but a form of one, as `children` is, so it stays as it is.
            paradigm, pin = self._uses[lower], pin or lemma
        priors = self._priors(lemma, given, paradigm)
        ranked = sorted(priors, key=lambda tag: (-priors[tag], tag))
        # Tags that differ in neither XPOS nor form would only be the same leaf again.
        found: dict[tuple[str, str, str], tuple[Tag, list[CandidateForm]]] = {}
        for tag in ranked[: 3 * _MAX_TAGS]:
            if found and (priors[tag] < _MIN_PRIOR / 4 or len(found) == _MAX_TAGS):
                break
            if pin is None:
                _, candidates = self._inflector.candidates(lemma, tag, held_out)
            else:
                _, candidates = self._inflector.pinned(lemma, tag, pin)
            first, _ = found.setdefault((tag.upos, tag.xpos, candidates[0].text), (tag, candidates))
            priors[first] += priors[tag] if first != tag else 0
        least = _MIN_PRIOR * max(priors.values())
        return [
            (tag, _with_tag_prior(tag, candidates, priors[tag], least))
            for tag, candidates in found.values()
            if priors[tag] >= least
        ]

    @cached_property
    def _uses(self) -> dict[str, Paradigm]:
        """Each form's tags, as if it were a lemma that never changes."""
        uses: defaultdict[str, Paradigm] = defaultdict(dict)
        lexicon = self._inflector.lexicon
        for lemma in lexicon.lemmas():
            for tag, counts in lexicon.paradigm(lemma).items():
                for form, count in counts.items():
                    uses[form][tag] = {form: count}
        return uses

    def _priors(self, lemma: str, given: Tag, paradigm: Paradigm) -> dict[Tag, float]:
        lexicon = self._inflector.lexicon
        tags: defaultdict[str, list[Tag]] = defaultdict(list)
        # Features that the treebank never has say nothing of the part of speech.
        extensions = lexicon.tag_set.extensions
        for tag in extensions(given) or extensions(given._replace(feats=UNKNOWN)):
            tags[tag.upos].append(tag)
        alike = next((self._suffixes[s] for s in _suffixes(lemma) if s in self._suffixes), {})
        weights = {}
        for upos, own in tags.items():
            seen = {tag: sum(paradigm[tag].values()) for tag in own if tag in paradigm}
            count = sum(seen.values())
            weight = count + _SHAPE_WEIGHT * (alike.get(upos, 0) + 0.01) / (sum(alike.values()) + 1)
            # The lexicon is in lower case, so this is all that tells `Bush` from `bush`.
            shapes = self._shapes.get(upos, {})
            weight *= math.sqrt(
                (shapes.get(word_shape(lemma), 0) + 0.5) / (sum(shapes.values()) + 1)
            )
            total = sum(lexicon.tag_set.counts[tag] for tag in own)
            for tag in own:
                usual = _PARADIGM_WEIGHT * lexicon.tag_set.counts[tag] / total
                weights[tag] = weight * (seen.get(tag, 0) + usual) / (count + _PARADIGM_WEIGHT)
        whole = sum(weights.values())
        return {tag: weight / whole for tag, weight in weights.items()} or {given: 1.0}


def _suffixes(lemma: str) -> list[str]:
    """The lemma's word shape with ever shorter suffixes, most specific first."""
    shape = word_shape(lemma)
    return [f"{shape} {lemma[-3:]}", f"{shape} {lemma[-2:]}", shape, ""]


def _with_tag_prior(
    tag: Tag, candidates: list[CandidateForm], prior: float, least: float
) -> list[CandidateForm]:
    """The candidate forms, with priors that are of the tag and the form together."""
    sure = FormEvidence(1.0, analysis((tag,)), "known", "", False)
    evidences = [candidate.choice or sure for candidate in candidates]
    return [
        candidate._replace(choice=evidence._replace(prior=evidence.prior * prior))
        for rank, (candidate, evidence) in enumerate(zip(candidates, evidences, strict=True))
        if rank == 0 or evidence.prior * prior >= least
    ]
