"""A dependency tree while it is being built, and the fields that order each head's dependents.

A language lists the fields of its clause and of its phrases from left to right, with `HEAD` among
them. Dependents that are given a field keep that order, and the model places the others.
"""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from typing import Self

from treesay.core._speedups import BaseNode
from treesay.core.tree import Word

LEFT, RIGHT = -1, 1
NOMINAL_TAGS = ("NOUN", "PROPN", "PRON", "NUM")

_END_PUNCTUATION = (".", "?", "!")

Flat = tuple[list[Word], dict[int, int], dict[int, str]]
"""Words, with their hints and pins by id."""


class Field(Enum):
    """A named place among a head's dependents. Each subclass is a table of them, in order."""

    @cached_property
    def side(self) -> int:
        return LEFT if self.value < type(self)["HEAD"].value else RIGHT

    @cached_property
    def order(self) -> tuple[int, int]:
        """Its layer, counted outwards from the head, and its place in its table."""
        layer = 3 if isinstance(self, Edge) else 2 if isinstance(self, ClauseField) else 1
        return layer, self.value


class PhraseField(Field):
    """The base of a table for the modifiers of a noun or an adjective."""


class ClauseField(Field):
    """The base of a table for a clause. It lies outside the phrase fields of its predicate."""


class Edge(Field):
    """The fields that lie outside a language's own, and are the same in every language."""

    PREPOSED = auto()  # What is given with first=True.
    OPENING = auto()  # An opening comma or quotation mark, a conjunction.
    RELATIVE_PRONOUN = auto()
    HEAD = auto()
    CLOSING = auto()  # Later conjuncts, closing punctuation.


class Node(BaseNode):
    """A word with its dependents, and its place beside its own head.

    A `field` of None leaves that place to the model, and `side` is then 0. Within a field, the
    lower `rank` goes first, and then the node that was added first. `flatten` gives it its `id`.
    """

    __slots__ = ()

    def enclose(self, child: Self, deprel: str, side: int) -> Self:
        """Add a dependent on one side, outside all that have their fields already."""
        field, rank = Edge.OPENING if side == LEFT else Edge.CLOSING, 0
        for other in self.children:
            if isinstance(other.field, Edge):
                rank = max(rank, abs(other.rank))
                field = Edge.PREPOSED if other.field is Edge.PREPOSED and side == LEFT else field
        return self.add(child, deprel, field, side * (rank + 1))

    def move_to(self, field: ClauseField) -> None:
        """Move this head of a clause to the start of an earlier field, as verb-second does.

        Its phrase fields go with it. The dependents that it has passed now follow it.
        """
        for child in self.children:
            if isinstance(child.field, ClauseField) and child.field.value >= field.value:
                child.side = RIGHT

    def in_order(self, usually_before: Collection[str]) -> Iterator["Node"]:
        """Its subtree from left to right. A word with no field is guessed at by its relation."""
        positions: dict[Node, tuple[int, int, int]] = {
            c: c.position() if c.field else (0, LEFT if c.deprel in usually_before else RIGHT, 0)
            for c in self.children
        }
        nodes: list[Node] = [self, *positions]
        for node in sorted(nodes, key=lambda node: positions.get(node, (0, 0, 0))):
            yield from [self] if node is self else node.in_order(usually_before)


def punctuation(text: str) -> Node:
    return Node(text, "PUNCT", pin=text)


def dependents(node: Node, *relations: str) -> list[Node]:
    """A node's dependents that have one of these relations or its subtypes."""
    return [child for child in node.children if child.deprel.partition(":")[0] in relations]


def raise_standard(adjective: Node, noun: Node, field: PhraseField) -> None:
    """Move a standard of comparison from an adjective to its noun: *a better player than Lee*."""
    for standard in [child for child in adjective.children if child.field is field]:
        adjective.children.remove(standard)
        noun.add(standard, "nmod", field)


def flatten(top: Node, new_ids: Iterator[int], head: int = 0) -> Flat:
    """A node's subtree as words, with hints that say what the fields did."""
    return top.flattened(Word, new_ids, head)


def absorb_punctuation(top: Node, usually_before: Collection[str], is_whole: bool = True) -> None:
    """Drop each comma or stop that meets a stronger one, since each phrase brings its own.

    `is_whole` is false if more words follow.
    """
    marks = [node for node in top.walk() if node.lemma[-1] in ",.?!"]
    if is_whole and marks == top.children[-1:] and marks and marks[0].lemma != ",":
        return  # It has only the sentence's own end.
    nodes = list(top.in_order(usually_before))
    dropped: set[Node] = set()
    for at, node in enumerate(nodes):
        if node.upos != "PUNCT":
            continue
        closers = list(takewhile(_closes, nodes[at + 1 :]))
        is_last = is_whole and at + len(closers) == len(nodes) - 1
        if node.lemma == ",":
            is_surplus = is_last or bool(closers)
        elif node.lemma in _END_PUNCTUATION:
            # Only a quotation mark may stand between it and the end that makes it needless.
            kept = (n for n in reversed(nodes[:at]) if n not in dropped)
            ends = (n.lemma[-1] for n in kept if n.lemma in _END_PUNCTUATION or not _closes(n))
            end = next(ends, "")
            is_outdone = not is_last or any(n.lemma in ("?", "!") for n in closers)
            is_weak = node.lemma == "." and (end in _END_PUNCTUATION or is_outdone)
            is_surplus = end == node.lemma or is_weak
        else:
            continue
        if is_surplus:
            dropped.add(node)
    for node in nodes:
        node.children = [child for child in node.children if child not in dropped]


def _closes(node: Node) -> bool:
    return node.upos == "PUNCT" and (node.lemma == "," or node.side == RIGHT)
