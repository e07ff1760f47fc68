"""Giving relations to the arcs that lack them, once the search has ordered the tree.

No feature of the search needs them, and trying each inside it would multiply its work.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from treesay.core import State
from treesay.core.tree import ROOT, UNKNOWN, Sentence, Tree
from treesay.order._kernels import make_relation
from treesay.order.chart import templates
from treesay.order.chart._kernels import Derivation, Model, choose_leaves, learn_leaves
from treesay.order.chart.trees import at_first_leaves
from treesay.order.decoder import Words

_EPOCHS = 2
_MAX_FEATURES = 60_000
_MIN_FREQUENCY = 0.01

Describe = Callable[[Sentence], Words]
"""Gives a sentence's words, each with its own form as the only one."""


class Labeller:
    """An averaged perceptron that chooses each unlabelled arc's relation."""

    def __init__(self, state: State, describe: Describe) -> None:
        self._model = Model(state)
        self._usual: dict[str, list[str]] = state["usual"]
        if any(len(names) * _MIN_FREQUENCY > 1 for names in self._usual.values()):
            raise ValueError("an arc has too many usual relations")
        self._describe = describe

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], describe: Describe, rng: random.Random) -> State:
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            for (word, _), kinds in zip(sentence.inflected(), _kinds(sentence), strict=True):
                for kind in kinds:
                    seen[kind][word.deprel] += 1
        usual = {
            kind: [name for name, n in counts.most_common() if n >= _MIN_FREQUENCY * counts.total()]
            for kind, counts in seen.items()
        }
        labeller = cls({"templates": templates.LABELS, "usual": usual}, describe)
        for _ in range(_EPOCHS):
            for sentence in rng.sample(sentences, len(sentences)):
                labeller._learn(sentence, rng)
        return {**labeller._model.averaged(_MAX_FEATURES), "usual": usual}

    def label(self, sentence: Sentence) -> Tree:
        """The sentence's tree with all its relations. It must have all its heads."""
        words = list(sentence.tree.words)
        if all(word.deprel != UNKNOWN for word in words):
            return sentence.tree
        choices, tree = self._open(sentence)
        chosen = choose_leaves(self._model, tree)
        for i, names, number in zip(sentence.order, choices, chosen, strict=True):
            words[i] = words[i]._replace(deprel=names[number])
        return replace(sentence.tree, words=words)

    def _learn(self, gold: Sentence, rng: random.Random) -> None:
        kept = rng.choice([0, 0, 0.5])
        words = [w if rng.random() < kept else w._replace(deprel=UNKNOWN) for w in gold.tree.words]
        choices, tree = self._open(replace(gold, tree=Tree(words)))
        answers = [
            names.index(word.deprel) if word.deprel in names else -1
            for (word, _), names in zip(gold.inflected(), choices, strict=True)
        ]
        learn_leaves(self._model, tree, answers)

    def _open(self, sentence: Sentence) -> tuple[list[list[str]], Derivation]:
        """Each position's possible relations, and the tree with a leaf for each."""
        choices = [
            [word.deprel]
            if word.deprel != UNKNOWN
            else next(filter(None, map(self._usual.get, kinds)), [UNKNOWN])
            for (word, _), kinds in zip(sentence.inflected(), _kinds(sentence), strict=True)
        ]
        relations = ([make_relation(name) for name in names] for names in choices)
        labels = dict(zip(sentence.order, relations, strict=True))
        return choices, at_first_leaves(self._describe(sentence), sentence.order, labels)


def _kinds(sentence: Sentence) -> Iterator[list[str]]:
    """For each position, ever vaguer descriptions of its arc."""
    words, parents = sentence.tree.words, sentence.tree.parents
    position = {i: at for at, i in enumerate(sentence.order)}
    for at, i in enumerate(sentence.order):
        if (parent := parents[i]) is None or parent == ROOT:
            yield ["root"]
        else:
            side = ">" if at > position[parent] else "<"
            yield [f"{words[i].upos} {side} {words[parent].upos}", f"{words[i].upos} {side}", ""]
