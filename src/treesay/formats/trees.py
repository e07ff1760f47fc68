"""Reading a file of trees or of gold sentences, whatever its format."""

from collections.abc import Iterator
from typing import get_args

from treesay.errors import InputError, TreeError
from treesay.formats import conllu, json_trees, shared_task
from treesay.formats.columns import FEATS, LEMMA, Block, paragraphs, split_block
from treesay.formats.detect import Format, detect
from treesay.formats.lines import File, Line, display_name, read_lines
from treesay.tree import UNKNOWN, Sentence, Tree


def read(file: File, format: Format | None = None) -> Iterator[Tree]:
    """The unordered trees in a file, one at a time. `-` is standard input.

    The format (`conllu`, `sr` or `json`) is detected unless it is given. Files named `.gz` and
    `.xz` are decompressed. Raises `InputError` on reaching a malformed sentence.
    """
    for tree in read_leniently(file, format):
        if isinstance(tree, TreeError):
            raise tree
        yield tree


def read_leniently(file: File, format: Format | None = None) -> Iterator[Tree | TreeError]:
    """As `read`, but a malformed sentence gives its error in its place."""
    name = display_name(file)
    found, lines = _open(file, format)
    if found == "json":
        yield from json_trees.parse_trees(name, lines)
        return
    parse = conllu.parse_tree if found == "conllu" else shared_task.parse_tree
    for paragraph in paragraphs(lines):
        try:
            block = split_block(name, paragraph)
            if found == "sr" and format is None:
                _check_guess(block)
            yield parse(block)
        except TreeError as error:
            yield error


def read_gold(file: File, format: Format | None = None) -> Iterator[Sentence]:
    """Whole sentences with their order and forms, for training and evaluation."""
    name = display_name(file)
    found, lines = _open(file, format)
    remedy = "give a CoNLL-U treebank, with forms and heads"
    if found == "json":
        raise InputError(name, "JSON trees have no word order to learn from or score", remedy)
    parse = conllu.parse_sentence if found == "conllu" else shared_task.parse_sentence
    sentence = None
    for paragraph in paragraphs(lines):
        sentence = parse(split_block(name, paragraph))
        tree = sentence.tree
        if None in tree.parents:
            raise InputError(tree.place(tree.parents.index(None)), "the head is missing", remedy)
        if set(sentence.forms) == {UNKNOWN} != {word.lemma for word in tree.words}:
            raise InputError(tree.place(), "the sentence has no word forms", remedy)
        yield sentence
    if sentence is None:
        raise InputError(name, "there are no sentences", remedy)


def _open(file: File, format: Format | None) -> tuple[Format, Iterator[Line]]:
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
