"""Reading a file of trees, whatever its format."""

from collections.abc import Iterator
from typing import get_args

from treesay.errors import InputError, TreeError
from treesay.formats import bags, conllu, json_trees, shared_task, task2011
from treesay.formats.columns import FEATS, LEMMA, Block, paragraphs, split_block
from treesay.formats.detect import Format, detect
from treesay.formats.lines import File, Line, display_name, read_lines
from treesay.tree import UNKNOWN, Tree

_WITHOUT_COLUMNS = {
    "json": json_trees.parse_trees,
    "2011": task2011.parse_trees,
    "words": bags.parse_trees,
}


def read(file: File, format: Format | None = None) -> Iterator[Tree]:
    """The unordered trees in a file, one at a time. `-` is standard input.

    The format (`conllu`, `sr`, `2011` or `json`) is detected unless it is given; `words` must be.
    Files named `.gz` and `.xz` are decompressed.
    Raises `InputError` on reaching a malformed sentence.
    """
    for tree in read_leniently(file, format):
        if isinstance(tree, TreeError):
            raise tree
        yield tree


def read_leniently(file: File, format: Format | None = None) -> Iterator[Tree | TreeError]:
    """As `read`, but a malformed sentence gives its error in its place."""
    yield from parse_trees(display_name(file), *open_trees(file, format), format is None)


def parse_trees(
    name: str, found: Format, lines: Iterator[Line], is_guess: bool = False
) -> Iterator[Tree | TreeError]:
    if found in _WITHOUT_COLUMNS:
        yield from _WITHOUT_COLUMNS[found](name, lines)
        return
    parse = conllu.parse_tree if found == "conllu" else shared_task.parse_tree
    for paragraph in paragraphs(lines):
        try:
            block = split_block(name, paragraph)
            if found == "sr" and is_guess:
                _check_guess(block)
            yield parse(block)
        except TreeError as error:
            yield error


def open_trees(file: File, format: Format | None) -> tuple[Format, Iterator[Line]]:
    if format is None:
        return detect(display_name(file), read_lines(file))
    if format not in get_args(Format):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(get_args(Format))}")
    return format, read_lines(file)


def _check_guess(block: Block) -> None:
    """Stop if a file that began like the shared task's turns out to be CoNLL-U."""
    for i, row in enumerate(block.rows):
        if row[LEMMA] != UNKNOWN and "original_id=" not in row[FEATS]:
            fault = "column 3 is filled here, but the file began in the shared-task layout"
            raise InputError(block.place(i), fault, "pass --format conllu or --format sr")
