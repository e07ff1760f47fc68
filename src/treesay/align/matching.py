"""Matching a tree's words to a sentence's tokens so that every subtree is one stretch.

This is "Generating Reference Trees" in Song et al. 2014. It goes bottom-up, and finds for each
subtree the places where it fits. Where several matchings remain it takes the cheapest.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from treesay.tree import ROOT

_WIDTH = 200  # Partial matchings kept for one head. Only very many look-alike siblings exceed it.


class _Fit(NamedTuple):
    cost: float
    order: tuple[int, ...]


class _Item(NamedTuple):
    """A word alone, or a subtree."""

    size: int
    fits: dict[int, _Fit]
    """By the position that it starts at."""
    left_cost: float = 0.0


def match(
    parents: Sequence[int], costs: Sequence[Mapping[int, float]], left_costs: Sequence[float]
) -> tuple[int, ...] | None:
    """The words' indices in the sentence's order, or None if the arcs would have to cross.

    `costs` gives, for each word, the positions that it may have and what each costs. `left_costs`
    is what it costs more to be before its head.
    """
    dependents: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for word, parent in enumerate(parents):
        dependents[parent].append(word)
    downwards = list(dependents[ROOT])
    for word in downwards:
        downwards += dependents[word]
    subtrees: dict[int, _Item] = {}
    for word in reversed(downwards):
        alone = _Item(1, {at: _Fit(cost, (word,)) for at, cost in costs[word].items()})
        subtree = _side_by_side([alone, *map(subtrees.pop, dependents[word])])
        subtrees[word] = subtree._replace(left_cost=left_costs[word])
    whole = _side_by_side([subtrees[root] for root in dependents[ROOT]]).fits.get(0)
    return whole.order if whole else None


def _side_by_side(items: list[_Item]) -> _Item:
    """Where the items fit, in any order, with no gaps. The first is the head."""
    if len(items) == 1:
        return items[0]
    starting: dict[int, list[tuple[int, int, _Item]]] = {}
    last_alike: dict[object, int] = {}
    for number, item in enumerate(items):
        # Of items that fit alike, one waits for the other: their order could make no difference.
        alike = (
            not number,
            item.size,
            item.left_cost,
            *((at, fit.cost) for at, fit in sorted(item.fits.items())),
        )
        waits_for, last_alike[alike] = last_alike.get(alike, 0), 1 << number
        for at in item.fits:
            starting.setdefault(at, []).append((1 << number, waits_for, item))
    fits = {}
    for start in starting:
        partial = {0: _Fit(0.0, ())}
        for _ in items:
            grown: dict[int, _Fit] = {}
            for used, (cost, order) in partial.items():
                at = start + len(order)
                for bit, waits_for, item in starting.get(at, ()):
                    if not used & bit and used & waits_for == waits_for:
                        added = item.fits[at].cost + (0 if used & 1 else item.left_cost)
                        fit = _Fit(cost + added, order + item.fits[at].order)
                        grown[used | bit] = min(fit, grown.get(used | bit, fit))
            if len(grown) > _WIDTH:
                grown = dict(sorted(grown.items(), key=lambda x: x[1].cost)[:_WIDTH])
            if not (partial := grown):
                break
        else:
            [fits[start]] = partial.values()
    return _Item(sum(item.size for item in items), fits)
