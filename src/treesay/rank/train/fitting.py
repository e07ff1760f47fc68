"""Fitting a design's weights, with the prior and the cut-off chosen on held-out sets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from treesay.learn.events import Array
from treesay.learn.maxent import fit
from treesay.lm.neural import NeuralModel
from treesay.rank.ranker import blend_name
from treesay.rank.templates import WORD_CHOICE
from treesay.rank.train.design import GROUPS, Design, Example, Loss, contests, differ_in_words

PENALTIES = (1000.0, 300.0, 100.0, 30.0, 10.0, 3.0, 1.0)
_DEFAULT_PENALTY = 10.0
_MIN_HELD_OUT = 10
_MAX_NEURAL_SETS = 800
_WIDTH = 6

# Where there is nothing to tune on. The bundled ranker, too, weighs the first two about equally.
_DEFAULT_BLEND = {"ranker": 0.35, "realiser": 0.35, "neural": 0.8}


class Fit(NamedTuple):
    counted: Array
    """A weight for each of the design's sparse columns, zero for those left out."""
    measured: Array
    penalty: float
    cut_off: int
    held_out_scores: Array
    """Every row's score, from the weights that had not seen the held-out sets."""

    def scores(self, design: Design) -> Array:
        scores: Array = design.counts @ self.counted + design.measures @ self.measured
        return scores


def fit_weights(
    design: Design,
    examples: Sequence[Example],
    held_out: Sequence[int],
    choices: dict[int, Array],
    loss: Loss,
    widths: Array | None = None,
    fixed_penalty: float | None = None,
) -> Fit:
    """Fit the maximum-entropy weights, tuning the penalty and the cut-off on held-out sets.

    `choices` gives the columns that each cut-off keeps, the most generous first.

    Unless it is fixed, the penalty falls until the held-out loss rises. The cut-offs are then
    tried with it. `widths` multiplies the width of each column's prior.
    """
    if widths is not None:
        design = replace(design, counts=design.counts.copy())
        design.counts.data *= widths[design.counts.indices]
    everything = contests(examples, range(len(examples)), loss)
    cut_off, penalty = next(iter(choices)), fixed_penalty or _DEFAULT_PENALTY
    weights, scores = None, np.zeros(design.counts.shape[0])
    if _MIN_HELD_OUT <= len(held_out) < len(examples):
        rest = contests(examples, sorted(set(range(len(examples))) - set(held_out)), loss)
        check = contests(examples, held_out, loss)
        least = np.inf

        def attempt(tried_cut_off: int, tried_penalty: float) -> bool:
            nonlocal least, cut_off, penalty, weights, scores
            counts = _columns(design, choices[tried_cut_off])
            start = weights if tried_cut_off == cut_off else None
            found = fit(counts, design.measures, rest, tried_penalty, start)
            size = counts.shape[1]
            new_scores = counts @ found[:size] + design.measures @ found[size:]
            if (new_loss := check.loss(new_scores)[0]) >= least:
                return False
            least, weights, scores = new_loss, found, new_scores
            cut_off, penalty = tried_cut_off, tried_penalty
            return True

        all(attempt(cut_off, tried) for tried in ([penalty] if fixed_penalty else PENALTIES))
        for tried_cut_off in list(choices)[1:]:
            attempt(tried_cut_off, penalty)
    kept = choices[cut_off]
    weights = fit(_columns(design, kept), design.measures, everything, penalty, weights)
    counted = np.zeros(len(kept))
    counted[kept], measured = np.split(weights, [kept.sum()])
    return Fit(counted if widths is None else counted * widths, measured, penalty, cut_off, scores)


def prior_widths(design: Design, examples: Sequence[Example]) -> Array | None:
    """Wider priors for the features that judge a choice of words, if the sets offer one.

    The choice of a form can be rare but certain, like that of `an`, which a tight prior drowns.
    Word n-grams stand in where there are no features for it.
    """
    if not differ_in_words(examples):
        return None
    judges = np.isin(design.groups, [GROUPS.index(group) for group in WORD_CHOICE])
    if judges.any():
        return np.where(judges, _WIDTH, 1).astype(np.float32)
    return np.where(design.groups == GROUPS.index("word-ngrams"), 4, 1).astype(np.float32)


def _columns(design: Design, kept: Array) -> sparse.csr_array:
    return design.counts if kept.all() else design.counts[:, np.flatnonzero(kept)]


def fit_blends(
    examples: Sequence[Example], held_out: Sequence[int], scores: Array, neural: NeuralModel | None
) -> dict[str, dict[str, float]]:
    """How to weigh the ranker's score with the realiser's and a pretrained model's.

    These are fitted apart from the other weights, which must also serve without them.
    """
    firsts = np.cumsum([0, *[len(example.texts) for example in examples]])
    values: dict[str, dict[int, Sequence[float]]] = {
        "ranker": {at: scores[firsts[at] : firsts[at + 1]].tolist() for at in held_out},
        "realiser": {at: own for at in held_out if (own := examples[at].realiser_scores)},
    }
    if neural:
        pool = list(values["realiser"] if len(values["realiser"]) > 100 else held_out)
        sample = pool[:: 1 + len(pool) // _MAX_NEURAL_SETS]
        values["neural"] = {at: neural.scores(examples[at].texts) for at in sample}
    blends = {blend_name(False, False): {"ranker": 1.0}}
    for with_neural, with_realiser in [
        (False, True),
        *[(True, False), (True, True)] * bool(neural),
    ]:
        name = blend_name(with_neural, with_realiser)
        parts = name.split()
        usable = [at for at in held_out if all(at in values[part] for part in parts)]
        blends[name] = {part: _DEFAULT_BLEND[part] for part in parts}
        if len(usable) >= _MIN_HELD_OUT:
            blocks = [np.array([values[part][at] for part in parts]).T for at in usable]
            dense = np.concatenate([block - block[0] for block in blocks])
            alike = [examples[at]._replace(weight=1.0) for at in usable]
            among = contests(alike, range(len(usable)), "sets")
            weights = fit(sparse.csr_array((len(dense), 0)), dense, among, 1.0)
            # No source should count against a sentence, and the ranker must still break ties.
            blends[name] = dict(zip(parts, weights.clip(1e-3).tolist(), strict=True))
    return blends
