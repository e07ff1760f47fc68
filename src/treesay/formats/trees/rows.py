"""Splitting a sentence's block into rows of CoNLL-U's ten cells.

It repairs what spaces for tabs, a spreadsheet or spaCy's white-space tokens did to the rows.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN
from treesay.formats.limits import MAX_WORDS, check_words
from treesay.formats.text import cleaned
from treesay.formats.text.tables import split_row
from treesay.formats.trees.blocks import COLUMNS, Block, is_comment
from treesay.formats.trees.labels import UD_TAGS, standard_misc

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

Row = list[str]

_ALIASES = {"UPOSTAG": "UPOS", "XPOSTAG": "XPOS", "FEAT": "FEATS"}
_WIDE_GAP = re.compile(r"\t[ \t]*| [ \t]+")
_QUOTED = re.compile(r'"(""|[,;]|[^"=]+=[^"]+,[^"]+)"')
_ALL_QUOTED = re.compile(r'"[0-9.-]+"\t"')
_BLANK_WORD = re.compile(r"\s*+([0-9]+)\s++(?=SPACE\s|[A-Z_]+\t_SP\t)")
# Where spaCy wrote a line break as a word, the row goes on some lines after its id.
_BROKEN_ROW = re.compile(r"^([0-9]++)[ \t]*+(\n\s*+)(?<=[ \t])(.+)", re.MULTILINE)
_BLANK = re.compile(r"(?:\s|\\[nrst]|_)*")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.0*[1-9][0-9]*")
_MOST_ROWS = 10 * MAX_WORDS


@dataclass(slots=True)
class Table:
    """One sentence, split into cells. `rows` holds words only, and `lines` their line numbers."""

    name: str
    comments: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    ranges: list[tuple[int, int, Row]] = field(default_factory=list)

    def place(self, row: int) -> str:
        return f"{self.name}:{self.lines[row]}"


def split_rows(block: Block, read_row: Callable[[str], Row] | None = None) -> Table:
    """The sentence in CoNLL-U's columns. `read_row` converts a line of another layout."""
    name, first, text, columns = block
    table = Table(name)
    if text.count("\n") > _MOST_ROWS:
        check_words(f"{name}:{first}", text.count("\n") + 1)
    is_plain = not (columns or read_row)
    text = cleaned(name, first, text)
    if "\n\t" in text or "\n " in text:
        text = _BROKEN_ROW.sub(lambda row: f"{row[1]}\t{row[3]}" + "\n" * row[2].count("\n"), text)
    for number, line in enumerate(text.split("\n"), first):
        if not line or line.isspace():
            continue
        if line[0] in '# "' and is_comment(line.rstrip(" \t"), columns):
            table.comments.append(_unquoted_comment(line.strip(" \t")))
            continue
        row = line.split("\t")
        try:
            if not is_plain or len(row) != 10 or "" in row or " " in line or '"' in line:
                if columns:
                    row = _named_cells(line, columns, len(table.rows) + 1)
                else:
                    row = (read_row or _ten_cells)(line)
            _add(table, number, row)
        except TreeError as error:
            raise TreeError(f"{name}:{number}", error.fault, error.remedy) from None
    _drop_white_space(table)
    if not table.rows:
        raise TreeError(f"{name}:{first}", "the sentence has no words", "add their rows")
    check_words(table.place(0), len(table.rows))
    return table


def _unquoted_comment(line: str) -> str:
    """The comment without the quotation marks that a spreadsheet puts around one with a comma."""
    return line[1:].removesuffix('"').replace('""', '"') if line[0] == '"' else line


def _add(table: Table, number: int, row: Row) -> None:
    if row[MISC] != UNKNOWN:
        row[MISC] = standard_misc(row[MISC])
    if row[ID].isdecimal() and len(row[ID]) < 10:
        table.rows.append(row)
        table.lines.append(number)
    elif span := _RANGE.fullmatch(row[ID]):
        table.ranges.append((int(span[1]), int(span[2]), row))
    elif not _EMPTY_NODE.fullmatch(row[ID]):
        raise TreeError("", f"{row[ID][:20]!r} is not a word id", "use 1, 2, 3...")


