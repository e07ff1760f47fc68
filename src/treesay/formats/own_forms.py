"""A user's own forms: lemma, UPOS, features and form, separated by tabs."""

from treesay.errors import InputError
from treesay.formats import letter_case
from treesay.formats.columns import split_feats
from treesay.formats.lines import File
from treesay.formats.tables import not_a_row, read_table
from treesay.tree import UNKNOWN

_COLUMNS = (("lemma",), ("upos", "pos", "tag"), ("features", "feats"), ("form",))


def read_own_forms(file: File) -> dict[tuple[str, str, str], str]:
    forms: dict[tuple[str, str, str], str] = {}
    for place, text, cells in read_table(file, _COLUMNS, _is_row):
        if len(cells) != 4 or "" in cells:
            remedy = "separate them with tabs, and put _ for no features"
            raise not_a_row(place, text, "a lemma, UPOS, features and a form", remedy)
        lemma, upos, feats, form = cells
        try:
            key = lemma, letter_case.upos(upos), split_feats(feats)[0]
        except InputError as error:
            raise InputError(place, error.fault, error.remedy) from None
        if forms.setdefault(key, form) != form:
            raise InputError(place, f"{lemma} has two forms for the same features", "keep one")
    return forms


def _is_row(cells: list[str]) -> bool:
    is_tagged = len(cells) == 4 and cells[1].upper() in letter_case.UD_TAGS
    return is_tagged and (cells[2] == UNKNOWN or "=" in cells[2])
