"""Song et al. 2014's two pipelines, in which a classifier chooses forms apart from the search."""

from collections.abc import Iterable, Iterator, Sequence

from treesay.core import State
from treesay.core.settings import Settings
from treesay.core.tree import ROOT, Tree
from treesay.order.chart import templates as t
from treesay.order.chart._kernels import Derivation, Model, choose_leaves, learn_leaves
from treesay.order.chart.trees import at_first_leaves, make_problem
from treesay.order.decoder import Decoder, Example, Limits, Ordered, Words
from treesay.realiser.entries import Entries
from treesay.realiser.joint import Joint

_MOST_FEATURES = 300_000


class _Pipeline(Joint):
    def __init__(self, entries: Entries, decoder: Decoder, classifier: State) -> None:
        super().__init__(entries, decoder)
        self._classifier = Model(classifier)

    def weights(self) -> None:
        return None

    def _forms(self, words: Words, order: Sequence[int], tree: Derivation) -> list[str]:
        numbers = choose_leaves(self._classifier, tree)
        return [words.leaf(i, number)[0] for i, number in zip(order, numbers, strict=True)]


class OrderFirst(_Pipeline):
    """The search orders lemmas, and the classifier then sees that order."""

    def search(self, tree: Tree, limits: Limits) -> Iterator[Ordered]:
        choices = self.entries.words(tree)
        lemmas = self.entries.words(tree, [word.lemma for word in tree.words])
        for found in self.decoder.search(lemmas, limits):
            ordered = at_first_leaves(choices, found.order)
            yield found._replace(forms=self._forms(choices, found.order, ordered))


class InflectFirst(_Pipeline):
    """The classifier sees the unordered tree, and the search then orders its forms."""

    def search(self, tree: Tree, limits: Limits) -> Iterable[Ordered]:
        choices = self.entries.words(tree)
        forms = self._forms(choices, range(len(tree.words)), _orderless(choices))
        return self.decoder.search(self.entries.words(tree, forms), limits)


def learn_classifier(settings: Settings, examples: Iterable[Example]) -> State:
    """It learns from gold order, as in the paper."""
    sees_order = settings.method == "order-first"
    parts = [t.ZHANG_2013 if sees_order else t.SONG_TABLE_2, t.PRIORS]
    if settings.extended_classifier:
        parts += [t.FORMS_IN_TREE, t.FORMS_AT_BOUNDARIES] if sees_order else [t.FORMS_IN_TREE]
    model = Model({"templates": t.together(*parts)})
    for gold, words, answers in examples:
        if sees_order:
            learn_leaves(model, at_first_leaves(words, gold.order), answers)
        else:
            by_index = [answer for _, answer in sorted(zip(gold.order, answers, strict=True))]
            learn_leaves(model, _orderless(words), by_index)
    return model.averaged(_MOST_FEATURES)


def _orderless(words: Words) -> Derivation:
    """Any order will do for templates that see none."""
    size = len(words.entries)
    return Derivation(make_problem(words), range(size), [0] * size, [ROOT] + [0] * (size - 1))
