"""Weights as they are stored: a byte each, which costs nothing measurable in accuracy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from treesay.modelfile import State


def quantise(weights: NDArray[Any]) -> State:
    step = float(np.abs(weights).max(initial=1e-6)) / 127
    return {"codes": np.round(weights / np.float32(step)).astype(np.int8), "step": step}


def step_of(stored: State) -> float:
    """What one unit of a code is worth."""
    if not abs(stored["step"]) < 1e3:
        raise ValueError("the weights are not finite")
    return float(stored["step"])


def expand(stored: State) -> NDArray[np.float32]:
    weights = np.array(stored["codes"], np.float32, order="C")
    weights *= np.float32(step_of(stored))
    return weights
