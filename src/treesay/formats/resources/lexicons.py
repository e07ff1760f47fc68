"""Tables of inflected forms: UniMorph's (lemma, form, tags) and a user's own.

A user's table has the columns lemma, UPOS, features and form.
"""

import re
from collections.abc import Iterator

from treesay.core.errors import InputError
from treesay.core.tree import UNKNOWN
from treesay.formats.text.lines import File, display_name
from treesay.formats.text.tables import not_a_row, read_table
from treesay.formats.trees import labels
from treesay.formats.trees.labels import split_feats

_COLUMNS = (
    ("lemma", "lemmas"),
    ("form", "forms", "word", "wordform", "inflected", "inflection", "inflected form"),
    ("tags", "tag", "features", "feats", "msd"),
)
_TAGS = re.compile(r"(?:N|V|ADJ|ADV|PROPN|PRO|DET|ART|NUM|AUX|ADP|PART)(?:[.;]\S*)?", re.IGNORECASE)


def read_unimorph(file: File, encoding: str | None = None) -> Iterator[tuple[str, str, str]]:
    """(lemma, form, tags) for each row. Columns after the third, such as segments, are ignored."""
    rows = 0
    for place, text, cells in read_table(file, _COLUMNS, _is_row, encoding):
        if not 3 <= len(cells) < 10 or "" in cells[:3]:
            raise not_a_row(place, text, "a lemma, a form and tags", "separate them with tabs")
        rows += 1
        tags = filter(None, map(str.strip, cells[2].upper().split(";")))
        yield cells[0], cells[1], ";".join(sorted(tags))
    if not rows:
        raise InputError(display_name(file), "the lexicon is empty", "give a UniMorph table")


def _is_row(cells: list[str]) -> bool:
    """Tags in any order have a part of speech among them, and no word has their semicolons."""
    if len(cells) < 3 or ";" in cells[0] + cells[1] or not all(cells[:2]):
        return False
    return " " not in cells[2] and any(map(_TAGS.fullmatch, cells[2].split(";")))


_OWN_COLUMNS = (("lemma",), ("upos", "pos", "tag"), ("features", "feats"), ("form",))


def read_own_forms(file: File, encoding: str | None = None) -> dict[tuple[str, str, str], str]:
    forms: dict[tuple[str, str, str], str] = {}
    for place, text, cells in read_table(file, _OWN_COLUMNS, _is_own_row, encoding):
        if len(cells) != 4 or "" in cells:
            remedy = "separate them with tabs, and put _ for no features"
            raise not_a_row(place, text, "a lemma, UPOS, features and a form", remedy)
        lemma, upos, feats, form = cells
        try:
            key = lemma, labels.upos(upos), split_feats(feats)[0]
        except InputError as error:
            raise InputError(place, error.fault, error.remedy) from None
        if forms.setdefault(key, form) != form:
            raise InputError(place, f"{lemma} has two forms for the same features", "keep one")
    return forms


def _is_own_row(cells: list[str]) -> bool:
    is_tagged = len(cells) == 4 and cells[1].upper() in labels.UD_TAGS
    return is_tagged and (cells[2] == UNKNOWN or "=" in cells[2])
