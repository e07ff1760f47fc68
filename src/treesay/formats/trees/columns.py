"""What the CoNLL formats and the shared tasks' layout have in common: blocks of ten-column rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN, Constraints, Source, Tree, Word
from treesay.core.ud import join_feats
from treesay.formats.limits import MAX_WORD, MAX_WORDS, check_word, check_words
from treesay.formats.text.damage import cleaned
from treesay.formats.text.lines import Line
from treesay.formats.trees import conllx, letter_case
from treesay.formats.trees.blocks import RawBlock, is_comment
from treesay.formats.trees.cells import (
    DEPREL,
    FEATS,
    FORM,
    HEAD,
    ID,
    MISC,
    UPOS,
    XPOS,
    Row,
    is_white_space,
    named_cells,
    ten_cells,
)

_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.0*[1-9][0-9]*")
_HINT = re.compile(r"[+-]?[0-9]{1,9}")
_NOT_FEATURES = ("lin", "original_id")
_OLDER = {"conllx": conllx.row_of_x, "conll2009": conllx.row_of_2009}
_FEATS_REMEDY = "write Name=Value|Name=Value, or pass --format conllx for a file in CoNLL-X"
_MOST_ROWS = 10 * MAX_WORDS


@dataclass(slots=True)
class Block:
    """One sentence's lines, split. `lines` runs parallel to `rows`, which holds words only."""

    name: str
    comments: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    ranges: list[tuple[int, int, Row]] = field(default_factory=list)

    def place(self, row: int) -> str:
        return f"{self.name}:{self.lines[row]}"


def split_block(passage: RawBlock, format: str = "conllu") -> Block:
    """The sentence in CoNLL-U's columns, whatever layout it has."""
    name, first, text, columns = passage
    block = Block(name)
    if text.count("\n") > _MOST_ROWS:
        check_words(f"{name}:{first}", text.count("\n") + 1)
    read_row = _OLDER.get(format)
    is_plain = not (columns or read_row)
    for number, line in _lines(first, cleaned(name, first, text)):
        if line[0] in '# "' and is_comment(line, columns):
            block.comments.append(_unquoted(line.lstrip(" ")))
            continue
        row = line.split("\t")
        try:
            if not is_plain or len(row) != 10 or "" in row or " " in line or '"' in line:
                if columns:
                    row = named_cells(line, columns, len(block.rows) + 1)
                else:
                    row = (read_row or ten_cells)(line)
            _add(block, number, row)
        except TreeError as error:
            raise TreeError(f"{name}:{number}", error.fault, error.remedy) from None
    _drop_white_space(block)
    if not block.rows:
        raise TreeError(f"{name}:{first}", "the sentence has no words", "add their rows")
    check_words(block.place(0), len(block.rows))
    if read_row:
        conllx.modernise(block.rows)
    return block


def _lines(first: int, text: str) -> Iterator[Line]:
    """A row that spaCy broke after its id, by writing a line break as a word, is put together."""
    start = None
    for number, line in enumerate(text.split("\n"), first):
        line = line.rstrip(" \t")
        if not line or line.isspace():
            continue
        if start and line[0] in " \t":
            number, line = start[0], start[1] + line
        elif start:
            yield start
        start = (number, line) if line.isdecimal() else None
        if not start:
            yield number, line
    if start:
        yield start


def _unquoted(line: str) -> str:
    """A spreadsheet puts a comment in quotation marks if it has a comma, or any of those."""
    return line[1:].removesuffix('"').replace('""', '"') if line[0] == '"' else line


def _add(block: Block, number: int, row: Row) -> None:
    if row[MISC] != UNKNOWN:
        row[MISC] = standard_misc(row[MISC])
    if row[ID].isdecimal() and len(row[ID]) < 10:
        block.rows.append(row)
        block.lines.append(number)
    elif span := _RANGE.fullmatch(row[ID]):
        block.ranges.append((int(span[1]), int(span[2]), row))
    elif not _EMPTY_NODE.fullmatch(row[ID]):
        raise TreeError("", f"{row[ID][:20]!r} is not a word id", "use 1, 2, 3...")


