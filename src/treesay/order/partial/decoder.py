"""The left-to-right search, with a trained model."""

from collections.abc import Iterable

from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.order.bestfirst.contexts import open_context
from treesay.order.bestfirst.model import Model
from treesay.order.bestfirst.trees import make_problem, spelled
from treesay.order.decoder import Limits, Ordered
from treesay.order.partial.sweep import best_sentences
from treesay.order.words import Words

_TREES_A_SENTENCE = 4  # The beam holds several trees for the same words, so it is this much wider.
_MOST_PREFIXES = 200_000  # Over all of a sentence's words, which bounds the memory.
_LONG = 300  # Past this many words, the beam narrows as fast as the work grows.


class Sweep:
    def __init__(self, state: State, text: NgramModel | None) -> None:
        self.model = Model(state["order"])
        self.context = open_context(state["context"], text)

    def search(self, words: Words, limits: Limits) -> Iterable[Ordered]:
        problem = make_problem(words)
        width = _TREES_A_SENTENCE * max(limits.beam_size, 2 * limits.sentences)
        width = min(width, _MOST_PREFIXES // problem.size)
        if problem.size > _LONG:
            width = max(width * _LONG**2 // problem.size**2, _TREES_A_SENTENCE)
        return spelled(words, best_sentences(self.model, problem, self.context, width))
