"""Features and hints that English grammar settles, where a treebank has too few examples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from treesay.core._speedups import (
    DEPREL,
    FEATS,
    ID,
    LEMMA,
    XPOS,
    field_is_in,
    with_field,
    words_related,
    words_with,
)
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word, relabelled
from treesay.core.ud import AGREEMENT, join_feats, parse_feats
from treesay.lang.en import adjectives
from treesay.lang.en.closed_class import PLURAL_DETERMINERS

_NO_TAG, _AMOD, _HYPHEN = frozenset([UNKNOWN]), frozenset(["amod"]), frozenset("-")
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
    is_lean = field_is_in(words, XPOS, _NO_TAG)
    heads, nouns = set(), set()  # Of any adjective, and of those whose order there are rules for.
    for word in words_with(words, DEPREL, _AMOD):
        if word.head in heads or word.lemma.lower() in adjectives.POSTPOSED:
            nouns.add(word.head)
        heads.add(word.head)
    if not (is_lean or nouns):
        return tree
    dependents = Dependents(words)
    changed = {word.id: word for word in _completed(tree, dependents)} if is_lean else {}
    hints = dict(_adjective_hints(tree, words_with(words, ID, nouns), dependents)) if nouns else {}
    if not (changed or hints):
        return tree
    constraints = replace(given, hints={**given.hints, **hints}) if hints else given
    return relabelled(tree, (dependents.words | changed).values(), constraints)


def _completed(tree: Tree, dependents: Dependents) -> Iterator[Word]:
    words, is_standard = dependents.words, tree.constraints.standard
    for word in words_with(tree.words, LEMMA, _HYPHEN):
        if word.head and word.xpos == UNKNOWN and _has_hyphens(words[word.head], dependents):
            yield word._replace(xpos="HYPH")
    for word in words_with(tree.words, LEMMA, PLURAL_DETERMINERS) if is_standard else ():
        if word.deprel == "det" and word.head and _is_simply_plural(words[word.head], dependents):
            yield _with(word, Number="Plur")
    for word in words_related(tree.words, "nsubj"):
        if word.head and (
            agreement := subject_agreement(word, dependents, is_standard or bool(tree.added))
        ):
            for verb in dependents.of(words[word.head], "aux", "cop") or [words[word.head]]:
                if verb.xpos == UNKNOWN and _lacks_agreement(verb):
                    yield _with(verb, **agreement)


def subject_agreement(subject: Word, dependents: Dependents, is_standard: bool) -> dict[str, str]:
    """What a verb takes from this subject, or nothing if that is left to the model."""
    if len(dependents.of(dependents.words[subject.head], "nsubj")) > 1:
        return {}
    if _is_plural_in_sense(subject, dependents):
        return {"Number": "Plur", "Person": "3"}
    features = parse_feats(subject.feats)
    conjuncts = [word for word in dependents.of(subject, "conj") if word.deprel == "conj"]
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
    return with_field(word, FEATS, join_feats(features | parse_feats(word.feats)))


def _lacks_agreement(word: Word) -> bool:
    if word.upos not in ("VERB", "AUX") or "Tense" not in (features := parse_feats(word.feats)):
        return False
    return features.get("VerbForm", "Fin") == "Fin" and AGREEMENT.isdisjoint(features)


def _is_plural_in_sense(subject: Word, dependents: Dependents) -> bool:
    """Whether it is like *a lot of owls* or *an owl and a cat*, and not *every owl and cat*."""
    if not (own := dependents.of(subject)):
        return False
    if subject.lemma in _QUANTITIES and any(word.lemma == "a" for word in own):
        return any(word.deprel == "nmod" and "Number=Plur" in word.feats for word in own)
    conjuncts = [word for word in own if word.deprel == "conj"]
    if not conjuncts or any(word.lemma in ("every", "each") for word in own):
        return False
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
