"""Keeping each training set apart from the models that analyse it.

The sets are often made from the very sentences that the language models, tagger and parsers learn
from. So each set is analysed by models that did not see its sentence. Otherwise the ranker would
learn to trust their memory.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from treesay.parse.resources import Resources, Words, signature
from treesay.parse.tokeniser import Tokeniser
from treesay.rank.train.design import Example

Item = TypeVar("Item")

_SHINGLE = 5


class Fold(NamedTuple):
    number: int
    examples: list[list[Example]]
    """The fold's examples from each file."""
    resources: Resources
    """The resources less these examples' sentences. A part that loses none is the same object."""


def each_fold(
    given: Sequence[Sequence[Example]], resources: Resources, count: int
) -> Iterator[Fold]:
    """The folds, each of neighbouring sets, since those often share a document's rare words."""
    tokenise, index = Tokeniser(resources.tokeniser), _Index()
    numbered = [
        [
            (index.add(tokenise(e.reference), at * count // len(file)), e)
            for at, e in enumerate(file)
        ]
        for file in given
    ]
    treebank = [index.find(sentence.words) for sentence in resources.treebank]
    text = [index.find(words) for words in resources.text]
    brackets = [index.find([leaf.word for leaf in tree.leaves()]) for tree in resources.brackets]
    for fold in range(count):
        examples = [[example for number, example in file if number == fold] for file in numbered]
        if any(examples):
            rest = replace(
                resources,
                treebank=_without(resources.treebank, treebank, fold),
                text=_without(resources.text, text, fold),
                brackets=_without(resources.brackets, brackets, fold),
            )
            yield Fold(fold + 1, examples, rest)


def _without(items: Sequence[Item], found: list[set[int]], fold: int) -> Sequence[Item]:
    kept = [item for item, folds in zip(items, found, strict=True) if fold not in folds]
    return kept if len(kept) < len(items) else items


class _Index:
    """An index that finds a reference by its letters, whatever its tokens, or by its shingles."""

    def __init__(self) -> None:
        self._by_letters: dict[str, int] = {}
        self._by_shingle: dict[tuple[str, ...], int] = {}
        self._references: list[tuple[int, int]] = []  # Each one's fold, and its length.

    def add(self, words: Words, proposed: int) -> int:
        """The sentence's fold: the one proposed, unless the sentence already has another."""
        fold = self._by_letters.setdefault(signature(words), proposed)
        for shingle in _shingles(words):
            self._by_shingle.setdefault(shingle, len(self._references))
        self._references.append((fold, len(words)))
        return fold

    def find(self, words: Words) -> set[int]:
        if (exact := self._by_letters.get(signature(words))) is not None:
            return {exact}
        folds = set()
        for reference, shared in Counter(map(self._by_shingle.get, _shingles(words))).items():
            if reference is not None:
                fold, length = self._references[reference]
                if shared + _SHINGLE - 1 >= min(10, 0.7 * min(length, len(words))):
                    folds.add(fold)
        return folds


def _shingles(words: Words) -> Iterator[tuple[str, ...]]:
    folded = [word.lower() for word in words]
    return zip(*(folded[at:] for at in range(_SHINGLE)), strict=False)
