"""The best-first search, with a trained model."""

from collections.abc import Iterable

from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.order.bestfirst.chart import Licences
from treesay.order.bestfirst.contexts import open_context
from treesay.order.bestfirst.model import Model
from treesay.order.bestfirst.search import best_sentences
from treesay.order.bestfirst.trees import make_problem, spelled
from treesay.order.decoder import Limits, Ordered
from treesay.order.words import Words

_UNLIMITED = 1 << 60


class BestFirst:
    def __init__(self, state: State, text: NgramModel | None) -> None:
        self.model = Model(state["order"])
        self.context = open_context(state["context"], text) if "context" in state else None
        self._licences = Licences(state["order"]["arcs"])

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        problem, budget = make_problem(words), limits.budget
        steps, chart_size = (
            int(min(limit * problem.size, _UNLIMITED))
            for limit in (budget.steps, budget.chart_size)
        )
        found = best_sentences(
            self.model, problem, self._licences, self.context, steps, chart_size, budget.timeout
        )
        return spelled(words, found)
