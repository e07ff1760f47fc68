"""A classifier of events, such as words by their tags, or arcs by their relations."""

from collections.abc import Sequence

import numpy as np

from treesay.learn.events import Array, Events, checked_templates
from treesay.learn.hashed import Softmax
from treesay.learn.quantise import expand, quantise
from treesay.modelfile import State

_EPOCHS = 5
_FEWEST_STEPS = 5000
_RATE = 0.3
_DROPOUT = 0.2
_MOST_WEIGHTS = 600_000


class Classifier:
    def __init__(self, state: State) -> None:
        self.labels: list[str] = state["labels"]
        self._templates = checked_templates(state["templates"])
        self._model = Softmax(expand(state["weights"]), len(self.labels))

    def choose(self, events: Events) -> Array:
        """Each event's number into `labels`."""
        return self._model.best(events.key_rows(self._templates))


def learn_classifier(
    events: Events, templates: Sequence[str], answers: Sequence[str], seed: int
) -> State:
    labels = sorted(set(answers))
    numbers = {label: number for number, label in enumerate(labels)}
    wanted = np.array([numbers[answer] for answer in answers], np.int32)
    rng = np.random.default_rng(seed)
    epochs = max(_EPOCHS, _FEWEST_STEPS // len(wanted))
    order = np.concatenate([rng.permutation(len(wanted)) for _ in range(epochs)]).astype(np.int32)
    size = min(len(wanted) * len(templates), _MOST_WEIGHTS) + 100 * len(labels) + 1001
    weights = np.zeros(size, np.float32)
    model = Softmax(weights, len(labels))
    model.learn(events.key_rows(templates), wanted, order, _RATE, _DROPOUT, seed)
    return {"labels": labels, "templates": list(templates), "weights": quantise(weights)}
