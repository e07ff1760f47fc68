"""CoNLL-U, the format of Universal Dependencies."""

from collections.abc import Iterator

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN, Multiword, Sentence, Tree
from treesay.core.ud import GOESWITH, join_feats, parse_feats
from treesay.formats.trees.cells import FORM, ID, LEMMA, MISC, Row
from treesay.formats.trees.columns import Block, build_tree, comment_key

# These describe the source's wording or order, or are constraints that have now been obeyed.
_STALE_MISC = frozenset(
    {"SpaceAfter", "SpacesAfter", "SpacesBefore", "CorrectForm", "CorrectSpaceAfter"}
    | {"TokenRange", "original_id", "lin", "pin"}
)
_STALE_COMMENTS = frozenset({"sent_id", "text", "score", "global.columns"})


def parse_tree(block: Block) -> Tree:
    return build_tree(block, lemma_column=LEMMA, form_column=FORM)


def parse_sentence(block: Block) -> Sentence:
    """The sentence as the treebank has it, for training and evaluation."""
    tree = parse_tree(block)
    order = sorted(range(len(block.rows)), key=lambda i: tree.words[i].id)
    rows = [block.rows[i] for i in order]
    position = {int(row[ID]): at for at, row in enumerate(rows)}
    spaces = [_space_after(row) for row in rows]
    multiwords = {}
    for first, last, row in block.ranges:
        if first not in position or last not in position or last < first:
            fault = f"range {row[ID]} does not match the sentence's words"
            raise TreeError(block.place(0), fault, "correct or remove it")
        spaces[position[last]] = _space_after(row)
        if last > first:
            multiwords[position[first]] = Multiword(position[last] - position[first] + 1, row[FORM])
    return Sentence(tree, order, [row[FORM] for row in rows], spaces, multiwords)


def _space_after(row: Row) -> bool:
    return "SpaceAfter=No" not in row[MISC].split("|")


def corrected(sentence: Sentence) -> Sentence:
    """The sentence with the spelling and spacing that its annotators give as correct."""
    misc = sentence.tree.source.misc if sentence.tree.source else ()
    if not any("Correct" in cell for cell in misc):
        return sentence
    forms, spaces = list(sentence.forms), list(sentence.spaces)
    multiwords = dict(sentence.multiwords)
    for at, i in enumerate(sentence.order):
        notes = parse_feats(misc[i])
        if "CorrectSpaceAfter" in notes:
            spaces[at] = notes["CorrectSpaceAfter"] == "Yes"
        if notes.get("CorrectForm", UNKNOWN).strip(UNKNOWN):
            forms[at] = notes["CorrectForm"]
    for at, (size, text) in sentence.multiwords.items():
        if text == "".join(sentence.forms[at : at + size]):
            multiwords[at] = Multiword(size, "".join(forms[at : at + size]))
    return Sentence(sentence.tree, sentence.order, forms, spaces, multiwords)


def write_sentence(sentence: Sentence, sent_id: str, score: float | None = None) -> str:
    """The sentence with its words renumbered in their new order, under the input's own heads."""
    source = sentence.tree.source
    comments = source.comments if source else ()
    lines = [line for line in comments if comment_key(line) not in _STALE_COMMENTS]
    lines += [f"# sent_id = {sent_id}", f"# text = {' '.join(sentence.text.splitlines()).strip()}"]
    if score is not None:
        lines.append(f"# score = {score:.4f}")
    lines += ["\t".join(row) for row in _rows(sentence)]
    return "\n".join(lines) + "\n\n"


def write_placeholder(sent_id: str, reason: str) -> str:
    """A valid one-word sentence, to keep output lined up with input where one was skipped."""
    row = "\t".join(["1", "_", "_", "X", "_", "_", "0", "root", "_", "_"])
    return f"# sent_id = {sent_id}\n# skipped = {reason}\n# text = _\n{row}\n\n"


def _rows(sentence: Sentence) -> Iterator[Row]:
    tree = sentence.tree
    new_id = {tree.words[i].id: at for at, i in enumerate(sentence.order, 1)} | {0: 0}
    glued = [[] if space else ["SpaceAfter=No"] for space in sentence.spaces[:-1]] + [[]]
    split = {word.head for word in tree.words if word.deprel == GOESWITH}
    token_end = 0
    for at, i in enumerate(sentence.order):
        if multiword := sentence.multiwords.get(at):
            token_end = at + multiword.size
            spacing = "|".join(glued[token_end - 1]) or UNKNOWN
            yield [f"{at + 1}-{token_end}", multiword.text, *[UNKNOWN] * 7, spacing]
        word = tree.words[i]
        given = tree.source.misc[i] if tree.source and tree.source.misc else UNKNOWN
        misc = [
            item
            for item in given.split("|")
            if item != UNKNOWN and item.partition("=")[0] not in _STALE_MISC
        ]
        if at >= token_end:
            misc += glued[at]
        # The form that is written is the standard one, unless the word is still in pieces.
        features = parse_feats(word.feats)
        if word.id not in split:
            features.pop("Typo", None)
        lemma, feats = UNKNOWN if word.deprel == GOESWITH else word.lemma, join_feats(features)
        head = UNKNOWN if word.head is None else str(new_id[word.head])
        columns = [lemma, word.upos, word.xpos, feats, head, word.deprel, UNKNOWN]
        yield [str(at + 1), sentence.forms[at], *columns, "|".join(misc) or UNKNOWN]
