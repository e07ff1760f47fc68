"""Words and ordered trees, to and from the kernels' terms."""

import math
from collections.abc import Iterable, Iterator, Sequence

from treesay.core.tree import ROOT
from treesay.order._kernels import Relation
from treesay.order.chart._kernels import Derivation, Problem
from treesay.order.decoder import Example, Ordered, Words
from treesay.order.projective import heads_by_position, lifted, uncrossed


def make_problem(words: Words, labels: dict[int, list[Relation]] | None = None) -> Problem:
    return Problem(words.readings(), words.relations, words.parents, words.hints, labels)


def gold_derivation(example: Example) -> Derivation:
    """The gold tree's derivation, in the nearest order in which no arcs cross."""
    gold, words, answers = example
    heads = heads_by_position(gold.order, gold.tree.parents)
    # With several roots and some arcs hidden, the search might take another for the main one.
    main = gold.order[heads.index(ROOT)]
    parents = [main if p == ROOT and i != main else p for i, p in enumerate(words.parents)]
    positions = uncrossed(heads)
    moved = {old: new for new, old in enumerate(positions)} | {ROOT: ROOT}
    return Derivation(
        make_problem(words._replace(parents=parents)),
        [gold.order[at] for at in positions],
        [max(answers[at], 0) for at in positions],
        [moved[heads[at]] for at in positions],
    )


def at_first_leaves(
    words: Words, order: Sequence[int], labels: dict[int, list[Relation]] | None = None
) -> Derivation:
    """A whole tree in the given order, with each word at its first leaf: a classifier's input."""
    heads = lifted(heads_by_position(order, words.parents))
    return Derivation(make_problem(words, labels), order, [0] * len(order), heads)


def with_forms(
    words: Words, found: Iterable[tuple[float, list[int], list[int], list[int]]]
) -> Iterator[Ordered]:
    """A search's results, with forms and tags for their leaves' numbers."""
    for score, order, numbers, heads in found:
        if not math.isfinite(score):
            raise ValueError("the model's scores are not numbers")
        leaves = list(map(words.leaf, order, numbers))
        tags = {i: reading.tag for i, (_, reading) in zip(order, leaves, strict=True) if reading}
        yield Ordered(score, order, [form for form, _ in leaves], heads, tags)
