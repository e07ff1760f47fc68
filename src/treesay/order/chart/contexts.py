"""The treebank's own language models, which a model of partial trees leans on."""

import zlib
from collections.abc import Sequence

from treesay.core import State
from treesay.core.orthography import CaseRules
from treesay.core.tree import Sentence
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel
from treesay.order.chart._kernels import Context

_FOLDS = 8


class Contexts:
    """Jackknifed language models: on sentences that they had seen, they would seem infallible."""

    def __init__(
        self, sentences: Sequence[Sentence], rules: CaseRules, text: NgramModel | None
    ) -> None:
        lines = [(_fold(s), [rules.lower(form) for form in s.forms]) for s in sentences]
        self.state = _learn([words for _, words in lines])
        self._folds = [
            open_context(_learn([words for fold, words in lines if fold != k] or [[]]), text)
            for k in range(_FOLDS)
        ]

    def without(self, sentence: Sentence) -> Context:
        return self._folds[_fold(sentence)]


def open_context(state: State, text: NgramModel | None) -> Context:
    bigrams, ngrams = (NgramModel.from_state(state[name]).scorer for name in ("bigrams", "ngrams"))
    return Context(bigrams, ngrams, text.scorer if text else None)


def _learn(lines: Sequence[Sequence[str]]) -> State:
    """A bigram and a 4-gram model. The latter drops singletons, which would spell out the text."""
    return {
        "bigrams": train_kneser_ney(lines, 2).state(),
        "ngrams": train_kneser_ney(lines, 4, min_count=2).state(),
    }


def _fold(sentence: Sentence) -> int:
    return zlib.crc32(" ".join(sentence.forms).encode()) % _FOLDS
