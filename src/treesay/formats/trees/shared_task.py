"""The Surface Realisation shared tasks of 2018 to 2020: CoNLL-U with lemma and form swapped."""

from treesay.core.errors import TreeError
from treesay.core.tree import Sentence, Tree
from treesay.core.ud import parse_feats
from treesay.formats.trees.cells import FEATS
from treesay.formats.trees.columns import Block, build_tree

LEMMA, FORM = 1, 2


def parse_tree(block: Block) -> Tree:
    return build_tree(block, lemma_column=LEMMA, form_column=FORM)


def is_ordered(block: Block) -> bool:
    return any("original_id=" in row[FEATS].lower() for row in block.rows)


def parse_sentence(block: Block) -> Sentence:
    """A sentence of a training file, in the order that `original_id` gives. It has no spacing."""
    positions = []
    for i, row in enumerate(block.rows):
        given = parse_feats(row[FEATS].lower()).get("original_id", "")
        if not given.isdecimal() or len(given) > 9:
            fault = "the word has no original_id, so the sentence's order is unknown"
            raise TreeError(block.place(i), fault, "give each word one")
        positions.append(int(given))
    order = sorted(range(len(positions)), key=positions.__getitem__)
    forms = [block.rows[i][FORM] for i in order]
    return Sentence(parse_tree(block), order, forms, [True] * len(order))
