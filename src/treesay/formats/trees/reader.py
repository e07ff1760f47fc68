"""Reading a file of trees, whatever its format, and detecting the format."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple, get_args

from treesay.core.errors import InputError, TreeError, warn
from treesay.core.tree import UNKNOWN, Tree
from treesay.formats.text import BOM, Chunk, Readable, with_guess
from treesay.formats.text.jsonstream import cut_objects
from treesay.formats.text.lines import display_name, read_chunks, split_lines
from treesay.formats.trees import bags, conllu, conllx, deep, json_trees, sr2011
from treesay.formats.trees.blocks import Block, cut
from treesay.formats.trees.rows import FEATS, ID, LEMMA, Row, Table, split_cells, split_rows

Format = Literal["conllu", "conllx", "conll2009", "sr", "deep", "2011", "json", "words"]

IN_COLUMNS = ("conllu", "conllx", "conll2009", "sr")

_LOOKAHEAD = 1000
_READ_OF_A_LINE = 10_000
_FILLED_COLUMN_3 = re.compile(
    r"^[0-9]+\t[^\t\n]*\t(?! *_ *\t| *\t)(?!.*(?i:original_id=))(?:[^\t\n]+\t){7}\S+$",
    re.MULTILINE,
)


class Unparsed(NamedTuple):
    """One sentence's worth of input. It is cheap to make and to pickle."""

    format: Format
    content: Block | Tree | TreeError
    """The sentence's text, or the result itself where the format cannot be cut without parsing."""
    is_guess: bool = False
    """Whether this sentence is what the format was guessed from."""

    def parse(self) -> Tree | TreeError:
        tree = self._parse()
        if self.is_guess and isinstance(tree, TreeError):
            return with_guess(tree, self.format)
        return tree

    def _parse(self) -> Tree | TreeError:
        format, content = self.format, self.content
        if not isinstance(content, Block):
            return content
        try:
            if format == "json":
                return json_trees.parse_tree(content.name, content.line, content.text)
            if format == "deep":
                return deep.parse_tree(split_rows(content))
            if format in ("conllu", "sr") and (tree := conllu.scan_tree(content, format == "sr")):
                return tree
            return conllu.parse_tree(read_table(content, format), format == "sr")
        except TreeError as error:
            return error


def read(
    file: Readable, format: Format | None = None, *, encoding: str | None = None
) -> Iterator[Tree]:
    """The unordered trees in a file, one at a time.

    `file` is a path, `-` for standard input, or an open file, text or binary, which is left open.
    The format (`conllu`, `conllx`, `conll2009`, `sr`, `deep`, `2011` or `json`) is detected unless
    it is given; `words` must be. So is any compression. UTF-8, UTF-16 with a byte-order mark and
    Windows-1252 need no `encoding`.
    Raises `InputError` on reaching a malformed sentence.
    """
    for tree in read_leniently(file, format, encoding=encoding):
        if isinstance(tree, TreeError):
            raise tree
        yield tree


def read_leniently(
    file: Readable, format: Format | None = None, *, encoding: str | None = None
) -> Iterator[Tree | TreeError]:
    """As `read`, but a malformed sentence gives its error in its place."""
    for item in read_unparsed(file, format, encoding=encoding):
        yield item.parse()


def read_unparsed(
    file: Readable, format: Format | None = None, *, encoding: str | None = None
) -> Iterator[Unparsed]:
    """The file cut into sentences, which other processes can parse.

    A fault of the whole file raises `InputError` here. `parse` raises nothing.
    """
    found, chunks = open_trees(file, format, encoding, is_streamed=True)
    items = cut_trees(display_name(file), found, chunks, format is None)
    if format is None and found != "conllu":
        try:
            yield from (first._replace(is_guess=True) for first in islice(items, 1))
        except InputError as error:
            raise with_guess(error, found) from error.__cause__
    yield from items


def cut_trees(
    name: str, found: Format, chunks: Iterator[Chunk], is_guess: bool = False
) -> Iterator[Unparsed]:
    if found in (*IN_COLUMNS, "deep"):
        for block in cut(name, chunks):
            if is_guess and found == "sr":
                _check_guess(block)
            yield Unparsed(found, block)
    elif found == "json":
        for number, text in cut_objects(name, chunks):
            yield Unparsed(found, Block(name, number, text))
    else:
        for tree in (bags if found == "words" else sr2011).parse_trees(
            name, split_lines(name, chunks)
        ):
            yield Unparsed(found, tree)


