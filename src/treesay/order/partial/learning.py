"""Setting up the left-to-right search's model for training, and taking its average."""

from treesay.modelfile import State
from treesay.order.bestfirst.contexts import Contexts
from treesay.order.bestfirst.model import Model
from treesay.order.bestfirst.trees import gold_derivation
from treesay.order.partial import templates
from treesay.order.partial.learner import learn_sentence
from treesay.order.words import Example

_BEAM = 12
_MOST_FEATURES = 400_000


class SweepLearner:
    def __init__(self, contexts: Contexts) -> None:
        self._model = Model({"templates": templates.SWEEP})
        self._contexts = contexts

    def learn(self, example: Example) -> float:
        context = self._contexts.without(example.gold)
        return learn_sentence(self._model, gold_derivation(example), context, _BEAM)

    def sample(self) -> None:
        """The weights keep their own average."""

    def averaged(self) -> State:
        return self._model.averaged(_MOST_FEATURES)

    def snapshot(self) -> State:
        return self._model.snapshot()

    def restore(self, saved: State) -> None:
        self._model.restore(saved)
