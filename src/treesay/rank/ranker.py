"""The ranker: a linear model over the features of each candidate, taken alone."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from treesay.core import State
from treesay.core.candidate import Candidate, CandidateSet, plain_set
from treesay.core.checks import check_iterable, check_path, wrong_type
from treesay.core.errors import ModelError, TreeError, TreesayError
from treesay.formats.limits import check_candidates
from treesay.learn._kernels import Table, look_up
from treesay.learn.events import Array
from treesay.lm.neural import NeuralModel, absolute_name
from treesay.rank.features import Extractor
from treesay.store.model import Call, StoredModel
from treesay.store.registry import DEFAULT_RANKER, NEURAL, find_ranker

MAX_CANDIDATE_WORDS = 3000
MAX_SET_WORDS = 500_000

BACK_OFF = 1e-7
"""The language model's weight when it only breaks ties."""

N_BEST, NEURAL_N_BEST = 10, 32

_MARGIN = 3.5  # In nats: a candidate this far behind is not worth the pretrained model's time.
_REALISER_MARGIN = 1.5 * _MARGIN
_NO_WORDS = -1e6
_MAX_BLEND = 1e12
_BATCH_CHARACTERS = 60_000


class Ranked(NamedTuple):
    """A candidate as it was given. Higher scores are better; they compare within a set only."""

    text: str
    score: float


class Reason(NamedTuple):
    """A feature in which two sentences differ. `weight` is how far it favours the first."""

    group: str
    feature: str
    weight: float


class Scores(NamedTuple):
    """The scores of a set's candidates, with an entry in each array for each candidate."""

    total: Array
    lm: Array
    """The n-gram model's log10 probability."""
    structure: Array
    """What the features other than language models give."""


