"""The English dependencies of spaCy (ClearNLP's) and of Stanford's parser, turned into UD.

There, prepositions and copulas head their phrases, a conjunction hangs from the conjunct before it,
and each conjunct from the last.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from treesay.core._speedups import DEPREL, XPOS, field_is_in, words_with
from treesay.core.errors import warn
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.en.closed_class import PRONOUNS
from treesay.lang.en.corrections import corrected
from treesay.schemes.arcs import NOMINALS, downwards, promote, with_marks_rehung
from treesay.schemes.penn import FEATURES, UPOS

_CLAUSE = "prepcl"  # A clause that has taken its preposition's place.
_CLAUSES = (_CLAUSE, "partmod", "infmod", "vmod")  # Each is acl under a noun.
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
    **dict.fromkeys(["attr", "acomp", "oprd"], "xcomp"),
    # Stanford's own, and those of UD's first version.
    "nn": "compound",
    "number": "compound",
    "num": "nummod",
    "rcmod": "acl:relcl",
    "possessive": "case",
    "tmod": "obl:unmarked",
    "mwe": "fixed",
    "name": "flat",
    "complm": "mark",
    "purpcl": "advcl",
    "abbrev": "appos",
    **dict.fromkeys(_CLAUSES, "advcl"),
}
_OF_NOMINALS = ("nsubj", "nsubjpass", "dobj", "dative", "iobj", "pobj", "attr", "appos", "poss")
_CONJUNCTIONS = ("and", "or", "but", "nor", "&")
# For each mark, the dependents that it may set off from their head, likeliest first.
_SET_OFF = {
    ",": "appos appos intj vocative parataxis advcl ccomp conj relcl rcmod "
    "prep advmod npadvmod amod acl dep",
    "-": "npadvmod nummod advmod compound nn nmod amod",
    **dict.fromkeys("()", "appos parataxis relcl rcmod"),
}
_OWN_RELATIONS, _UD_RELATIONS = frozenset(_RELATIONS), frozenset(["obj", "obl"])
_TELLING_TAGS, _CC = frozenset(["TO", ","]), frozenset(["cc"])
_NOT_IN_UD = ("PunctType", "PunctSide", "ConjType", "VerbType", "Aspect", "Hyph", "AdpType")
_LEMMAS = {"an": "a", "these": "this", "those": "that", "n’t": "not", "’s": "'s"}


def standardise(tree: Tree, known: Collection[str]) -> Tree:
    """The tree in UD, with each word at its index, if it is in this scheme and `known` is not.

    The words' order is used only where it is to be kept.
    """
    if not _is_in_scheme(tree.words) or not _RELATIONS.keys().isdisjoint(known):
        return tree
    if 2 * sum(w.xpos != UNKNOWN and w.xpos not in UPOS for w in tree.words) > len(tree.words):
        return tree  # Its tags are not the Penn Treebank's, so it may not be English.
    given = tree.constraints
    is_ordered = len(given.order) == len(tree.words) and None not in tree.parents
    ids = list(given.order if is_ordered else downwards(tree.words, given))
    new: dict[int | None, int] = {word_id: at for at, word_id in enumerate(ids, 1)}
    words = sorted(w._replace(id=new[w.id], head=new.get(w.head, w.head)) for w in tree.words)
    hints = {new[word_id]: hint for word_id, hint in given.hints.items()}
    if is_ordered:
        words = to_ud(words, [given.forms[i] for i in ids] if len(given.forms) == len(ids) else ())
    else:
        # Where only some of the order is kept, no arc may move, as if each had a hint.
        words = _unordered_to_ud(words, dict.fromkeys(new.values(), 0) if given.order else hints)
    old = [0, *ids]
    words = [w._replace(id=old[w.id], head=w.head and old[w.head]) for w in words]
    given = replace(given, hints={old[at]: hint for at, hint in hints.items()})
    return replace(tree, words=[words[new[word.id] - 1] for word in tree.words], constraints=given)


def _is_in_scheme(words: Sequence[Word]) -> bool:
    """Whether a relation, a comma's features, or the arc of *to* or a conjunction is not UD's."""
    if field_is_in(words, DEPREL, _OWN_RELATIONS):
        return True
    if field_is_in(words, DEPREL, _UD_RELATIONS):
        return False
    for word in words_with(words, XPOS, _TELLING_TAGS):
        if word.deprel == "aux" if word.xpos == "TO" else "PunctType" in word.feats:
            return True
    if not (conjunctions := words_with(words, DEPREL, _CC)):
        return False
    dependents = Dependents(words)
    for word in conjunctions:
        if word.lemma in _CONJUNCTIONS and word.head:
            later = dependents.of(dependents.words[word.head], "conj")
            if later and not any(dependents.of(other, "cc", "punct") for other in later):
                return True
    return False


def to_ud(words: Sequence[Word], forms: Sequence[str] = ()) -> list[Word]:
    """The words in UD. They must be in the sentence's order, and numbered from 1.

    With their forms, a parser's usual slips are corrected.
    """
    words = corrected(words, forms) if forms else words
    tree = {word.id: _retagged(word) for word in words}
    for word in words:
        if word.deprel == "cc" or (word.lemma == "," and word.deprel == "punct"):
            _attach_to_next_conjunct(tree, tree[word.id])
    return with_marks_rehung(_rearranged(words, tree, {}))


def _unordered_to_ud(words: Sequence[Word], hints: dict[int, int]) -> list[Word]:
    """The words in UD, by their arcs alone. They must be numbered from the root down.

    A hinted word keeps its head. One that is put under its own dependent hands its hint to that.
    """
    tree = {word.id: _retagged(word) for word in words}
    dependents = Dependents(words)
    for head in words:
        free = [word for word in dependents.of(head, "cc", "punct") if word.id not in hints]
        bare = [word for word in dependents.of(head, "conj") if not dependents.of(word, "cc")]
        conjunctions = [word for word in free if word.deprel == "cc"]
        commas = [word for word in free if word.lemma == ","]
        # Each later conjunct takes a conjunction, or else a comma.
        moves = list(zip([*conjunctions, *commas], bare, strict=False))
        for mark, relations in _SET_OFF.items():
            marks = [word for word in free if word.lemma == mark and word not in dict(moves)]
            set_off = [
                word for relation in relations.split() for word in dependents.of(head, relation)
            ]
            moves += zip(marks, set_off, strict=False)
        tree |= {word.id: tree[word.id]._replace(head=host.id) for word, host in moves}
    return _rearranged(words, tree, hints)


def _rearranged(words: Sequence[Word], tree: dict[int, Word], hints: dict[int, int]) -> list[Word]:
    """The words of `tree` with UD's heads and relations. `words` are as they were given."""
    for word in words:
        head = tree.get(word.head or 0)
        is_chained = word.deprel == "conj" and head and head.deprel == "conj" and head.id < word.id
        if head and is_chained and word.id not in hints:
            tree[word.id] = tree[word.id]._replace(head=head.head)
    for word in sorted(words, key=lambda word: word.upos != "ADP"):
        _turn_round(tree, tree[word.id], hints)
    # A tree of bare lemmas shows its nouns only by their relations.
    nominals = {
        word.id
        for word in words
        if word.upos in NOMINALS or (word.upos == UNKNOWN and word.deprel in _OF_NOMINALS)
    }
    return [word._replace(deprel=_relation(tree, word, nominals)) for word in tree.values()]


