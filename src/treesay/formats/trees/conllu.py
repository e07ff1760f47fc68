"""Reading CoNLL-U, and the layout of the 2018-2020 shared tasks, which swaps lemma and form."""

import sys
from collections.abc import Iterable
from functools import lru_cache

from treesay.core.errors import TreeError
from treesay.core.tree import (
    UNKNOWN,
    Constraints,
    Multiword,
    Sentence,
    Source,
    Tree,
    Word,
    new_constraints,
    new_source,
    read_tree,
)
from treesay.core.ud import parse_feats
from treesay.formats.limits import MAX_WORD, MAX_WORDS, check_word
from treesay.formats.text import cleaned
from treesay.formats.trees import labels
from treesay.formats.trees._scanner import Scanner
from treesay.formats.trees.blocks import Block
from treesay.formats.trees.labels import misc_constraints, split_feats, standard_misc
from treesay.formats.trees.rows import FEATS, FORM, ID, LEMMA, MISC, Row, Table
from treesay.schemes import penn


def parse_tree(table: Table, is_swapped: bool = False) -> Tree:
    """The unordered tree. A form is read only where the lemma is `_`, and is then pinned."""
    words = []
    hints: dict[int, int] = {}
    pins: dict[int, str] = {}
    for i, row in enumerate(table.rows):
        number, form, lemma, upos, xpos, given, parent, deprel, _, misc = row
        word_id = int(number)
        if is_swapped:
            lemma, form = form, lemma
        if lemma == UNKNOWN:
            lemma = pins[word_id] = form
        try:
            head = _head(parent)
            feats, hint = split_feats(given)
            if misc != UNKNOWN:
                hint, pin = misc_constraints(misc, hint)
                if pin is not None:
                    pins[word_id] = pin
            if len(lemma) > MAX_WORD:
                check_word("", lemma)
        except TreeError as error:
            raise TreeError(table.place(i), error.fault, error.remedy) from None
        if hint is not None:
            hints[word_id] = hint
        words.append(Word(word_id, lemma, upos, xpos, feats, head, deprel))
    words = labels.standard(words, [row[FEATS] for row in table.rows])
    source = Source(table.name, table.lines, table.comments, [row[MISC] for row in table.rows])
    return Tree(words, Constraints(hints, pins), comment(table.comments, "sent_id"), source)


@lru_cache(maxsize=1 << 10)
def _head(cell: str) -> int | None:
    if cell == UNKNOWN:
        return None
    if not labels.INTEGER.fullmatch(cell):
        fault = f"head {cell[:20]!r} is not a number"
        raise TreeError("", fault, "use a word's id, or 0 for the root")
    return int(cell)


def parse_sentence(table: Table) -> Sentence:
    """The sentence as the treebank has it, for training and evaluation."""
    forms = _forms(table, FORM)
    ids = [int(row[ID]) for row in table.rows]
    order = sorted(range(len(ids)), key=ids.__getitem__)
    rows = [table.rows[i] for i in order]
    position = {ids[i]: at for at, i in enumerate(order)} if table.ranges else {}
    # The MISC cells of the tokens that start and that end at each word.
    starting, ending = [row[MISC] for row in rows], [row[MISC] for row in rows]
    multiwords = {}
    for first, last, row in table.ranges:
        if first not in position or last not in position or last < first:
            fault = f"range {row[ID]} does not match the sentence's words"
            raise TreeError(table.place(0), fault, "correct or remove it")
        check_word(table.place(order[position[first]]), row[FORM])
        starting[position[first]] = ending[position[last]] = row[MISC]
        if gap := parse_feats(row[MISC]).get("SpacesAfter"):
            # A tree keeps only its words' cells, so the token's last word carries this.
            cells = rows[position[last]]
            cells[MISC] = f"{cells[MISC]}|SpacesAfter={gap}".removeprefix("_|")
        if last > first:
            multiwords[position[first]] = Multiword(position[last] - position[first] + 1, row[FORM])
    spaces = list(map(_space_after, ending, [*starting[1:], UNKNOWN]))
    return Sentence(parse_tree(table), order, [forms[i] for i in order], spaces, multiwords)


def _forms(table: Table, column: int) -> list[str]:
    forms = [row[column] for row in table.rows]
    if max(map(len, forms)) > MAX_WORD:
        for at, form in enumerate(forms):
            check_word(table.place(at), form)
    return forms


def _space_after(misc: str, following: str) -> bool:
    """Whether a space follows a token, by its MISC cell, or by Stanza's offsets and the next's."""
    if misc == UNKNOWN:
        return True
    if "end_char=" in misc and "SpacesAfter=" not in misc:
        end = parse_feats(misc).get("end_char")
        if end and end == parse_feats(following).get("start_char"):
            return False
    return "SpaceAfter=No" not in misc.split("|")


def has_original_ids(rows: Iterable[Row]) -> bool:
    return any("original_id=" in row[FEATS].lower() for row in rows)


def has_forms(sentence: Sentence) -> bool:
    """Whether its forms are more than `_`, unless its lemmas are no more either."""
    return set(sentence.forms) != {UNKNOWN} or all(w.lemma == UNKNOWN for w in sentence.tree.words)


def parse_sr_sentence(table: Table) -> Sentence:
    """A shared task's training sentence, in the order that `original_id` gives, with no spacing."""
    positions = []
    for i, row in enumerate(table.rows):
        given = parse_feats(row[FEATS].lower()).get("original_id", "")
        if not given.isdecimal() or len(given) > 9:
            fault = "the word has no original_id, so the sentence's order is unknown"
            raise TreeError(table.place(i), fault, "give each word one")
        positions.append(int(given))
    order = sorted(range(len(positions)), key=positions.__getitem__)
    written = _forms(table, LEMMA)
    forms = [written[i] for i in order]
    return Sentence(parse_tree(table, is_swapped=True), order, forms, [True] * len(order))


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


def comment(comments: Iterable[str], key: str) -> str | None:
    """The value of the first `# key = value` line."""
    for line in comments:
        if comment_key(line) == key:
            return line.partition("=")[2].strip()
    return None


def source_text(tree: Tree) -> str | None:
    """The sentence that the tree's source gives for it, if any."""
    return comment(tree.source.comments, "text") if tree.source else None


def comment_key(line: str) -> str:
    return line[1:].partition("=")[0].strip().lower()


def scan_tree(block: Block, is_swapped: bool) -> Tree | None:
    """The tree of a block that needs no repair, by the compiled fast path, or else None.

    It is what `split_rows` and `parse_tree` would give. Each distinct cell is read once, by one of
    the functions below, which gives None if the rest of the sentence has a say.
    """
    name, first, text, columns = block
    if columns:
        return None
    found = _SCANNER.scan(text if text.isascii() else cleaned(name, first, text), first, is_swapped)
    if found is None:
        return None
    words, hints, pins, lines, comments, misc = found
    if comments and "\t" in "".join(comments):  # It may be a row.
        return None
    tree_id = comment(comments, "sent_id") if comments else None
    constraints = new_constraints(hints, pins, (), False, False)
    return read_tree(words, constraints, tree_id, new_source(name, lines, comments, misc))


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
    return sys.intern(labels.upos(upos)), sys.intern(xpos), sys.intern(feats), hint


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
