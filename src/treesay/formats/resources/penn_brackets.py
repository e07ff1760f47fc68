"""Constituency trees in the Penn Treebank's brackets: one a line, or spread over several.

A document's name before a tree is skipped. So are empty elements and function tags.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from treesay.core.errors import InputError
from treesay.formats.text import File
from treesay.formats.text.lines import display_name, read_lines
from treesay.schemes.penn import BRACKETS, UPOS

TOP = "ROOT"

_TOKEN = re.compile(r"[()]|[^\s()]+")
_NAME = re.compile(r"^(?:[^(\t]*\t|[^\s()]+ +(?=\())")
_FUNCTION_TAGS = re.compile(r"(?<=\w)[-=].*")
_PENN_TAGS = {*UPOS, "-NONE-"}
_PENN_PHRASE = re.compile(
    "(WH)?(ADJP|ADVP|NP|PP)|CONJP|FRAG|INTJ|LST|NAC|NML|NX|PRN|PRT|QP|ROOT|RRC|S|SBARQ?|SINV|SQ|TOP"
    "|UCP|VP|X"
)
_DEEPEST = 200
_REMEDY = "write trees such as (S (NP (PRP It)) (VP (VBD rained)))"


class Bracket(NamedTuple):
    """A phrase with its children, or a tag with its word."""

    label: str
    children: tuple["Bracket", ...] = ()
    word: str = ""

    def leaves(self) -> list["Bracket"]:
        return [leaf for child in self.children for leaf in child.leaves()] or [self]


def read_brackets(file: File, encoding: str | None = None) -> Iterator[Bracket]:
    """Each tree, under a node labelled ROOT."""
    name = display_name(file)
    stack: list[list[str | Bracket | None]] = []
    found = opened = 0
    for number, line in read_lines(file, encoding):
        place = f"{name}:{number}"
        if not stack and line.lstrip().startswith("#"):
            continue
        for token in _TOKEN.findall(line if stack else _NAME.sub("", line)):
            if token == "(":
                opened = opened if stack else number
                stack.append([])
                if len(stack) > _DEEPEST:
                    fault = f"the tree is nested more deeply than the limit of {_DEEPEST} levels"
                    raise InputError(f"{name}:{opened}", fault, "check that its brackets close")
            elif not stack:
                raise InputError(place, f"{token[:40]!r} is outside any tree", _REMEDY)
            elif token != ")":
                stack[-1].append(token)
            else:
                node = _node(place, stack.pop())
                if stack:
                    stack[-1].append(node)
                elif node:
                    found += 1
                    is_top = node.label in ("", "TOP", TOP) and node.children
                    yield Bracket(TOP, node.children if is_top else (node,))
    if stack:
        raise InputError(f"{name}:{opened}", "this tree's brackets never close", "balance them")
    if not found:
        raise InputError(name, "there are no trees", _REMEDY)


def _node(place: str, items: list[str | Bracket | None]) -> Bracket | None:
    """The node that these items make, or None if it has no words under it."""
    match items:
        case [str(label), str(word)]:
            tag = label.upper() if label.upper() in _PENN_TAGS else label
            return None if tag == "-NONE-" else Bracket(tag, (), BRACKETS.get(word.upper(), word))
        case [str(label), *rest]:
            label = label if label in BRACKETS else _FUNCTION_TAGS.sub("", label)
            label = label.upper() if _PENN_PHRASE.fullmatch(label.upper()) else label
        case _:
            label, rest = "", items
    if not rest or any(isinstance(item, str) for item in rest):
        raise InputError(place, f"({label[:20]} ...) has no words, or a word with no tag", _REMEDY)
    children = tuple(item for item in rest if isinstance(item, Bracket))
    return Bracket(label, children) if children else None
