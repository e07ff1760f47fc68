"""Reading a file of trees, whatever its format, and detecting the format."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Literal, NamedTuple, get_args

from treesay.core._speedups import Maker
from treesay.core.errors import InputError, TreeError, attempt, warn
from treesay.core.tree import UNKNOWN, Tree
from treesay.formats.text import BOM, Chunk, Readable, with_guess
from treesay.formats.text.jsonstream import cut_objects
from treesay.formats.text.lines import display_name, read_chunks, split_lines
from treesay.formats.trees import bags, conllu, conllx, deep, json_trees, sr2011
from treesay.formats.trees.blocks import Block, cut
from treesay.formats.trees.rows import FEATS, ID, LEMMA, Row, Table, split_cells, split_rows

Format = Literal["conllu", "conllx", "conll2009", "sr", "deep", "2011", "json", "words"]
Content = Block | Tree | TreeError
"""A sentence's text, or the result itself where the format cannot be cut without parsing."""

IN_COLUMNS = ("conllu", "conllx", "conll2009", "sr")

_LOOKAHEAD = 1000
_READ_OF_A_LINE = 10_000
_FILLED_COLUMN_3 = re.compile(r"(?m)^[0-9]+\t[^\t\n]*\t(?! *_ *\t| *\t)(?:[^\t\n]+\t){7}\S+$")


class Unparsed(NamedTuple):
    """One sentence's worth of input. It is cheap to make and to pickle."""

    name: str
    format: Format
    content: Content
    is_guess: bool
    """Whether this sentence is what the format was guessed from."""

    def parse(self) -> Tree | TreeError:
        _, format, content, is_guess = self
        tree = attempt(self._tree, content) if isinstance(content, Block) else content
        return with_guess(tree, format) if is_guess and isinstance(tree, TreeError) else tree

    def _tree(self, block: Block) -> Tree:
        is_sr = self.format == "sr"
        if (is_sr or self.format == "conllu") and (tree := conllu.scan_tree(block, is_sr)):
            return tree
        if self.format == "json":
            return json_trees.parse_tree(block.name, block.line, block.text)
        if self.format == "deep":
            return deep.parse_tree(split_rows(block))
        return conllu.parse_tree(self.table(), is_sr)

    def table(self) -> Table:
        """The sentence in CoNLL-U's columns."""
        if self.format not in IN_COLUMNS or not isinstance(self.content, Block):
            raise InputError(self.name, "this format has no order or forms", "give CoNLL-U")
        if self.format in ("conllx", "conll2009"):
            return conllx.read_table(self.content, self.format == "conll2009")
        return split_rows(self.content)


_new_unparsed = Maker(Unparsed)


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
    for item in read_unparsed(file, format, encoding=encoding):
        if isinstance(tree := item.parse(), TreeError):
            raise tree
        yield tree


def read_unparsed(
    file: Readable, format: Format | None = None, *, encoding: str | None = None
) -> Iterator[Unparsed]:
    """The file cut into sentences, which other processes can parse.

    A fault of the whole file raises `InputError` here. `parse` raises nothing.
    """
    return cut_trees(display_name(file), read_chunks(file, encoding, is_streamed=True), format)


def cut_trees(
    name: str, chunks: Iterator[Chunk], format: Format | None = None, wants_lemmas: bool = True
) -> Iterator[Unparsed]:
    """As `read_unparsed`, from the text.

    A reader that wants no lemmas has no cause to take a lack of them for the shared tasks' layout.
    """
    if format not in (None, *get_args(Format)):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(get_args(Format))}")
    seen: list[Chunk] = []
    found = format or _detect(name, _first_lines(name, chunks, seen), wants_lemmas)
    is_guess = not format and found != "conllu"
    try:
        for content in _contents(name, chain(seen, chunks), found):
            if found == "sr" and not format and wants_lemmas and isinstance(content, Block):
                _check_guess(content)
            yield _new_unparsed(name, found, content, is_guess)
            is_guess = False
    except InputError as error:
        raise (with_guess(error, found) if is_guess else error) from error.__cause__


def _contents(name: str, chunks: Iterator[Chunk], format: Format) -> Iterator[Content]:
    if format == "json":
        return (Block(name, number, text) for number, text in cut_objects(name, chunks))
    if format in ("words", "2011"):
        parse = bags.parse_trees if format == "words" else sr2011.parse_trees
        return parse(name, split_lines(name, chunks))
    return cut(name, chunks)


def _check_guess(block: Block) -> None:
    """Stop if a file that began like the shared task's turns out to be CoNLL-U."""
    if (row := _FILLED_COLUMN_3.search(block.text)) and "original_id=" not in block.text.lower():
        number = block.line + block.text.count("\n", 0, row.start())
        fault = "column 3 is filled here, but the file began in the shared-task layout"
        raise InputError(f"{block.name}:{number}", fault, "pass --format conllu or --format sr")


def _detect(name: str, lines: Iterator[str], wants_lemmas: bool) -> Format:
    """The format. Reads no further than the sentence that decides."""
    found, rows = _by_first_sentences(lines)
    if wants_lemmas and found is None and rows and all(row[LEMMA] == UNKNOWN for row in rows):
        found = "sr"
        warn(
            f"{name}: column 3 is empty and there are no comments, so column 2 is read as the "
            "lemma (the shared-task layout); pass --format conllu if it holds forms"
        )
    elif found == "conllu" and wants_lemmas and conllu.has_original_ids(rows):
        warn(
            f"{name}: the file has comments, so it is read as CoNLL-U; pass --format sr if "
            "column 2 holds the lemmas"
        )
    return found or "conllu"


def _first_lines(name: str, chunks: Iterator[Chunk], seen: list[Chunk]) -> Iterator[str]:
    count = 0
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
            if conllu.has_original_ids([row]) and not has_comments:
                return "deep" if deep.is_deep([row]) else "sr", rows
            # Two tabs may be around an empty cell, or may align the columns.
            filled, aligned = [cell or UNKNOWN for cell in row], list(filter(None, row))
            rows.append(aligned if len(aligned) == 10 and not conllx.is_2009(filled) else filled)
    return None, rows
