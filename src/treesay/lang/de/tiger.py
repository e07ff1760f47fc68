"""The German dependencies of spaCy, which are TIGER's (Brants et al. 2004), turned into UD.

There, auxiliaries, copulas and prepositions head their phrases, and a conjunction its conjunct.
"""

from collections.abc import Sequence

from treesay.core.tree import Dependents, Word
from treesay.lang.de.verbs import VERBS
from treesay.schemes.arcs import NOMINALS, promote

_VERB_TAGS = ("VERB", "AUX")
_RELATIONS = {
    **dict.fromkeys(["oa", "oa2", "og"], "obj"),
    **dict.fromkeys(["ag", "mnr", "pg"], "nmod"),
    **dict.fromkeys(["ams", "cc", "cvc", "mo", "op"], "obl"),
    **dict.fromkeys(["oc", "re"], "ccomp"),
    **dict.fromkeys(["ep", "ph"], "expl"),
    **dict.fromkeys(["cp", "pm"], "mark"),
    **dict.fromkeys(["ac", "cm"], "case"),
    **dict.fromkeys(["cd", "ju"], "cc"),
    **dict.fromkeys(["par", "rs"], "parataxis"),
    **dict.fromkeys(["pnc", "uc"], "flat"),
    **dict.fromkeys(["adc", "avc"], "fixed"),
    "sb": "nsubj",
    "sp": "nsubj",
    "sbp": "obl:agent",
    "da": "iobj",
    "pd": "xcomp",
    "ng": "advmod",
    "nk": "appos",
    "app": "appos",
    "nmc": "compound",
    "rc": "acl:relcl",
    "cj": "conj",
    "svp": "compound:prt",
    "dm": "discourse",
    "vo": "vocative",
}
_IN_NOUN_PHRASE = {"DET": "det", "ADJ": "amod", "VERB": "amod", "NUM": "nummod", "ADV": "advmod"}


def to_ud(words: list[Word], forms: Sequence[str]) -> list[Word]:
    """The words with UD's arcs, unless they have those already."""
    if _RELATIONS.keys().isdisjoint({word.deprel for word in words} - {"cc"}):
        return words
    tree = {
        word.id: word._replace(lemma=form) if word.lemma == "--" else word
        for word, form in zip(words, forms, strict=True)
    }
    _join_conjuncts(tree)
    done: set[int] = set()
    while found := _function_head(tree, done):
        word, head, relation = found
        promote(tree, word, head, relation)
        done.add(head.id)
    dependents = Dependents(tree.values())
    return [
        word if word.id in done else _relabelled(word, dependents, done) for word in tree.values()
    ]


def _join_conjuncts(tree: dict[int, Word]) -> None:
    """Hang each conjunct from the first, and each conjunction from the conjunct after it."""
    for word in [word for word in tree.values() if word.deprel == "cj" and word.head]:
        first = head = tree[word.head or 0]
        while first.deprel in ("cj", "cd") and first.head:
            first = tree[first.head]
        tree[word.id] = word._replace(head=first.id)
        if head.deprel == "cd" and head is not first:
            tree[head.id] = head._replace(head=word.id, deprel="ju")
            for other in [other for other in tree.values() if other.head == head.id]:
                tree[other.id] = other._replace(head=first.id if other.deprel == "cj" else word.id)


def _function_head(tree: dict[int, Word], done: set[int]) -> tuple[Word, Word, str] | None:
    """A word, the function word that still heads it, and the relation that this is to have."""
    for word in tree.values():
        head = tree.get(word.head or 0)
        if head is None or head.id in done or word.id in done:
            continue
        if head.upos == "ADP" and word.deprel == "nk":
            nouns = [w for w in tree.values() if (w.head, w.deprel) == (head.id, "nk")]
            return next((w for w in nouns if w.upos in NOMINALS), nouns[-1]), head, "case"
        if head.upos in _VERB_TAGS and (relation := _auxiliary_relation(tree, word, head)):
            return word, head, relation
    return None


def _auxiliary_relation(tree: dict[int, Word], word: Word, verb: Word) -> str | None:
    own = [other for other in tree.values() if other.head == word.id]
    is_clause = "VerbForm=Fin" in word.feats or any(w.deprel in ("cp", "pm", "sb") for w in own)
    is_auxiliary = verb.lemma in (VERBS.be, VERBS.have, VERBS.future, *VERBS.modals)
    if is_clause or not is_auxiliary or word.xpos == "VVIZU":
        return None
    if word.deprel == "pd" and verb.lemma == VERBS.be:
        return "cop"
    is_passive = verb.lemma == VERBS.passive and "VerbForm=Part" in word.feats
    is_passive &= not any(w.deprel in ("aux", "aux:pass") for w in own)
    return ("aux:pass" if is_passive else "aux") if word.deprel == "oc" else None


def _relabelled(word: Word, dependents: Dependents, function_words: set[int]) -> Word:
    own = dependents.of(word)
    verbs = [w for w in (word, *own) if w.upos in _VERB_TAGS and w.id in {word.id, *function_words}]
    is_marked = any(other.upos == "ADP" and other.id in function_words for other in own)
    relation = _RELATIONS.get(word.deprel, word.deprel)
    if word.deprel == "nk":
        relation = _IN_NOUN_PHRASE.get(word.upos, relation)
    elif verbs and relation in ("obl", "nsubj"):
        relation = "advcl" if relation == "obl" else "csubj"
    elif word.deprel == "mo" and word.upos not in NOMINALS and not is_marked:
        relation = "advmod"
    elif word.deprel == "oc" and not any("VerbForm=Fin" in verb.feats for verb in verbs):
        relation = "xcomp"
    elif word.deprel == "re" and not verbs:
        relation = "appos"
    return word._replace(upos="VERB" if word.upos == "AUX" else word.upos, deprel=relation)
