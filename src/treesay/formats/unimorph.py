"""UniMorph tables: lemma, form and tags, separated by tabs."""

import re
from collections.abc import Iterator

from treesay.errors import InputError
from treesay.formats.lines import File, display_name
from treesay.formats.tables import not_a_row, read_table

_COLUMNS = (
    ("lemma", "lemmas"),
    ("form", "forms", "word", "wordform", "inflected", "inflection", "inflected form"),
    ("tags", "tag", "features", "feats", "msd"),
)
_TAGS = re.compile(r"(?:N|V|ADJ|ADV|PROPN|PRO|DET|ART|NUM|AUX|ADP|PART)(?:[.;]\S*)?", re.IGNORECASE)


def read_unimorph(file: File) -> Iterator[tuple[str, str, str]]:
    """(lemma, form, tags) for each row. Columns after the third, such as segments, are ignored."""
    rows = 0
    for place, text, cells in read_table(file, _COLUMNS, _is_row):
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