class Ranker(StoredModel):
    """A trained ranker, from `load_ranker` or `train_ranker`. Threads may share it."""

    KIND, FEATURE_SCHEME = "ranker", 1

    def __init__(self, state: State, neural_model: str | None = None) -> None:
        super().__init__(state)
        self._extractor = Extractor(state["extractor"])
        self._table = Table(1, state["keys"], state["weights"][:, None])
        self._weights: dict[tuple[str, str], float] = {(g, n): w for g, n, w in state["measures"]}
        self._back_off = BACK_OFF if state["back_off"] else 0.0
        self._neural_name = neural_model or state["neural"]
        if not isinstance(self._neural_name, str | None):
            raise ValueError("its pretrained model has no name")
        self._blends = {
            with_realiser: _read_blend(state, blend_name(bool(self._neural_name), with_realiser))
            for with_realiser in (False, True)
        }
        self._plain_blend = _read_blend(state, blend_name(neural=False, realiser=True))

    @property
    def n_best(self) -> int:
        """How many of a realiser's sentences are worth giving to `choose`."""
        return NEURAL_N_BEST if self._neural_name else N_BEST

    def _pickled_whole(self) -> tuple[Any, ...]:
        return type(self), (self._state, self._neural_name)

    def rank(self, texts: Iterable[str]) -> list[Ranked]:
        """The sentences, best first. Equal scores are put in the order of their texts."""
        check_iterable("rank", "a list of sentences", texts)
        return next(self.rank_sets([CandidateSet(1, list(texts))]))[1]

    def rank_sets(
        self, sets: Iterable[CandidateSet], is_ready: Callable[[], bool] = lambda: True
    ) -> Iterator[tuple[CandidateSet, list[Ranked]]]:
        """Each set with its ranking, lazily and in order. Much quicker than one set at a time.

        Sets are read ahead, but only while `is_ready` says that reading will not have to wait.
        """
        for candidates, scores in self.score_sets(sets, is_ready):
            ranked = map(Ranked, candidates.texts, scores.total.tolist())
            yield candidates, sorted(ranked, key=lambda item: (-item.score, item.text))

    def rerank(self, n_best: Sequence[Candidate]) -> list[Candidate]:
        """A realiser's n-best list with new scores, best first. Its own score is a feature."""
        n_best = _checked_list("rerank", n_best)
        totals = self._score([_as_set(n_best)])[0].total.tolist()
        rescored = [replace(c, score=total) for c, total in zip(n_best, totals, strict=True)]
        return sorted(rescored, key=lambda candidate: (-candidate.score, candidate.text))

    def choose(self, lists: Iterable[Sequence[Candidate]]) -> list[Candidate]:
        """The best of each of a realiser's n-best lists, as it was given.

        It is quicker than `rerank`. A pretrained model judges only the candidates that the
        realiser and the other features leave in the running, and no list whose winner is clear.
        """
        check_iterable("choose", "a realiser's n-best lists", lists)
        given = [_checked_list("choose", n_best) for n_best in lists]
        if not all(given):
            raise ValueError("choose needs at least one candidate in each list")
        if self._neural_name:
            given = self._leaders(list(map(self._plausible, given)), _MARGIN, with_neural=False)
        return [n_best[0] for n_best in self._leaders(given, 0, with_neural=True)]

    def _plausible(self, n_best: list[Candidate]) -> list[Candidate]:
        """The candidates that the realiser's score alone does not rule out."""
        least = max(c.score for c in n_best) - _REALISER_MARGIN / self._plain_blend["realiser"]
        return [candidate for candidate in n_best if candidate.score >= least]

    def _leaders(
        self, lists: Sequence[list[Candidate]], margin: float, with_neural: bool
    ) -> list[list[Candidate]]:
        """Each list's candidates that score within a margin of its best, in the order of text."""
        contested = [_as_set(n_best) for n_best in lists if len(n_best) > 1]
        scores, leaders = iter(self._score(contested, with_neural)), []
        for n_best in lists:
            total = next(scores).total if len(n_best) > 1 else np.zeros(1)
            leading = compress(n_best, total >= total.max() - margin)
            leaders.append(sorted(leading, key=lambda candidate: candidate.text))
        return leaders

    def score_sets(
        self, sets: Iterable[CandidateSet], is_ready: Callable[[], bool] = lambda: True
    ) -> Iterator[tuple[CandidateSet, Scores]]:
        check_iterable("rank_sets", "candidate sets", sets)
        for batch in _batches(map(self.checked, sets), is_ready):
            yield from zip(batch, self._score(batch), strict=True)

    def explain(
        self, first: str, second: str, realiser_scores: Sequence[float] | None = None
    ) -> list[Reason]:
        """What tells two sentences apart, weightiest first. It sums to the gap in score."""
        pair = self.checked(CandidateSet(1, [first, second], None, realiser_scores))
        (first, second), realiser_scores = pair.texts, pair.realiser_scores
        if not (first.strip() and second.strip()):
            gap = _NO_WORDS * (bool(second.strip()) - bool(first.strip()))
            return [Reason("lm", "having any words", gap)] if gap else []
        with self.guard:
            reasons = self._reasons(first, second, realiser_scores)
            return sorted(
                (r for r in reasons if r.weight), key=lambda r: (-abs(r.weight), r.feature)
            )

    def checked(self, candidates: CandidateSet) -> CandidateSet:
        """The set, unless it is malformed or too large to rank, which raises `TreeError`."""
        check_set(candidates := plain_set(candidates), self._tokenise)
        return candidates

    def _tokenise(self, text: str) -> list[str]:
        with self.guard:
            return self._extractor.tokenise(text)

    def _reasons(
        self, first: str, second: str, realiser_scores: Sequence[float] | None
    ) -> list[Reason]:
        blend = self._blends[realiser_scores is not None]
        analysis = self._extractor.analyse([first, second])
        reasons = [Reason("lm", "back-off", self._back_off * _gap(analysis.lm))]
        for group, name, values in analysis.measured():
            reasons.append(Reason(group, name, self._weights[group, name] * _gap(values)))
        for counted in analysis.counted():
            weights = look_up(self._table, counted.keys, 0) * (1 - 2 * counted.owner)
            sums: Counter[str] = Counter()
            for at in np.flatnonzero(weights).tolist():
                sums[counted.describe(at)] += weights[at].item()
            reasons += [Reason(counted.group, name, weight) for name, weight in sums.items()]
        reasons = [reason._replace(weight=reason.weight * blend["ranker"]) for reason in reasons]
        if self._neural_name:
            gap = _gap(self._neural.scores([first, second]))
            reasons.append(Reason("neural", self._neural_name, blend["neural"] * gap))
        if realiser_scores is not None:
            reasons.append(
                Reason("realiser", "its score", blend["realiser"] * _gap(realiser_scores))
            )
        return reasons

    @cached_property
    def _neural(self) -> NeuralModel:
        return NeuralModel(self._neural_name, quick=True)

    def _score(self, sets: Sequence[CandidateSet], with_neural: bool = True) -> list[Scores]:
        scored = [candidates.unescaped or candidates.texts for candidates in sets]
        texts = sorted({text for own in scored for text in own if text.strip()})
        columns = np.zeros((4, len(texts) + 1))
        columns[:2, -1] = _NO_WORDS
        first = size = 0
        for end, text in enumerate(texts, 1):
            size += len(text)
            if size >= _BATCH_CHARACTERS or end == len(texts):
                with self.guard:
                    columns[:3, first:end] = self._measure(texts[first:end])
                first, size = end, 0
        if self._neural_name and with_neural and texts:
            columns[3, :-1] = self._neural.scores(texts)
        place = {text: at for at, text in enumerate(texts)}
        results = []
        for candidates, own in zip(sets, scored, strict=True):
            places = np.array([place.get(text, -1) for text in own], int)
            total, lm, structure, neural = columns[:, places]
            has_scores = candidates.realiser_scores is not None
            blend = self._blends[has_scores] if with_neural else self._plain_blend
            total = blend["ranker"] * total + blend.get("neural", 0) * neural
            if candidates.realiser_scores is not None:
                total += blend["realiser"] * np.array(candidates.realiser_scores)
            results.append(Scores(np.where(places < 0, _NO_WORDS, total), lm, structure))
        return results

    def _measure(self, texts: Sequence[str]) -> Scores:
        analysis = self._extractor.analyse(texts)
        structure, fluency = np.zeros((2, len(texts)))
        # Stored weights have 16 bits, so these sums are exact, in any order.
        for counted in analysis.counted():
            structure += np.bincount(
                counted.owner, look_up(self._table, counted.keys, 0), len(texts)
            )
        for group, name, values in analysis.measured():
            part = fluency if group == "lm" else structure
            part += self._weights[group, name] * values
        total = structure + fluency + self._back_off * analysis.lm
        if not np.isfinite(total).all():
            raise ValueError("its scores are not numbers")
        return Scores(total, analysis.lm, structure)


