"""Candidate sentences, which the ranker compares, and the candidate forms of single words."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import NamedTuple

from treesay.core._speedups import Maker
from treesay.core.checks import check_iterable, shown, wrong_type
from treesay.core.errors import TreeError
from treesay.core.tree import Sentence


@dataclass(frozen=True, slots=True)
class Candidate:
    """A finished sentence. Higher scores are better; they compare within one tree only."""

    text: str
    score: float
    sentence: Sentence = field(repr=False, compare=False)

    @property
    def tokens(self) -> list[str]:
        """The syntactic words: `de`, `le` where the text has `du`."""
        return list(self.sentence.forms)

    @property
    def order(self) -> list[int]:
        """The input's word ids, one for each token."""
        words = self.sentence.tree.words
        return [words[i].id for i in self.sentence.order]

    @property
    def added(self) -> list[int]:
        """The positions in `tokens` of the words that expansion added."""
        return [at for at, word_id in enumerate(self.order) if word_id in self.sentence.tree.added]

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        """The dependency tree as SVG, which notebooks display."""
        from treesay.core.svg import to_svg

        return to_svg(self.sentence)


new_candidate = Maker(Candidate)


@dataclass(frozen=True, slots=True)
class CandidateSet:
    """Any generator's sentences for one meaning. Only training and evaluation read `reference`."""

    id: str | int
    texts: Sequence[str]
    reference: str | None = None
    realiser_scores: Sequence[float] | None = None
    """One for each text, if the set is an n-best list from treesay's own realiser."""
    place: str = field(default="", compare=False)
    """Where the set was read, for error messages."""
    unescaped: Sequence[str] | None = field(default=None, compare=False)
    """What is scored in place of each text, if the format escapes characters, as Moses's does."""


def plain_set(candidates: CandidateSet) -> CandidateSet:
    """The set with a list of strings and a list of finite scores, or else `TreeError`."""
    if not isinstance(candidates, CandidateSet):
        raise wrong_type("a ranker", "each set as a CandidateSet", candidates)
    texts, scores = candidates.texts, candidates.realiser_scores
    place = candidates.place or f"set {candidates.id}"
    if type(texts) not in (list, tuple) or not {*map(type, texts)} <= {str}:
        check_iterable(place, "a list of sentences", texts)
        for number, text in enumerate(texts := list(texts), 1):
            if not isinstance(text, str):
                raise TreeError(place, f"candidate {number} is {shown(text)}", "give a string")
        candidates = replace(candidates, texts=list(map(str.__str__, texts)))
    if scores is not None:
        check_iterable(place, "a list of scores", scores)
        finite = [float(s) for s in scores if isinstance(s, Real) and math.isfinite(s)]
        if not len(finite) == len(scores) == len(texts):
            fault = "its realiser's scores do not match its sentences"
            raise TreeError(place, fault, "give one finite number for each, or None")
        if type(scores) not in (list, tuple):
            candidates = replace(candidates, realiser_scores=finite)
    return candidates


class FormEvidence(NamedTuple):
    """The evidence for a form against the word's other candidate forms."""

    prior: float
    """Its probability out of context."""
    analysis: Mapping[str, str]
    """The tag and the agreement values that it can stand for."""
    evidence: str
    """Which sources propose it, and how strongly."""
    attested: str
    """Whether the treebank or the raw text has it, under any tag."""
    goes_by_sound: bool
    """Whether it is one of two forms that the next word's sound chooses between."""


class CandidateForm(NamedTuple):
    """One form of a word, which the inflector proposes and the search may choose."""

    spelling: str
    """The form as it is written inside a sentence."""
    text: str
    """The form in lower case."""
    edit: str
    """How its end or its start differs from the lemma's."""
    onset: str
    """The kind of sound that it starts with."""
    sounds_like: str
    """A letter that has that sound, if its own first character does not show it."""
    choice: FormEvidence | None
    """The evidence for choosing this form, or None if the word has no other."""


new_form = Maker(CandidateForm)
