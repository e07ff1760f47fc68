"""The shift-reduce beam search for partial trees, and the training of its model."""

from collections.abc import Iterable

from treesay.core import State
from treesay.lm.ngrams import NgramModel
from treesay.order.chart import templates
from treesay.order.chart._kernels import Model, learn_shift_reduce, search_shift_reduce
from treesay.order.chart.contexts import Contexts, open_context
from treesay.order.chart.trees import gold_derivation, make_problem, with_forms
from treesay.order.decoder import Example, Limits, Ordered, Words

_TREES_A_SENTENCE = 4  # The beam holds several trees for the same words, so it is this much wider.
_MAX_PREFIXES = 200_000  # Over all of a sentence's words, which bounds the memory.
_LONG = 300  # Past this many words, the beam narrows as fast as the work grows.


class ShiftReduce:
    """The shift-reduce search with a trained model."""

    def __init__(self, state: State, text: NgramModel | None) -> None:
        self.model = Model(state["order"])
        self.context = open_context(state["context"], text)

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        problem = make_problem(words)
        width = _TREES_A_SENTENCE * max(limits.beam_size, 2 * limits.sentences)
        width = min(width, _MAX_PREFIXES // problem.size)
        if problem.size > _LONG:
            width = max(width * _LONG**2 // problem.size**2, _TREES_A_SENTENCE)
        return with_forms(words, search_shift_reduce(self.model, problem, self.context, width))


_BEAM = 12
_MAX_FEATURES = 400_000


class ShiftReduceLearner:
    """The shift-reduce search's model in training."""

    def __init__(self, contexts: Contexts) -> None:
        self._model = Model({"templates": templates.SHIFT_REDUCE})
        self._contexts = contexts

    def learn(self, example: Example) -> float:
        context = self._contexts.without(example.gold)
        return learn_shift_reduce(self._model, gold_derivation(example), context, _BEAM)

    def sample(self) -> None:
        """Do nothing, since the weights keep their own average."""

    def averaged(self) -> State:
        return self._model.averaged(_MAX_FEATURES)

    def snapshot(self) -> State:
        return self._model.snapshot()

    def restore(self, saved: State) -> None:
        self._model.restore(saved)
