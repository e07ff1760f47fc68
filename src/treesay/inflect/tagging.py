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

_MOST_TAGS = 6
_LEAST_SHARE = 0.04
_RARE = 3  # Lemmas seen at most this often show what new ones are like.
_SHAPE_WEIGHT = 0.5  # In sightings.
_PARADIGM_WEIGHT = 3.0


class Tagger:
    """Weighs a tag by the lemma's own uses, and by those of rare lemmas that look like it."""

    def __init__(self, state: State, inflector: Inflector) -> None:
        self._state = state
        self._looks: dict[str, dict[str, int]] = state["looks"]
        self._outlines: dict[str, dict[str, int]] = state["outlines"]
        self._inflector = inflector

    @classmethod
    def learn(cls, words: Iterable[Word], inflector: Inflector) -> Self:
        counts = Counter((word.lemma, word.upos) for word in words)
        looks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        outlines: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (lemma, upos), count in sorted(counts.items()):
            outlines[upos][word_shape(lemma)] += count
            for look in _looks(lemma) if count <= _RARE else ():
                looks[look][upos] += 1
        common = {
            look: dict(seen) for look, seen in looks.items() if seen.total() >= 10 or not look
        }
        state = {"looks": common, "outlines": {k: dict(seen) for k, seen in outlines.items()}}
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
            paradigm = without(paradigm, held_out.sighting)
        elif not lexicon.in_treebank(lower) and lower in lexicon.form_counts:
            # It is no lemma but a form of one, as `children` is, so it stays as it is.
            paradigm, pin = self._uses[lower], pin or lemma
        shares = self._shares(lemma, given, paradigm)
        ranked = sorted(shares, key=lambda tag: (-shares[tag], tag))
        # Tags that differ in neither XPOS nor form would only be the same leaf again.
        found: dict[tuple[str, str, str], tuple[Tag, list[CandidateForm]]] = {}
        for tag in ranked[: 3 * _MOST_TAGS]:
            if found and (shares[tag] < _LEAST_SHARE / 4 or len(found) == _MOST_TAGS):
                break
            if pin is None:
                _, options = self._inflector.options(lemma, tag, held_out)
            else:
                _, options = self._inflector.pinned(lemma, tag, pin)
            first, _ = found.setdefault((tag.upos, tag.xpos, options[0].text), (tag, options))
            shares[first] += shares[tag] if first != tag else 0
        least = _LEAST_SHARE * max(shares.values())
        return [
            (tag, _weighed(tag, options, shares[tag], least))
            for tag, options in found.values()
            if shares[tag] >= least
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

    def _shares(self, lemma: str, given: Tag, paradigm: Paradigm) -> dict[Tag, float]:
        lexicon = self._inflector.lexicon
        tags: defaultdict[str, list[Tag]] = defaultdict(list)
        # Features that the treebank never has say nothing of the part of speech.
        extensions = lexicon.tag_set.extensions
        for tag in extensions(given) or extensions(given._replace(feats=UNKNOWN)):
            tags[tag.upos].append(tag)
        look = next((self._looks[look] for look in _looks(lemma) if look in self._looks), {})
        weights = {}
        for upos, own in tags.items():
            seen = {tag: sum(paradigm[tag].values()) for tag in own if tag in paradigm}
            count = sum(seen.values())
            weight = count + _SHAPE_WEIGHT * (look.get(upos, 0) + 0.01) / (sum(look.values()) + 1)
            # The lexicon is in lower case, so this is all that tells `Bush` from `bush`.
            shapes = self._outlines.get(upos, {})
            weight *= math.sqrt(
                (shapes.get(word_shape(lemma), 0) + 0.5) / (sum(shapes.values()) + 1)
            )
            total = sum(lexicon.tag_set.counts[tag] for tag in own)
            for tag in own:
                usual = _PARADIGM_WEIGHT * lexicon.tag_set.counts[tag] / total
                weights[tag] = weight * (seen.get(tag, 0) + usual) / (count + _PARADIGM_WEIGHT)
        whole = sum(weights.values())
        return {tag: weight / whole for tag, weight in weights.items()} or {given: 1.0}


def _looks(lemma: str) -> list[str]:
    """From the most telling to the least."""
    shape = word_shape(lemma)
    return [f"{shape} {lemma[-3:]}", f"{shape} {lemma[-2:]}", shape, ""]


def _weighed(
    tag: Tag, options: list[CandidateForm], share: float, least: float
) -> list[CandidateForm]:
    """The forms, with chances that are of the tag and the form together."""
    sure = FormEvidence(1.0, analysis((tag,)), "known", "", False)
    choices = [option.choice or sure for option in options]
    return [
        option._replace(choice=choice._replace(prior=choice.prior * share))
        for rank, (option, choice) in enumerate(zip(options, choices, strict=True))
        if rank == 0 or choice.prior * share >= least
    ]
