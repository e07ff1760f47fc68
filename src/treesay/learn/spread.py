"""Checking that a model's keys can be hashes, before a table is built from them."""

import numpy as np
from numpy.typing import NDArray

_RUN = 512


def check_spread(keys: NDArray[np.uint32]) -> None:
    """Slots follow the order of the keys, so crowded keys would take the square of their number.

    A run of real keys never comes near to twice the mean density.
    """
    if len(keys) <= _RUN:
        return
    ordered = keys if (keys[:-1] <= keys[1:]).all() else np.sort(keys)
    if int((ordered[_RUN:] - ordered[:-_RUN]).min()) * len(keys) < _RUN << 31:
        raise ValueError("a table's keys are too close together to be hashes")
