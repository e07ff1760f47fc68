"""The sentence of a tree that leaves the search no choice, as most of the builder's trees do."""

from math import nan

from treesay.core._speedups import hinted_order
from treesay.core.tree import Tree
from treesay.order.decoder import Ordered
from treesay.realiser.entries import Entries


def settled(tree: Tree, entries: Entries) -> Ordered | None:
    """The only result, with no score, if each dependent has a hint and each word has one form."""
    given, words = tree.constraints, tree.words
    if not given.standard or given.order or len(given.hints) != len(words) - 1:
        return None
    if (forms := entries.only_forms(tree)) is None:
        return None
    order = hinted_order(words, tree.parents, given.hints)
    return Ordered(nan, order, [forms[at] for at in order])
