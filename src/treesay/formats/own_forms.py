"""A user's own forms: lemma, UPOS, features and form, separated by tabs."""

from treesay.errors import InputError
from treesay.formats.lines import File, display_name, read_lines


def read_own_forms(file: File) -> dict[tuple[str, str, str], str]:
    forms: dict[tuple[str, str, str], str] = {}
    for number, line in read_lines(file):
        if not line.strip() or (line.startswith("#") and "\t" not in line):
            continue
        place = f"{display_name(file)}:{number}"
        cells = [cell.strip() for cell in line.rstrip("\t").split("\t")]
        if len(cells) != 4 or "" in cells:
            fault = f"expected a lemma, UPOS, features and a form, found {line[:40]!r}"
            raise InputError(place, fault, "separate them with tabs, and put _ for no features")
        lemma, upos, feats, form = cells
        if forms.setdefault((lemma, upos, feats), form) != form:
            raise InputError(place, f"{lemma} has two forms for the same features", "keep one")
    return forms
