"""Cutting an English treebank down to the 2011 shared task's tags. Its arcs stay as they are."""

from dataclasses import replace

from treesay.core.errors import InputError
from treesay.core.tree import UNKNOWN, Sentence, Word
from treesay.schemes.penn import UPOS

_COARSE = {
    "VBP": ("VB", "tense=pres"),
    "VBZ": ("VB", "tense=pres"),
    "VBD": ("VB", "tense=past"),
    "VBG": ("VB", "partic=pres"),
    "VBN": ("VB", "partic=past"),
    "NN": ("NN", "num=sg"),
    "NNS": ("NN", "num=pl"),
    "NNP": ("NNP", "num=sg"),
    "NNPS": ("NNP", "num=pl"),
}


def in_2011_style(sentence: Sentence) -> Sentence:
    tree = sentence.tree
    for i, word in enumerate(tree.words):
        if word.xpos not in UPOS:
            fault = f"XPOS {word.xpos!r} is not a Penn Treebank tag"
            raise InputError(tree.place(i), fault, "use the 2011 style with English only")
    return replace(sentence, tree=replace(tree, words=list(map(_cut_down, tree.words))))


def _cut_down(word: Word) -> Word:
    pos, attributes = _COARSE.get(word.xpos, (word.xpos, UNKNOWN))
    return word._replace(upos=UPOS[pos], xpos=pos, feats=attributes)
