"""Scoring the unsupervised parser against a treebank. Punctuation is not counted."""

from collections.abc import Sequence
from typing import NamedTuple

from treesay.formats.resources.tagged import Tagged
from treesay.parse.dmv.model import Parser


class Attachment(NamedTuple):
    """Attachment accuracies, in percent. `next_word` is the baseline of right-hand heads."""

    words: int
    directed: float
    undirected: float
    next_word: float


def evaluate_parser(parser: Parser, gold: Sequence[Tagged], gold_tags: bool = True) -> Attachment:
    """The parser's accuracy, when shown each sentence's words and perhaps its tags."""
    hidden = (Tagged(s.words, s.upos, s.xpos) if gold_tags else Tagged(s.words) for s in gold)
    words = directed = undirected = next_word = 0
    for sentence, parsed in zip(gold, parser.parse(hidden), strict=True):
        gold_heads, heads = [0, *(sentence.heads or ())], [0, *(parsed.heads or ())]
        counted = scored_words(sentence)
        for word, following in zip(counted, [*counted[1:], 0], strict=False):
            words += 1
            directed += heads[word] == gold_heads[word]
            undirected += heads[word] == gold_heads[word] or gold_heads[heads[word]] == word
            next_word += following == gold_heads[word]
    percentages = (100 * hits / max(words, 1) for hits in (directed, undirected, next_word))
    return Attachment(words, *percentages)


def scored_words(sentence: Tagged) -> list[int]:
    tags = sentence.upos or ["" if any(map(str.isalnum, w)) else "PUNCT" for w in sentence.words]
    return [number for number, tag in enumerate(tags, 1) if tag != "PUNCT"]
