"""Learning an expander from gold sentences, each paired with the input that should give it."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.function_words import FunctionWords
from treesay.core.tree import Dependents, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats
from treesay.expand import templates
from treesay.expand._kernels import Nodes, WordLabeller
from treesay.expand.content import Reducer
from treesay.expand.content_scheme import ContentScheme
from treesay.expand.deep import DeepScheme
from treesay.expand.network import Size, fit_network
from treesay.expand.slots import MAX_LABELS, NOTHING, Label, Scheme

CONTENT = Size(48, 10_000, 3)
DEEP = Size(64, 40_000, 10, dropout=0.2)

_GIVEN_RATE = 0.03  # How often a function word is left in, as if the user had given it.
_TERSE_RATE = 0.3

Pair = tuple[Tree, Sentence]
"""An input, and the sentence that it stands for. A word has the same id in both."""


def learn_content(sentences: Sequence[Sentence], words: FunctionWords, seed: int) -> State:
    """The expander of content trees."""
    rng, reducer = random.Random(seed), Reducer(words)
    state = ContentScheme.tables(sentences, words)
    uses = Counter((word.deprel, word.upos) for gold in sentences for word in gold.tree.words)
    state["marks_passives"] = any(deprel == "nsubj:pass" for deprel, _ in uses)
    classes: dict[str, dict[str, int]] = state.setdefault("classes", {})
    for (deprel, upos), count in sorted(uses.items()):
        own = classes.setdefault(base_relation(deprel), {})
        own[upos] = own.get(upos, 0) + count
    pairs = [(reducer.reduce(gold), gold) for gold in sentences]
    for gold in sentences:
        removable = sorted(reducer.removable(gold.tree))
        kinds = {word.id: reducer.kind(word) for word in gold.tree.words}
        removed = {i for i in removable if kinds[i] == "auxiliary" or rng.random() > _GIVEN_RATE}
        pairs.append((reducer.reduce(gold, removed), gold))

    def hide(number: int, tree: Tree) -> Tree:
        if number < len(sentences) or rng.random() > _TERSE_RATE:
            return tree
        return replace(tree, words=[_terse(word, rng) for word in tree.words])

    return learn_expander(ContentScheme, state, pairs, CONTENT, seed, hide, passes=2)


def learn_deep(pairs: Sequence[Pair], seed: int) -> State:
    """The expander of the deep track's trees."""
    return learn_expander(DeepScheme, {}, pairs, DEEP, seed)


def _terse(word: Word, rng: random.Random) -> Word:
    """The word as people write it: with no features that go without saying."""
    features = parse_feats(word.feats)
    hidden = {"VerbForm"}
    if features.get("Mood") == "Ind":
        hidden.add("Mood")
    if features.get("Tense") == "Pres" or features.get("VerbForm") == "Part":
        hidden |= {"Tense"} if rng.random() < 0.5 else set()
    if rng.random() < 0.5:
        hidden |= {"Degree", "PronType", "Case", "Gender", "Person", "NumType", "NumForm"}
        hidden |= {"Number"} if features.get("Number") == "Sing" else set()
    return word._replace(feats=join_feats({k: v for k, v in features.items() if k not in hidden}))


def learn_expander(
    scheme_class: type[Scheme],
    state: State,
    pairs: Sequence[Pair],
    size: Size,
    seed: int,
    hide: Callable[[int, Tree], Tree] = lambda _, tree: tree,
    passes: int = 1,
) -> State:
    """`state`, with the labels and their network. `pairs` go `passes` times over the sentences."""
    scheme = scheme_class({**state, "labels": [[[*NOTHING, []]] for _ in scheme_class.slots]})
    labelled = []
    for tree, gold in pairs:
        index, kept = Dependents(w for w, _ in gold.inflected()), {w.id for w in tree.words}
        labelled.append([scheme.gold_labels(word, index, kept) for word in tree.words])
    state = {**state, "labels": _inventory(pairs, labelled, len(scheme.slots), passes)}
    scheme = scheme_class(state)
    numbers = [{label: n for n, label in enumerate(labels)} for labels in scheme.labels]
    types = Memo(scheme.word_type, 1 << 30)
    base = {"templates": templates.WORDS, "reluctance": [s.reluctance for s in scheme.slots]}
    counter = WordLabeller(base, scheme.context)
    examples = []
    for number, ((tree, _), labels) in enumerate(zip(pairs, labelled, strict=True)):
        nodes = Nodes(hide(number, tree), types, scheme.special)
        answers = [
            [
                n if (n := known.get(label, -1)) >= 0 and n in allowed else -1
                for label, known, allowed in zip(own, numbers, context.labels, strict=True)
            ]
            for own, context in zip(labels, counter.contexts(nodes), strict=True)
        ]
        examples.append((nodes, np.array(answers, np.int16)))
    state["words"] = fit_network(
        lambda network: WordLabeller(network, scheme.context),
        WordLabeller.learn_tree,
        base,
        [len(labels) for labels in scheme.labels],
        examples,
        size,
        seed,
    )
    return state


def _inventory(
    pairs: Sequence[Pair], labelled: Sequence[Sequence[Sequence[Label]]], slots: int, passes: int
) -> list[list[list[Any]]]:
    """Each slot's commonest labels, each with the UPOS that it goes with."""
    tags: list[defaultdict[Label, Counter[str]]] = [defaultdict(Counter) for _ in range(slots)]
    for (tree, _), labels in zip(pairs, labelled, strict=True):
        for word, own in zip(tree.words, labels, strict=True):
            for slot, label in enumerate(own):
                if label is not NOTHING:
                    tags[slot][label].update([word.upos, base_relation(word.deprel)])
    inventory: list[list[list[Any]]] = []
    for seen in tags:
        ranked = sorted(seen, key=lambda label: -seen[label].total())
        # A label seen once is likely a slip, unless no other has its meaning.
        first = {label.meaning: label for label in reversed(ranked)}
        kept = [x for x in ranked if seen[x].total() > 2 * passes or first[x.meaning] == x]
        rows = [[*label, sorted(seen[label])] for label in kept[: MAX_LABELS - 1]]
        inventory.append([[*NOTHING, []], *rows])
    return inventory
