"""What the conversions to UD share: a fixed order of words, and moving their arcs."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha1

from treesay.core.tree import UNKNOWN, Constraints, Dependents, Word

NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM")

_CLOSERS = {"(": ")", "[": "]", '"': '"', "“": "”", "‘": "’"}
_SET_OFF = ("acl", "acl:relcl", "appos")


def downwards(words: Iterable[Word], given: Constraints) -> list[int]:
    """The ids from the root down. Siblings go by content, since row order must decide nothing."""
    # A word whose head is unknown counts as a root.
    dependents = Dependents(word._replace(head=word.head or 0) for word in words)
    top = Word(0, UNKNOWN)
    content: dict[Word, str] = {}
    for word in reversed(dependents.subtree(top)):
        below = sorted(map(content.__getitem__, dependents.of(word)))
        fixed = [own[word.id] for own in (given.hints, given.forms) if word.id in own]
        content[word] = sha1(repr((word.deprel, word[1:5], below, *fixed)).encode()).hexdigest()
    found = [top]
    for head in found:
        found += sorted(dependents.of(head), key=content.__getitem__)
    return [word.id for word in found[1:]]


def with_marks_rehung(words: Sequence[Word]) -> list[Word]:
    """The words, with each punctuation mark under the phrase that it sets off, as in UD.

    They must be in the sentence's order, and numbered from 1.
    """
    heads = dict(_paired(words))
    for left, mark, right in zip(words, words[1:], words[2:], strict=False):
        if mark.lemma in (",", "-") and "PUNCT" not in (left.upos, right.upos):
            heads[mark.id] = _set_off(words, left, right, mark.lemma) or mark.head
    parents = {word.head for word in words}
    return [
        word._replace(head=heads[word.id])
        if word.id in heads and word.deprel == "punct" and word.id not in parents
        else word
        for word in words
    ]


def _paired(words: Sequence[Word]) -> Iterator[tuple[int, int | None]]:
    """Each paired quotation mark or bracket, with the head of what is between the pair."""
    waiting: list[Word] = []
    for word in words:
        if waiting and word.lemma == _CLOSERS[waiting[-1].lemma]:
            start = waiting.pop().id
            inside = [w for w in words[start : word.id - 1] if w.deprel != "punct"]
            tops = [w.id for w in inside if not start < (w.head or 0) < word.id]
            if len(tops) == 1:
                yield from [(start, tops[0]), (word.id, tops[0])]
        elif word.lemma in _CLOSERS:
            waiting.append(word)


def _set_off(words: Sequence[Word], left: Word, right: Word, mark: str) -> int | None:
    """The phrase that ends at the mark or starts there."""
    above = [_ancestry(words, word) for word in (left, right)]
    ending, starting = ([w for w in own if w not in other] for own, other in (above, above[::-1]))
    if starting and 0 < (starting[-1].head or 0) < right.id:
        return starting[-1].id
    inner = [word for word in ending if word.deprel in _SET_OFF and mark == ","]
    if inner or (ending and not ending[-1].deprel.startswith("nsubj")):
        return (inner or ending)[-1].id
    return starting[-1].id if starting else None


def _ancestry(words: Sequence[Word], word: Word) -> list[Word]:
    found = [word]
    while head := found[-1].head:
        found.append(words[head - 1])
    return found


def promote(words: dict[int, Word], word: Word, head: Word, relation: str) -> None:
    """Give a word its head's place and dependents, and put the head under it."""
    for other in list(words.values()):
        if other.head == head.id:
            words[other.id] = other._replace(head=word.id)
    words[word.id] = word._replace(head=head.head, deprel=head.deprel)
    words[head.id] = head._replace(head=word.id, deprel=relation)
