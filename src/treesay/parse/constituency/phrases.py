"""Phrase structure with heads, and the phrases that can be projected off a dependency tree."""

from collections.abc import Sequence
from typing import NamedTuple

from treesay.formats.resources.penn_brackets import TOP

_FUNCTION_WORDS = frozenset({"ADP", "AUX", "DET", "PART", "SCONJ"})


class Phrase(NamedTuple):
    """The words from `first` up to `end`. With no children, it is one word under its tag."""

    label: str
    children: Sequence["Phrase"]
    first: int
    end: int
    head: int
    """The word that is its lexical head, such as a noun or a main verb."""
    functional_head: int
    """Its determiner, auxiliary or the like; or else its lexical head."""
    is_coordination: bool = False


def leaf(tag: str, at: int) -> Phrase:
    return Phrase(tag, (), at, at + 1, at, at)


def project(upos: Sequence[str], heads: Sequence[int], deprels: Sequence[str]) -> Phrase:
    """The tree in which each head has one flat phrase, labelled with its tag and relation.

    These are no constituency parser's phrases: there is no verb phrase, for one.
    """
    below: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for at, head in enumerate(heads):
        below[head].append(at)
    downwards = list(below[0])
    for at in downwards:
        downwards += below[at + 1]
    phrases = [leaf(tag, at) for at, tag in enumerate(upos)]
    for at in reversed(downwards):
        if deps := below[at + 1]:
            children = [phrases[word] for word in sorted([*deps, at])]
            phrases[at] = Phrase(
                f"{upos[at]}P-{deprels[at].partition(':')[0]}",
                children,
                min([child.first for child in children]),
                max([child.end for child in children]),
                at,
                next((word for word in deps if upos[word] in _FUNCTION_WORDS), at),
                any(deprels[word] == "conj" for word in deps),
            )
    roots = [phrases[at] for at in below[0]]
    return Phrase(TOP, roots, 0, len(heads), roots[0].head, roots[0].functional_head)
