"""Conditional maximum entropy: the best rows of each contest should have the most probability.

The objective is that of Charniak and Johnson (2005), with a Gaussian prior. L-BFGS is SciPy's.
"""

from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from treesay.learn.events import Array

_ITERATIONS = 60


class Contests(NamedTuple):
    """Sets of candidates: set i is `rows[starts[i]:starts[i + 1]]`, and has a row that `wins`."""

    rows: Array
    starts: Array
    wins: Array
    weights: Array
    """How much each contest counts."""

    def loss(self, scores: Array) -> tuple[float, Array]:
        """The negative log likelihood, and its gradient in the scores."""
        sizes = np.diff(self.starts, append=len(self.rows))
        entered = scores[self.rows]
        logs, probs = [], []
        for values in (entered, np.where(self.wins, entered, -np.inf)):
            top = np.maximum.reduceat(values, self.starts)
            odds = np.exp(values - np.repeat(top, sizes))
            total = np.add.reduceat(odds, self.starts)
            logs.append(top + np.log(total))
            probs.append(odds * np.repeat(self.weights / total, sizes))
        gradient = np.bincount(self.rows, probs[0] - probs[1], len(scores))
        return float((self.weights * (logs[0] - logs[1])).sum()), gradient


def fit(
    sparse: Any, dense: Array, contests: Contests, penalty: float, start: Array | None = None
) -> Array:
    """The weights of the columns of `sparse`, a SciPy matrix, and then of `dense`.

    `penalty` is the prior's precision for the sparse weights. The dense ones are few, and their
    prior is slight.
    """
    size = sparse.shape[1]
    # Correlated dense columns and frequent sparse ones would slow the search, so both are rescaled.
    covariance = dense.T @ dense / max(len(dense), 1)
    spread = np.sqrt(np.diag(covariance)).clip(1e-6)
    dense_penalty = spread**2
    values, vectors = np.linalg.eigh(0.02 * len(dense) * covariance + np.diag(dense_penalty + 1e-6))
    basis = vectors / np.sqrt(values)
    scale = 1 / np.sqrt(penalty + 0.02 * np.bincount(sparse.indices, minlength=size))

    def weights_at(point: Array) -> Array:
        return np.concatenate([point[:size] * scale, basis @ point[size:]])

    def objective(point: Array) -> tuple[float, Array]:
        counted, measured = np.split(weights_at(point), [size])
        loss, gradient = contests.loss(sparse @ counted.astype(sparse.dtype) + dense @ measured)
        loss += (penalty * counted @ counted + dense_penalty @ measured**2) / 2
        gradients = [
            (sparse.T @ gradient.astype(sparse.dtype) + penalty * counted) * scale,
            basis.T @ (dense.T @ gradient + dense_penalty * measured),
        ]
        return loss, np.concatenate(gradients)

    point = np.zeros(size + dense.shape[1])
    if start is not None:
        point = np.concatenate([start[:size] / scale, np.linalg.solve(basis, start[size:])])
    if len(point):
        options = {"maxiter": _ITERATIONS, "maxcor": 5, "ftol": 1e-5}
        point = minimize(objective, point, jac=True, method="L-BFGS-B", options=options).x
    return weights_at(point)
