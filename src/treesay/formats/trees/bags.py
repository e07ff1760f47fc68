"""Bags of words: a sentence's lemmas on a line, in any order, with no tags and no heads."""

from collections.abc import Iterable, Iterator

from treesay.core.errors import TreeError, attempt
from treesay.core.tree import Source, Tree, Word
from treesay.formats.limits import MAX_WORDS, check_word, check_words
from treesay.formats.text import BOM, Line, cleaned


def parse_trees(name: str, lines: Iterable[Line]) -> Iterator[Tree | TreeError]:
    """A tree for each line. An empty line before others is an error, to keep output lined up."""
    first_empty = None
    for number, text in lines:
        if not text.replace(BOM, "").strip():
            first_empty = first_empty or number
            continue
        for gap in range(first_empty or number, number):
            yield TreeError(f"{name}:{gap}", "there are no words", "remove the line")
        first_empty = None
        yield attempt(_tree, name, number, text)


def _tree(name: str, number: int, text: str) -> Tree:
    lemmas = cleaned(name, number, text).split(None, MAX_WORDS)
    check_words(f"{name}:{number}", len(lemmas))
    check_word(f"{name}:{number}", max(lemmas, key=len))
    words = [Word(i, lemma) for i, lemma in enumerate(lemmas, 1)]
    return Tree(words, source=Source(name, [number] * len(words)))
