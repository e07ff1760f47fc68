"""The experiment's classifiers: maximum entropy over one kind of feature, with or without an LM."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from treesay.experiments.motazedi.pairs import NEURAL, Task
from treesay.learn.events import Array
from treesay.learn.maxent import fit
from treesay.rank.train.design import GROUPS, Design, contests
from treesay.rank.train.fitting import fit_weights


class Outcome(NamedTuple):
    """By how much a model prefers the positive of each pair. Zero is no prediction."""

    test: Array
    held_out: Array


def columns_of(design: Design, groups: Sequence[str]) -> Array:
    return np.isin(design.groups, [GROUPS.index(group) for group in groups])


def classify(
    task: Task, groups: Sequence[str], lm: str | None = None, kept: Array | None = None
) -> Outcome:
    """Learn from the training pairs alone. `kept` narrows the groups' columns."""
    if lm == NEURAL:
        return _stacked(task, classify(task, groups, kept=kept))
    design, test = task.train_design, task.test_design
    chosen = columns_of(design, groups) & (True if kept is None else kept)
    dense = [at for at, (group, _) in enumerate(design.names) if group in groups]
    measures, test_measures = design.measures[:, dense], test.measures[:, dense]
    if lm:
        measures = np.column_stack([measures, _rows(np.array(task.train.lms[lm]))])
        test_measures = np.column_stack([test_measures, _rows(task.lm(lm))])
    held_out = task.train.held_out
    narrowed = replace(design, measures=measures)
    fitted = fit_weights(narrowed, task.train.examples, held_out, {100: chosen}, "pairs")
    # Rounded so that equal and opposite counts cancel exactly.
    weights = np.zeros(len(test.keys))
    _, ours, theirs = np.intersect1d(design.keys, test.keys, return_indices=True)
    weights[theirs] = np.round(fitted.counted[ours] * 2**30) / 2**30
    scores = test.counts @ weights + test_measures @ fitted.measured
    return Outcome(-scores[1::2], -fitted.held_out_scores[1::2][held_out.start :])


def _stacked(task: Task, structure: Outcome) -> Outcome:
    """The model combined with the pretrained one, whose weight a sample sets, as it is slow."""
    neural = np.array(task.train.lms[NEURAL])[task.train.held_out.start :]
    asked = np.flatnonzero(~np.isnan(neural))
    dense = np.column_stack([_rows(structure.held_out[asked]), _rows(neural[asked])])
    pairs = contests(task.train.examples[: len(asked)], range(len(asked)), "pairs")
    own, other = fit(sparse.csr_array((len(dense), 0)), dense, pairs, 1.0)
    return Outcome(
        own * structure.test + other * task.lm(NEURAL), own * structure.held_out + other * neural
    )


def _rows(gaps: Array) -> Array:
    """The gaps as a design's rows: zero for the positive, and the negative's relative value."""
    return np.column_stack([np.zeros(len(gaps)), -gaps]).ravel()


def backed_off(gaps: Array, lm: Array) -> Array:
    return np.where(gaps != 0, gaps, lm)


def accuracy(gaps: Array) -> float:
    """The percentage of pairs got right. One with no prediction counts half."""
    return float(50 * (np.sign(gaps).mean() + 1)) if len(gaps) else float("nan")
