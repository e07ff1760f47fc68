"""Reading whole sentences, with their order and forms, for training and evaluation.

Plain reference sentences, one a line.
"""

import re
from collections.abc import Iterable, Iterator

from treesay.align import align
from treesay.core.errors import InputError, TreeError, warn
from treesay.core.tree import UNKNOWN, Sentence, Tree
from treesay.formats.text.lines import File, Line, Piece, display_name, read_lines
from treesay.formats.trees import conllu, shared_task
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.columns import source_text, split_block
from treesay.formats.trees.detect import IN_COLUMNS, Format
from treesay.formats.trees.reader import cut_trees, open_trees

_REMEDY = "give a CoNLL-U treebank with forms and heads, or trees with their sentences"


def read_gold(
    file: File, format: Format | None = None, *, references: File | None = None
) -> Iterator[Sentence]:
    """An unordered tree is aligned to its sentence: its own, or its line of `references`.

    Those sentences come last, with a `TreesayWarning` that says how many were discarded, and why.
    """
    name = display_name(file)
    found, pieces = open_trees(file, format)
    unordered = []
    count = 0
    for item in _items(name, found, pieces, wants_trees=references is not None):
        if isinstance(item, TreeError):
            raise item
        tree = item if isinstance(item, Tree) else item.tree
        if None in tree.parents:
            raise InputError(tree.place(tree.parents.index(None)), "the head is missing", _REMEDY)
        if isinstance(item, Sentence):
            count += 1
            yield item
        else:
            unordered.append(tree)
    if unordered:
        yield from _aligned(name, unordered, references)
    elif not count:
        raise InputError(name, "there are no sentences", _REMEDY)


def _items(
    name: str, found: Format, pieces: Iterator[Piece], wants_trees: bool
) -> Iterator[Sentence | Tree | TreeError]:
    if wants_trees or found not in IN_COLUMNS:
        yield from (item.parse() for item in cut_trees(name, found, pieces))
        return
    for passage in cut(name, pieces):
        block = split_block(passage, found)
        if found == "sr" and not shared_task.is_ordered(block):
            yield shared_task.parse_tree(block)
            continue
        sentence = (shared_task if found == "sr" else conllu).parse_sentence(block)
        has_no_forms = set(sentence.forms) == {UNKNOWN} != {w.lemma for w in sentence.tree.words}
        yield sentence.tree if has_no_forms else sentence


def _aligned(name: str, trees: list[Tree], references: File | None) -> Iterable[Sentence]:
    if references is None:
        texts = list(map(_own_sentence, trees))
    elif len(texts := plain_sentences(read_lines(references))) != len(trees):
        fault = f"it has {len(texts)} sentences, and {name} has {len(trees)} trees"
        raise InputError(display_name(references), fault, "give a line for each tree, in order")
    alignment = align(zip(trees, texts, strict=True))
    if not alignment.sentences:
        raise InputError(name, alignment.summary(), "check that each tree has its own sentence")
    warn(f"{name}: {alignment.summary()}")
    return alignment.sentences


def _own_sentence(tree: Tree) -> str:
    if text := source_text(tree):
        return text
    fault = "the tree has no word forms, and no word order to learn from or score"
    remedy = f"{_REMEDY} (beside each tree, or in a file for --references)"
    raise InputError(tree.place(), fault, remedy)


_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)


def plain_sentences(numbered: Iterable[Line]) -> list[str]:
    """Blank lines are skipped. In the shared tasks' layout, the sentences follow `#text =`."""
    lines = [line.strip() for _, line in numbered if line.strip()]
    texts = [found[1].strip() for line in lines if (found := _TEXT.match(line))]
    return texts if texts and lines[0].startswith("#") else lines
