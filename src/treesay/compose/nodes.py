"""A tree while it is being built."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Self

from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import join_feats

OUTERMOST = 1000.0
FIRST = -2 * OUTERMOST

_ENDS = (".", "?", "!")
_USUALLY_BEFORE = ("nsubj", "cop", "det", "case", "mark", "amod", "advmod", "nummod", "compound")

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

    def in_order(self) -> Iterator["Node"]:
        """With a guess at the side of each word that is left to the model."""
        places = {
            c: c.slot or (-0.1 if c.deprel in _USUALLY_BEFORE else 0.1) for c in self.children
        }
        for node in sorted([self, *places], key=lambda node: places.get(node, 0)):
            yield from [self] if node is self else node.in_order()


def mark(text: str) -> Node:
    return Node(text, "PUNCT", pin=text)


def flatten(top: Node, new_ids: Iterator[int], head: int = 0) -> Flat:
    ids = {node: next(new_ids) for node in top.walk()}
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


def drop_clashing_marks(top: Node, is_whole: bool = True) -> None:
    """Each phrase brings its own marks, and where two meet only one is written.

    `is_whole` is false if more words follow.
    """
    nodes = list(top.in_order())
    dropped: set[Node] = set()
    for at, node in enumerate(nodes):
        if node.upos != "PUNCT":
            continue
        closers = list(takewhile(_closes, nodes[at + 1 :]))
        is_last = is_whole and at + len(closers) == len(nodes) - 1
        if node.lemma == ",":
            is_surplus = is_last or bool(closers)
        elif node.lemma in _ENDS:
            # Only a quotation mark may stand between it and the end that makes it needless.
            kept = (n for n in reversed(nodes[:at]) if n not in dropped)
            end = next((n.lemma[-1] for n in kept if n.lemma in _ENDS or not _closes(n)), "")
            is_outdone = not is_last or any(n.lemma in ("?", "!") for n in closers)
            is_surplus = end == node.lemma or (node.lemma == "." and (end in _ENDS or is_outdone))
        else:
            continue
        if is_surplus:
            dropped.add(node)
    for node in nodes:
        node.children = [child for child in node.children if child not in dropped]


def _closes(node: Node) -> bool:
    return node.upos == "PUNCT" and (node.lemma == "," or (node.slot or 0) > 0)
