"""The English dependencies of spaCy's pipelines (ClearNLP's), turned into Universal Dependencies.

There, prepositions and copulas head their phrases, a conjunction hangs from the conjunct before it,
and each conjunct from the last.
"""

from collections.abc import Sequence

from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.en.closed_class import PRONOUNS
from treesay.schemes.penn import FEATURES
from treesay.schemes.punctuation import NOMINALS, promote, with_marks_rehung

_CLAUSE = "prepcl"  # A clause that has taken its preposition's place.
_RELATIONS = {
    "dobj": "obj",
    "dative": "iobj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj:pass",
    "auxpass": "aux:pass",
    "poss": "nmod:poss",
    "relcl": "acl:relcl",
    "prt": "compound:prt",
    "predet": "det:predet",
    "preconj": "cc:preconj",
    "npadvmod": "obl:unmarked",
    "neg": "advmod",
    "quantmod": "advmod",
    "intj": "discourse",
    "meta": "parataxis",
    "agent": "obl:agent",
    "prep": "obl",
    "pobj": "obl",
    "pcomp": "advcl",
    _CLAUSE: "advcl",
    **dict.fromkeys(["attr", "acomp", "oprd"], "xcomp"),
}
_NOT_IN_UD = ("PunctType", "PunctSide", "ConjType", "VerbType", "Aspect", "Hyph", "AdpType")
_LEMMAS = {"an": "a", "these": "this", "those": "that", "n’t": "not", "’s": "'s"}


def to_ud(words: Sequence[Word]) -> list[Word]:
    """`words` are in the sentence's order, and numbered from 1."""
    tree = {word.id: _retagged(word) for word in words}
    for word in words:
        if word.deprel == "cc" or (word.lemma == "," and word.deprel == "punct"):
            _attach_to_next_conjunct(tree, tree[word.id])
    for word in words:
        head = tree.get(word.head or 0)
        if word.deprel == "conj" and head and head.deprel == "conj" and head.id < word.id:
            tree[word.id] = tree[word.id]._replace(head=head.head)
    for word in sorted(words, key=lambda word: word.upos != "ADP"):
        _turn_round(tree, tree[word.id])
    return with_marks_rehung([w._replace(deprel=_relation(tree, w)) for w in tree.values()])


def _retagged(word: Word) -> Word:
    features = {k: v for k, v in parse_feats(word.feats).items() if k not in _NOT_IN_UD}
    lemma = _LEMMAS.get(word.lemma, word.lemma)
    if word.xpos.startswith(("VB", "MD")):
        # A finite verb whose tag does not show its agreement is left to take it from the tree.
        xpos = UNKNOWN if word.xpos in ("VBP", "VBD") else word.xpos
        return word._replace(xpos=xpos, feats=FEATURES.get(word.xpos, "VerbForm=Fin"))
    if word.xpos == "PRP" and lemma in PRONOUNS and "Reflex" not in features:
        case = features.get("Case", "Nom" if word.deprel.startswith("nsubj") else "Acc")
        features = parse_feats(PRONOUNS[lemma].feats) | {"Case": case, "PronType": "Prs"}
    elif word.xpos == "PRP$":
        features |= {"Case": "Gen"}
    elif word.xpos in ("WDT", "WP") and word.upos == "PRON":
        features = {"PronType": "Int" if lemma == "what" else "Rel"}
    elif word.xpos in ("WDT", "WP$", "WRB"):
        features |= {"PronType": "Int"}
    return word._replace(lemma=lemma, feats=join_feats(features))


def _dependents(tree: dict[int, Word], word: Word, *relations: str) -> list[Word]:
    return [other for other in tree.values() if other.head == word.id and other.deprel in relations]


def _attach_to_next_conjunct(tree: dict[int, Word], mark: Word) -> None:
    if mark.head and mark.head < mark.id:
        later = [w for w in _dependents(tree, tree[mark.head], "conj") if w.id > mark.id]
        between = (w for w in tree.values() if w.head == mark.head and mark.id < w.id)
        if later and all(w.deprel in ("cc", "punct") for w in between if w.id < later[0].id):
            tree[mark.id] = mark._replace(head=later[0].id)


def _turn_round(tree: dict[int, Word], word: Word) -> None:
    """Put a preposition under its object, and a copula under its predicate."""
    if found := _dependents(tree, word, "pobj", "pcomp"):
        is_clause = found[0].upos in ("VERB", "AUX")
        relation = _CLAUSE if is_clause and word.deprel == "prep" else word.deprel
        relation = "prep" if relation == "dative" else relation
        promote(tree, found[0], word._replace(deprel=relation), "mark" if is_clause else "case")
    elif word.lemma == "be" and (found := _dependents(tree, word, "attr", "acomp")):
        above = tree[word.head] if word.head and word.deprel == "xcomp" else word
        if _dependents(tree, above, "expl"):
            tree[found[0].id] = found[0]._replace(deprel="nsubj")
            tree[word.id] = word._replace(upos="VERB")
        else:
            promote(tree, found[0], word, "cop")
    elif word.lemma == "be" and not _dependents(tree, word, "expl", "xcomp", "ccomp"):
        places = [other for other in _dependents(tree, word, "prep") if other.id > word.id]
        if places:
            promote(tree, places[0], word, "cop")


def _relation(tree: dict[int, Word], word: Word) -> str:
    if not word.head:
        return "root"
    head = tree[word.head]
    if word.deprel == "aux" and word.xpos == "TO":
        return "mark"
    if word.deprel in ("prep", _CLAUSE) and head.upos in NOMINALS:
        is_outside = any(cop.id > word.id for cop in _dependents(tree, head, "cop"))
        if not is_outside:
            return "nmod" if word.deprel == "prep" else "acl"
    if word.deprel == "nmod":
        return "compound"
    return _RELATIONS.get(word.deprel, word.deprel)
