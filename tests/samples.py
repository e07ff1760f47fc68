"""A small file for each reader, with a function that gives all that was read of it."""

import json
from collections.abc import Callable
from typing import NamedTuple

from notation import rows

import treesay
from treesay.formats.resources import arpa
from treesay.formats.resources.lexicons import read_lexicon, read_own_forms
from treesay.formats.resources.parser_rules import read_rules
from treesay.formats.resources.penn_brackets import read_brackets
from treesay.formats.resources.raw_text import read_text
from treesay.formats.resources.tagged import read_tagged
from treesay.formats.trees.gold import read_gold, read_ordered, read_reference_lines
from treesay.formats.trees.reader import read_unparsed


class Sample(NamedTuple):
    text: str
    read: Callable


def trees(path, format=None):
    return [(t.id, t.words, t.constraints) for t in treesay.read(path, format)]


def read_leniently(path, format=None):
    return (item.parse() for item in read_unparsed(path, format))


def sentences(found):
    found = list(found)
    for error in (item for item in found if isinstance(item, Exception)):
        raise error
    return [(s.tree.words, s.forms, s.text) for s in found]


def own_forms(path):
    return {key: form for key, (form, _) in read_own_forms(path).items()}


def sets(path):
    return [(list(s.texts), s.reference) for s in treesay.read_sets(path)]


TREEBANK = rows(
    "# sent_id = one",
    "# text = Cafés don't shut.",
    "1 Cafés café NOUN NNS Number=Plur 4 nsubj",
    "2-3 don't",
    "2 do do AUX VBP Mood=Ind|Tense=Pres|VerbForm=Fin 4 aux",
    "3 n't not PART RB _ 4 advmod _ pin=n't",
    "4 shut shut VERB VB VerbForm=Inf 0 root _ SpaceAfter=No",
    "4.1 shut",
    "5 . . PUNCT . _ 4 punct _ lin=+1",
) + rows(
    "# sent_id = two",
    "1 Owls owl NOUN NNS Number=Plur 2 nsubj",
    "2 hoot hoot VERB VBP Tense=Pres 0 root",
)
SHARED_TASK = 2 * rows(
    "1 shut shut VERB VBD Tense=Past|original_id=2 0 root",
    "2 café Cafés NOUN NNS Number=Plur|lin=-1|original_id=1 1 nsubj",
)
CONLL_X = 2 * rows(
    "1 The the DT DT _ 2 NMOD 2 NMOD",
    "2 cafés café NN NNS _ 3 SBJ 3 SBJ",
    "3 were be VB VBD _ 0 ROOT 0 ROOT",
    "4 waiting wait VB VBG _ 3 VC 3 VC",
    "5 for for IN IN _ 4 ADV 4 ADV",
    "6 owls owl NN NNS _ 5 PMOD 5 PMOD",
    "7 . . . . _ 3 P 3 P",
)
CONLL_2009 = 2 * (
    "1 The the the DT DT _ _ 2 2 NMOD NMOD _ _ _\n"
    "2 cafés _ café NNS NN _ _ 3 4 SBJ OBJ _ _ A0\n"
    "3 were be be _ VBD _ _ _ 0 _ ROOT _ _ _\n"
    "4 waiting wait waiting VBG VBG _ _ 3 3 VC VC Y wait.01 _\n"
    "5 for for for IN IN _ _ 4 4 ADV ADV _ _ A1\n"
    "6 owls owl owl NNS NNS _ _ 5 5 PMOD PMOD _ _ _\n"
    "7 . . . . . _ _ 3 3 P P _ _ _\n\n"
).replace(" ", "\t")
PLUS = (
    "# global.columns = FORM HEAD ID LEMMA UPOS DEPREL MY:NOTE\n"
    "Cafés\t2\t1\tcafé\tNOUN\tnsubj\t*\nshut\t0\t2\tshut\tVERB\troot\t*\n\n"
    "#\t0\t1\t#\tSYM\troot\t*\n\n"
)
TASK_2011 = 2 * (
    "sentId=1\nSROOT\t1\t0\tshut\tCPOS=VB\ttense=past\n\tSBJ\t2\t1\tcafé\tCPOS=NN\tnum=pl\n"
    "Cafés shut\n"
)
CAFE = {"lemma": "café", "upos": "NOUN", "feats": {"Number": "Plur"}, "deprel": "nsubj", "lin": -1}
SHUT = {"id": 1, "lemma": "shut", "upos": "VERB", "text": "Cafés shut", "children": [CAFE]}
SET = {"id": 1, "candidates": ["Cafés shut.", {"text": "Shut cafés."}], "reference": "Cafés shut."}
XML = """<?xml version="1.0" encoding="UTF-8"?>
<nbest>
<seg id="1"><ref>Cafés shut.</ref>
<best score="1">Cafés shut.</best>
<next><str>Shut cafés.</str><lf><node id="w"/></lf></next></seg>
</nbest>
"""
ARPA = """\\data\\
ngram 1=4
ngram 2=1

\\1-grams:
-1\t<s>\t-0.5
-1\t</s>
-1\t<unk>
-0.5\tcafé\t-0.25

\\2-grams:
-0.25\t<s> café

\\end\\
"""

