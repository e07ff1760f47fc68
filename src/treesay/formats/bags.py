"""Bags of words: a sentence's lemmas on a line, in any order, with no tags and no heads."""

import unicodedata
from collections.abc import Iterable, Iterator

from treesay.errors import TreeError
from treesay.formats.lines import Line
from treesay.tree import Source, Tree, Word


def parse_trees(name: str, lines: Iterable[Line]) -> Iterator[Tree | TreeError]:
    """An empty line is an error, so that output can stay lined up with input."""
    for number, text in lines:
        lemmas = unicodedata.normalize("NFC", text).split()
        if any("\ud800" <= character <= "\udfff" for character in text):
            yield TreeError(f"{name}:{number}", "the words are not valid text", "use UTF-8")
        elif lemmas:
            words = [Word(i, lemma) for i, lemma in enumerate(lemmas, 1)]
            yield Tree(words, source=Source(name, [number] * len(words)))
        else:
            yield TreeError(f"{name}:{number}", "there are no words", "give at least one")
