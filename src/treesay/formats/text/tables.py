"""Small tables of words, as an editor or a spreadsheet saves them: lexicons and own forms."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from treesay.core.errors import InputError
from treesay.formats.limits import check_word
from treesay.formats.text.lines import File, Line, display_name, read_lines

Columns = Sequence[Sequence[str]]
"""For each column in its usual order, the names that a header may give it."""

TITLE_ROWS = 20

_DELIMITERS = "\t,; "
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_WIDE_GAP = re.compile(r"\t| {2,}")


def read_table(
    file: File,
    columns: Columns,
    is_row: Callable[[list[str]], bool],
    encoding: str | None,
    wider: tuple[Columns, Callable[[list[str]], bool]] | None = None,
) -> Iterator[tuple[str, str, list[str]]]:
    """Each row's place, line and cells. A header may reorder the columns, and end a title.

    Tabs separate the cells. Another separator is believed only if `is_row` accepts the result.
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
    order = None
    for number, text in chain(_without_title(start, columns, is_row), lines):
        if header := _header(text, columns):
            order = header
            continue
        cells = _cells(text, order, len(columns), is_row)
        check_word(f"{name}:{number}", max(cells, key=len, default=""))
        yield f"{name}:{number}", text, cells


def _has_data(text: str) -> bool:
    return bool(text.strip("\t;, ").strip()) and not (text.startswith("#") and "\t" not in text)


def _without_title(
    start: list[Line], columns: Columns, is_row: Callable[[list[str]], bool]
) -> list[Line]:
    for at, (_, text) in enumerate(start):
        if _header(text, columns):
            return start[at:]
        if is_row(_cells(text, None, len(columns), is_row)):
            break
    return start


def _header(text: str, columns: Columns) -> list[int] | None:
    """Where each column is, if this line names them all."""
    if not any(name in text.lower() for name in columns[0]):
        return None
    for delimiter in _DELIMITERS:
        cells = [cell.strip(' "').lower() for cell in text.split(delimiter)]
        cells = list(filter(None, cells)) if delimiter == " " else cells
        found = [[at for at, cell in enumerate(cells) if cell in names] for names in columns]
        if all(len(places) == 1 for places in found):
            return [at for [at] in found]
    return None


def _cells(
    text: str, order: list[int] | None, width: int, is_row: Callable[[list[str]], bool]
) -> list[str]:
    def arranged(cells: list[str]) -> list[str]:
        cells = [cell.strip() for cell in cells]
        return [cells[at] for at in order if at < len(cells)] if order else cells

    by_tabs = text.split("\t")
    if '"' in text:
        by_tabs = [_unquoted(cell) for cell in by_tabs]
    if len(by_tabs) >= width:
        return arranged(by_tabs)
    for cells in _other_readings(text):
        is_whole = len(cells) >= width if order else len(cells) == width
        if is_whole and is_row(arranged(cells)) and (not order or len(cells) == max(order) + 1):
            return arranged(cells)
    return by_tabs


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def _other_readings(text: str) -> Iterator[list[str]]:
    yield _WIDE_GAP.split(text.strip())
    yield text.split()
    for delimiter in ",;":
        try:
            yield next(csv.reader([text.rstrip(delimiter)], delimiter=delimiter))
        except csv.Error:
            return
    yield text.rstrip(";").split(";", 2)  # UniMorph's tags have semicolons of their own.


def not_a_row(place: str, text: str, wanted: str, remedy: str) -> InputError:
    return InputError(place, f"expected {wanted}, found {text[:40]!r}", remedy)
