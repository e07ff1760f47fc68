"""The sentences that outputs are scored against, from a treebank or from plain lines."""

import re

from treesay.errors import InputError, TreeError
from treesay.formats import conllu, json_trees, shared_task, task2011
from treesay.formats.columns import LEMMA, Block, paragraphs, source_text, split_block
from treesay.formats.lines import File, display_name, read_lines
from treesay.formats.sentences import plain_sentences
from treesay.tree import UNKNOWN, Tree

_GIVE_GOLD = "give the gold file, not the input"
_JSON = re.compile(r'\s*(?:\[\s*)?(?:\{\s*(?:"|$)|(?<=\[)$)')


def read_reference_lines(file: File, as_text: bool) -> list[str]:
    """A treebank gives its finished text, or else its words with spaces between them."""
    name = display_name(file)
    lines = list(read_lines(file))
    first = next((text for _, text in lines if text.strip() and text[0] != "#"), "")
    if task2011.START.match(first):
        found = list(map(_own_text, task2011.parse_trees(name, lines)))
    elif _JSON.match(first):
        found = list(map(_own_text, json_trees.parse_trees(name, lines)))
    elif first.count("\t") >= 9:
        blocks = [split_block(name, paragraph) for paragraph in paragraphs(lines)]
        if not any(b.comments or any(row[LEMMA] != UNKNOWN for row in b.rows) for b in blocks):
            fault = "column 3 is empty, as in a shared task's unordered input"
            raise InputError(name, fault, _GIVE_GOLD)
        found = [_sentence(block, as_text) for block in blocks]
    else:
        found = plain_sentences(lines)
    if not found:
        raise InputError(name, "there are no sentences", "give a treebank, or a sentence a line")
    return found


def _sentence(block: Block, as_text: bool) -> str:
    sentence = (shared_task if shared_task.is_ordered(block) else conllu).parse_sentence(block)
    if set(sentence.forms) == {UNKNOWN} != {word.lemma for word in sentence.tree.words}:
        return _own_text(sentence.tree)
    if as_text:
        return source_text(sentence.tree) or sentence.text
    return " ".join(sentence.forms)


def _own_text(tree: Tree | TreeError) -> str:
    if isinstance(tree, TreeError):
        raise tree
    if text := source_text(tree):
        return text
    raise InputError(tree.place(), "the tree has no sentence", _GIVE_GOLD)
