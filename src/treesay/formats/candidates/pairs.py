"""Preferred and dispreferred sentences, a pair a row, as a spreadsheet saves them in CSV or TSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError, warn
from treesay.formats.limits import MAX_CANDIDATE, check_candidates
from treesay.formats.text import BOM, Line, check
from treesay.formats.text.tables import TITLE_ROWS, WIDE_GAP, split_row

_PREFERRED = ("preferred", "better", "good", "positive", "chosen")
_DISPREFERRED = ("dispreferred", "worse", "bad", "negative", "rejected")
_NAMES_A_COLUMN = re.compile("|".join(_DISPREFERRED), re.IGNORECASE)
_NOT_OF_A_NAME = re.compile(r"[^\w.!?]|_|sentence")
_SENTENCE = re.compile(r"\s.*[.!?]\W*$")
_DELIMITERS = ("\t", ",", ";", "|")
_LOOKAHEAD = 1000
_QUOTE_IT = 'put the cell in quotation marks, and write each one inside it as ""'


class Layout(NamedTuple):
    """A table's delimiter and number of columns, and which of them hold the pair and its id."""

    delimiter: str
    width: int
    preferred: int
    dispreferred: int
    id: int | None = None


def find_header(lines: Sequence[str]) -> tuple[Layout, int] | None:
    """The layout that a header at the top gives, and its index. Only a title may be above it.

    `good` and `bad` may be data, so under a row of the table only `dispreferred` makes a header.
    """
    for at, line in enumerate(lines[:TITLE_ROWS]):
        if layout := _header(line):
            above = split_row(lines[at - 1], layout.delimiter) if at else []
            is_row = sum(map(bool, above)) > 1 and not lines[at - 1].startswith("#")
            return None if is_row and "dispreferred" not in line.lower() else (layout, at)
    return None


def _header(line: str) -> Layout | None:
    if len(line) > MAX_CANDIDATE or not _NAMES_A_COLUMN.search(line):
        return None
    is_plain = "dispreferred" in line.lower()
    for delimiter in (*_DELIMITERS, WIDE_GAP, " ") if is_plain else (*_DELIMITERS, WIDE_GAP):
        given = split_row(line.lower(), delimiter)
        cells = [_NOT_OF_A_NAME.sub("", cell) for cell in given]
        good, bad = (
            [at for at, cell in enumerate(cells) if cell in names]
            for names in (_PREFERRED, _DISPREFERRED)
        )
        is_whole = delimiter != " " or len(cells) == 2
        if (
            len(good) == len(bad) == 1
            and is_whole
            and (is_plain or not any(map(_SENTENCE.search, given)))
        ):
            id_column = cells.index("id") if "id" in cells else None
            delimiter = WIDE_GAP if delimiter == " " else delimiter
            return Layout(delimiter, len(cells), good[0], bad[0], id_column)
    return None


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """A set for each row. The header is at the top of the file, or of one that was joined to it."""
    rows = iter(lines)
    start = list(islice(rows, _LOOKAHEAD))
    texts = [text.replace(BOM, "") for _, text in start]
    layout, at = find_header(texts) or (_headless(name, texts), -1)
    if any(sum(map(bool, split_row(text, layout.delimiter))) > 1 for text in texts[: max(at, 0)]):
        warn(f"{name}:{start[at][0]}: the lines above this header are read as a title")
    header = texts[at] if at >= 0 else None
    is_quoted = _is_well_quoted(texts[at + 1 :], layout)
    rows, count = chain(start[at + 1 :], rows), 0
    for number, given in rows:
        place, text = f"{name}:{number}", given.replace(BOM, "")
        if given.startswith(BOM) and (joined := _header(text)):
            layout, header = joined, text
        if text == header or not text.strip(layout.delimiter + '"').strip():
            continue
        count += 1
        try:
            cells = _row(place, text, rows, layout.delimiter, is_quoted)
            check(name, number, "".join(cells))
            yield _pair(place, cells, layout, count)
        except TreeError as error:
            yield error


def _row(place: str, text: str, rest: Iterator[Line], delimiter: str, is_quoted: bool) -> list[str]:
    """The cells of the row that starts with this text. A quoted cell may take more lines."""
    if delimiter == WIDE_GAP:
        return split_row(text, delimiter)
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


def _is_well_quoted(texts: list[str], layout: Layout) -> bool:
    try:
        rows = list(csv.reader([f"{text}\n" for text in texts], delimiter="\t", strict=True))
    except csv.Error:
        return False
    needed = max(layout.preferred, layout.dispreferred)
    return all(len(row) > needed or "\t" not in "".join(row) for row in rows)


def _headless(name: str, lines: list[str]) -> Layout:
    """The layout of a table with no header, which must have two columns and no more."""
    filled = list(filter(str.strip, lines))[:TITLE_ROWS]
    fitting = [d for d in _DELIMITERS if all(len(split_row(text, d)) == 2 for text in filled)]
    first = {cell.lower() for d in fitting for text in filled[:1] for cell in split_row(text, d)}
    is_half_named = first & {*_PREFERRED, *_DISPREFERRED, "id"}
    if is_half_named or (len(fitting) != 1 and "\t" not in fitting):
        remedy = "add a header row that names the columns preferred and dispreferred"
        raise InputError(name, "it is unclear which columns hold the pair", remedy)
    note = "no row names the columns preferred and dispreferred, so they are taken in that order"
    warn(f"{name}: {note}")
    return Layout(fitting[0], 2, 0, 1)


def _pair(place: str, cells: list[str], layout: Layout, count: int) -> CandidateSet:
    if layout.delimiter == WIDE_GAP and len(cells) != layout.width:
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
    if preferred.lower() in _PREFERRED + _DISPREFERRED and _header(f"{preferred}\t{other}"):
        warn(f"{place}: this row is read as a pair; only a row at the top can be a header")
    check_candidates(place, [preferred, other])
    name = cells[layout.id] if layout.id is not None else ""
    return CandidateSet(name or str(count), sorted([preferred, other]), preferred, place=place)
