"""Reading parsed sentences as they are written, to keep or to edit their wording."""

from collections.abc import Iterator

from treesay.core.errors import InputError, TreeError
from treesay.core.tree import Sentence, spaced_as
from treesay.formats.text.lines import File, display_name
from treesay.formats.trees import conllu, shared_task
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.columns import Block, comment, split_block
from treesay.formats.trees.detect import IN_COLUMNS, Format
from treesay.formats.trees.reader import open_trees


def read_ordered(file: File, format: Format | None = None) -> Iterator[Sentence | TreeError]:
    """A malformed sentence gives its error in its place. Forms may be `_`."""
    name = display_name(file)
    found, pieces = open_trees(file, format, is_streamed=True)
    if found not in IN_COLUMNS:
        raise InputError(name, "this format has no order or forms to keep", "give CoNLL-U")
    for passage in cut(name, pieces):
        try:
            block = split_block(passage, found)
            yield shared_task.parse_sentence(block) if found == "sr" else _sentence(block)
        except TreeError as error:
            yield error


def _sentence(block: Block) -> Sentence:
    """`# text` has any white space that is not one plain space."""
    sentence, text = conllu.parse_sentence(block), comment(block.comments, "text")
    return spaced_as(sentence, text) if text and text != sentence.text else sentence
