"""The best-first search (Song et al. 2014), and the training of its model."""

from collections import Counter
from collections.abc import Iterable, Sequence

from treesay.core import State
from treesay.core.tree import ROOT, Sentence
from treesay.lm.ngrams import NgramModel
from treesay.order.chart import templates
from treesay.order.chart._kernels import Licences, Model, learn_best_first, search_best_first
from treesay.order.chart.contexts import Contexts, open_context
from treesay.order.chart.trees import gold_derivation, make_problem, with_forms
from treesay.order.decoder import Example, Limits, Ordered, Words
from treesay.order.projective import heads_by_position

_UNLIMITED = 1 << 60


class BestFirst:
    """The best-first search with a trained model."""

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
        found = search_best_first(
            self.model, problem, self._licences, self.context, steps, chart_size, budget.timeout
        )
        return with_forms(words, found)


# For each word. Both are less than in use: the search is then short, and the chart does overflow.
_STEPS = 30
_CHART_SIZE = 4

_MAX_FEATURES = 1_000_000
_MIN_ARC_FREQUENCY = 0.0003


class BestFirstLearner:
    """The best-first search's model in training."""

    def __init__(
        self, sentences: Sequence[Sentence], groups: templates.Groups, contexts: Contexts | None
    ) -> None:
        self._model = Model({"templates": groups})
        self._arcs = _common_arcs(sentences)
        self._licences = Licences(self._arcs)
        self._contexts = contexts

    def learn(self, example: Example) -> float:
        """Learn from one sentence, and return the number of updates."""
        size = len(example.answers)
        context = self._contexts.without(example.gold) if self._contexts else None
        gold, limits = gold_derivation(example), (_STEPS * size, _CHART_SIZE * size)
        return sum(learn_best_first(self._model, gold, self._licences, context, *limits))

    def sample(self) -> None:
        """Do nothing, since the weights keep their own average."""

    def averaged(self) -> State:
        return {**self._model.averaged(_MAX_FEATURES), "arcs": self._arcs}

    def snapshot(self) -> State:
        return self._model.snapshot()

    def restore(self, saved: State) -> None:
        self._model.restore(saved)


def _common_arcs(sentences: Sequence[Sentence]) -> list[tuple[str, str, bool]]:
    arcs: Counter[tuple[str, str, bool]] = Counter()
    for sentence in sentences:
        upos = [word.upos for word, _ in sentence.inflected()]
        heads = heads_by_position(sentence.order, sentence.tree.parents)
        arcs.update((upos[h], upos[at], at > h) for at, h in enumerate(heads) if h != ROOT)
    threshold = _MIN_ARC_FREQUENCY * arcs.total()
    return sorted(arc for arc, count in arcs.items() if count >= threshold)
