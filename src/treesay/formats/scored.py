"""The sentences that outputs are scored against, from a treebank or from plain lines."""

from treesay.errors import InputError, TreeError
from treesay.formats import conllu, shared_task, task2011
from treesay.formats.columns import comment, paragraphs, split_block
from treesay.formats.lines import File, Line, display_name, read_lines
from treesay.formats.sentences import plain_sentences
from treesay.tree import UNKNOWN, Tree


def read_reference_lines(file: File, as_text: bool) -> list[str]:
    """A treebank gives its finished text, or else its words with spaces between them."""
    name = display_name(file)
    lines = list(read_lines(file))
    first = next((text for _, text in lines if text.strip() and text[0] != "#"), "")
    if task2011.START.match(first):
        found = [_own_text(tree) for tree in task2011.parse_trees(name, lines)]
    elif first.count("\t") >= 9:
        found = [_sentence(name, paragraph, as_text) for paragraph in paragraphs(lines)]
    else:
        found = plain_sentences(lines)
    if not found:
        raise InputError(name, "there are no sentences", "give a treebank, or a sentence a line")
    return found


def _sentence(name: str, paragraph: list[Line], as_text: bool) -> str:
    block = split_block(name, paragraph)
    sentence = (shared_task if shared_task.is_ordered(block) else conllu).parse_sentence(block)
    if set(sentence.forms) == {UNKNOWN} != {word.lemma for word in sentence.tree.words}:
        return _own_text(sentence.tree)
    if as_text:
        return comment(block.comments, "text") or sentence.text
    return " ".join(sentence.forms)


def _own_text(tree: Tree | TreeError) -> str:
    if isinstance(tree, TreeError):
        raise tree
    if text := comment(tree.source.comments if tree.source else (), "text"):
        return text
    raise InputError(tree.place(), "the tree has no sentence", "give the gold file, not the input")
