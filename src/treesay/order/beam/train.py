"""Setting up the joint model for training, and taking its average."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from treesay.core import State
from treesay.learn._kernels import Table, new_embeddings, new_layer
from treesay.lm.ngrams import NgramModel
from treesay.order._kernels import Graph
from treesay.order.beam import templates
from treesay.order.beam._kernels import (
    OUTPUT_LAYERS,
    PROJECTIONS,
    Network,
    Weights,
    learn_sentence,
)
from treesay.order.decoder import Example


class _Part(NamedTuple):
    templates: list[str]
    rate: float
    max_features: int
    dropout: float = 0.3


_LINEAR = {
    "arcs": _Part(templates.ARCS, 0.05, 80_000),
    "pairs": _Part(templates.PAIRS, 0.03, 150_000),
    "triples": _Part(templates.TRIPLES, 0.05, 40_000),
    "seams": _Part(templates.BOUNDARIES, 0.07, 150_000),
    "forms": _Part(templates.FORMS, 0.13, 80_000),
    "register": _Part(templates.REGISTER, 0.02, 20_000),
    # Its probabilities meet a threshold, and dropout would put them out of scale.
    "lifts": _Part(templates.LIFTS, 0.1, 60_000, dropout=0),
}
_EMBEDDING_WIDTH = 96
_HIDDEN_WIDTH = 64
_NETWORKS = 2
_SMALL_TREEBANK = 150_000  # Words. With fewer, networks disagree more, and twice as many pay.
_MIN_COUNT = 5  # For an input to get an embedding.
_BEAM = 12
_COST = 1.0  # Of one wrong form, or pair of neighbours.
_NETWORKS_WEIGHT = 0.44  # Of them all, beside the linear model's 1.
_LIFT_THRESHOLD = 0.4


class OrderLearner:
    """The default search's model in training.

    `graphs` are the training trees, from which the networks take their vocabulary.
    """

    def __init__(
        self, graphs: Iterable[Graph], ngrams: NgramModel | None, lifting: bool, rng: random.Random
    ) -> None:
        networks = _new_networks(graphs, rng)
        self._decoding = {
            "network_share": _NETWORKS_WEIGHT / len(networks),
            "lift_threshold": _LIFT_THRESHOLD if lifting else 1.0,
        }
        linear = {
            name: {"templates": p.templates, "rate": p.rate, "dropout": p.dropout}
            for name, p in _LINEAR.items()
        }
        state = {**linear, **self._decoding, "networks": networks}
        self._weights = Weights(state, ngrams.scorer if ngrams else None)

    def learn(self, example: Example) -> float:
        gold, words, answers = example
        return learn_sentence(self._weights, words.graph(), gold.order, answers, _BEAM, _COST)

    def sample(self) -> None:
        """Add the networks' weights to their averages. The linear parts keep theirs as they go."""
        for network in self._weights.networks:
            for layer in network.layers().values():
                layer.sample()

    def averaged(self) -> State:
        parts = self._weights.linear_parts()
        linear = {name: part.averaged(_LINEAR[name].max_features) for name, part in parts.items()}
        networks = [network.averaged() for network in self._weights.networks]
        return {**linear, **self._decoding, "networks": networks}

    def snapshot(self) -> State:
        return self._weights.snapshot()

    def restore(self, saved: State) -> None:
        self._weights.restore(saved)


def _new_networks(graphs: Iterable[Graph], rng: random.Random) -> list[State]:
    state = {
        "word_templates": templates.NETWORK_WORD,
        "dependent_templates": templates.NETWORK_DEPENDENT,
    }
    counter, counts, words = Network(state), Table(1), 0
    for graph in graphs:
        words += graph.size
        counter.count_inputs(graph, counts)
    arrays = np.random.default_rng(rng.getrandbits(64))
    return [
        {
            **state,
            "embeddings": new_embeddings(counts, _MIN_COUNT, _EMBEDDING_WIDTH, 0.1, arrays),
            **{n: new_layer(_EMBEDDING_WIDTH, _HIDDEN_WIDTH, 0.03, arrays) for n in PROJECTIONS},
            **{n: new_layer(_HIDDEN_WIDTH, 4, 0.03, arrays, scale=0.1) for n in OUTPUT_LAYERS},
            "input_dropout": 0.3,
            "dropout": 0.1,
            "seed": rng.getrandbits(64),
        }
        for _ in range(_NETWORKS * (2 if words < _SMALL_TREEBANK else 1))
    ]
