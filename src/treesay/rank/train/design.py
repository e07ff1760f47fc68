"""Labelled sets as a matrix of features, ready for learning.

A row is a candidate's features less those of its set's first right candidate. That changes no
probability, and most of the entries vanish. The right candidates are those nearest to the
reference.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy import sparse

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError
from treesay.formats.resources.raw_text import tokenise
from treesay.learn.events import Array
from treesay.learn.maxent import Contests
from treesay.parse.resources import signature
from treesay.rank.features import Analysis, Extractor
from treesay.rank.templates import FAMILY_OF

Loss = Literal["sets", "pairs"]
GROUPS = list(FAMILY_OF)

_BATCH = 1000
_MAX_WINNERS = 5


class Example(NamedTuple):
    """A set's different texts. The right ones come first, and each kind is in sorted order."""

    texts: Sequence[str]
    winners: int
    reference: str
    realiser_scores: Sequence[float] | None
    weight: float = 1.0


def make_example(candidates: CandidateSet) -> Example | None:
    """The set as a training example, or None if there is nothing to choose between."""
    if not candidates.texts:
        return None
    scores = candidates.realiser_scores or [0.0] * len(candidates.texts)
    entries = sorted(zip(distances(candidates), candidates.texts, scores, strict=True))
    unique = {text: (distance, score) for distance, text, score in entries if text.strip()}
    nearest = min((distance for distance, _ in unique.values()), default=0)
    texts = sorted(unique, key=lambda text: (unique[text][0] > nearest, text))
    winners = sum(distance == nearest for distance, _ in unique.values())
    if winners == len(texts):
        return None
    kept = [unique[text][1] for text in texts] if candidates.realiser_scores else None
    return Example(texts, winners, candidates.reference or texts[0], kept)


def differ_in_words(examples: Sequence[Example]) -> bool:
    """Whether a good part of the sets offer a choice of words, and not only of order."""
    varied = sum(len({signature([text]) for text in example.texts}) > 1 for example in examples)
    return varied >= len(examples) / 4


def contests(examples: Sequence[Example], chosen: Iterable[int], loss: Loss) -> Contests:
    """The rows that compete in the chosen examples, numbered over all the examples' rows."""
    firsts = np.cumsum([0, *[len(example.texts) for example in examples]]).tolist()
    rows: list[int] = []
    starts, wins, weights = [], [], []
    for at in chosen:
        first, winners, size = firsts[at], examples[at].winners, len(examples[at].texts)
        if loss == "sets":
            fields = [list(range(size))]
        else:
            best = range(min(winners, _MAX_WINNERS))
            fields = [[good, bad] for good in best for bad in range(winners, size)]
        for field in fields:
            starts.append(len(rows))
            rows += [first + place for place in field]
            wins += [place < winners for place in field]
            weights.append(examples[at].weight * len(fields) ** -0.5)
    return Contests(np.array(rows), np.array(starts), np.array(wins), np.array(weights))


@dataclass(frozen=True)
class Design:
    counts: Any
    """A SciPy matrix, with a column for each of `keys`."""
    keys: Array
    groups: Array
    """Each column's number into `GROUPS`."""
    support: Array
    """In how many sets each column tells candidates apart."""
    presence: Array
    """For each column, the number of sets with it in a right candidate, and in a wrong one."""
    tag_pairs: Array
    """For each column of the unsupervised parser's, the key of its usual pair of tags; else 0."""
    measures: Array
    names: Sequence[tuple[str, str]]
    """The group and name of each column of `measures`."""
    lm: Array


