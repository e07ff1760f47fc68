"""The quick way to read a sentence that needs no mending, as nearly all do.

It gives what `split_block` and `build_tree` would, or else nothing. Each distinct cell is read
once, by one of the functions here, which gives None if the rest of the sentence has a say.
"""

import sys

from treesay.core.errors import TreeError
from treesay.core.tree import Constraints, Source, Tree
from treesay.formats.limits import MAX_WORD, MAX_WORDS
from treesay.formats.text.damage import cleaned
from treesay.formats.trees import letter_case
from treesay.formats.trees._scanner import Scanner
from treesay.formats.trees.blocks import RawBlock
from treesay.formats.trees.columns import comment, misc_constraints, split_feats, standard_misc
from treesay.schemes import penn


def parse_tree(passage: RawBlock, is_swapped: bool) -> Tree | None:
    """`is_swapped` says that the lemma comes before the form, as in the shared tasks."""
    name, first, text, columns = passage
    if columns:
        return None
    found = _SCANNER.scan(text if text.isascii() else cleaned(name, first, text), first, is_swapped)
    if found is None:
        return None
    words, hints, pins, lines, comments, misc = found
    tree_id = comment(comments, "sent_id") if comments else None
    return Tree(words, Constraints(hints, pins), tree_id, Source(name, lines, comments, misc))


def _tags(cells: str) -> tuple[str, str, str, int | None] | None:
    upos, xpos, given = cells.split("\t")
    may_be_penn = xpos != xpos.upper() and xpos.upper() in penn.UPOS
    may_be_blank = upos.upper() == "SPACE" or xpos.upper() == "_SP"
    if may_be_penn or may_be_blank or "tense=p" in given or len(cells) > MAX_WORD:
        return None
    try:
        feats, hint = split_feats(given)
    except TreeError:
        return None
    return sys.intern(letter_case.upos(upos)), sys.intern(xpos), sys.intern(feats), hint


def _relation(cell: str) -> str | None:
    cell = "root" if cell == "ROOT" else cell  # As spaCy writes it.
    is_usual = cell == cell.lower() and len(cell) <= MAX_WORD
    return sys.intern(cell) if is_usual else None


def _misc(cell: str) -> tuple[str, int | None, str | None] | None:
    try:
        cell = standard_misc(cell)
        return (cell, *misc_constraints(cell, None)) if len(cell) <= MAX_WORD else None
    except TreeError:
        return None


_SCANNER = Scanner(_tags, _relation, _misc, MAX_WORDS, MAX_WORD)