SAMPLES = {
    "conllu": Sample(TREEBANK, trees),
    "sr": Sample(SHARED_TASK, trees),
    "conllx": Sample(CONLL_X, trees),
    "conll2009": Sample(CONLL_2009, trees),
    "plus": Sample(PLUS, trees),
    "2011": Sample(TASK_2011, trees),
    "json": Sample(2 * (json.dumps(SHUT, ensure_ascii=False) + "\n"), trees),
    "json-array": Sample(json.dumps([SHUT, SHUT], ensure_ascii=False, indent=1) + "\n", trees),
    "words": Sample("shut café the\nowl hoot\n", lambda path: trees(path, "words")),
    "gold": Sample(TREEBANK, lambda path: sentences(read_gold(path))),
    "gold-sr": Sample(SHARED_TASK, lambda path: sentences(read_gold(path))),
    "ordered": Sample(TREEBANK, lambda path: sentences(read_ordered(path))),
    "references": Sample(TREEBANK, lambda path: read_reference_lines(path, True)),
    "tagged": Sample(TREEBANK, lambda path: list(read_tagged(path))),
    "sets": Sample(2 * (json.dumps(SET, ensure_ascii=False) + "\n"), sets),
    "moses": Sample("0 ||| Cafés shut. ||| 1\n0 ||| Shut cafés. ||| 2\n1 ||| Owls. ||| 3\n", sets),
    "openccg": Sample(XML, sets),
    "plain": Sample("Cafés shut.\nShut cafés.\n\nOwls hoot.\nHoot owls.\n\n", sets),
    "pairs": Sample('id,good,bad\n1,"Yes, cafés.",Cafés yes.\n2,Owls hoot.,Hoot owls.\n', sets),
    "unimorph": Sample("café\tcafés\tN;PL\ngo\twent\tV;PST\n", lambda p: list(read_lexicon(p))),
    "forms": Sample("café\tNOUN\tNumber=Plur\tcafés\ngo\tVERB\t_\tgo\n", own_forms),
    "text": Sample("The cafés shut.\nOwls hoot, softly.\n", lambda path: list(read_text(path))),
    "brackets": Sample(
        "one\t(ROOT (S (NP (NNS Cafés))\n  (VP (VBD shut))))\n(NP (NNS Owls))\n",
        lambda path: list(read_brackets(path)),
    ),
    "arpa": Sample(ARPA, arpa.read),
    "rules": Sample(
        "# Règles\nROOT -> VERB\nVERB -> NOUN ADV\nLEAF -> ADV\n", lambda p: read_rules(p)[1:]
    ),
}
