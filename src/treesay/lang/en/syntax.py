"""Features and hints that English grammar settles, where a treebank has too few examples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

from treesay.core._speedups import DEPREL, XPOS, column
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word, relabelled
from treesay.core.ud import AGREEMENT, base_relation, join_feats, parse_feats
from treesay.lang.en import adjectives
from treesay.lang.en.closed_class import PLURAL_DETERMINERS

_QUANTITIES = ("lot", "number", "couple", "handful", "majority", "bunch")


def prepared(tree: Tree) -> Tree:
    """The tree with the features and hints that it lacks. Most lack none, and are told quickly."""
    words, given = tree.words, tree.constraints
    if (
        given.standard
        and len(given.hints) == len(words) - 1
        and not any(map(_lacks_agreement, words))
    ):
        return tree  # The builder has settled all of it.
    is_lean = UNKNOWN in column(words, XPOS)
    relations = column(words, DEPREL)
    if not (is_lean or "amod" in relations):
        return tree
    modifiers = list(compress(words, map("amod".__eq__, relations)))
    heads = [word.head for word in modifiers]
    nouns = {
        word.head
        for word in modifiers
        if heads.count(word.head) > 1 or word.lemma.lower() in adjectives.POSTPOSED
    }
    if not (is_lean or nouns):
        return tree
    dependents = Dependents(words)
    changed = {word.id: word for word in _completed(tree, dependents)} if is_lean else {}
    hints = dict(_adjective_hints(tree, [word for word in words if word.id in nouns], dependents))
    if not (changed or hints):
        return tree
    constraints = replace(given, hints={**given.hints, **hints}) if hints else given
    return relabelled(tree, [changed.get(w.id, w) for w in words], constraints)


def _completed(tree: Tree, dependents: Dependents) -> Iterator[Word]:
    for word, parent in zip(tree.words, tree.parents, strict=True):
        if parent is None or parent < 0:
            continue
        head = tree.words[parent]
        if word.lemma == "-" and word.xpos == UNKNOWN and _has_hyphens(head, dependents):
            yield word._replace(xpos="HYPH")
        elif word.deprel == "det" and tree.constraints.standard:
            if word.lemma in PLURAL_DETERMINERS and _is_simply_plural(head, dependents):
                yield _with(word, Number="Plur")
        elif base_relation(word.deprel) == "nsubj":
            agreement = subject_agreement(
                word, dependents, tree.constraints.standard or bool(tree.added)
            )
            auxiliaries = dependents.of(head, "aux", "cop")
            for verb in (auxiliaries or [head]) if agreement else ():
                if verb.xpos == UNKNOWN and _lacks_agreement(verb):
                    yield _with(verb, **agreement)


def subject_agreement(subject: Word, dependents: Dependents, is_standard: bool) -> dict[str, str]:
    """What a verb takes from this subject, or nothing if that is left to the model."""
    if len(dependents.of(dependents.words[subject.head], "nsubj")) > 1:
        return {}
    if _is_plural_in_sense(subject, dependents):
        return {"Number": "Plur", "Person": "3"}
    features = parse_feats(subject.feats)
    conjuncts = [word for word in dependents.of(subject) if word.deprel == "conj"]
    # After or, the verb goes by the last item, which is the one with the conjunction.
    for last in conjuncts:
        if any(word.lemma in ("or", "nor") for word in dependents.of(last)):
            return subject_agreement(last._replace(head=subject.head), dependents, True)
    is_alone = not conjuncts
    if is_standard and is_alone and features.keys() & {"Number", "Person"}:
        number = "Plur" if features.get("Number") in ("Plur", "Ptan") else "Sing"
        return {"Number": number, "Person": features.get("Person", "3")}
    return {}


def _with(word: Word, **features: str) -> Word:
    return word._replace(feats=join_feats(features | parse_feats(word.feats)))


def _lacks_agreement(word: Word) -> bool:
    if word.upos not in ("VERB", "AUX") or "Tense" not in (features := parse_feats(word.feats)):
        return False
    return features.get("VerbForm", "Fin") == "Fin" and AGREEMENT.isdisjoint(features)


def _is_plural_in_sense(subject: Word, dependents: Dependents) -> bool:
    """Whether it is like *a lot of owls* or *an owl and a cat*, and not *every owl and cat*."""
    own = dependents.of(subject)
    if subject.lemma in _QUANTITIES and any(word.lemma == "a" for word in own):
        return any(word.deprel == "nmod" and "Number=Plur" in word.feats for word in own)
    if any(word.lemma in ("every", "each") for word in own):
        return False
    conjuncts = [word for word in own if word.deprel == "conj"]
    conjunctions = [w.lemma for c in conjuncts for w in dependents.of(c) if w.deprel == "cc"]
    return "and" in conjunctions


def _is_simply_plural(noun: Word, dependents: Dependents) -> bool:
    """Whether its determiner is plural too, as it is not in *a few days* or *every two weeks*."""
    return "Number=Plur" in noun.feats and not any(
        word.deprel == "nummod" or word.lemma in ("few", "many", "couple", "dozen")
        for word in dependents.of(noun)
    )


def _has_hyphens(head: Word, dependents: Dependents) -> bool:
    """Whether its "-" is a hyphen that joins a bare modifier (*well-known*), and not a dash."""
    others = [word for word in dependents.of(head) if word.lemma != "-"]
    if head.deprel in ("case", "compound", "nummod") or any(w.deprel == "compound" for w in others):
        return head.upos != "PROPN"
    is_bare = all(w.deprel in ("case", "advmod") or w.deprel.startswith("obl") for w in others)
    return is_bare and bool(others) and head.deprel in ("nmod", "amod") and head.upos != "PROPN"


def _adjective_hints(
    tree: Tree, nouns: Sequence[Word], dependents: Dependents
) -> Iterator[tuple[int, int]]:
    """Hints that order adjectives, on each side of a noun that the user has left free."""
    hints = tree.constraints.hints
    if tree.constraints.order:
        return
    for noun in nouns:
        own = dependents.of(noun)
        given = [hints[word.id] for word in own if word.id in hints]
        plain = [
            word
            for word in own
            if word.deprel == "amod" and word.id not in hints and not dependents.of(word)
            if parse_feats(word.feats).get("Degree", "Pos") == "Pos"
        ]
        after = [word for word in plain if adjectives.follows(word.lemma, noun.lemma)]
        if len(after) == 1 and max(given, default=0) <= 0:
            yield after[0].id, 1
        ranks = [(rank, w.id) for w in plain if (rank := adjectives.rank(w.lemma)) is not None]
        if len(dict(ranks)) == len(ranks) > 1 and min(given, default=0) >= 0:
            for place, (_, word_id) in enumerate(sorted(ranks, reverse=True), 1):
                yield word_id, -place
