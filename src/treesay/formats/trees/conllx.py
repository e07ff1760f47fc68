"""CoNLL-X (2006 and 2007) and CoNLL-2009, as rows of CoNLL-U.

    X     ID FORM LEMMA CPOSTAG POSTAG FEATS HEAD DEPREL PHEAD PDEPREL
    2009  ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL FILLPRED PRED APRED...

A column that starts with P stands in where the one that it repeats is `_`.
"""

from collections.abc import Sequence

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN
from treesay.core.ud import join_feats, parse_feats
from treesay.formats.trees import labels
from treesay.formats.trees.blocks import Block
from treesay.formats.trees.rows import (
    DEPREL,
    DEPS,
    FEATS,
    FORM,
    HEAD,
    ID,
    LEMMA,
    MISC,
    UPOS,
    XPOS,
    Row,
    Table,
    fitted,
    split_cells,
    split_rows,
)
from treesay.schemes import penn

_BARE_VALUES = {
    "Number": {"sg": "Sing", "sing": "Sing", "pl": "Plur", "plur": "Plur"},
    "Person": {person: person for person in "123"},
    "Tense": {"past": "Past", "pres": "Pres", "fut": "Fut"},
    "Gender": {"masc": "Masc", "fem": "Fem", "neut": "Neut"},
    "Case": {"nom": "Nom", "acc": "Acc", "dat": "Dat", "gen": "Gen"},
}
_BARE = {bare: (name, v) for name, values in _BARE_VALUES.items() for bare, v in values.items()}
_ONLY_2008 = {"SBJ", "P", "PMOD", "VC", "ADV", "PRD", "COORD", "TMP", "LOC", "NAME", "IM", "SUB"}
_ALSO_2008 = {"ROOT", "NMOD", "AMOD", "OBJ", "DEP"}
_UPOS_BY_RELATION = {
    ("VERB", "aux"): "AUX",
    ("VERB", "cop"): "AUX",
    ("ADP", "mark"): "SCONJ",
    ("DET", "nsubj"): "PRON",
}
_COARSE_FEATURES = {"MD": "VerbForm=Fin", "JJR": "Degree=Cmp", "JJS": "Degree=Sup"}


def read_table(block: Block, of_2009: bool) -> Table:
    """The sentence in CoNLL-U's columns, with named features."""
    table = split_rows(block, _row_of_2009 if of_2009 else _row_of_x)
    _modernise(table.rows)
    return table


def is_2009(cells: Row) -> bool:
    heads = cells[8:10]
    return len(cells) >= 12 and all(head.isdecimal() or head == UNKNOWN for head in heads)


def is_x(rows: Sequence[Row], has_comments: bool) -> bool:
    """Whether a sentence is CoNLL-X: it has a PHEAD, bare features, or tags that are not UD's."""
    rows = [row for row in rows if len(row) in (8, 10)]
    if any(row[HEAD].isdecimal() and "".join(row[DEPS:MISC]).isdecimal() for row in rows):
        return True
    if has_comments or any("=" in row[-1] or ":" in "".join(row[DEPS:MISC]) for row in rows):
        return False
    tags = [row[UPOS].upper() for row in rows if row[UPOS] != UNKNOWN and row[HEAD].isdecimal()]
    foreign = sum(tag not in labels.UD_TAGS and tag != "SPACE" for tag in tags)
    feats = [row[FEATS] for row in rows if row[FEATS] != UNKNOWN and row[HEAD].isdecimal()]
    is_bare = len(feats) > 1 and not any("=" in cell for cell in feats)
    return is_bare or 2 * foreign > len(tags) or "." in tags


def _row_of_x(text: str) -> Row:
    """A line of CoNLL-X as a row. Parsers may leave the last two columns out."""
    cells = fitted(text, 10) or fitted(text, 8)
    if cells is None:
        fault = f"expected CoNLL-X's 10 columns, found {sum(map(bool, split_cells(text)))}"
        raise TreeError("", fault, "put a tab between columns and _ in the empty ones")
    row, (head, deprel) = cells[:DEPS], cells[DEPS:] or (UNKNOWN, UNKNOWN)
    if "=" in deprel or ":" in head:
        return cells  # These are CoNLL-U's DEPS and MISC, in a file that has tags of its own.
    if row[HEAD] == UNKNOWN:
        row[HEAD], row[DEPREL] = head, _either(deprel, row[DEPREL])
    return [*row, UNKNOWN, UNKNOWN]


def _row_of_2009(text: str) -> Row:
    given = split_cells(text)
    cells = [cell for cell in given if cell]
    if not is_2009(cells):
        cells = [cell or UNKNOWN for cell in given]
    if not is_2009(cells) or cells[10].isdecimal():
        fault = "expected CoNLL-2009's 12 or more columns, with HEAD and PHEAD in 9 and 10"
        raise TreeError("", fault, "put a tab between columns and _ in the empty ones")
    lemma, tag, feats, head, deprel = (_either(*cells[at : at + 2]) for at in range(2, 12, 2))
    fine = UNKNOWN if tag.upper() in labels.UD_TAGS else tag
    return [cells[ID], cells[FORM], lemma, tag, fine, feats, head, deprel, UNKNOWN, UNKNOWN]


def _either(first: str, second: str) -> str:
    return second if first == UNKNOWN else first


def _modernise(rows: Sequence[Row]) -> None:
    """Name the features; and for English, give Penn's tags their meaning in UD."""
    tags = [_either(row[XPOS], row[UPOS]).upper() for row in rows]
    is_english = all(tag in penn.UPOS for tag in tags)
    for row, tag in zip(rows, tags, strict=True):
        row[FEATS] = _named(row[FEATS], is_english)
        if is_english:
            _from_penn(row, tag)
    relations = {row[DEPREL] for row in rows}
    if is_english and (relations <= _ALSO_2008 or _ONLY_2008 & set(map(str.upper, relations))):
        for row in rows:
            # The 2011 task's name for the root is how the realiser knows this scheme.
            row[DEPREL] = "SROOT" if row[HEAD] == "0" else row[DEPREL].upper()


def _named(cell: str, is_english: bool) -> str:
    """The cell as Name=Value pairs. A bare value that is not well known is a feature of its own."""
    features: dict[str, str] = {}
    for item in cell.split("|") if cell != UNKNOWN else ():
        name, equals, value = item.partition("=")
        if not equals:
            name, value = _BARE.get(item.lower(), (item, "Yes"))
        elif name in ("num", "partic") and not is_english:
            name = "Number" if name == "num" else "Participle"  # Not the 2011 task's.
        if name:
            features[name] = f"{features[name]},{value}" if name in features else value
    return join_feats(features)


def _from_penn(row: Row, tag: str) -> None:
    for column in (FORM, LEMMA):
        row[column] = penn.BRACKETS.get(row[column].upper(), row[column])
    if row[UPOS].upper() in labels.UD_TAGS and row[UPOS].upper() != tag:
        is_described = row[FEATS] != UNKNOWN
    else:
        upos, relation = penn.UPOS[tag], row[DEPREL].lower().partition(":")[0]
        row[UPOS], is_described = _UPOS_BY_RELATION.get((upos, relation), upos), False
    row[XPOS] = tag
    if not is_described:
        implied = parse_feats(penn.FEATURES.get(tag) or _COARSE_FEATURES.get(tag, UNKNOWN))
        if tag == "PRP":
            implied["Case"] = "Nom" if row[DEPREL].lower().startswith(("sbj", "nsubj")) else "Acc"
        given = dict(labels.feature(*pair) for pair in parse_feats(row[FEATS]).items())
        row[FEATS] = join_feats(implied | given)
