"""Training the unsupervised parser: variational Bayes under a constraint (Naseem et al. 2010).

A head draws each dependent's tag, or STOP, given its own tag and subtag, the side and the valence;
then the dependent's subtag, from a hierarchical Dirichlet process; then its word. The posterior
over trees is reweighted by exp(lambda x the arcs that follow a rule), with lambda just large enough
for the expected share of such arcs to reach a threshold. With no rules and one subtag this is the
valence model (DMV) of Klein and Manning (2004), with three valences and Dirichlet priors.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import digamma

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.parser_rules import ROOT, Rules
from treesay.learn.events import Array, Batch
from treesay.lm.classes import PUNCT
from treesay.parse._charts import DmvChart
from treesay.parse.dmv.unsupervised import Lexicon, length_weights, scaled

_CONCENTRATION = 10.0
_DUAL_STEPS = 5
_RESUMED_ITERATIONS = 1
_TOLERANCE = 0.004
_MAX_LAMBDA = 5.0
_LEAF_WEIGHT = 1e-4  # Not zero, so that a sentence of leaves alone still has a tree.
_MAX_WORDS = 80_000
_MIN_COUNT = 5


@dataclass(frozen=True)
class Settings:
    rules: Rules | None = None
    subtags: int | None = None
    """The latent subtags of each tag: by default 3 with rules, and 1 without."""
    threshold: float = 0.8
    iterations: int = 30
    max_length: int = 10
    """Longer sentences are not trained on, unless there are too few short ones."""
    length_penalty: float = 0.5
    """An arc's weight is divided by its length to this power. The paper's model has 0."""
    seed: int = 0


class _Tables(NamedTuple):
    """Weights or expected counts, shaped as `DmvChart` has them. `emit` is by lexicon entry."""

    root: Array
    stop: Array
    attach: Array
    emit: Array


def induce(batch: Batch, settings: Settings, start: State | None = None) -> State:
    """Learn from the atoms `upos` and `word`.

    `start` is an earlier result on much the same text. Its counts are then taken anew from this
    batch, which is quick, and keeps the style of its trees.
    """
    tags, words = (start["tags"], start["words"]) if start else _vocabulary(batch)
    learner = _Learner(batch, tags, words, settings)
    weights = learner.resume(start) if start else learner.first_weights()
    for iteration in range(_RESUMED_ITERATIONS if start else settings.iterations):
        counts = learner.expect(weights, harmonic=iteration == 0 and not start)
        weights = learner.maximise(counts)
    rule_proportion = learner.rule_proportion(learner.expect(weights, harmonic=False))
    logs = {name: np.log(t) for name, t in learner.biased(weights)._asdict().items()}
    return {
        "tags": tags,
        "words": words,
        "length_penalty": settings.length_penalty,
        "lambda": learner.multiplier,
        "rule_share": rule_proportion,
        **{name: table.astype(np.float16) for name, table in logs.items()},
    }


def _vocabulary(batch: Batch) -> tuple[list[str], list[list[str]]]:
    upos, words = batch.columns["upos"].cells, batch.columns["word"].cells
    rows = [row for row in batch.words.tolist() if upos[row] != PUNCT]
    tags = [tag for tag, _ in Counter(upos[row] for row in rows).most_common()]
    if not tags:
        raise InputError("the parser's data", "it is all punctuation", "give sentences of words")
    listed: dict[str, list[str]] = {tag: [] for tag in tags}
    for (tag, word), count in Counter((upos[row], words[row]) for row in rows).most_common(5000):
        if count >= _MIN_COUNT:
            listed[tag].append(word)
    return tags, list(listed.values())


class _Learner:
    def __init__(
        self, batch: Batch, tags: list[str], words: list[list[str]], settings: Settings
    ) -> None:
        self._settings = settings
        lexicon = Lexicon(tags, words)
        self._tag_of_entry = lexicon.tag_of_entry
        _, numbers, entries, bounds = lexicon.encode(batch)
        lengths = np.diff(bounds)
        short = lengths <= max(settings.max_length, np.sort(lengths)[:500].max())
        short &= np.cumsum(lengths * short) <= _MAX_WORDS
        kept = np.repeat(short, lengths)
        self._tags, self._entries = numbers[kept], entries[kept]
        self._bounds = np.concatenate([[0], np.cumsum(lengths[short])]).astype(np.longlong)
        rules = settings.rules or Rules("none", frozenset())
        follows = np.array([[(head, tag) in rules.arcs for tag in tags] for head in [ROOT, *tags]])
        if settings.rules and not follows.any():
            fault = f"no rule applies to the data's tags, such as {', '.join(tags[:4])}"
            raise InputError(rules.name, fault, "write rules for them, or pass --rules none")
        self._root_rules = follows[0][:, None]
        self._arc_rules = follows[1:, None, :, None, None, None]
        self._is_leaf = np.array([tag in rules.leaves for tag in tags])
        subtags = settings.subtags or (3 if settings.rules else 1)
        self._base = np.full((len(tags), subtags), 1 / subtags)
        self.multiplier = 0.0
        """Lambda, the constraint's Lagrange multiplier."""

    def first_weights(self) -> _Tables:
        """Even weights, but for noise that lets the subtags drift apart."""
        t, k = self._base.shape
        rng = np.random.default_rng(self._settings.seed)
        emit = rng.uniform(0.5, 1, (len(self._tag_of_entry), k))
        return _Tables(np.ones((t, k)), np.ones((t, 2, 3, k)), np.ones((t, 2, t, 3, k, k)), emit)

    def resume(self, start: State) -> _Tables:
        stored = _Tables(*[np.exp(start[name].astype(np.float64)) for name in _Tables._fields])
        counts = self._counts(stored, self._settings.length_penalty)  # Lambda is in them already.
        self.multiplier = start["lambda"]
        return self.maximise(counts)

    def biased(self, weights: _Tables) -> _Tables:
        leaves = np.where(self._is_leaf, _LEAF_WEIGHT, 1).reshape(-1, 1, 1, 1, 1, 1)
        return weights._replace(
            root=weights.root * np.exp(self.multiplier * self._root_rules),
            attach=weights.attach * np.exp(self.multiplier * self._arc_rules) * leaves,
        )

    def rule_proportion(self, counts: _Tables) -> float:
        following = (counts.root * self._root_rules).sum() + (counts.attach * self._arc_rules).sum()
        return float(following / len(self._tags))

    def expect(self, weights: _Tables, harmonic: bool) -> _Tables:
        """The E-step: expected counts under the constraint, with lambda found by secant steps."""
        penalty = 1.0 if harmonic else self._settings.length_penalty
        counts = self._counts(weights, penalty)
        slope = 0.08
        for _ in range(_DUAL_STEPS if self._settings.rules else 0):
            before, multiplier = self.rule_proportion(counts), self.multiplier
            gap = self._settings.threshold + _TOLERANCE - before
            proposed = float(np.clip(multiplier + np.clip(gap / slope, -2, 2), 0, _MAX_LAMBDA))
            if abs(gap) <= _TOLERANCE or proposed == multiplier:
                break
            self.multiplier = proposed
            counts = self._counts(weights, penalty)
            slope = max((self.rule_proportion(counts) - before) / (proposed - multiplier), 1e-3)
        return counts

    def _counts(self, weights: _Tables, penalty: float) -> _Tables:
        root, stop, attach, emit = self.biased(weights)
        chart = DmvChart(root, stop, attach, length_weights(penalty))
        _, root, stop, attach, subtags = chart.expect(
            self._tags, scaled(emit)[self._entries], self._bounds
        )
        emitted = np.zeros_like(emit)
        np.add.at(emitted, self._entries, subtags)
        return _Tables(root, stop, attach, emitted)

    def maximise(self, counts: _Tables) -> _Tables:
        """The M-step: each weight is exp E[log p] under its Dirichlet posterior, priors all 1."""
        chosen = counts.attach.sum(axis=-1) + 1
        totals = chosen.sum(axis=2) + counts.stop + 1
        stop = _weight(counts.stop + 1, totals)
        prior = _CONCENTRATION * self._base[None, None, :, None, None, :]
        attach = _weight(chosen, totals[:, :, None])[..., None] * _weights(counts.attach + prior)
        rooted = _weights(counts.root.sum(axis=1) + 1)[:, None]
        root = rooted * _weights(counts.root + _CONCENTRATION * self._base)
        words = np.zeros_like(self._base)
        np.add.at(words, self._tag_of_entry, counts.emit + 1)
        emit = _weight(counts.emit + 1, words[self._tag_of_entry])
        # A tag's top-level subtag weights follow how many contexts are expected to use each.
        uses = (prior * (digamma(prior + counts.attach) - digamma(prior))).sum(axis=(0, 1, 3, 4))
        self._base = (uses + 1) / (uses + 1).sum(axis=1, keepdims=True)
        return _Tables(root, stop, attach.clip(1e-30), emit)


def _weight(count: Array, total: Array) -> Array:
    weight: Array = np.exp(digamma(count) - digamma(total))
    return weight


def _weights(counts: Array) -> Array:
    return _weight(counts, counts.sum(axis=-1, keepdims=True))
