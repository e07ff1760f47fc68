"""Cutting a reference sentence into as many tokens as its tree has words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from treesay.align.matching import similarity

_QUOTES_AND_BRACKETS = frozenset(
    ["``", "''", "`", "'", '"', *"()[]{}", "-lrb-", "-rrb-", "-lcb-", "-rcb-", "-lsb-", "-rsb-"]
)


class Token(NamedTuple):
    text: str
    space_after: bool = True


def tokenise(reference: str, lemmas: Sequence[str], drops_punctuation: bool) -> list[Token]:
    """The reference's tokens, split or joined to match the lower-case `lemmas`.

    Text that is tokenised already stays as it is. `drops_punctuation` is for trees that have
    attributes in place of quotation marks and brackets.
    """
    tokens = [Token(text) for text in reference.split()]
    if drops_punctuation:
        spare = Counter(token.text.lower() for token in tokens) - Counter(lemmas)
        for at in reversed(range(len(tokens))):
            if (text := tokens[at].text.lower()) in _QUOTES_AND_BRACKETS and spare[text]:
                spare[text] -= 1
                del tokens[at]
    for lemma in dict.fromkeys(lemmas):
        if " " in lemma:
            tokens = _joined(tokens, lemma)
    while len(tokens) < len(lemmas) and (split := _best_split(tokens, lemmas)):
        at, length = split
        text, space_after = tokens[at]
        tokens[at : at + 1] = [Token(text[:length], False), Token(text[length:], space_after)]
    return tokens


def _joined(tokens: list[Token], lemma: str) -> list[Token]:
    """The tokens, with those that spell a lemma with spaces in it made one."""
    size = len(lemma.split())
    joined, at = [], 0
    while at < len(tokens):
        text = " ".join(token.text for token in tokens[at : at + size])
        matches = text.lower() == lemma
        joined.append(Token(text) if matches else tokens[at])
        at += size if matches else 1
    return joined


def _best_split(tokens: Sequence[Token], lemmas: Sequence[str]) -> tuple[int, int] | None:
    """The token, and the place in it, where a cut gives pieces most like the unused lemmas."""
    texts = [token.text.lower() for token in tokens]
    unused = set(Counter(lemmas) - Counter(texts))
    spare = Counter(texts) - Counter(lemmas)

    def fit(piece: str) -> float:
        return 1.5 if piece in unused else max(similarity(lemma, piece) for lemma in unused)

    gains = {
        (at, length): fit(text[:length]) + fit(text[length:]) - fit(text) + at_punctuation
        for at, text in enumerate(texts)
        if spare[text] and len(text) == len(tokens[at].text)
        for length, at_punctuation in _split_points(text, unused)
    }
    return max(gains, key=gains.__getitem__, default=None)


def _split_points(text: str, lemmas: set[str]) -> Iterator[tuple[int, bool]]:
    """The places to cut a token, each with whether it is at punctuation or a lemma's edge.

    One letter before an apostrophe counts as at punctuation: `did n't`.
    """
    for at in range(1, len(text)):
        at_punctuation = not text[at - 1 : at + 1].isalnum() or text[at + 1 : at + 2] in ("'", "’")
        if (at_punctuation or text[:at] in lemmas or text[at:] in lemmas) and " " not in text:
            yield at, at_punctuation
