"""Whether two systems' BLEU scores on the same sentences differ by more than chance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr

from treesay.evaluate.metrics import Statistics, bleu

SAMPLES = 10_000


class Comparison(NamedTuple):
    """A second system's BLEU against a first's. Both p-values are two-sided."""

    first_bleu: float
    second_bleu: float
    better: int
    """The sentences where the second system's output would raise the first's BLEU."""
    worse: int
    sign_p: float
    bootstrap_p: float
    interval: tuple[float, float]
    """The interval that holds the gain in 95% of the bootstrap's samples."""

    @property
    def gain(self) -> float:
        return self.second_bleu - self.first_bleu


def compare(
    first: Sequence[Statistics], second: Sequence[Statistics], samples: int = SAMPLES, seed: int = 0
) -> Comparison:
    """The sign test of Collins, Koehn and Kučerová 2005, and the paired bootstrap of Koehn 2004."""
    if len(first) != len(second) or not first or samples < 1:
        raise ValueError("both systems need the same sentences, and the bootstrap a sample")
    a, b = np.array(first), np.array(second)
    total = a.sum(axis=0)
    baseline = bleu([total.tolist()])
    # BLEU is not a mean over sentences, so a sentence is scored by its effect on the whole.
    swapped = [bleu([sums]) for sums in (total - a + b).tolist()]
    better, worse = sum(s > baseline for s in swapped), sum(s < baseline for s in swapped)

    rng = np.random.default_rng(seed)
    both = np.hstack([a, b]).astype(float)
    gains = np.empty(samples)
    for i in range(samples):
        sums = (np.bincount(rng.integers(len(a), size=len(a)), minlength=len(a)) @ both).tolist()
        gains[i] = bleu([sums[len(total) :]]) - bleu([sums[: len(total)]])
    against = int(min((gains <= 0).sum(), (gains >= 0).sum()))
    low, high = np.percentile(gains, [2.5, 97.5]).tolist()
    bootstrap_p = min(1.0, 2 * (against + 1) / (samples + 1))
    return Comparison(
        baseline, bleu(second), better, worse, sign_test(better, worse), bootstrap_p, (low, high)
    )


def sign_test(wins: int, losses: int) -> float:
    """The probability of a split at least this uneven, from a fair coin."""
    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))
