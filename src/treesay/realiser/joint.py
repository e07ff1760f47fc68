"""The joint method: every candidate form enters the search. The other methods vary it."""

from collections.abc import Iterable, Sequence

from treesay.core.tree import Tree
from treesay.order.beam._kernels import Weights
from treesay.order.beam.decoder import Beam
from treesay.order.decoder import Decoder, Limits, Ordered
from treesay.realiser.entries import Entries
from treesay.realiser.settled import settled


class Joint:
    def __init__(self, entries: Entries, decoder: Decoder) -> None:
        self.entries = entries
        self.decoder = decoder

    def search(self, tree: Tree, limits: Limits) -> Iterable[Ordered]:
        """At least one result, best first."""
        return self.decoder.search(self.entries.words(tree), limits)

    def search_all(self, trees: Sequence[Tree], limits: Limits) -> Iterable[Iterable[Ordered]]:
        return (self.search(tree, limits) for tree in trees)

    def completed(self, tree: Tree, found: Ordered) -> Tree:
        """The tree that a result stands for."""
        return tree

    def weights(self) -> Weights | None:
        """Those whose factors add up to a result's score, if there are such."""
        return self.decoder.weights if isinstance(self.decoder, Beam) else None


class Batched(Joint):
    """The joint method with the fast search, which is quicker on many trees at a time."""

    decoder: Beam

    def search_all(self, trees: Sequence[Tree], limits: Limits) -> Iterable[Iterable[Ordered]]:
        is_plain = len(trees) == limits.sentences == 1 and not limits.wants_scores
        if is_plain and (only := settled(trees[0], self.entries)):
            return [[only]]
        return self.decoder.search_all(list(map(self.entries.words, trees)), limits)