def _retagged(word: Word) -> Word:
    features = {k: v for k, v in parse_feats(word.feats).items() if k not in _NOT_IN_UD}
    lemma = word.lemma if word.upos in ("NOUN", "PROPN") else _LEMMAS.get(word.lemma, word.lemma)
    if word.xpos.startswith(("VB", "MD")) and not {"tense", "partic"} & features.keys():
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


def _turn_round(tree: dict[int, Word], word: Word, hints: dict[int, int]) -> None:
    """Put a preposition under its object, and a copula under its predicate."""
    # A stranded preposition's object may hang from the verb: the house that he lives in.
    is_verb = word.upos in ("VERB", "AUX") and word.deprel in ("relcl", "ccomp", "advcl", "root")
    if not is_verb and (found := _dependents(tree, word, "pobj", "pcomp")):
        is_clause = found[0].upos in ("VERB", "AUX")
        is_clause |= found[0].upos == UNKNOWN and found[0].deprel == "pcomp"
        relation = _CLAUSE if is_clause and word.deprel == "prep" else word.deprel
        relation = "prep" if relation == "dative" else relation
        _promote(
            tree, hints, found[0], word._replace(deprel=relation), "mark" if is_clause else "case"
        )
    elif word.lemma == "be" and (found := _dependents(tree, word, "attr", "acomp")):
        above = tree[word.head] if word.head and word.deprel == "xcomp" else word
        if _dependents(tree, above, "expl"):
            tree[found[0].id] = found[0]._replace(deprel="nsubj")
            tree[word.id] = word._replace(upos="VERB")
        else:
            _promote(tree, hints, found[0], word, "cop")
    elif word.lemma == "be" and not _dependents(tree, word, "expl", "xcomp", "ccomp"):
        places = [other for other in _dependents(tree, word, "prep") if other.id > word.id]
        if places:
            _promote(tree, hints, places[0], word, "cop")


def _promote(
    tree: dict[int, Word], hints: dict[int, int], word: Word, head: Word, relation: str
) -> None:
    if head.head is None:
        return  # The search is to find this word's head, and not its dependent's.
    if hints and any(tree[hinted].head == head.id for hinted in hints):
        note = f"{head.lemma!r} cannot be put under {word.lemma!r}, as it is in UD"
        warn(f"{note}, since an order hint refers to it; expect a poor order")
        return
    promote(tree, word, head, relation)
    if head.id in hints:
        hints[word.id] = hints.pop(head.id)


def _relation(tree: dict[int, Word], word: Word, nominals: Collection[int]) -> str:
    if word.head == 0:
        return "root"
    if word.deprel == "aux" and (word.xpos == "TO" or word.lemma == "to"):
        return "mark"
    if word.head in nominals and (word.deprel == "prep" or word.deprel in _CLAUSES):
        is_outside = any(cop.id > word.id for cop in _dependents(tree, tree[word.head or 0], "cop"))
        if not is_outside:
            return "nmod" if word.deprel == "prep" else "acl"
    if word.deprel == "nmod":
        if not _dependents(tree, word, "case"):
            return "compound"
        return "nmod" if word.head in nominals else "obl"  # UD's first version has no obl.
    return _RELATIONS.get(word.deprel, word.deprel)
