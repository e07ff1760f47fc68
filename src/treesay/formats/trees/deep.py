"""The deep track of the 2019 and 2020 Surface Realisation shared tasks (Mille et al. 2018).

It has the shallow track's columns, with relations of its own and no function words.
"""

import re
from collections.abc import Iterator, Sequence

from treesay.core.errors import InputError, TreeError
from treesay.core.tree import UNKNOWN, Constraints, Source, Tree
from treesay.core.ud import DEEP_RELATIONS, join_feats, parse_feats
from treesay.formats.text.lines import Readable, display_name, read_chunks
from treesay.formats.trees import conllu
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.rows import DEPREL, FEATS, FORM, LEMMA, UPOS, Row, Table, split_rows

_ALIGNMENT = re.compile(r"id[0-9]+|original_id", re.IGNORECASE)
_ARGUMENT = re.compile(r"A[123M](?:INV)?", re.IGNORECASE)


def is_deep(rows: Sequence[Row]) -> bool:
    """Whether a sentence's rows, or its first ones, can only be the deep track's."""
    if not all(len(row) > DEPREL and row[LEMMA] == UNKNOWN for row in rows):
        return False
    relations = [row[DEPREL] for row in rows]
    return any(map(_ARGUMENT.fullmatch, relations)) or DEEP_RELATIONS.issuperset(relations or [""])


def parse_tree(table: Table) -> Tree:
    """The tree without its alignment, and without the dummy subjects, which stand for no word."""
    for i, row in enumerate(table.rows):
        if row[DEPREL].upper() not in DEEP_RELATIONS:
            fault = f"{row[DEPREL][:20]!r} is not a relation of the deep track"
            raise TreeError(table.place(i), fault, "correct it, or pass --format sr")
    tree = conllu.parse_tree(table, is_swapped=True)
    heads = {word.head for word in tree.words}
    kept = [
        i for i, row in enumerate(table.rows) if tree.words[i].id in heads or not _is_dummy(row)
    ]
    words = []
    for i in kept:
        word = tree.words[i]
        features = {k: v for k, v in parse_feats(word.feats).items() if not _ALIGNMENT.fullmatch(k)}
        words.append(
            word._replace(feats=join_feats(features), deprel=table.rows[i][DEPREL].upper())
        )
    ids = {word.id for word in words}
    hints = {i: hint for i, hint in tree.constraints.hints.items() if i in ids}
    pins = {i: form for i, form in tree.constraints.forms.items() if i in ids}
    source = Source(table.name, [table.lines[i] for i in kept], table.comments)
    return Tree(words, Constraints(hints, pins), tree.id, source)


def read_aligned(file: Readable, encoding: str | None) -> Iterator[tuple[Tree, dict[int, int]]]:
    """An official training file's trees, each with its words' ids in the treebank."""
    name = display_name(file)
    for block in cut(name, read_chunks(file, encoding)):
        table = split_rows(block)
        tree, originals = parse_tree(table), {}
        cells = {int(row[0]): parse_feats(row[FEATS].lower()) for row in table.rows}
        for at, word in enumerate(tree.words):
            original = cells[word.id].get("original_id", "")
            if not original.isdecimal() or len(original) > 9:
                remedy = "give the deep track's training file, or pass --deep to derive the trees"
                raise InputError(tree.place(at), "the word has no original_id", remedy)
            originals[word.id] = int(original)
        yield tree, originals


def _is_dummy(row: Row) -> bool:
    return (row[FORM], row[UPOS].upper(), row[DEPREL].upper()) == (UNKNOWN, "PRON", "A1")
