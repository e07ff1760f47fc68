"""Corpus metrics, as the Surface Realisation shared tasks compute them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

Words = Sequence[str]
Statistics = tuple[int, ...]
"""A sentence's length, its reference's, then matches and totals for 1- to 4-grams."""


def bleu_statistics(output: Words, reference: Words) -> Statistics:
    counts = [len(output), len(reference)]
    for n in range(1, 5):
        total = len(output) - n + 1
        hits = total if output == reference else (_grams(output, n) & _grams(reference, n)).total()
        counts += [max(hits, 0), max(total, 1)]
    return tuple(counts)


def bleu(sentences: Iterable[Statistics]) -> float:
    """NLTK's corpus BLEU with smoothing method 2, from 0 to 100.

    It is computed from statistics, so that any subset of sentences can be scored at no cost.
    """
    sums = [sum(column) for column in zip(*sentences, strict=True)]
    if not sums or not sums[2]:
        return 0.0
    length, reference_length, *counts = sums
    precisions = [(counts[2 * n] + (n > 0)) / (counts[2 * n + 1] + (n > 0)) for n in range(4)]
    return 100 * math.exp(
        sum(map(math.log, precisions)) / 4 + min(0, 1 - reference_length / length)
    )


def nist(outputs: Sequence[Words], references: Sequence[Words]) -> float:
    """NLTK's corpus NIST, up to 5-grams or the length of the longest sentence."""
    from nltk.translate.nist_score import corpus_nist

    longest = max(map(len, outputs))
    return float(corpus_nist([[words] for words in references], outputs, min(5, longest)))


def _grams(words: Words, n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[i:] for i in range(n)), strict=False))
