"""Where a realiser goes wrong: by length, by relation, by form and by sentence."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from treesay.core.tree import ROOT
from treesay.evaluate.metrics import bleu
from treesay.evaluate.scoring import Outcome

_BANDS = (5, 10, 20, 30, 40)


class LengthBand(NamedTuple):
    words: str
    sentences: int
    bleu: float


class Misplaced(NamedTuple):
    deprel: str
    wrong: int
    total: int


class WrongForm(NamedTuple):
    lemma: str
    got: str
    gold: str
    times: int


def bleu_by_length(outcomes: Sequence[Outcome]) -> list[LengthBand]:
    names = [f"{a + 1}-{b}" for a, b in pairwise((0, *_BANDS))] + [f"{_BANDS[-1] + 1}+"]
    bands = defaultdict(list)
    for outcome in outcomes:
        bands[bisect_left(_BANDS, len(outcome.gold.order))].append(outcome.statistics)
    return [LengthBand(names[i], len(bands[i]), bleu(bands[i])) for i in sorted(bands)]


def misplaced_relations(outcomes: Sequence[Outcome], limit: int) -> list[Misplaced]:
    """The relations most often on the wrong side of their head or of a sibling."""
    wrong: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for outcome in outcomes:
        said = outcome.output.sentence
        got, gold = outcome.tokens
        placed = enumerate(zip(said.order, outcome.positions, strict=True))
        places = {i: (here, there) for here, (i, there) in placed if there is not None}
        children = defaultdict(list)
        for i, parent in enumerate(said.tree.parents):
            if parent is not None and parent != ROOT and i in places:
                children[parent].append(i)
        for head, dependents in children.items():
            for i in dependents:
                deprel = said.tree.words[i].deprel
                total[deprel] += 1
                here, there = places[i]
                # A right sentence may still have swapped two identical words.
                wrong[deprel] += got != gold and any(
                    (here < places[other][0]) != (there < places[other][1])
                    for other in (head, *dependents)
                )
    return [Misplaced(deprel, n, total[deprel]) for deprel, n in wrong.most_common(limit) if n]


def wrong_forms(outcomes: Sequence[Outcome], limit: int) -> list[WrongForm]:
    counts = Counter(
        (word.lemma, got, gold)
        for outcome in outcomes
        for word, got, gold in outcome.words()
        if got != gold
    )
    return [WrongForm(*error, times) for error, times in counts.most_common(limit)]


def worst_sentences(outcomes: Sequence[Outcome], limit: int) -> list[Outcome]:
    """The wrong sentences of lowest BLEU. It is low even when right under four words."""
    wrong = [o for o in outcomes if len(o.positions) >= 4 and o.tokens[0] != o.tokens[1]]
    return sorted(wrong, key=lambda outcome: bleu([outcome.statistics]))[:limit]
