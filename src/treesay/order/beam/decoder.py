"""The default search, with a trained model."""

from collections.abc import Iterable

from treesay.core import State
from treesay.jobs import split_by_weight
from treesay.lm.ngrams import NgramModel
from treesay.order.beam._kernels import Weights, best_sentences
from treesay.order.decoder import Limits, Ordered, Words, new_ordered

_WORDS_AT_ONCE = 100  # So few that their graphs stay in the cache, and their memory is reused.
# Networks that learned from fewer sentences rule out too many right orders.
_SENTENCES_TO_FILTER = 15_000


class Beam:
    """The bottom-up beam search. It lets go of the GIL for several trees at a time."""

    def __init__(self, state: State, text: NgramModel | None) -> None:
        may_filter = state["metadata"].get("sentences", 0) >= _SENTENCES_TO_FILTER
        self.weights = Weights(state["order"], text.scorer if text else None, may_filter)

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        return self.search_all([words], limits)[0]

    def search_all(self, batch: Iterable[Words], limits: Limits) -> list[list[Ordered]]:
        found = []
        for part in split_by_weight(batch, lambda words: len(words.entries), _WORDS_AT_ONCE):
            graphs = [(words.graph(), words.may_cross) for words in part]
            found += best_sentences(
                self.weights, graphs, limits.beam_size, limits.sentences, limits.wants_scores
            )
        return [
            [new_ordered(*result, (), None, is_narrowed) for result in results]
            for results, is_narrowed in found
        ]