def _drop_white_space(block: Block) -> None:
    """Its dependents go to its head, and the word before it is followed by a space."""
    suspects = [row for row in block.rows if not row[FORM].isalpha()]
    blanks = {row[ID]: row for row in suspects if is_white_space(*row[FORM:FEATS])}
    if not blanks or len(block.rows) > 2 * MAX_WORDS:
        return
    kept = [i for i, row in enumerate(block.rows) if blanks.get(row[ID]) is not row]
    block.rows, block.lines = [block.rows[i] for i in kept], [block.lines[i] for i in kept]
    for row in block.rows:
        for _ in blanks:
            if row[HEAD] not in blanks:
                break
            row[HEAD] = blanks[row[HEAD]][HEAD]
            row[DEPREL] = "root" if row[HEAD] == "0" else row[DEPREL]
        if str(int(row[ID]) + 1) in blanks:
            items = [item for item in row[MISC].split("|") if item != "SpaceAfter=No"]
            row[MISC] = "|".join(items) or UNKNOWN


def build_tree(block: Block, lemma_column: int, form_column: int) -> Tree:
    """The unordered tree. A form is read only where the lemma is `_`, and is then pinned."""
    words = []
    hints: dict[int, int] = {}
    pins: dict[int, str] = {}
    for i, row in enumerate(block.rows):
        word_id, lemma = int(row[ID]), row[lemma_column]
        if lemma == UNKNOWN:
            lemma = pins[word_id] = row[form_column]
        try:
            head = _head(row[HEAD])
            feats, hint = split_feats(row[FEATS])
            if row[MISC] != UNKNOWN:
                hint, pin = misc_constraints(row[MISC], hint)
                if pin is not None:
                    pins[word_id] = pin
            if len(lemma) > MAX_WORD:
                check_word("", lemma)
        except TreeError as error:
            raise TreeError(block.place(i), error.fault, error.remedy) from None
        if hint is not None:
            hints[word_id] = hint
        words.append(Word(word_id, lemma, row[UPOS], row[XPOS], feats, head, row[DEPREL]))
    words = letter_case.standard(words, [row[FEATS] for row in block.rows])
    source = Source(block.name, block.lines, block.comments, [row[MISC] for row in block.rows])
    return Tree(words, Constraints(hints, pins), comment(block.comments, "sent_id"), source)


def comment(comments: Iterable[str], key: str) -> str | None:
    """The value of the first `# key = value` line."""
    for line in comments:
        if comment_key(line) == key:
            return line.partition("=")[2].strip()
    return None


def source_text(tree: Tree) -> str | None:
    """The sentence that the tree's source gives for it, if any."""
    return comment(tree.source.comments, "text") if tree.source else None


def comment_key(line: str) -> str:
    return line[1:].partition("=")[0].strip().lower()


# The helpers below see a cell alone, so that they can be cached; the caller adds the place.


@lru_cache(maxsize=1 << 14)
def split_feats(cell: str) -> tuple[str, int | None]:
    """The morphological features in UD's order and case, and the order hint if there is one."""
    if cell == UNKNOWN:
        return cell, None
    if len(cell) > MAX_WORD:
        raise TreeError("", f"the features pass the limit of {MAX_WORD:,} characters", "cut them")
    pairs = [letter_case.feature(*item.partition("=")[::2]) for item in cell.split("|")]
    if not all(name and value for name, value in pairs):
        raise TreeError("", f"{cell!r} is not a list of features", _FEATS_REMEDY)
    if len(features := dict(pairs)) < len(pairs):
        raise TreeError("", f"{cell!r} gives a feature twice", "keep one value")
    hint = parse_hint(features["lin"]) if "lin" in features else None
    return join_feats({k: v for k, v in features.items() if k not in _NOT_FEATURES}), hint


@lru_cache(maxsize=1 << 10)
def _head(cell: str) -> int | None:
    if cell == UNKNOWN:
        return None
    if not _HINT.fullmatch(cell):
        fault = f"head {cell[:20]!r} is not a number"
        raise TreeError("", fault, "use a word's id, or 0 for the root")
    return int(cell)


def parse_hint(value: str) -> int:
    if not _HINT.fullmatch(value := value.strip()):
        fault = f"lin={value[:20]} is not an order hint"
        raise TreeError("", fault, "write lin=-1, lin=+2 and so on")
    return int(value)


def standard_misc(cell: str) -> str:
    if cell == "SpaceAfter=No":
        return cell
    return "|".join(map(letter_case.misc, cell.split("|")))


def misc_constraints(cell: str, hint: int | None) -> tuple[int | None, str | None]:
    pin = None
    for item in cell.split("|"):
        if item.startswith("lin="):
            given = parse_hint(item.removeprefix("lin="))
            if hint not in (None, given):
                raise TreeError("", "the word has two different order hints", "keep one")
            hint = given
        elif item.startswith("pin="):
            check_word("", pin := item.removeprefix("pin="))
    return hint, pin
