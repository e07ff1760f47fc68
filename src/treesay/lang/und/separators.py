"""Attaching commas and colons as UD's guidelines ask: to the dependent unit that they set off."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from treesay.core.tree import Sentence


def reattached(sentence: Sentence, marks: Collection[str]) -> Sentence:
    """The sentence with each of these marks that stands between two words attached by rule.

    A mark opens a dependent that follows its head. Where there is none, it closes the phrase that a
    like mark opened, or else the dependent that precedes its head.
    """
    words, parents = list(sentence.tree.words), sentence.tree.parents
    position = {index: at for at, index in enumerate(sentence.order)}
    lexical = [index for index in sentence.order if words[index].upos != "PUNCT"]
    opened: set[tuple[int, str]] = set()

    def phrases(start: int, at: int) -> Iterator[int]:
        """The word and its ancestors, for as long as they are on its side of the mark."""
        index: int | None = start
        while index is not None and index >= 0 and (position[index] < at) == (position[start] < at):
            yield index
            index = parents[index]

    for at, (index, form) in enumerate(zip(sentence.order, sentence.forms, strict=True)):
        if form not in marks or words[index].deprel != "punct" or index in parents:
            continue
        before = [i for i in lexical if position[i] < at]
        if not before or len(before) == len(lexical):
            continue
        left, right = list(phrases(before[-1], at)), list(phrases(lexical[len(before)], at))[-1]
        is_following = parents[right] in position
        head = right if is_following else next((i for i in left if (i, form) in opened), left[-1])
        opened.add((head, form))
        words[index] = words[index]._replace(head=words[head].id)
    return replace(sentence, tree=replace(sentence.tree, words=words))
