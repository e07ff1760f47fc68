"""A tree while it is being built."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from treesay.features import join_feats
from treesay.tree import UNKNOWN, Word

OUTERMOST = 1000.0

Flat = tuple[list[Word], dict[int, int], dict[int, str]]
"""Words, with their hints and pins by id."""


@dataclass(eq=False)
class Node:
    lemma: str
    upos: str
    features: dict[str, str] = field(default_factory=dict)
    pin: str | None = None
    deprel: str = "root"
    slot: float | None = None
    """Its place beside its head, which is at 0; or None, to leave that to the model."""
    children: list["Node"] = field(default_factory=list)

    def add(self, child: "Node", deprel: str, slot: float | None = None) -> Self:
        """Of children with one slot, the earlier goes first."""
        child.deprel, child.slot = deprel, slot
        self.children.append(child)
        return self

    def enclose(self, child: "Node", deprel: str, side: int) -> Self:
        """Add a child outside all that have their places already."""
        reach = max([OUTERMOST, *(abs(other.slot or 0) for other in self.children)])
        return self.add(child, deprel, side * (reach + 1))

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def mark(text: str) -> Node:
    return Node(text, "PUNCT", pin=text)


def flatten(top: Node, first_id: int = 1, head: int = 0) -> Flat:
    ids = {node: word_id for word_id, node in enumerate(top.walk(), first_id)}
    heads = {top: head}
    hints: dict[int, int] = {}
    for node, word_id in ids.items():
        heads |= dict.fromkeys(node.children, word_id)
        placed = sorted((c for c in node.children if c.slot), key=lambda child: child.slot or 0)
        left = sum((child.slot or 0) < 0 for child in placed)
        hints |= {ids[child]: at - left + (at >= left) for at, child in enumerate(placed)}
    words = [
        Word(i, node.lemma, node.upos, UNKNOWN, join_feats(node.features), heads[node], node.deprel)
        for node, i in ids.items()
    ]
    return words, hints, {i: node.pin for node, i in ids.items() if node.pin}
