"""The joint method: every candidate form enters the search. The other methods vary it."""

from collections.abc import Iterable

from treesay.entries import Entries
from treesay.order.decoder import Decoder, Limits, Ordered
from treesay.tree import Tree


class Joint:
    def __init__(self, entries: Entries, decoder: Decoder) -> None:
        self.entries = entries
        self.decoder = decoder

    def search(self, tree: Tree, limits: Limits) -> Iterable[Ordered]:
        """At least one result, best first."""
        return self.decoder.search(self.entries.words(tree), limits)

    def completed(self, tree: Tree, found: Ordered) -> Tree:
        """The tree that a result stands for."""
        return tree
