"""Telling the tree formats apart by their first lines."""

import warnings
from collections.abc import Iterator
from itertools import chain
from typing import Literal

from treesay.errors import TreesayWarning
from treesay.formats.columns import FEATS, ID, LEMMA
from treesay.formats.lines import Line
from treesay.formats.task2011 import START
from treesay.tree import UNKNOWN

Format = Literal["conllu", "sr", "2011", "json", "words"]

_LOOKAHEAD = 1000


def detect(name: str, lines: Iterator[Line]) -> tuple[Format, Iterator[Line]]:
    """The format, and the same lines again. Reads no further than the first line that decides."""
    seen: list[Line] = []
    rows = 0
    filled = False
    for line in lines:
        seen.append(line)
        text = line[1].lstrip()
        if not text:
            if filled:
                break
            continue
        if not rows and text[0] in "{[":
            return "json", chain(seen, lines)
        if not rows and START.match(text):
            return "2011", chain(seen, lines)
        if text[0] == "#":
            return "conllu", chain(seen, lines)
        row = text.split("\t")
        if len(row) > FEATS and row[ID].isdecimal():
            if "original_id=" in row[FEATS]:
                return "sr", chain(seen, lines)
            rows += 1
            filled = filled or row[LEMMA] != UNKNOWN
        if len(seen) >= _LOOKAHEAD:
            break
    if filled or not rows:
        return "conllu", chain(seen, lines)
    warnings.warn(
        f"{name}: column 3 is empty and there are no comments, so column 2 is read as the lemma "
        "(the shared-task layout); pass --format conllu if it holds forms",
        TreesayWarning,
        stacklevel=2,
    )
    return "sr", chain(seen, lines)
