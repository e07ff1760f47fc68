"""The left-to-right search, with a trained model.

Setting up the left-to-right search's model for training, and taking its average.
"""

from collections.abc import Iterable

from treesay.core import State
from treesay.lm.ngrams import NgramModel
from treesay.order.chart import templates
from treesay.order.chart._kernels import Model, learn_shift_reduce, search_shift_reduce
from treesay.order.chart.contexts import Contexts, open_context
from treesay.order.chart.trees import gold_derivation, make_problem, spelled
from treesay.order.decoder import Example, Limits, Ordered, Words

_TREES_A_SENTENCE = 4  # The beam holds several trees for the same words, so it is this much wider.
_MOST_PREFIXES = 200_000  # Over all of a sentence's words, which bounds the memory.
_LONG = 300  # Past this many words, the beam narrows as fast as the work grows.


class Sweep:
    def __init__(self, state: State, text: NgramModel | None) -> None:
        self.model = Model(state["order"])
        self.context = open_context(state["context"], text)

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        problem = make_problem(words)
        width = _TREES_A_SENTENCE * max(limits.beam_size, 2 * limits.sentences)
        width = min(width, _MOST_PREFIXES // problem.size)
        if problem.size > _LONG:
            width = max(width * _LONG**2 // problem.size**2, _TREES_A_SENTENCE)
        return spelled(words, search_shift_reduce(self.model, problem, self.context, width))


_BEAM = 12
_MOST_FEATURES = 400_000


class SweepLearner:
    def __init__(self, contexts: Contexts) -> None:
        self._model = Model({"templates": templates.SWEEP})
        self._contexts = contexts

    def learn(self, example: Example) -> float:
        context = self._contexts.without(example.gold)
        return learn_shift_reduce(self._model, gold_derivation(example), context, _BEAM)

    def sample(self) -> None:
        """The weights keep their own average."""

    def averaged(self) -> State:
        return self._model.averaged(_MOST_FEATURES)

    def snapshot(self) -> State:
        return self._model.snapshot()

    def restore(self, saved: State) -> None:
        self._model.restore(saved)
