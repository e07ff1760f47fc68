"""Scoring a ranker against references. Ties are shared out as a fair lot would settle them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from treesay.core.candidate import CandidateSet
from treesay.learn.events import Array
from treesay.rank.ranker import Ranker
from treesay.rank.train.design import Example, make_example

_RESAMPLES = 1000


class Estimate(NamedTuple):
    """A percentage, with a 95% interval from resampling the sets."""

    value: float
    low: float
    high: float


class Metrics(NamedTuple):
    pairwise: Estimate
    """How often the right candidate beats a wrong one, over all such pairs."""
    first: Estimate
    reciprocal_rank: Estimate
    effective: Estimate | None
    """Pairwise accuracy on the effective test set alone."""


@dataclass(frozen=True)
class RankingEvaluation:
    sets: int
    skipped: int
    """Sets with no choice between a better and a worse candidate."""
    inexact: int
    """Sets without their reference. The candidates nearest to it count as right."""
    pairs: int
    effective_pairs: int
    """Pairs that some feature other than a language model tells apart."""
    systems: dict[str, Metrics]
    """The metrics of the ranker, its n-gram model alone, and chance."""
    gain: Estimate
    """The ranker's pairwise accuracy less the n-gram model's."""


def evaluate_ranker(ranker: Ranker, sets: Iterable[CandidateSet]) -> RankingEvaluation:
    """The accuracy of the ranker, which is not shown the references, and of two baselines."""
    found = [make_example(candidates) for candidates in sets]
    examples = [example for example in found if example]
    if not examples:
        raise ValueError("no set has a choice between a better and a worse candidate")
    hidden = (_hidden(example) for example in examples)
    rows: dict[str, list[Sequence[float]]] = {"ranker": [], "lm": [], "chance": []}
    for example, (candidates, scores) in zip(examples, ranker.score_sets(hidden), strict=True):
        right = np.isin(candidates.texts, example.texts[: example.winners])
        effective = scores.structure[right, None] != scores.structure[~right]
        for name, values in zip(rows, (scores.total, scores.lm, 0 * scores.lm), strict=True):
            rows[name].append(_statistics(values[right], values[~right], effective))
    tables = {name: np.array(listed).T for name, listed in rows.items()}
    won, pairs, _, _, _, effective_pairs = tables["ranker"]
    return RankingEvaluation(
        len(examples),
        len(found) - len(examples),
        sum(example.reference not in example.texts for example in examples),
        round(pairs.sum()),
        round(effective_pairs.sum()),
        {name: _metrics(table) for name, table in tables.items()},
        estimate(won - tables["lm"][0], pairs),
    )


def _hidden(example: Example) -> CandidateSet:
    order = sorted(range(len(example.texts)), key=example.texts.__getitem__)
    scores = example.realiser_scores and [example.realiser_scores[at] for at in order]
    return CandidateSet(1, [example.texts[at] for at in order], None, scores or None)


def _statistics(right: Array, wrong: Array, effective: Array) -> Sequence[float]:
    """One set's terms of each metric. Several right candidates count as one."""
    credit = (np.sign(right[:, None] - wrong) + 1) / 2 / len(right)
    best = right.max()
    ahead, level, winners = (wrong > best).sum(), (wrong == best).sum(), (right == best).sum()
    # The probability that the first right one of those tied comes after 0, 1, 2... wrong ones.
    steps = np.arange(level + 1)
    hazard = winners / (winners + level - steps)
    probs = hazard * np.cumprod(np.append(1, 1 - hazard[:-1]))
    first, reciprocal = probs[0] * (ahead == 0), (probs / (ahead + steps + 1)).sum()
    in_effect = credit[effective].sum(), effective.sum() / len(right)
    return credit.sum(), len(wrong), first, reciprocal, *in_effect


def _metrics(table: Array) -> Metrics:
    won, pairs, first, reciprocal, won_effective, effective = table
    ones = np.ones(len(won))
    return Metrics(
        estimate(won, pairs),
        estimate(first, ones),
        estimate(reciprocal, ones),
        estimate(won_effective, effective) if effective.any() else None,
    )


def estimate(parts: Array, wholes: Array) -> Estimate:
    """The ratio of two sums over sets. The resampling is seeded, so all systems share it."""
    rng = np.random.default_rng(0)
    samples = (rng.integers(len(parts), size=len(parts)) for _ in range(_RESAMPLES))
    ratios = [parts[s].sum() / total for s in samples if (total := wholes[s].sum())]
    low, high = 100 * np.percentile(ratios, [2.5, 97.5])
    return Estimate(float(100 * parts.sum() / wholes.sum()), float(low), float(high))
