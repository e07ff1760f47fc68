"""A row's cells, also where spaces, a spreadsheet or spaCy's white space have got in."""

import re
from collections.abc import Sequence

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN
from treesay.formats.trees.letter_case import UD_TAGS

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

Row = list[str]

_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_ALIASES = {"UPOSTAG": "UPOS", "XPOSTAG": "XPOS", "FEAT": "FEATS"}
_WIDE_GAP = re.compile(r"\t[ \t]*| [ \t]+")
_QUOTED = re.compile(r'"(""|[,;]|[^"=]+=[^"]+,[^"]+)"')
_ALL_QUOTED = re.compile(r'"[0-9.-]+"\t"')
_BLANK_WORD = re.compile(r"\s*+([0-9]+)\s++(?=SPACE\s|[A-Z_]+\t_SP\t)")
_BLANK = re.compile(r"(?:\s|\\[nrst]|_)*")


def split_cells(text: str) -> Row:
    """By tabs, if the row has any. Otherwise by spaces."""
    text = text.strip(" \t")
    if "\t" not in text:
        return [cell for cell in text.split(" ") if cell]
    if _ALL_QUOTED.match(text):
        return [
            cell.removeprefix('"').removesuffix('"').replace('""', '"') for cell in text.split("\t")
        ]
    return [_unquoted(cell.strip(" ")) or cell[:1] for cell in text.split("\t")]


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def fitted(text: str, width: int) -> Row | None:
    """This many cells, by the first way of reading the gaps that gives so many."""
    row = split_cells(text)
    if len(row) != width:
        row = [cell.rstrip(" ") for cell in _WIDE_GAP.split(text.strip(" \t"))]
    return row if len(row) == width else None


def ten_cells(text: str) -> Row:
    if (blank := _BLANK_WORD.match(text)) and len(rest := text[blank.end() :].split()) == 7:
        return [blank[1], " ", " ", *rest]
    row = fitted(text, 10)
    if row is None or ("\t" not in text and not _has_arc(row, HEAD)):
        row = _around_tags(text)
    if "" in row:
        raise TreeError("", f"column {row.index('') + 1} is empty", "put _ in it")
    return row


def _has_arc(cells: Row, at: int) -> bool:
    return (cells[at].isdecimal() or cells[at] == UNKNOWN) and not cells[at + 1].isdecimal()


def _around_tags(text: str) -> Row:
    """Single spaces stand for tabs, and may also be inside words. The tags show which is which."""
    cells = split_cells(text.replace("\t", " "))
    if len(cells) == 10 and not cells[ID].isdecimal():
        return cells
    if len(cells) > 10 and re.fullmatch("[0-9]+-[0-9]+", cells[ID]) and cells[-8] == UNKNOWN:
        return [cells[ID], " ".join(cells[1:-8]), *cells[-8:]]
    found = [
        at
        for at in range(UPOS, len(cells) - 6)
        if cells[at].upper() in UD_TAGS
        and (cells[at + 2] == UNKNOWN or "=" in cells[at + 2])
        and _has_arc(cells, at + 3)
    ]
    count = text.strip().count("\t") + 1
    if len(found) != 1 or count > 10:
        fault = f"expected 10 tab-separated columns, found {count}"
        remedy = "put a tab between columns and _ in the empty ones, or name another --format"
        raise TreeError("", fault, remedy)
    [at] = found
    words, half = cells[1:at], (at - 1) // 2
    if words[0] == UNKNOWN or words[-1] == UNKNOWN:
        half = 1 if words[0] == UNKNOWN else len(words) - 1
    form, lemma = " ".join(words[:half]), " ".join(words[half:])
    if len(words) > 2 and UNKNOWN not in (form, lemma) and form.lower() != lemma.lower():
        fault = f"spaces separate the columns, so {' '.join(words)[:40]!r} has no clear lemma"
        raise TreeError("", fault, "put a tab between columns")
    return [cells[ID], form, lemma, *cells[at : at + 6], " ".join(cells[at + 6 :])]


def named_cells(text: str, columns: Sequence[str], position: int) -> Row:
    """A row of CoNLL-U Plus, as CoNLL-U. With no ID column, words are numbered in their order."""
    names = [_ALIASES.get(name, name) for name in columns]
    if len(set(names)) < len(names) or not {"FORM", "LEMMA"} & set(names):
        fault = "# global.columns names a column twice, or has neither FORM nor LEMMA"
        raise TreeError("", fault, "list the columns, with spaces between them")
    if (row := fitted(text, len(names))) is None:
        fault = f"# global.columns names {len(names)} columns, found {len(split_cells(text))}"
        raise TreeError("", fault, "put a tab between columns and _ in the empty ones")
    if "" in row:
        raise TreeError("", f"column {row.index('') + 1} is empty", "put _ in it")
    cells = {"ID": str(position)} | dict(zip(names, row, strict=True))
    return [cells.get(name, UNKNOWN) for name in _NAMES]


def is_white_space(form: str, lemma: str, upos: str, xpos: str) -> bool:
    """Whether this is one of the tokens that spaCy makes of extra spaces and line breaks."""
    is_tagged = upos.upper() == "SPACE" or xpos.upper() == "_SP"
    if is_tagged or lemma.isspace() or form.isspace():
        return bool(_BLANK.fullmatch(form + lemma))
    return False
