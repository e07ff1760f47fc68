"""Tables of inflected forms: UniMorph's, those with UD features, and a user's own.

Their columns are lemma, form and tags; lemma, form, UPOS and features; and lemma, UPOS, features
and form.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from treesay.core.errors import InputError
from treesay.core.tree import UNKNOWN
from treesay.formats.text import File
from treesay.formats.text.lines import display_name
from treesay.formats.text.tables import not_a_row, read_table
from treesay.formats.trees import labels
from treesay.formats.trees.labels import split_feats

_COLUMNS = (
    ("lemma", "lemmas"),
    ("form", "forms", "word", "wordform", "inflected", "inflection", "inflected form"),
    ("tags", "tag", "features", "feats", "msd"),
)
_TAGS = re.compile(r"(?:N|V|ADJ|ADV|PROPN|PRO|DET|ART|NUM|AUX|ADP|PART)(?:[.;]\S*)?", re.IGNORECASE)
_UD_COLUMNS = (*_COLUMNS[:2], ("upos", "pos"), ("features", "feats"))
_Row = tuple[str, str, list[str]]


def read_lexicon(file: File, encoding: str | None = None) -> Iterator[tuple[str, ...]]:
    """A UniMorph table's (lemma, form, tags), or a UD table's (lemma, form, UPOS, features).

    The first row says which it is. UniMorph's columns after the third are ignored.
    """
    rows = read_table(file, _COLUMNS, _is_row, encoding, wider=(_UD_COLUMNS, _is_ud_row))
    if (first := next(rows, None)) is None:
        raise InputError(display_name(file), "the lexicon is empty", "give a table of forms")
    return map(_ud_row if _is_ud_row(first[2]) else _unimorph_row, chain([first], rows))


def _unimorph_row(row: _Row) -> tuple[str, str, str]:
    place, text, cells = row
    if not 3 <= len(cells) < 10 or "" in cells[:3]:
        raise not_a_row(place, text, "a lemma, a form and tags", "separate them with tabs")
    if ";" in cells[0] and _is_row(cells[2::-1]):
        raise not_a_row(place, text, "a lemma, a form and tags", "name the columns in a header")
    tags = filter(None, map(str.strip, cells[2].upper().split(";")))
    return cells[0], cells[1], ";".join(sorted(tags))


def _ud_row(row: _Row) -> tuple[str, str, str, str]:
    place, text, cells = row
    if not _is_ud_row(cells):
        remedy = "separate them with tabs, and put _ for no features"
        raise not_a_row(place, text, "a lemma, a form, UPOS and features", remedy)
    try:
        return cells[0], cells[1], *_ud_labels(cells[2], cells[3])
    except InputError as error:
        raise InputError(place, error.fault, error.remedy) from None


@lru_cache(maxsize=1 << 10)
def _ud_labels(upos: str, feats: str) -> tuple[str, str]:
    return labels.upos(upos), split_feats(feats)[0]


def _is_ud_row(cells: list[str]) -> bool:
    is_tagged = len(cells) >= 4 and all(cells[:2]) and cells[2].upper() in labels.UD_TAGS
    return is_tagged and (cells[3] == UNKNOWN or "=" in cells[3])


def _is_row(cells: list[str]) -> bool:
    """Tags in any order have a part of speech among them, and no word has their semicolons."""
    if len(cells) < 3 or ";" in cells[0] + cells[1] or not all(cells[:2]):
        return False
    return " " not in cells[2] and any(map(_TAGS.fullmatch, cells[2].split(";")))


_OWN_COLUMNS = (("lemma",), ("upos", "pos", "tag"), ("features", "feats"), ("form",))


def read_own_forms(
    file: File, encoding: str | None = None
) -> dict[tuple[str, str, str], tuple[str, str]]:
    """For each lemma, UPOS and features, the form and the place of its row."""
    forms: dict[tuple[str, str, str], tuple[str, str]] = {}
    for place, text, cells in read_table(file, _OWN_COLUMNS, _is_own_row, encoding):
        if len(cells) != 4 or "" in cells:
            remedy = "separate them with tabs, and put _ for no features"
            raise not_a_row(place, text, "a lemma, UPOS, features and a form", remedy)
        lemma, upos, feats, form = cells
        try:
            key = lemma, *_ud_labels(upos, feats)
        except InputError as error:
            raise InputError(place, error.fault, error.remedy) from None
        if forms.setdefault(key, (form, place))[0] != form:
            raise InputError(place, f"{lemma} has two forms for the same features", "keep one")
    return forms


def _is_own_row(cells: list[str]) -> bool:
    is_tagged = len(cells) == 4 and cells[1].upper() in labels.UD_TAGS
    return is_tagged and (cells[2] == UNKNOWN or "=" in cells[2])