def read_table(block: Block, format: Format) -> Table:
    """A sentence of any of the formats `IN_COLUMNS`, in CoNLL-U's columns."""
    if format in ("conllx", "conll2009"):
        return conllx.read_table(block, format == "conll2009")
    return split_rows(block)


def open_trees(
    file: Readable, format: Format | None, encoding: str | None, is_streamed: bool = False
) -> tuple[Format, Iterator[Chunk]]:
    if format is None:
        return detect(display_name(file), read_chunks(file, encoding, is_streamed))
    if format not in get_args(Format):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(get_args(Format))}")
    return format, read_chunks(file, encoding, is_streamed)


def _check_guess(block: Block) -> None:
    """Stop if a file that began like the shared task's turns out to be CoNLL-U."""
    if row := _FILLED_COLUMN_3.search(block.text):
        number = block.line + block.text.count("\n", 0, row.start())
        fault = "column 3 is filled here, but the file began in the shared-task layout"
        raise InputError(f"{block.name}:{number}", fault, "pass --format conllu or --format sr")


def detect(
    name: str, chunks: Iterator[Chunk], wants_lemmas: bool = True
) -> tuple[Format, Iterator[Chunk]]:
    """The format, and the same text again. Reads no further than the sentence that decides.

    A reader that wants no lemmas has no cause to take a lack of them for the shared tasks' layout.
    """
    seen: list[Chunk] = []
    found, rows = _by_first_sentences(_first_lines(name, chunks, seen))
    if wants_lemmas and found is None and rows and all(row[LEMMA] == UNKNOWN for row in rows):
        found = "sr"
        warn(
            f"{name}: column 3 is empty and there are no comments, so column 2 is read as the "
            "lemma (the shared-task layout); pass --format conllu if it holds forms"
        )
    elif found == "conllu" and wants_lemmas and any(map(_has_original_id, rows)):
        warn(
            f"{name}: the file has comments, so it is read as CoNLL-U; pass --format sr if "
            "column 2 holds the lemmas"
        )
    return found or "conllu", chain(seen, chunks)


def _has_original_id(row: Row) -> bool:
    return "original_id=" in row[FEATS].lower()


def _first_lines(name: str, chunks: Iterator[Chunk], seen: list[Chunk]) -> Iterator[str]:
    count, text = 0, ""
    for chunk in chunks:
        seen.append(chunk)
        text = chunk[1] if count else chunk[1].lstrip(BOM + " \t\r\n")
        for line in text.split("\n", _LOOKAHEAD)[:-1]:
            yield line[:_READ_OF_A_LINE].replace(BOM, "").strip()
            count += 1
        # A program that writes to a pipe may wait for the answer to its first tree.
        if count >= _LOOKAHEAD or (name.startswith("<") and ("\n" + text).endswith("\n\n")):
            break
    yield ""


def _by_first_sentences(lines: Iterator[str]) -> tuple[Format | None, list[Row]]:
    rows: list[Row] = []
    has_comments = False
    for text in lines:
        if not text:
            if rows and deep.is_deep(rows):
                return "deep", rows
            if rows and 2 * sum(map(conllx.is_2009, rows)) > len(rows):
                return "conll2009", rows
            if rows and conllx.is_x(rows, has_comments):
                return "conllx", rows
            if rows and (has_comments or any(row[LEMMA] != UNKNOWN for row in rows)):
                return "conllu", rows
        elif text[0] == "#":
            has_comments = True
            if "global.columns" in text.lower():
                return "conllu", rows
        elif not rows and text[0] in "{[":
            return "json", rows
        elif not rows and sr2011.START.match(text):
            return "2011", rows
        elif len(row := split_cells(text)) > FEATS and row[ID].isdecimal():
            if _has_original_id(row) and not has_comments:
                return "deep" if deep.is_deep([row]) else "sr", rows
            # Two tabs may be around an empty cell, or may align the columns.
            filled, aligned = [cell or UNKNOWN for cell in row], list(filter(None, row))
            rows.append(aligned if len(aligned) == 10 and not conllx.is_2009(filled) else filled)
    return None, rows
