"""Universal rules for the unsupervised parser: which tags are likely to head which.

    # A comment.
    ROOT -> VERB
    VERB -> NOUN PRON ADV
    LEAF -> DET ADP

A rule has no direction. The tags after `LEAF` never take a dependent.
"""

from collections.abc import Iterable
from typing import NamedTuple

from treesay.core.errors import InputError
from treesay.formats.text import File, Line
from treesay.formats.text.lines import display_name, read_lines
from treesay.formats.trees import labels

ROOT, LEAF = "ROOT", "LEAF"


class Rules(NamedTuple):
    name: str
    arcs: frozenset[tuple[str, str]]
    """Pairs of a head's tag, or ROOT, and a dependent's tag."""
    leaves: frozenset[str] = frozenset()


def read_rules(file: File, encoding: str | None = None) -> Rules:
    return parse_rules(display_name(file), read_lines(file, encoding))


def parse_rules(name: str, lines: Iterable[Line]) -> Rules:
    pairs = set()
    for number, line in lines:
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        rule = line.replace("\t", " ").partition(" #")[0]
        left, _, right = rule.replace("→", "->").partition("->")
        if len(left.split()) != 1 or not right.split() or "->" in right:
            fault = f"{line.strip()[:40]!r} is not a rule"
            raise InputError(f"{name}:{number}", fault, "write HEAD -> DEPENDENT DEPENDENT...")
        head = left.strip().upper() if left.strip().upper() in (ROOT, LEAF) else left.strip()
        tags = [tag.rstrip(",;") or tag for tag in right.split()]
        pairs |= {(labels.upos(head), labels.upos(tag)) for tag in tags}
    arcs = frozenset(pair for pair in pairs if pair[0] != LEAF)
    if not arcs:
        raise InputError(name, "there are no rules", "write HEAD -> DEPENDENT, one head a line")
    return Rules(name, arcs, frozenset(tag for head, tag in pairs if head == LEAF))