def _drop_white_space(table: Table) -> None:
    """Remove white-space tokens. Their dependents go to their heads, and a space stays."""
    suspects = [row for row in table.rows if not row[FORM].isalpha()]
    blanks = {row[ID]: row for row in suspects if is_white_space(*row[FORM:FEATS])}
    if not blanks or len(table.rows) > 2 * MAX_WORDS:
        return
    kept = [i for i, row in enumerate(table.rows) if blanks.get(row[ID]) is not row]
    table.rows, table.lines = [table.rows[i] for i in kept], [table.lines[i] for i in kept]
    for row in table.rows:
        for _ in blanks:
            if row[HEAD] not in blanks:
                break
            row[HEAD] = blanks[row[HEAD]][HEAD]
            row[DEPREL] = "root" if row[HEAD] == "0" else row[DEPREL]
        if str(int(row[ID]) + 1) in blanks:
            items = [item for item in row[MISC].split("|") if item != "SpaceAfter=No"]
            row[MISC] = "|".join(items) or UNKNOWN


def split_cells(text: str) -> Row:
    """The line's cells, split at tabs if it has any, and otherwise at spaces."""
    text = text.strip(" \t")
    if "\t" not in text:
        return [cell for cell in text.split(" ") if cell]
    if _ALL_QUOTED.match(text):
        return split_row(text, "\t")
    return [_unquoted(cell.strip(" ")) or cell[:1] for cell in text.split("\t")]


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def fitted(text: str, width: int) -> Row | None:
    """The line's cells, if single or wide gaps split it into this many. An empty one is `_`."""
    row = split_cells(text)
    if len(row) == width and "" not in row:
        return row
    aligned = [cell.rstrip(" ") for cell in _WIDE_GAP.split(text.strip(" \t"))]
    if len(aligned) == width:
        return aligned
    if len(row) <= width <= text.count("\t") + 1 and not text.startswith("\t"):
        return [cell or UNKNOWN for cell in row] + [UNKNOWN] * (width - len(row))
    return None


def _ten_cells(text: str) -> Row:
    if (blank := _BLANK_WORD.match(text)) and len(rest := text[blank.end() :].split()) == 7:
        return [blank[1], " ", " ", *rest]
    row = fitted(text, 10)
    if row is None or ("\t" not in text and not _has_arc(row, HEAD)):
        row = _around_tags(text)
    if row[FORM] == row[LEMMA] == UNKNOWN and "" in split_cells(text)[FORM:UPOS]:
        raise TreeError("", "the word has neither a form nor a lemma", "put its lemma in column 3")
    return row


def _has_arc(cells: Row, at: int) -> bool:
    return (cells[at].isdecimal() or cells[at] == UNKNOWN) and not cells[at + 1].isdecimal()


def _around_tags(text: str) -> Row:
    """The cells of a row with spaces both for tabs and inside words, found from its tags."""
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


def _named_cells(text: str, columns: Sequence[str], position: int) -> Row:
    """A row of CoNLL-U Plus, as CoNLL-U. With no ID column, words are numbered in their order."""
    names = [_ALIASES.get(name, name) for name in columns]
    if len(set(names)) < len(names) or not {"FORM", "LEMMA"} & set(names):
        fault = "# global.columns names a column twice, or has neither FORM nor LEMMA"
        raise TreeError("", fault, "list the columns, with spaces between them")
    if (row := fitted(text, len(names))) is None:
        fault = f"# global.columns names {len(names)} columns, found {len(split_cells(text))}"
        raise TreeError("", fault, "put a tab between columns and _ in the empty ones")
    cells = {"ID": str(position)} | dict(zip(names, row, strict=True))
    return [cells.get(name, UNKNOWN) for name in COLUMNS]


def is_white_space(form: str, lemma: str, upos: str, xpos: str) -> bool:
    """Whether this is one of the tokens that spaCy makes of extra spaces and line breaks."""
    is_tagged = upos.upper() == "SPACE" or xpos.upper() == "_SP"
    return (is_tagged or lemma.isspace() or form.isspace()) and bool(_BLANK.fullmatch(form + lemma))
