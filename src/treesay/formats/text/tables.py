"""Small tables of words, as an editor or a spreadsheet saves them: lexicons and own forms."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from treesay.core.errors import InputError
from treesay.formats.limits import check_word
from treesay.formats.text import File
from treesay.formats.text.lines import display_name, read_lines

Columns = Sequence[Sequence[str]]
"""For each column in its usual order, the names that a header may give it."""

TITLE_ROWS = 20
WIDE_GAP = "  "
"""As a delimiter: a tab, or two or more spaces."""

_DELIMITERS = ("\t", WIDE_GAP, " ", ",", ";")


def split_row(line: str, delimiter: str) -> list[str]:
    """The line's cells, unquoted. Quotation marks that CSV cannot account for are text."""
    if delimiter == WIDE_GAP:
        return re.split(r"\s*\t\s*| {2,}", line.strip())
    cells = line.split(None if delimiter == " " else delimiter)
    if '"' in line and delimiter != " ":
        with suppress(csv.Error):
            [quoted] = csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True)
            # Between tabs, a quotation mark alone is a word.
            cells = cells if delimiter == "\t" and '"' in cells else quoted
    return [cell.strip() for cell in cells]


def read_table(
    file: File,
    columns: Columns,
    is_row: Callable[[list[str]], bool],
    encoding: str | None,
    wider: tuple[Columns, Callable[[list[str]], bool]] | None = None,
) -> Iterator[tuple[str, str, list[str]]]:
    """Each row's place, line and cells. A header at the top may reorder the columns, under a title.

    Tabs separate the cells. Another delimiter is believed only if `is_row` accepts the result.
    `wider` takes the place of `columns` and `is_row` if the file starts with rows of its kind.
    """
    name = display_name(file)
    lines = (line for line in read_lines(file, encoding) if _has_data(line[1]))
    start = list(islice(lines, TITLE_ROWS))
    if wider and any(
        _header(text, wider[0]) or wider[1](_cells(text, None, len(wider[0]), wider[1]))
        for _, text in start
    ):
        columns, is_row = wider
    header, order, width = None, None, len(columns)
    for at, (_, text) in enumerate(start):
        if found := _header(text, columns):
            header, (order, width), start = text, found, start[at:]
        if found or is_row(_cells(text, None, width, is_row)):
            break
    for number, text in chain(start, lines):
        if text == header:  # Also where tables were joined.
            continue
        cells = _cells(text, order, width, is_row)
        if _header(text, columns):
            fault = "this is a header, and it is not the one at the top"
            raise InputError(f"{name}:{number}", fault, "give each table a file of its own")
        check_word(f"{name}:{number}", max(cells, key=len, default=""))
        yield f"{name}:{number}", text, cells


def _has_data(text: str) -> bool:
    return bool(text.strip("\t;, ").strip()) and not (text.startswith("#") and "\t" not in text)


def _header(text: str, columns: Columns) -> tuple[list[int], int] | None:
    """Where each column is and how many there are, if this line names them all."""
    for delimiter in _DELIMITERS if any(name in text.lower() for name in columns[0]) else ():
        cells = split_row(text.lower().rstrip(",;"), delimiter)
        found = [[at for at, cell in enumerate(cells) if cell in names] for names in columns]
        if all(len(places) == 1 for places in found):
            return [at for [at] in found], len(cells)
    return None


def _cells(
    text: str, order: list[int] | None, width: int, is_row: Callable[[list[str]], bool]
) -> list[str]:
    def arranged(cells: list[str]) -> list[str]:
        return [cells[at] for at in order if at < len(cells)] if order else cells

    least = max(order) + 1 if order else width
    if len(by_tabs := split_row(text, "\t")) >= least:
        return arranged(by_tabs)
    readings = [split_row(text.rstrip(mark), mark) for mark in _DELIMITERS[1:]]
    # UniMorph's tags have semicolons of their own.
    for cells in [*readings, text.rstrip(";").split(";", 2)]:
        if least <= len(cells) <= width and is_row(cells := [*map(str.strip, arranged(cells))]):
            return cells
    return by_tabs


def not_a_row(place: str, text: str, wanted: str, remedy: str) -> InputError:
    return InputError(place, f"expected {wanted}, found {text[:40]!r}", remedy)
