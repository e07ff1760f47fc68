"""UniMorph tables: lemma, form and tags, separated by tabs."""

from collections.abc import Iterator

from treesay.errors import InputError
from treesay.formats.lines import File, display_name, read_lines


def read_unimorph(file: File) -> Iterator[tuple[str, str, str]]:
    """(lemma, form, tags) for each row. Columns after the third, such as segments, are ignored."""
    rows = 0
    for number, line in read_lines(file):
        if not line.strip() or (line.startswith("#") and "\t" not in line):
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        if not 3 <= len(cells) < 10 or "" in cells[:3]:
            fault = f"expected a lemma, a form and tags, found {line[:40]!r}"
            raise InputError(f"{display_name(file)}:{number}", fault, "separate them with tabs")
        rows += 1
        yield cells[0], cells[1], ";".join(sorted(cells[2].upper().split(";")))
    if not rows:
        raise InputError(display_name(file), "the lexicon is empty", "give a UniMorph table")