class Builder:
    def __init__(self) -> None:
        self._parts: list[Design] = []

    def add(self, extractor: Extractor, examples: Sequence[Example]) -> None:
        for batch in _batches(examples):
            analysis = extractor.analyse([text for example in batch for text in example.texts])
            self._parts.append(_design(analysis, batch))

    def build(self, min_support: int) -> Design:
        parts = self._parts
        keys, first, column = np.unique(
            np.concatenate([part.keys for part in parts]), return_index=True, return_inverse=True
        )

        def joined(name: str) -> Array:
            return np.concatenate([getattr(part, name) for part in parts])

        support = np.bincount(column, joined("support"), len(keys))
        presence = [np.bincount(column, side, len(keys)) for side in joined("presence").T]
        kept = support >= min_support
        renumbered = np.where(kept, np.cumsum(kept) - 1, -1)[column]
        blocks, at = [], 0
        for part in parts:
            entries = part.counts.tocoo()
            columns = renumbered[at + entries.col]
            used = columns >= 0
            cells = entries.data[used], (entries.row[used], columns[used].astype(np.int32))
            blocks.append(sparse.csr_array(cells, shape=(entries.shape[0], kept.sum())))
            at += len(part.keys)
        return Design(
            sparse.vstack(blocks, format="csr"),
            keys[kept],
            joined("groups")[first][kept],
            support[kept],
            np.column_stack(presence)[kept],
            joined("tag_pairs")[first][kept],
            joined("measures"),
            parts[0].names,
            joined("lm"),
        )


def _batches(examples: Sequence[Example]) -> Iterator[list[Example]]:
    batch: list[Example] = []
    size = 0
    for example in examples:
        batch.append(example)
        size += len(example.texts)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _design(analysis: Analysis, examples: Sequence[Example]) -> Design:
    sizes = np.array([len(example.texts) for example in examples])
    owner = np.repeat(np.arange(len(examples)), sizes)
    base = (np.cumsum(sizes) - sizes)[owner]
    winners = np.array([example.winners for example in examples])[owner]
    loses = np.arange(len(owner)) - base >= winners

    counted = list(analysis.counted())
    nothing = [np.zeros(0, np.uint32)]
    instances = np.concatenate([*nothing, *[c.keys for c in counted]])
    # Sorting keys with their places in the low bits is several times quicker than an argsort.
    packed = np.sort(
        instances.astype(np.uint64) << np.uint64(32) | np.arange(len(instances), dtype="u8")
    )
    places, ordered = packed.astype(np.uint32), (packed >> np.uint64(32)).astype(np.uint32)
    firsts = np.flatnonzero(np.diff(ordered, prepend=np.uint32(0)))
    rows = np.concatenate([*nothing, *[c.owner for c in counted]]).astype(np.int32)[places]
    cells = np.ones(len(rows), np.float32), rows, np.append(firsts, len(rows)).astype(np.int32)
    counts = sparse.csc_array(cells, shape=(len(owner), len(firsts))).tocsr()
    counts.sum_duplicates()

    differences = counts - counts[base]
    by_set = sparse.csr_array((np.ones(len(owner)), (owner, np.arange(len(owner)))))
    support = np.bincount((by_set @ abs(differences)).indices, minlength=len(firsts))
    weights = np.column_stack([~loses / winners, loses / (sizes[owner] - winners)])
    presence = counts.sign().T @ weights
    lengths = [len(c.keys) for c in counted]
    groups = np.repeat(np.array([GROUPS.index(c.group) for c in counted], np.int8), lengths)
    pairs = [c.tag_pairs() if c.tag_pairs else np.zeros_like(c.keys) for c in counted]
    tag_pairs = np.concatenate([*nothing, *pairs])[places[firsts]]
    kept = np.flatnonzero((support > 0) | (tag_pairs != 0))

    measured = list(analysis.measured())
    measures = np.array([m.values for m in measured]).reshape(-1, len(owner)).T
    return Design(
        differences[:, kept],
        ordered[firsts][kept],
        groups[places[firsts]][kept],
        support[kept],
        presence[kept],
        tag_pairs[kept],
        measures - measures[base],
        [(m.group, m.name) for m in measured],
        analysis.lm - analysis.lm[base],
    )


def distances(candidates: CandidateSet) -> list[float]:
    """Each candidate's edit distance in words from the reference. Case and spacing count less."""
    if candidates.reference is None:
        place = candidates.place or f"set {candidates.id}"
        remedy = "give each set its best sentence as `reference`, or give preferred pairs as CSV"
        raise InputError(place, "the set has no reference", remedy)
    reference = unicodedata.normalize("NFC", candidates.reference)
    texts = [unicodedata.normalize("NFC", text) for text in candidates.texts]
    reference_words = tokenise(reference.lower())
    # Unless the reference itself is offered, a difference of case may be the reference's quirk.
    slight = 0.5 if reference in texts else 0.0
    return [
        0.0
        if text == reference
        else Levenshtein.distance(tokenise(text.lower()), reference_words) or slight
        for text in texts
    ]
