"""LemmInflect's forms as a lexicon with UD's features, for `train-ranker --lexicon`.

python -m treesay.lang.en.form_table > forms.tsv
"""

import sys
from collections.abc import Iterator

from treesay.lang.en.lexicons import read_inflection_table

_CELLS = {
    "noun": ("NOUN", ["Number=Sing", "Number=Plur"]),
    "verb": (
        "VERB",
        ["VerbForm=Inf", "Tense=Past", "VerbForm=Part", "VerbForm=Ger", "Number=Sing|Person=3"],
    ),
    "adj": ("ADJ", ["Degree=Pos", "Degree=Cmp", "Degree=Sup"]),
    "adv": ("ADV", ["Degree=Pos", "Degree=Cmp", "Degree=Sup"]),
}


def rows() -> Iterator[tuple[str, str, str, str]]:
    """Each lemma with a form, its UPOS and its features."""
    for lemma, kind, *cells in read_inflection_table():
        upos, features = _CELLS[kind]
        if not lemma.islower():
            yield lemma, lemma, "PROPN" if kind == "noun" else upos, features[0]
            continue
        if kind == "verb":
            cells[1] = cells[1] or cells[0]
        for feats, cell in zip(features, [lemma, *cells], strict=False):
            first, *others = cell.split("/")
            # The table also lists a bare noun among its plurals, as a mass noun.
            for form in filter(None, [first, *(form for form in others if form != lemma)]):
                yield lemma, form, upos, feats


if __name__ == "__main__":
    sys.stdout.writelines("\t".join(row) + "\n" for row in rows())
