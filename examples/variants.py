"""Plural and past-tense variants of parsed sentences.

python examples/variants.py examples/parsed.conllu
"""

import sys

import treesay
from treesay.compose import Draft, read_drafts


def plural(draft: Draft) -> Draft:
    for word in draft.words:
        if word.deprel.startswith("nsubj") and word.upos == "NOUN":
            draft = draft.change(word, Number="Plur")
    return draft


def in_tense(draft: Draft, tense: str) -> Draft:
    for word in draft.words:
        if "Tense=Pres" in word.feats and "VerbForm=Fin" in word.feats:
            draft = draft.change(word, Tense=tense)
    return draft


def main(file: str, model: str = "en", past: str = "Past") -> None:
    realiser = treesay.load(model)
    for draft in read_drafts(file):
        print(*map(realiser.say, [draft, plural(draft), in_tense(draft, past)]), "", sep="\n")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
