"""Nouns of several words that the lexicon lacks: *pomme de terre*, *tarjeta roja*."""

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from treesay.core.ud import parse_feats
from treesay.lang.romance.rules import Rules

if TYPE_CHECKING:
    from treesay.inflect.inflector import Inflector

_MOSTLY_BEFORE = 0.5  # The share of an adjective's uses that make it the first word of a compound.


def head_of(noun: str, language: Rules, inflector: "Inflector") -> str:
    """The word that has a noun's gender: the first, unless that is an adjective like *premier*."""
    words = noun.split()
    listed = inflector.listed_forms(noun, "NOUN", {}) if words[1:] else [noun]
    if listed and not any("/" in form for form in listed):  # A lexicon has km/h as a form.
        return noun
    first, second = words[:2]
    is_early = re.fullmatch(language.nouns.prenominal, first) or (
        language.adjective_sides.share_before([first], [second]) > _MOSTLY_BEFORE
    )
    is_noun = second not in language.nouns.linking_words and inflector.is_listed(second, "NOUN")
    return second if is_early and is_noun else first


def form_of(noun: str, feats: str, language: Rules, inflector: "Inflector") -> str | None:
    """The head and its adjectives inflect. A complement, or a second noun, stays as it is."""
    head, words = head_of(noun, language, inflector), noun.split()
    if head == noun or not inflector.is_listed(head, "NOUN"):
        return None
    given = {"Gender": inflector.gender(head) or "Masc", "Number": "Sing"}
    cell = given | {name: value for name, value in parse_feats(feats).items() if name in given}
    heads = inflector.listed_forms(head, "NOUN", cell)
    if not heads:
        return None
    if cell == given:
        return noun
    own = list(takewhile(lambda word: not _links(word, language), words))
    forms = [heads[0] if word == head else _agreeing(word, cell, inflector) for word in own]
    return " ".join([*forms, *words[len(own) :]])


def _links(word: str, language: Rules) -> bool:
    return word in language.nouns.linking_words or bool(re.match(r"\w+['’]", word))


def _agreeing(word: str, cell: dict[str, str], inflector: "Inflector") -> str:
    """An adjective's form. It may be given in the feminine, so its lemma must be found."""
    stems = (word[:at] for at in range(len(word), len(word) - 5, -1) if at > 1)
    lemmas = (stem + end for stem in stems for end in ("", "o", "e", "x", "f", "er", "au", "r"))
    for lemma in lemmas:
        if word in inflector.listed_forms(lemma, "ADJ", {"Number": "Sing"}):
            return next(iter(inflector.listed_forms(lemma, "ADJ", cell)), word)
    return word
