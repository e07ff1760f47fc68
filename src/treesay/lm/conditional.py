"""Kneser-Ney estimates of one atom given others, over any events.

A *chain* such as `dep.word | dep.tag head.word` names an outcome and its context. The context is
forgotten from the right, as an n-gram model forgets its furthest word. Only hashes are stored.
"""

import numpy as np

from treesay.core import State
from treesay.learn._kernels import Table, look_up
from treesay.learn.events import Array, Events

_STEP = -0.125  # A stored byte is a natural logarithm in these units.


class Conditional:
    """A trained estimate of one chain's outcome given its context."""

    def __init__(self, state: State) -> None:
        self.chain: str = state["chain"]
        self._uniform = float(state["uniform"])
        values = np.exp(_STEP * state["codes"].astype(np.float32))
        self._table = Table(1, state["keys"], values[:, None])

    def log10_probs(self, events: Events) -> Array:
        """Two rows: each outcome's log probability in its context, and out of any context."""
        probs = [np.full(len(events.sentence_of), self._uniform)]
        for context, joint in reversed(_levels(self.chain)):
            backoff = look_up(self._table, events.keys(context, f"| {context}"), 1)
            probs.append(look_up(self._table, events.keys(joint), 0) + backoff * probs[-1])
        # Rounded so that sums are exact, and equal in whatever order they are added.
        rounded: Array = np.round(np.log10([probs[-1], probs[1]]) * 2**20) / 2**20
        return rounded


def learn_conditional(chain: str, events: Events, prune: int = 0) -> State:
    """The state of a `Conditional`, estimated from these events.

    To bound the model, what has two or more atoms of context must be seen over `prune` times, and
    what has one, over half as often.
    """
    keys, values = [], []
    counted = np.arange(len(events.sentence_of))
    for context, joint in _levels(chain):
        joints, first, counts = np.unique(
            events.keys(joint)[counted], return_index=True, return_counts=True
        )
        counted = counted[first]  # The next level counts different contexts, not occurrences.
        contexts, context_of = np.unique(
            events.keys(context, f"| {context}")[counted], return_inverse=True
        )
        discounts = _discounts(counts)[np.minimum(counts, 3)]
        kept = counts > prune * min(len(context.split()), 2) // 2
        discounted = kept * (counts - discounts) / np.bincount(context_of, counts)[context_of]
        spent = np.bincount(context_of, discounted)
        keys += [joints[kept], contexts[spent > 0]]
        values += [discounted[kept], 1 - spent[spent > 0]]
    stored, first = np.unique(np.concatenate(keys), return_index=True)
    codes = np.round(np.log(np.concatenate(values)[first]) / _STEP).clip(0, 127).astype(np.int8)
    return {"chain": chain, "uniform": 1 / (len(counted) + 1), "keys": stored, "codes": codes}


def _levels(chain: str) -> list[tuple[str, str]]:
    """The templates of the context, and of the context with the outcome, longest first."""
    outcome, context = (side.split() for side in chain.split("|"))
    sizes = range(len(context), -1, -1)
    return [(" ".join(context[:n]), " ".join(outcome + context[:n])) for n in sizes]


def _discounts(counts: Array) -> Array:
    """The discounts for counts of 0, 1, 2 and more (Chen and Goodman 1998), kept in bounds."""
    n = np.bincount(np.minimum(counts, 5), minlength=6) + 1
    y = n[1] / (n[1] + 2 * n[2])
    estimates = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
    bounded: Array = np.clip([0, *estimates], [0, 0.4, 0.5, 0.6], [0, 0.95, 1.7, 2.4])
    return bounded
