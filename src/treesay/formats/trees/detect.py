"""Telling the tree formats apart by their first lines."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from treesay.core.errors import warn
from treesay.core.tree import UNKNOWN
from treesay.formats.text.damage import BOM
from treesay.formats.text.lines import Piece
from treesay.formats.trees import conllx
from treesay.formats.trees.cells import FEATS, ID, LEMMA, Row, split_cells
from treesay.formats.trees.sr2011 import START

Format = Literal["conllu", "conllx", "conll2009", "sr", "2011", "json", "words"]

IN_COLUMNS = ("conllu", "conllx", "conll2009", "sr")

_LOOKAHEAD = 1000
_READ_OF_A_LINE = 10_000


def detect(
    name: str, pieces: Iterator[Piece], wants_lemmas: bool = True
) -> tuple[Format, Iterator[Piece]]:
    """The format, and the same text again. Reads no further than the sentence that decides.

    A reader that wants no lemmas has no cause to take a lack of them for the shared tasks' layout.
    """
    seen: list[Piece] = []
    found, rows = _by_first_sentences(_first_lines(name, pieces, seen))
    if wants_lemmas and found is None and rows and all(row[LEMMA] == UNKNOWN for row in rows):
        found = "sr"
        warn(
            f"{name}: column 3 is empty and there are no comments, so column 2 is read as the "
            "lemma (the shared-task layout); pass --format conllu if it holds forms"
        )
    elif found == "conllu" and wants_lemmas and any(map(_has_original_id, rows)):
        warn(
            f"{name}: the file has comments, so it is read as CoNLL-U; pass --format sr if "
            "column 2 holds the lemmas"
        )
    return found or "conllu", chain(seen, pieces)


def _has_original_id(row: Row) -> bool:
    return "original_id=" in row[FEATS].lower()


def _first_lines(name: str, pieces: Iterator[Piece], seen: list[Piece]) -> Iterator[str]:
    count, text = 0, ""
    for piece in pieces:
        seen.append(piece)
        text = piece[1] if count else piece[1].lstrip(BOM + " \t\r\n")
        for line in text.split("\n", _LOOKAHEAD)[:-1]:
            yield line[:_READ_OF_A_LINE].replace(BOM, "").strip()
            count += 1
        # A program that writes to a pipe may wait for the answer to its first tree.
        if count >= _LOOKAHEAD or (name == "<stdin>" and ("\n" + text).endswith("\n\n")):
            break
    yield ""


def _by_first_sentences(lines: Iterator[str]) -> tuple[Format | None, list[Row]]:
    rows: list[Row] = []
    has_comments = False
    for text in lines:
        if not text:
            if rows and 2 * sum(map(conllx.is_2009, rows)) > len(rows):
                return "conll2009", rows
            if rows and conllx.is_x(rows, has_comments):
                return "conllx", rows
            if rows and (has_comments or any(row[LEMMA] != UNKNOWN for row in rows)):
                return "conllu", rows
        elif text[0] == "#":
            has_comments = True
            if "global.columns" in text.lower():
                return "conllu", rows
        elif not rows and text[0] in "{[":
            return "json", rows
        elif not rows and START.match(text):
            return "2011", rows
        elif len(row := split_cells(text)) > FEATS and row[ID].isdecimal():
            if _has_original_id(row) and not has_comments:
                return "sr", rows
            rows.append(row)
    return None, rows
