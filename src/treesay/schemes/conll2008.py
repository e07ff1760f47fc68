"""The English dependencies of the CoNLL 2008 shared task, which the 2011 realisation task uses.

There, prepositions, auxiliaries and conjunctions head their phrases. A model trained on Universal
Dependencies needs them the other way round. The result is near enough to UD to order the words by.
"""

import re
from dataclasses import replace

from treesay.core._speedups import DEPREL, field_is_in
from treesay.core.errors import warn
from treesay.core.tree import Constraints, Tree, Word
from treesay.schemes.arcs import NOMINALS, downwards, promote

ROOT_RELATION = "SROOT"

# A dependent with one of these relations takes its head's place, and the head gets the other.
_PROMOTIONS = {"PMOD": "case", "SUB": "mark", "IM": "mark", "VC": "aux", "CONJ": "cc", "PRD": "cop"}
_RELATIONS = {
    ROOT_RELATION: "root",
    "SBJ": "nsubj",
    "P": "punct",
    "HYPH": "punct",
    "COORD": "conj",
    "NAME": "compound",
    "TITLE": "compound",
    "HMOD": "compound",
    "POSTHON": "flat",
    "SUFFIX": "case",
    "PRT": "compound:prt",
    "PRN": "parataxis",
    "VOC": "vocative",
    "EXTR": "csubj",
    "OPRD": "xcomp",
    "PRD": "xcomp",
}
_MODIFIERS = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "ADV": "advmod", "CCONJ": "cc"}


_ROOT = frozenset([ROOT_RELATION])


def to_ud(tree: Tree) -> Tree:
    """The tree in UD, with each word at its index. One of another scheme is returned as it is."""
    if not field_is_in(tree.words, DEPREL, _ROOT):
        return tree
    if tree.constraints.hints or tree.constraints.order or None in tree.parents:
        note = "the 2011 task's arcs cannot be turned into UD beside hints or unknown heads"
        warn(f"{note}; expect a poor order")
        return tree
    # A relation may carry a function or a number: LOC-PRD, NAME_2.
    words = {w.id: w._replace(deprel=re.sub(r"^\w+-|_\d+$", "", w.deprel)) for w in tree.words}
    for word_id in downwards(words.values(), Constraints()):
        word = words[word_id]
        head = words.get(word.head or 0)
        if head and _is_promoted(word, head):
            _turn_round(words, word, head)
    for word_id in downwards(words.values(), Constraints()):
        word = words[word_id]
        head = words.get(word.head or 0)
        if head and word.deprel == "COORD" and head.deprel == "conj":
            word = word._replace(head=head.head)
        dependents = [other for other in words.values() if other.head == word_id]
        words[word_id] = word._replace(deprel=_relation(word, head, dependents))
    return replace(tree, words=list(words.values()))


def _is_promoted(word: Word, head: Word) -> bool:
    if word.deprel not in _PROMOTIONS or head.deprel in _PROMOTIONS.values():
        return False
    return word.deprel != "PRD" or head.lemma == "be"


def _turn_round(words: dict[int, Word], word: Word, head: Word) -> None:
    relation = _PROMOTIONS[word.deprel]
    if relation == "case" and word.upos == "VERB":
        relation = "mark"
    upos = {"aux": "AUX", "cop": "AUX", "case": "ADP"}.get(relation, head.upos)
    upos = "SCONJ" if relation == "mark" and upos == "ADP" else upos
    promote(words, word, head._replace(upos=upos), relation)


def _relation(word: Word, head: Word | None, dependents: list[Word]) -> str:
    relations = {dependent.deprel for dependent in dependents}
    is_clause = word.upos == "VERB" or "cop" in relations
    if head is None or word.deprel in _RELATIONS or word.deprel.islower():
        relation = _RELATIONS.get(word.deprel, word.deprel)
        return "expl" if word.xpos == "EX" else relation
    if word.deprel == "OBJ":
        return ("ccomp" if "SBJ" in relations else "xcomp") if is_clause else "obj"
    if word.deprel in ("NMOD", "APPO") or (head.upos in NOMINALS and "case" in relations):
        if is_clause:
            return "acl:relcl" if "SBJ" in relations else "acl" if dependents else "amod"
        if word.xpos in ("PRP$", "WP$") or "SUFFIX" in relations:
            return "nmod:poss"
        if "case" in relations:
            return "nmod"
        return "appos" if word.deprel == "APPO" else _MODIFIERS.get(word.upos, "compound")
    if is_clause:
        return "advcl"
    return "obl" if word.upos in NOMINALS else "cc" if word.upos == "CCONJ" else "advmod"
