"""Punctuation in one convention: where a mark is attached, and which marks are used."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from treesay.core.tree import Sentence, Tree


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


def with_paired_quotes(sentence: Sentence) -> Sentence:
    """The sentence with each pair of straight quotation marks on the head of what they enclose."""
    words, parents, order = list(sentence.tree.words), sentence.tree.parents, sentence.order
    places = [
        at for at, form in enumerate(sentence.forms) if form == '"' and order[at] not in parents
    ]
    for start, end in zip(places[::2], places[1::2], strict=True) if len(places) % 2 == 0 else ():
        inside = order[start + 1 : end]
        heads = [i for i in inside if parents[i] not in inside and words[i].upos != "PUNCT"]
        for mark in (order[start], order[end]) if len(heads) == 1 else ():
            if words[mark].head:
                words[mark] = words[mark]._replace(head=words[heads[0]].id)
    return replace(sentence, tree=replace(sentence.tree, words=words))


def with_stand_ins(tree: Tree, stand_ins: Mapping[str, str]) -> Tree:
    """The tree with each of these marks placed as its stand-in is, and still written as itself.

    A straight quotation mark has no side, so it gets that of the mark that it stands for.
    """
    given = tree.constraints
    marks = [word for word in tree.words if word.lemma in stand_ins and word.upos == "PUNCT"]
    if not marks or given.order or given.standard:
        return tree
    hints = dict(given.hints)
    hinted = {word.head for word in tree.words if word.id in hints}
    quotes = [w for w in marks if stand_ins[w.lemma] == '"' and w.head and w.head not in hinted]
    uses = Counter((word.head, _side(word.lemma)) for word in quotes)
    hints |= {w.id: _side(w.lemma) for w in quotes if uses[w.head, _side(w.lemma)] == 1}
    forms = {word.id: word.lemma for word in marks} | dict(given.forms)
    words = [w._replace(lemma=stand_ins[w.lemma]) if w in marks else w for w in tree.words]
    return replace(tree, words=words, constraints=replace(given, hints=hints, forms=forms))


def _side(quotation_mark: str) -> int:
    return 1 if unicodedata.category(quotation_mark) == "Pf" else -1
