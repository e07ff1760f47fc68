"""Reading parsed sentences as they are written, to keep or to edit their wording."""

from collections.abc import Iterator

from treesay.errors import InputError, TreeError
from treesay.formats import conllu, shared_task
from treesay.formats.columns import Block, comment, paragraphs, split_block
from treesay.formats.detect import Format
from treesay.formats.lines import File, display_name
from treesay.formats.trees import open_trees
from treesay.tree import Sentence, spaced_as


def read_ordered(file: File, format: Format | None = None) -> Iterator[Sentence | TreeError]:
    """A malformed sentence gives its error in its place. Forms may be `_`."""
    name = display_name(file)
    found, lines = open_trees(file, format)
    if found not in ("conllu", "sr"):
        raise InputError(name, "this format has no order or forms to keep", "give CoNLL-U")
    for paragraph in paragraphs(lines):
        try:
            block = split_block(name, paragraph)
            yield _sentence(block) if found == "conllu" else shared_task.parse_sentence(block)
        except TreeError as error:
            yield error


def _sentence(block: Block) -> Sentence:
    """`# text` has any white space that is not one plain space."""
    sentence, text = conllu.parse_sentence(block), comment(block.comments, "text")
    return spaced_as(sentence, text) if text and text != sentence.text else sentence
