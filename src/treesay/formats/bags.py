"""Bags of words: a sentence's lemmas on a line, in any order, with no tags and no heads."""

import unicodedata
from collections.abc import Iterable, Iterator

from treesay.errors import TreeError
from treesay.formats.lines import Line
from treesay.tree import Source, Tree, Word


def parse_trees(name: str, lines: Iterable[Line]) -> Iterator[Tree | TreeError]:
    """An empty line between others is an error, so that output can stay lined up with input."""
    empty: list[int] = []
    for number, text in lines:
        if not (lemmas := unicodedata.normalize("NFC", text).split()):
            empty.append(number)
            continue
        for gap in empty:
            yield TreeError(f"{name}:{gap}", "there are no words", "remove the line")
        empty = []
        if any("\ud800" <= character <= "\udfff" for character in text):
            yield TreeError(f"{name}:{number}", "the words are not valid text", "use UTF-8")
        else:
            words = [Word(i, lemma) for i, lemma in enumerate(lemmas, 1)]
            yield Tree(words, source=Source(name, [number] * len(words)))
