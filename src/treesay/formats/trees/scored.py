"""The sentences that outputs are scored against, from a treebank or from plain lines."""

import re

from treesay.core.errors import InputError, TreeError
from treesay.core.tree import UNKNOWN, Tree
from treesay.formats.text.lines import File, clean_lines, display_name, read_pieces, split_lines
from treesay.formats.trees import conllu, shared_task, sr2011
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.cells import LEMMA
from treesay.formats.trees.columns import Block, source_text, split_block
from treesay.formats.trees.detect import detect
from treesay.formats.trees.gold import plain_sentences
from treesay.formats.trees.reader import cut_trees

_GIVE_GOLD = "give the gold file, not the input"
_JSON = re.compile(r'\s*(?:\[\s*)?(?:\{\s*(?:"|$)|(?<=\[)$)')
_SPACED_ROW = re.compile(r"[0-9-]+ +(?:\S+ +){4}(?:_|\S+=\S+) +(?:_|[0-9]+) +\S+ +\S+ +\S+")


def read_reference_lines(file: File, as_text: bool) -> list[str]:
    """A treebank gives its finished text, or else its words with spaces between them."""
    name = display_name(file)
    pieces = list(read_pieces(file))
    lines = list(clean_lines(name, split_lines(name, pieces)))
    first = next((text for _, text in lines if text.strip() and text[0] != "#"), "")
    heading = lines[0][1].lower() if lines else ""
    if sr2011.START.match(first) or _JSON.match(first):
        items = cut_trees(name, "json" if _JSON.match(first) else "2011", iter(pieces))
        found = [_own_text(item.parse()) for item in items]
    elif first.count("\t") >= 9 or _SPACED_ROW.match(first) or "global.columns" in heading:
        format, _ = detect(name, iter(pieces), wants_lemmas=False)
        blocks = [split_block(passage, format) for passage in cut(name, pieces)]
        is_filled = any(b.comments or any(row[LEMMA] != UNKNOWN for row in b.rows) for b in blocks)
        if not is_filled and format == "conllu":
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
