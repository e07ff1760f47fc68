"""Making a trained model's file smaller: coarser weights, and none of those that round to zero."""

from typing import Any

import numpy as np

from treesay.core import State

# The size of a rounding step, as a share of the weights' root mean square.
_LINEAR_STEP = 0.4
_EMBEDDING_STEP = 0.7
_PRUNED_BELOW = 0.3  # Likewise, for a feature's largest weight.


def compacted(state: State) -> State:
    """The model with its order's and its guesser's weights coarsened, to be saved compressed."""
    inflector = {**state["inflector"], "guesser": _coarsened(state["inflector"]["guesser"])}
    return {
        **state,
        "metadata": {**state["metadata"], "compact": True},
        "order": _coarsened(state["order"]),
        "inflector": inflector,
    }


def _coarsened(part: Any, name: str = "") -> Any:
    """Dense layers are small and sensitive, so only tables of keyed weights change."""
    if isinstance(part, list):
        return list(map(_coarsened, part))
    if not isinstance(part, dict):
        return part
    if not {"keys", "weights"} <= part.keys():
        return {key: _coarsened(value, key) for key, value in part.items()}
    keys, codes = part["keys"], part["weights"]["codes"].astype(np.float64)
    if not codes.size:
        return part
    spread = np.sqrt(np.mean(codes**2))
    if name != "embeddings":
        kept = np.abs(codes).reshape(len(codes), -1).max(axis=1) >= _PRUNED_BELOW * spread
        keys, codes = keys[kept], codes[kept]
    factor = max(1.0, float(spread) * (_EMBEDDING_STEP if name == "embeddings" else _LINEAR_STEP))
    step = part["weights"]["step"] * factor
    weights = {"codes": np.round(codes / factor).astype(np.int8), "step": step}
    return {**part, "keys": keys, "weights": weights}
