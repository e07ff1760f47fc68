"""Weights as they are stored: a byte each, which costs nothing measurable in accuracy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from treesay.core import State

_RUN = 512
_CACHE_LINE = 64


def quantise(weights: NDArray[Any]) -> State:
    """Weights as signed bytes (`codes`), with what one unit is worth (`step`)."""
    step = float(np.abs(weights).max(initial=1e-6)) / 127
    return {"codes": np.round(weights / np.float32(step)).astype(np.int8), "step": step}


def step_of(stored: State) -> float:
    """What one unit of a code is worth."""
    if not abs(stored["step"]) < 1e3:
        raise ValueError("the weights are not finite")
    return float(stored["step"])


def expand(stored: State) -> NDArray[np.float32]:
    """The floats that quantised weights stand for."""
    weights = np.array(stored["codes"], np.float32, order="C")
    weights *= np.float32(step_of(stored))
    return weights


def aligned(weights: NDArray[np.float32]) -> NDArray[np.float32]:
    """A copy that starts at a cache line, so that no vector is loaded from two."""
    room = np.empty(weights.size + _CACHE_LINE, np.float32)
    start = -room.__array_interface__["data"][0] % _CACHE_LINE // room.itemsize
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[...] = weights
    return copy


def check_spread(keys: NDArray[np.uint32]) -> None:
    """Refuse stored keys that lie too close together to be hashes.

    Slots follow the order of the keys, so crowded keys would take the square of their number to
    load. A run of real keys never comes near to twice the mean density.
    """
    if len(keys) <= _RUN:
        return
    ordered = keys if (keys[:-1] <= keys[1:]).all() else np.sort(keys)
    if int((ordered[_RUN:] - ordered[:-_RUN]).min()) * len(keys) < _RUN << 31:
        raise ValueError("a table's keys are too close together to be hashes")
