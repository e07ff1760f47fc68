"""What `treesay realise` does to a batch of sentences, in its own process or in a worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from treesay.core.candidate import Candidate
from treesay.core.errors import TreeError
from treesay.core.levels import kept
from treesay.core.tree import UNKNOWN, Sentence, Tree
from treesay.formats.trees.output import Output, write_result
from treesay.formats.trees.reader import Unparsed
from treesay.realiser import Realiser
from treesay.realiser.realiser import Outcome

if TYPE_CHECKING:
    from treesay.rank.ranker import Ranker

Item = Unparsed | Tree | Sentence | TreeError


@dataclass(frozen=True)
class Job:
    realiser: Realiser
    ranker: "Ranker | None"
    output: Output
    n_best: int
    beam_size: int
    keep_order: bool
    keep_forms: bool
    expand: bool

    def __call__(self, batch: Sequence[tuple[int, Item]]) -> list[str | TreeError]:
        """What to write for each numbered sentence, or why nothing can be."""
        given = [self._tree(item) for _, item in batch]
        trees = [tree for tree in given if isinstance(tree, Tree)]
        searched = max(self.n_best, self.ranker.n_best) if self.ranker else self.n_best
        scored = searched > 1 or self.output == "jsonl"
        found = self.realiser.attempt_many(trees, searched, self.beam_size, self.expand, scored)
        outcomes = [next(found) if isinstance(tree, Tree) else tree for tree in given]
        if self.ranker:
            outcomes = self._reranked(self.ranker, outcomes)
        return [self._written(n, best) for (n, _), best in zip(batch, outcomes, strict=True)]

    def _reranked(self, ranker: "Ranker", outcomes: Sequence[Outcome]) -> list[Outcome]:
        lists = [best for best in outcomes if not isinstance(best, TreeError)]
        if self.n_best > 1 or self.output == "jsonl":
            ranked = (ranker.rerank(best)[: self.n_best] for best in lists)
        else:
            ranked = ([chosen] for chosen in ranker.choose(lists))
        return [best if isinstance(best, TreeError) else next(ranked) for best in outcomes]

    def _tree(self, item: Item) -> Tree | Outcome:
        """The tree to realise, unless the outcome is known already."""
        if isinstance(item, Unparsed):
            return item.parse()
        if not isinstance(item, Sentence):
            return item
        is_kept = self.keep_order and self.keep_forms and not self.expand
        if is_kept and UNKNOWN not in item.forms:
            return [Candidate(item.text, 0.0, item)]
        try:
            rules = self.realiser.inflector.rules
            return kept(item, order=self.keep_order, forms=self.keep_forms, rules=rules)
        except TreeError as error:
            return error

    def _written(self, number: int, best: Outcome) -> str | TreeError:
        if isinstance(best, TreeError):
            return best
        sent_id = best[0].sentence.tree.id or str(number)
        keeps_spaces = self.keep_order and self.keep_forms
        return write_result(self.output, sent_id, best, self.n_best > 1, keeps_spaces)