def _checked_list(method: str, n_best: Sequence[Candidate]) -> list[Candidate]:
    check_iterable(method, "a realiser's n-best list", n_best)
    for candidate in (n_best := list(n_best)):
        if not isinstance(candidate, Candidate):
            raise wrong_type(method, "the candidates that n_best gives", candidate)
    return n_best


def _as_set(n_best: Sequence[Candidate]) -> CandidateSet:
    return plain_set(CandidateSet(1, [c.text for c in n_best], None, [c.score for c in n_best]))


def blend_name(neural: bool, realiser: bool) -> str:
    return " ".join(["ranker", *["neural"] * neural, *["realiser"] * realiser])


def _read_blend(state: State, name: str) -> dict[str, float]:
    blend = {part: float(state["blends"][name][part]) for part in name.split()}
    if not all(abs(weight) < _MAX_BLEND for weight in blend.values()):
        raise ValueError("a source of scores has an absurd weight")
    return blend


def _gap(values: Sequence[float] | Array) -> float:
    return float(values[0] - values[1])


def _batches(
    sets: Iterable[CandidateSet], is_ready: Callable[[], bool]
) -> Iterator[list[CandidateSet]]:
    batch: list[CandidateSet] = []
    size = 0
    try:
        for candidates in sets:
            batch.append(candidates)
            size += 1 + sum(map(len, candidates.texts))
            if size >= _BATCH_CHARACTERS or not is_ready():
                yield batch
                batch, size = [], 0
    except TreesayError:
        yield batch  # The sets before a malformed one still get their results.
        raise
    yield batch


def load_ranker(
    ranker: str | os.PathLike[str] = DEFAULT_RANKER, neural_model: str | None = None
) -> Ranker:
    """Open a ranker file by its path, or a bundled ranker: `en`, or `en-neural`.

    `neural_model` is a Hugging Face name or a folder, to use in place of the one it was tuned with.
    """
    check_path("load_ranker", ranker)
    path = find_ranker(ranker)
    neural_model = neural_model and absolute_name(os.fspath(neural_model))
    is_named = path != Path(ranker)
    is_plain = is_named and not str(ranker).endswith(NEURAL)

    def make(state: State) -> Ranker:
        if neural_model and not state["neural"]:
            fault = "the ranker has no weight for a pretrained model"
            raise ModelError(str(ranker), fault, "train it with `neural` among its features")
        return Ranker({**state, "neural": None} if is_plain else state, neural_model)

    name = ranker if is_named else path.absolute()
    return Ranker.from_file(path, Call(load_ranker, (name, neural_model)), make)


def check_set(candidates: CandidateSet, tokenise: Callable[[str], Sequence[str]]) -> None:
    """Refuse a set that is too large to rank. The readers' limits hold for any set."""
    place, texts = candidates.place or f"set {candidates.id}", candidates.texts
    check_candidates(place, texts)
    lengths = list(map(len, texts))
    # Texts have fewer words than characters, so most sets need no counting.
    if sum(lengths) <= MAX_SET_WORDS and max(lengths, default=0) <= MAX_CANDIDATE_WORDS:
        return
    total = 0
    for number, size in enumerate(map(len, map(tokenise, texts)), 1):
        if size > MAX_CANDIDATE_WORDS:
            fault = f"candidate {number} has {size} words, and the limit is {MAX_CANDIDATE_WORDS}"
            raise TreeError(place, fault, "rank one sentence at a time")
        if (total := total + size) > MAX_SET_WORDS:
            fault = f"the set has more words than the limit of {MAX_SET_WORDS:,}"
            raise TreeError(place, fault, "split it, since each candidate is scored alone")
