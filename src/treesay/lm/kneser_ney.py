"""Interpolated modified Kneser-Ney estimation (Chen and Goodman 1998), by sorting arrays.

The n-grams of each length are numbered by sorting (number of the prefix, last word), so the cost
is one sort of the corpus for each length. Conventions follow KenLM's estimator: n-grams that start
a sentence keep their raw counts, and unigrams are interpolated with the uniform distribution.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treesay.lm._kernels import END, START, UNKNOWN
from treesay.lm.ngrams import Level, NgramModel

_UNKNOWN, _START, _END = range(3)
_NEVER = -99.0  # ARPA's log10 probability for <s>, which is never predicted.
_FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)


@dataclass
class _Grams:
    """One length's n-grams. `prefix` and `suffix` number their n-1 words in the level below."""

    words: NDArray[Any]
    count: NDArray[Any]
    prefix: NDArray[Any]
    suffix: NDArray[Any]


def train_kneser_ney(
    sentences: Iterable[Sequence[str]], order: int, min_count: int = 1
) -> NgramModel:
    """An n-gram model of these sentences, with interpolated modified Kneser-Ney smoothing.

    N-grams of two or more words seen under `min_count` times give their mass to the back-off.
    """
    if order < 1:
        raise ValueError("the order of an n-gram model is at least 1")
    vocabulary, tokens = _number(sentences)
    grams = _count(tokens, len(vocabulary), order)
    below = np.array([1 / (len(vocabulary) - 1)])
    levels: list[Level] = []
    kept_below = np.array([True])
    for n, gram in enumerate(grams):
        count = _adjusted_counts(gram, grams[n + 1] if n + 1 < order else None)
        kept = (gram.count >= min_count) | (n == 0)
        discounted = np.where(kept, count - _discounts(count)[np.minimum(count, 3)], 0)
        total = np.bincount(gram.prefix, count, len(below))
        reserved = total - np.bincount(gram.prefix, discounted, len(below))
        backoff = np.where(total > 0, reserved / np.maximum(total, 1), 1)
        below = discounted / total[gram.prefix] + backoff[gram.prefix] * below[gram.suffix]
        if levels:
            levels[-1].log10_backoff[:] = np.log10(backoff[kept_below])
        log10_prob = np.log10(below[kept]).astype(np.float32)
        levels.append(Level(gram.words[kept], log10_prob, np.zeros_like(log10_prob)))
        kept_below = kept
    levels[0].log10_prob[_START] = _NEVER
    return NgramModel(vocabulary, levels)


def _number(sentences: Iterable[Sequence[str]]) -> tuple[list[str], NDArray[Any]]:
    numbers = {UNKNOWN: _UNKNOWN, START: _START, END: _END}
    tokens = array("i")
    for words in sentences:
        numbered = [numbers.setdefault(word, len(numbers)) for word in words]
        if _START in numbered or _END in numbered:
            numbered = [_UNKNOWN if n in (_START, _END) else n for n in numbered]
        tokens.extend([_START, *numbered, _END])
    if not tokens:
        raise ValueError("an n-gram model needs at least one sentence")
    return list(numbers), np.array(tokens, np.int32)


def _count(tokens: NDArray[Any], size: int, order: int) -> list[_Grams]:
    zeros = np.zeros(size, np.int64)
    unigrams = np.arange(size, dtype=np.int32)[:, None]
    counts = np.bincount(tokens[tokens != _START], minlength=size)
    grams = [_Grams(unigrams, counts, zeros, zeros)]
    ending_at = tokens.astype(np.int64)  # The number of the n-gram that ends at each token, or -1.
    for _ in range(1, order):
        ends = 1 + np.flatnonzero((ending_at[:-1] >= 0) & (tokens[1:] != _START))
        keys, first, numbers, counts = np.unique(
            ending_at[ends - 1] * size + tokens[ends],
            return_index=True,
            return_inverse=True,
            return_counts=True,
        )
        prefix, last = np.divmod(keys, size)
        words = np.column_stack([grams[-1].words[prefix], last.astype(np.int32)])
        grams.append(_Grams(words, counts, prefix, ending_at[ends[first]]))
        ending_at = np.full(len(tokens), -1, np.int64)
        ending_at[ends] = numbers
    return grams


def _adjusted_counts(gram: _Grams, longer: _Grams | None) -> NDArray[Any]:
    """Each n-gram's continuation count, or its raw count at the top level or a sentence's start."""
    if longer is None:
        return gram.count
    before = np.bincount(longer.suffix, minlength=len(gram.count))
    return np.where(gram.words[:, 0] == _START, gram.count, before)


def _discounts(count: NDArray[Any]) -> NDArray[Any]:
    """The discounts for counts of 0, 1, 2 and more, or fixed ones if there is too little data."""
    n = np.bincount(np.minimum(count, 5), minlength=6)
    if n[1:5].all():
        y = n[1] / (n[1] + 2 * n[2])
        estimates = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
        if min(estimates) > 0:
            return np.array([0, *estimates])
    return np.array([0, *_FALLBACK_DISCOUNTS])
