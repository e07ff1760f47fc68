"""Cutting a CoNLL file into blocks, one a sentence, without reading their rows."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from treesay.core._speedups import Maker
from treesay.formats.limits import LINE_COST, MAX_GAP, MAX_SENTENCE, MAX_SKIPPED, endless
from treesay.formats.text import BOM, LONG_SENTENCE, Chunk, Line
from treesay.formats.trees._scanner import blank_lines

_COMMENTS = re.compile(r'(?:[ "]*+#.*+(?:\n|\Z))*+')
_COLUMNS = re.compile(r"# *global\.columns *=(.*)", re.IGNORECASE)
_HEADING = re.compile(r"# *(?:sent_id|text|newdoc|newpar|global\.columns)\b", re.IGNORECASE)
_LATE_COMMENTS = re.compile(r"\n((?:#.*+\n)++)(?:([0-9]++)(?=[-\s]))?")
_FILE_START = re.compile(
    rf"^{BOM}+|(?<=[^\s{BOM}]){BOM}+(?=#|[0-9-]+(?:[\t ]+\S+){{5}}|$)", re.MULTILINE
)
_FAILED_FORMULA = re.compile(r"#(?:N/A|[A-Z/0]+[!?])\t\S")  # A spreadsheet's, in place of an id.
_SPACE_TAGS = re.compile(r"\s+(?:SPACE|\S+\t_SP)\t")
COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")


class Block(NamedTuple):
    """One sentence's text, as it was decoded."""

    name: str
    line: int
    text: str
    columns: tuple[str, ...] | None = None
    """What `# global.columns` names, unless that is CoNLL-U's own ten."""


_new_block = Maker(Block)


def cut(name: str, chunks: Iterable[Chunk]) -> Iterator[Block]:
    """The file's blocks. Comments alone go with the next sentence, if that has none of its own."""
    columns, held, idle = None, None, 0
    for first, text, starts_file in _runs(name, chunks):
        head = comments[0] if "#" in text and (comments := _COMMENTS.match(text)) else ""
        if starts_file:
            columns = None
        if head and "columns" in head.lower() and (named := _COLUMNS.search(head)):
            columns = None if (names := tuple(named[1].upper().split())) == COLUMNS else names
        if len(head) == len(text) and all(is_comment(c, columns) for c in text.split("\n")):
            idle += len(text) + LINE_COST
            if idle > MAX_GAP:
                raise endless(f"{name}:{first}", "a run of comments", MAX_GAP)
            held = (first, text) if _HEADING.search(text) else held
            continue
        if held and not head:
            first, text = _joined(held, (first, text))
        held, idle = None, 0
        yield _new_block(name, first, text if len(text) <= MAX_SENTENCE else LONG_SENTENCE, columns)


def is_comment(line: str, columns: tuple[str, ...] | None) -> bool:
    """Whether the line is a comment, and not a row of CoNLL-U Plus that starts with the word #."""
    if columns and columns[0] != "ID" and len(columns) > 1:
        cells = line.split()
        is_numbered = any(map(str.isdecimal, cells)) and "=" not in cells
        if line.count("\t") == len(columns) - 1 or (len(cells) == len(columns) and is_numbered):
            return False
    return line.lstrip(' "')[:1] == "#" and not _FAILED_FORMULA.match(line)


def _runs(name: str, chunks: Iterable[Chunk]) -> Iterator[tuple[int, str, bool]]:
    """Each sentence, also where files were joined with no blank line, and whether it starts one."""
    for first, text in _with_broken_rows(_between_blank_lines(name, chunks)):
        if BOM not in text and text.find("\n#", text.find("\t") + 1) < 0:
            yield first, text, False
            continue
        for i, part in enumerate(_FILE_START.split(text)):
            if body := part.strip("\n"):
                start = first + len(part) - len(part.lstrip("\n"))
                for j, (number, sentence) in enumerate(_at_headings(start, body)):
                    yield number, sentence, i > 0 and j == 0
            first += part.count("\n")


def _at_headings(first: int, text: str) -> Iterator[Line]:
    """The text, split at any comments among its rows after which an id comes again."""
    start = 0
    for late in _LATE_COMMENTS.finditer(text):
        if late[2] and f"\n{late[2]}\t" in "\n" + text[start : late.start()]:
            yield first, text[start : late.start()]
            first, start = first + text.count("\n", start, late.start(1)), late.start(1)
    yield first, text[start:]


def _with_broken_rows(runs: Iterable[Line]) -> Iterator[Line]:
    """The runs of lines, rejoined where a row's form is a blank line, as spaCy may write."""
    held = None
    for run in runs:
        if held and _SPACE_TAGS.match(run[1]) and len(held[1]) < MAX_SENTENCE:
            run = _joined(held, run)
        elif held:
            yield held
        text = run[1]
        held = run if text[text.rfind("\n") + 1 :].rstrip().isdecimal() else None
        if not held:
            yield run
    if held:
        yield held


def _joined(one: Line, other: Line) -> Line:
    gap = other[0] - one[0] - one[1].count("\n")
    return one[0], one[1] + "\n" * max(gap, 1) + other[1]


def _between_blank_lines(name: str, chunks: Iterable[Chunk]) -> Iterator[Line]:
    """The runs of lines. One that is too long is given at once, as a mark, and passed over."""
    parts: list[str] = []
    first = size = 0
    for first_of_chunk, chunk in chunks:
        # With the line feed before it, a blank line at the chunk's start is like any other.
        text, start, number = "\n" + chunk, 0, first_of_chunk
        for end, last, passed in blank_lines(text):
            if size:
                if size <= MAX_SENTENCE:
                    yield first, "".join([*parts, text[:end]])[1:]
                parts, size = [], 0
            elif end > start:
                yield number, text[start + 1 : end]
            start, number = last, first_of_chunk + passed
        if rest := text[start:-1]:
            first, was_short = first if size else number, size <= MAX_SENTENCE
            size += len(rest)
            if size <= MAX_SENTENCE:
                parts.append(rest)
            elif was_short:
                parts = []
                yield first, LONG_SENTENCE
            elif size > MAX_SKIPPED:
                raise endless(f"{name}:{first}", "the sentence", MAX_SENTENCE)
    if parts:
        yield first, "".join(parts)[1:]
