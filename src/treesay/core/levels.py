"""Turning an ordered sentence into realiser input, at each level of detail that users bring."""

import random
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from treesay.core.orthography import UNICODE, CaseRules, first_word
from treesay.core.tree import UNKNOWN, Constraints, Sentence, Tree, Word
from treesay.core.ud import AGREEING, AGREEMENT, base_relation, join_feats, parse_feats

Level = Literal["full", "hinted", "lean", "content", "half", "bag", "bare"]
"""How much the input says. The last three have half of the arcs, none, and only lemmas.

The function words of a `content` tree are its language's, so `hide` is given it without them.
"""

_ALWAYS_HINTED = frozenset({"punct", "flat", "compound", "fixed"})


def hide(gold: Sentence, level: Level, rng: random.Random) -> tuple[Tree, dict[int, int]]:
    """The sentence's tree, shuffled and renumbered, and each new id's position in `gold`."""
    positions = list(range(len(gold.order)))
    rng.shuffle(positions)
    words = [gold.tree.words[gold.order[position]] for position in positions]
    new_id: dict[int | None, int] = {word.id: i for i, word in enumerate(words, 1)}
    hints = derive_hints(gold, lone_conjuncts=False) if level == "hinted" else {}
    hidden = [
        word._replace(id=new_id[word.id], head=new_id.get(word.head, word.head))
        for word in (map(lean, words) if level == "lean" else words)
    ]
    if level in ("half", "bag", "bare"):
        kept = (len(hidden) + rng.randrange(2)) // 2 if level == "half" else 0
        hidden[kept:] = [word._replace(head=None, deprel=UNKNOWN) for word in hidden[kept:]]
        hidden = list(map(bare, hidden)) if level == "bare" else hidden
    constraints = Constraints({new_id[old]: hint for old, hint in hints.items()})
    return Tree(hidden, constraints, gold.tree.id), dict(enumerate(positions, 1))


def lean(word: Word) -> Word:
    """The word without what a person building a tree would not write."""
    feats = _without_agreement(word.feats) if word.upos in AGREEING else word.feats
    return Word(word.id, word.lemma, word.upos, UNKNOWN, feats, word.head, word.deprel)


def terse(word: Word) -> Word:
    """The lean word without `Mood` and `VerbForm`, which are then left to be predicted."""
    word = lean(word)
    features = {k: v for k, v in parse_feats(word.feats).items() if k not in ("Mood", "VerbForm")}
    return word._replace(feats=join_feats(features))


def bare(word: Word) -> Word:
    """The word with no tags."""
    return word._replace(upos=UNKNOWN, xpos=UNKNOWN, feats=UNKNOWN)


def derive_hints(gold: Sentence, lone_conjuncts: bool) -> dict[int, int]:
    """Order hints by word id, for the words that the 2019 shared task hints.

    The task hints some of the conjuncts that are their head's only one; `lone_conjuncts` chooses.
    """
    words = [gold.tree.words[i] for i in gold.order]
    position = {word.id: at for at, word in enumerate(words)}
    conjuncts = Counter(word.head for word in words if base_relation(word.deprel) == "conj")
    sides: dict[tuple[int, int], list[int]] = {}
    for word in words:
        relation = base_relation(word.deprel)
        listed = relation == "conj" and (lone_conjuncts or conjuncts[word.head] > 1)
        if word.head and (listed or relation in _ALWAYS_HINTED):
            side = 1 if position[word.id] > position[word.head] else -1
            sides.setdefault((word.head, side), []).append(word.id)
    return {
        word_id: side * rank
        for (_, side), ids in sides.items()
        for rank, word_id in enumerate(ids[::side], 1)
    }


@lru_cache(maxsize=1 << 14)
def _without_agreement(feats: str) -> str:
    return join_feats({k: v for k, v in parse_feats(feats).items() if k not in AGREEMENT})


def kept(sentence: Sentence, *, order: bool, forms: bool, rules: CaseRules = UNICODE) -> Tree:
    """The sentence's tree, constrained to keep its order or its forms.

    A kept order takes the place of any hints, and a pin outweighs a kept form.
    """
    tree, given = sentence.tree, sentence.tree.constraints
    if order:
        given = replace(given, hints={}, order=[word.id for word, _ in sentence.inflected()])
    if forms:
        first = first_word(sentence.forms)
        pins = {
            word.id: uncapitalised(word, form, rules) if at == first and not order else form
            for at, (word, form) in enumerate(sentence.inflected())
            if form != UNKNOWN
        }
        given = replace(given, forms={**pins, **given.forms})
    return replace(tree, constraints=given)


def uncapitalised(word: Word, form: str, rules: CaseRules) -> str:
    """The form without a capital that is due only to its starting the sentence."""
    is_by_place = word.lemma[0].islower() and word.upos != "PROPN" and not form[1:].isupper()
    return rules.uncapitalise(form, word.lemma) if is_by_place else form
