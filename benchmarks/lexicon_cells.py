"""How many of a lexicon's cells a model gives as listed, for the commonest lemmas of a text.

    python benchmarks/lexicon_cells.py MODEL --lexicon TABLE... --text CORPUS... [--lemmas 2000]

A lemma's count is that of its forms in the text. A cell is a lemma, a UPOS and features, and it
is right if `inflect` gives any form that the tables list for it, with a separable particle joined
or not. A cell with no gender may have any. UniMorph's tags are read by the conventions of the
model's language.
"""

import argparse
from collections import Counter, defaultdict

import treesay
from treesay.core.ud import parse_feats
from treesay.formats.resources.lexicons import read_lexicon
from treesay.formats.resources.raw_text import read_text
from treesay.inflect.full_lexicon import INFLECTED

Cells = dict[tuple[str, str], dict[str, set[str]]]


def read_cells(files: list[str], model: treesay.Realiser) -> Cells:
    cells: Cells = defaultdict(lambda: defaultdict(set))
    for file in files:
        for lemma, form, *tags in read_lexicon(file):
            upos, feats = tags if len(tags) == 2 else model.conventions.from_unimorph(tags[0])
            if upos in INFLECTED:
                cells[lemma, upos][feats] |= {form, "".join(form.split()[::-1])}
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model")
    parser.add_argument("--lexicon", nargs="+", required=True)
    parser.add_argument("--text", nargs="+", required=True)
    parser.add_argument("--lemmas", type=int, default=2000)
    arguments = parser.parse_args()
    model = treesay.load(arguments.model)
    cells = read_cells(arguments.lexicon, model)
    counts = Counter(word for file in arguments.text for line in read_text(file) for word in line)
    uses = Counter(
        {
            key: sum(counts[form] for form in set().union(*own.values()))
            for key, own in cells.items()
        }
    )
    total, respelled, wrong = 0, 0, []
    for (lemma, upos), _ in uses.most_common(arguments.lemmas):
        for feats, listed in cells[lemma, upos].items():
            features = {name: value.split(",")[0] for name, value in parse_feats(feats).items()}
            total += 1
            for other, forms in cells[lemma, upos].items():  # Another table may add the gender.
                if {k: v for k, v in parse_feats(other).items() if k != "Gender"} == features:
                    listed = listed | forms
            if (form := model.inflect(lemma, upos, **features)) not in listed:
                respelled += form.casefold() in {other.casefold() for other in listed}
                wrong.append(f"{lemma} {upos} {feats}: {form}, not {' or '.join(sorted(listed))}")
    print(*wrong[:: 1 + len(wrong) // 30], sep="\n")
    print(f"{100 - 100 * len(wrong) / total:.2f}% of {total:,} cells")
    print(f"{100 - 100 * (len(wrong) - respelled) / total:.2f}% if ß is ss, and case is ignored")


if __name__ == "__main__":
    main()
