"""Reading a file of trees, whatever its format."""

import re
from collections.abc import Iterator
from typing import NamedTuple, get_args

from treesay.core.errors import InputError, TreeError
from treesay.core.tree import Tree
from treesay.formats.text.jsonstream import cut_objects
from treesay.formats.text.lines import File, Piece, display_name, read_pieces, split_lines
from treesay.formats.trees import bags, conllu, fast, json_trees, shared_task, sr2011
from treesay.formats.trees.blocks import RawBlock, cut
from treesay.formats.trees.columns import split_block
from treesay.formats.trees.detect import IN_COLUMNS, Format, detect

_FILLED_COLUMN_3 = re.compile(
    r"^[0-9]+\t[^\t\n]*\t(?! *_ *\t| *\t)(?!.*(?i:original_id=))(?:[^\t\n]+\t){7}\S+$",
    re.MULTILINE,
)


class Unparsed(NamedTuple):
    """One sentence's worth of input. It is cheap to make and to pickle."""

    format: Format
    content: RawBlock | Tree | TreeError
    """The sentence's text, or the result itself where the format cannot be cut without parsing."""

    def parse(self) -> Tree | TreeError:
        format, content = self.format, self.content
        if not isinstance(content, RawBlock):
            return content
        try:
            if format == "json":
                return json_trees.parse_tree(content.name, content.line, content.text)
            if format in ("conllu", "sr") and (tree := fast.parse_tree(content, format == "sr")):
                return tree
            block = split_block(content, format)
            return shared_task.parse_tree(block) if format == "sr" else conllu.parse_tree(block)
        except TreeError as error:
            return error


def read(file: File, format: Format | None = None) -> Iterator[Tree]:
    """The unordered trees in a file, one at a time. `-` is standard input.

    The format (`conllu`, `conllx`, `conll2009`, `sr`, `2011` or `json`) is detected unless it is
    given; `words` must be. So are the encoding and any compression.
    Raises `InputError` on reaching a malformed sentence.
    """
    for tree in read_leniently(file, format):
        if isinstance(tree, TreeError):
            raise tree
        yield tree


def read_leniently(file: File, format: Format | None = None) -> Iterator[Tree | TreeError]:
    """As `read`, but a malformed sentence gives its error in its place."""
    for item in read_unparsed(file, format):
        yield item.parse()


def read_unparsed(file: File, format: Format | None = None) -> Iterator[Unparsed]:
    """The file cut into sentences, which other processes can parse.

    A fault of the whole file raises `InputError` here. `parse` raises nothing.
    """
    found, pieces = open_trees(file, format, is_streamed=True)
    yield from cut_trees(display_name(file), found, pieces, format is None)


def cut_trees(
    name: str, found: Format, pieces: Iterator[Piece], is_guess: bool = False
) -> Iterator[Unparsed]:
    if found in IN_COLUMNS:
        for passage in cut(name, pieces):
            if is_guess and found == "sr":
                _check_guess(passage)
            yield Unparsed(found, passage)
    elif found == "json":
        for number, text in cut_objects(name, split_lines(name, pieces, at_marks=False)):
            yield Unparsed(found, RawBlock(name, number, text))
    else:
        for tree in (bags if found == "words" else sr2011).parse_trees(
            name, split_lines(name, pieces)
        ):
            yield Unparsed(found, tree)


def open_trees(
    file: File, format: Format | None, is_streamed: bool = False
) -> tuple[Format, Iterator[Piece]]:
    if format is None:
        return detect(display_name(file), read_pieces(file, is_streamed))
    if format not in get_args(Format):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(get_args(Format))}")
    return format, read_pieces(file, is_streamed)


def _check_guess(passage: RawBlock) -> None:
    """Stop if a file that began like the shared task's turns out to be CoNLL-U."""
    if row := _FILLED_COLUMN_3.search(passage.text):
        number = passage.line + passage.text.count("\n", 0, row.start())
        fault = "column 3 is filled here, but the file began in the shared-task layout"
        raise InputError(f"{passage.name}:{number}", fault, "pass --format conllu or --format sr")
