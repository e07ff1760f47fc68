"""Training one of the expander's networks, and pruning it to the features that it relies on."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from treesay.core import State
from treesay.expand._kernels import Network
from treesay.learn._kernels import new_embeddings, new_layer
from treesay.learn.weights import expand, quantise

_RATE = 0.03
_HIDDEN_DROPOUT = 0.1
_FIRST_WEIGHTS = 0.2  # Smaller than usual, so that a rare feature's row is little noise.
_MOST_FEATURES = 200_000  # Before pruning.
_FEW_EXAMPLES = 1000  # With fewer, there are more epochs.
_SAMPLES_AN_EPOCH = 4
_FREQUENCY_POWER = 0.25
_LAST_RATE = 0.009


class Size(NamedTuple):
    """How large a network is, and how long it learns."""

    width: int
    features: int
    epochs: int
    dropout: float = 0.3
    """Of its features."""


def fit_network(
    make: Callable[[State], Network],
    learn: Callable[..., None],
    base: State,
    outputs: Sequence[int],
    examples: Sequence[tuple[Any, ...]],
    size: Size,
    seed: int,
) -> State:
    """`base` with trained layers. `learn` takes a network and the parts of one example.

    One pass counts the features, and several learn from nearly all of them. Then only those with
    the most effect are kept, and one more pass makes up for the rest.
    """
    counter, rng = make(base), np.random.default_rng(seed % (1 << 64))
    for example in examples:
        learn(counter, *example)
    keys, seen = counter.counted().arrays()
    counts = seen[np.argsort(keys), 0]
    least = int(np.sort(counts)[:-_MOST_FEATURES].max(initial=1)) + 1

    def trained(layers: Sequence[State], epochs: int, rate: float) -> list[State]:
        embeddings, *others = ({**layer, "rate": rate} for layer in layers)
        learning = {"dropout": (size.dropout, _HIDDEN_DROPOUT), "seed": int(rng.integers(1 << 62))}
        network = make({**base, "embeddings": embeddings, "outputs": others, **learning})
        for _ in range(epochs * min(8, 1 + _FEW_EXAMPLES // len(examples))):
            for part in np.array_split(rng.permutation(len(examples)), _SAMPLES_AN_EPOCH):
                for number in part.tolist():
                    learn(network, *examples[number])
                for layer in network.layers():
                    layer.sample()
        return [layer.averaged() for layer in network.layers()]

    embeddings = new_embeddings(counter.counted(), least, size.width, _RATE, rng)
    embeddings["weights"]["step"] *= _FIRST_WEIGHTS
    layers = [new_layer(size.width, -(-n // 4) * 4, _RATE, rng) for n in outputs]
    embeddings, *layers = trained([embeddings, *layers], size.epochs, _RATE)
    if len(embeddings["keys"]) > size.features:
        weights = expand(embeddings["weights"])
        effect = np.abs(weights).sum(axis=1) * counts[counts >= least] ** _FREQUENCY_POWER
        kept = np.sort(np.argsort(-effect, kind="stable")[: size.features])
        embeddings = {"keys": embeddings["keys"][kept], "weights": quantise(weights[kept])}
        embeddings, *layers = trained([embeddings, *layers], 1, _LAST_RATE)
    embeddings["weights"]["step"] *= 1 - size.dropout
    return {**base, "embeddings": embeddings, "outputs": layers}
