"""Preferred and dispreferred sentences, a pair a row, as a spreadsheet saves them in CSV or TSV."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError, warn
from treesay.formats.limits import MAX_CANDIDATE, check_candidates
from treesay.formats.text.damage import BOM, check
from treesay.formats.text.lines import Line
from treesay.formats.text.tables import TITLE_ROWS

_PREFERRED = ("preferred", "better", "good", "positive", "chosen")
_DISPREFERRED = ("dispreferred", "worse", "bad", "negative", "rejected")
_NAMES_A_COLUMN = re.compile("|".join(_DISPREFERRED), re.IGNORECASE)
_DELIMITERS = "\t,;|"
_SPACES = " "
_LOOKAHEAD = 1000
_QUOTE_IT = 'put the cell in quotation marks, and write each one inside it as ""'


class Layout(NamedTuple):
    delimiter: str
    width: int
    preferred: int
    dispreferred: int
    id: int | None = None


def find_header(line: str) -> Layout | None:
    if len(line) > MAX_CANDIDATE or not _NAMES_A_COLUMN.search(line):
        return None
    readings = [(delimiter, _cells(line, delimiter)) for delimiter in _DELIMITERS + _SPACES]
    if line.lower().split() in (["preferred", "dispreferred"], ["dispreferred", "preferred"]):
        readings.append((_SPACES, line.split()))
    for delimiter, given in readings:
        cells = [re.sub(r"[\W_]|sentence", "", cell.lower()) for cell in given]
        good, bad = (
            [at for at, cell in enumerate(cells) if cell in names]
            for names in (_PREFERRED, _DISPREFERRED)
        )
        if len(good) == len(bad) == 1:
            id_column = cells.index("id") if "id" in cells else None
            return Layout(delimiter, len(cells), good[0], bad[0], id_column)
    return None


def has_title(start: list[str]) -> bool:
    """Whether a later line is a header, with a row under it, and not a sentence of those words."""
    return any(
        (layout := find_header(line))
        and not line.rstrip().endswith((".", "!", "?"))
        and len(_cells(row, layout.delimiter)) > max(layout.preferred, layout.dispreferred)
        for line, row in pairwise(filter(str.strip, start))
    )


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """A later header starts another table, whose columns may be in another order."""
    rows: Iterator[Line] = ((number, text.replace(BOM, "")) for number, text in lines)
    start = list(islice(rows, _LOOKAHEAD))
    layout, skipped = _layout(name, start)
    is_quoted = _is_well_quoted([text for _, text in start[skipped:]], layout)
    rows, count = chain(start[skipped:], rows), 0
    for number, text in rows:
        if header := find_header(text):
            layout = header
        elif text.strip(layout.delimiter + '"').strip():
            place, count = f"{name}:{number}", count + 1
            try:
                cells = _row(place, text, rows, layout.delimiter, is_quoted)
                check(name, number, "".join(cells))
                if any(map(str.strip, cells)):
                    yield _pair(place, cells, layout, count)
                else:
                    count -= 1
            except TreeError as error:
                yield error


def _row(place: str, text: str, rest: Iterator[Line], delimiter: str, is_quoted: bool) -> list[str]:
    """A quoted cell may go on over the next lines."""
    if delimiter == _SPACES:
        return _cells(text, delimiter)
    # Spreadsheets quote a cell that has a quotation mark. Scripts that write TSV seldom do.
    if delimiter == "\t" and not is_quoted:
        return text.split("\t")
    texts = (f"{line}\n" for line in chain([text], (line for _, line in rest)))
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error as error:
        # Other rows that were taken for part of this one cannot be counted.
        kind = TreeError if reader.line_num == 1 else InputError
        raise kind(place, f"the row is malformed ({error})", _QUOTE_IT) from None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == _SPACES:
        return [cell.strip() for cell in re.split(r"\t| {2,}", line.strip()) if cell.strip()]
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _is_well_quoted(texts: list[str], layout: Layout) -> bool:
    try:
        rows = list(csv.reader([f"{text}\n" for text in texts], delimiter="\t", strict=True))
    except csv.Error:
        return False
    needed = max(layout.preferred, layout.dispreferred)
    return all(len(row) > needed or "\t" not in "".join(row) for row in rows)


def _layout(name: str, rows: list[Line]) -> tuple[Layout, int]:
    """With the number of rows up to and including the header."""
    for at, (_, text) in enumerate(rows[:TITLE_ROWS]):
        if layout := find_header(text):
            return layout, at + 1
    filled = [text for _, text in rows if text.strip()][:TITLE_ROWS]
    fitting = [d for d in _DELIMITERS if all(len(_cells(text, d)) == 2 for text in filled)]
    first = {
        cell.strip().lower() for d in fitting for text in filled[:1] for cell in _cells(text, d)
    }
    is_half_named = first & {*_PREFERRED, *_DISPREFERRED, "id"}
    if is_half_named or (len(fitting) != 1 and "\t" not in fitting):
        remedy = "add a header row that names the columns preferred and dispreferred"
        raise InputError(name, "it is unclear which columns hold the pair", remedy)
    note = "no row names the columns preferred and dispreferred, so they are taken in that order"
    warn(f"{name}: {note}")
    return Layout(fitting[0], 2, 0, 1), 0


def _pair(place: str, cells: list[str], layout: Layout, count: int) -> CandidateSet:
    if layout.delimiter == _SPACES and len(cells) != layout.width:
        fault = "spaces separate the columns, so it is unclear where each sentence ends"
        raise TreeError(place, fault, "put tabs between the columns")
    if any(map(str.strip, cells[layout.width :])):
        fault = f"the row has {len(cells)} cells, not {layout.width}"
        remedy = f"put quotation marks around a sentence that has {layout.delimiter!r} in it"
        raise TreeError(place, fault, remedy)
    cells = [cell.strip() for cell in cells] + [""] * layout.width
    preferred, other = cells[layout.preferred], cells[layout.dispreferred]
    if not preferred or not other:
        remedy = f"give both, with {layout.delimiter!r} between them, or delete the row"
        raise TreeError(place, "one of the two sentences is missing", remedy)
    check_candidates(place, [preferred, other])
    name = cells[layout.id] if layout.id is not None else ""
    return CandidateSet(name or str(count), sorted([preferred, other]), preferred, place=place)
