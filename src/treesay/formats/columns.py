"""What CoNLL-U and the shared tasks' layout have in common: blocks of ten-column rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from treesay.constraints import Constraints
from treesay.errors import TreeError
from treesay.features import join_feats, parse_feats
from treesay.formats.lines import Line
from treesay.tree import UNKNOWN, Source, Tree, Word

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

Row = list[str]

_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_HINT = re.compile(r"[+-]?[0-9]{1,9}")
_NOT_FEATURES = ("lin", "original_id")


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


def paragraphs(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Runs of lines between blank ones. A run of comments alone is no sentence, and is skipped."""
    run: list[Line] = []
    for line in lines:
        if line[1] and not line[1].isspace():
            run.append(line)
        elif run:
            if any(text[0] != "#" for _, text in run):
                yield run
            run = []
    if any(text[0] != "#" for _, text in run):
        yield run


def split_block(name: str, lines: list[Line]) -> Block:
    block = Block(name)
    for number, text in lines:
        if text[0] == "#":
            block.comments.append(text)
            continue
        row = text.split("\t")
        if len(row) != 10 or "" in row:
            row = _mend_columns(f"{name}:{number}", text)
        if row[ID].isdecimal() and len(row[ID]) < 10:
            block.rows.append(row)
            block.lines.append(number)
        elif span := _RANGE.fullmatch(row[ID]):
            block.ranges.append((int(span[1]), int(span[2]), row))
        elif not _EMPTY_NODE.fullmatch(row[ID]):
            raise TreeError(f"{name}:{number}", f"{row[ID]!r} is not a word id", "use 1, 2, 3...")
    if not block.rows:
        raise TreeError(f"{name}:{lines[0][0]}", "the sentence has no words", "add their rows")
    return block


def _mend_columns(place: str, text: str) -> Row:
    """Accept trailing tabs; refuse any other wrong shape."""
    row = text.rstrip("\t").split("\t")
    if len(row) != 10:
        fault = f"expected 10 tab-separated columns, found {len(row)}"
        raise TreeError(place, fault, "put a tab between columns and _ in the empty ones")
    if "" in row:
        raise TreeError(place, f"column {row.index('') + 1} is empty", "put _ in it")
    return row


def build_tree(block: Block, lemma_column: int, form_column: int) -> Tree:
    """The unordered tree. A form is read only where the lemma is `_`, and is then pinned."""
    words = []
    hints: dict[int, int] = {}
    pins: dict[int, str] = {}
    for i, row in enumerate(block.rows):
        word_id, lemma, feats = int(row[ID]), row[lemma_column], row[FEATS]
        if lemma == UNKNOWN:
            lemma = pins[word_id] = row[form_column]
        try:
            head = _head(row[HEAD])
            feats, hint = split_feats(feats)
            if row[MISC] != UNKNOWN:
                hint, pin = _misc_constraints(row[MISC], hint)
                if pin is not None:
                    pins[word_id] = pin
        except TreeError as error:
            raise TreeError(block.place(i), error.fault, error.remedy) from None
        if hint is not None:
            hints[word_id] = hint
        words.append(Word(word_id, lemma, row[UPOS], row[XPOS], feats, head, row[DEPREL]))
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
    return line[1:].partition("=")[0].strip()


# The helpers below see a cell alone, so that they can be cached; the caller adds the place.


@lru_cache(maxsize=1 << 14)
def split_feats(cell: str) -> tuple[str, int | None]:
    """The morphological features in UD's order, and the order hint if there is one."""
    features = parse_feats(cell)
    if not all(name and value for name, value in features.items()):
        raise TreeError("", f"{cell!r} is not a list of features", "write Name=Value|Name=Value")
    if features and len(features) != cell.count("|") + 1:
        raise TreeError("", f"{cell!r} gives a feature twice", "keep one value")
    hint = _hint(features["lin"]) if "lin" in features else None
    return join_feats({k: v for k, v in features.items() if k not in _NOT_FEATURES}), hint


@lru_cache(maxsize=1 << 10)
def _head(cell: str) -> int | None:
    if cell == UNKNOWN:
        return None
    if not _HINT.fullmatch(cell):
        raise TreeError("", f"head {cell!r} is not a number", "use a word's id, or 0 for the root")
    return int(cell)


def _hint(value: str) -> int:
    if not _HINT.fullmatch(value):
        raise TreeError("", f"lin={value} is not an order hint", "write lin=-1, lin=+2 and so on")
    return int(value)


def _misc_constraints(cell: str, hint: int | None) -> tuple[int | None, str | None]:
    pin = None
    for item in cell.split("|"):
        if item.startswith("lin="):
            given = _hint(item.removeprefix("lin="))
            if hint not in (None, given):
                raise TreeError("", "the word has two different order hints", "keep one")
            hint = given
        elif item.startswith("pin="):
            pin = item.removeprefix("pin=")
    return hint, pin
