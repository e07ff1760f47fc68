"""Preferred and dispreferred sentences, a pair a row, as a spreadsheet saves them in CSV or TSV."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from treesay.candidate import CandidateSet
from treesay.errors import InputError, TreesayWarning
from treesay.formats.lines import Line

_PREFERRED = ("preferred", "better", "good", "positive", "chosen")
_DISPREFERRED = ("dispreferred", "worse", "bad", "negative", "rejected")
_DELIMITERS = "\t,;|"
_TITLE_ROWS = 20


class Layout(NamedTuple):
    delimiter: str
    width: int
    preferred: int
    dispreferred: int
    id: int | None = None


def find_header(line: str) -> Layout | None:
    for delimiter in _DELIMITERS:
        cells = [re.sub(r"[\W_]|sentence", "", cell.lower()) for cell in _cells(line, delimiter)]
        good, bad = (
            [at for at, cell in enumerate(cells) if cell in names]
            for names in (_PREFERRED, _DISPREFERRED)
        )
        if len(good) == len(bad) == 1:
            id_column = cells.index("id") if "id" in cells else None
            return Layout(delimiter, len(cells), good[0], bad[0], id_column)
    return None


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet]:
    rows = list(lines)
    layout, skipped = _layout(name, rows)
    texts = [f"{text}\n" for _, text in rows[skipped:]]
    reader = csv.reader(texts, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
    # Spreadsheets quote a cell that has a quotation mark. Scripts that write TSV seldom do.
    if layout.delimiter == "\t" and not _is_well_quoted(texts, layout):
        reader = csv.reader(texts, delimiter="\t", quoting=csv.QUOTE_NONE)
    count, number = 0, skipped + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)) and not find_header(texts[number - skipped - 1]):
                count += 1
                yield _pair(f"{name}:{number}", cells, layout, count)
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        remedy = 'put the cell in quotation marks, and write each one inside it as ""'
        raise InputError(f"{name}:{number}", f"the row is malformed ({error})", remedy) from None


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _is_well_quoted(texts: list[str], layout: Layout) -> bool:
    try:
        rows = list(csv.reader(texts, delimiter="\t", strict=True))
    except csv.Error:
        return False
    return all(len(row) >= layout.width or not any(row) for row in rows)


def _layout(name: str, rows: list[Line]) -> tuple[Layout, int]:
    """With the number of rows up to and including the header."""
    for at, (_, text) in enumerate(rows[:_TITLE_ROWS]):
        if layout := find_header(text):
            return layout, at + 1
    filled = [text for _, text in rows if text.strip()][:_TITLE_ROWS]
    fitting = [d for d in _DELIMITERS if all(len(_cells(text, d)) == 2 for text in filled)]
    if len(fitting) != 1 and "\t" not in fitting:
        remedy = "add a header row that names the columns preferred and dispreferred"
        raise InputError(name, "it is unclear which columns hold the pair", remedy)
    note = "no row names the columns preferred and dispreferred, so they are taken in that order"
    warnings.warn(f"{name}: {note}", TreesayWarning, stacklevel=2)
    return Layout(fitting[0], 2, 0, 1), 0


def _pair(place: str, cells: list[str], layout: Layout, count: int) -> CandidateSet:
    if any(map(str.strip, cells[layout.width :])):
        fault = f"the row has {len(cells)} cells, not {layout.width}"
        remedy = f"put quotation marks around a sentence that has {layout.delimiter!r} in it"
        raise InputError(place, fault, remedy)
    cells = [cell.strip() for cell in cells] + [""] * layout.width
    preferred, other = cells[layout.preferred], cells[layout.dispreferred]
    if not preferred or not other:
        raise InputError(place, "one of the two sentences is missing", "fill in or delete the row")
    name = cells[layout.id] if layout.id is not None else ""
    return CandidateSet(name or str(count), sorted([preferred, other]), preferred, place=place)
