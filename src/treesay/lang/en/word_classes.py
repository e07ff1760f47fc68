"""Classes of English nouns and verbs, from the bundled file that `class_learning` writes."""

import re
from functools import cache

from treesay.store.registry import bundled_file

FILE = "en.classes"
WEATHER_VERBS = ("drizzle", "hail", "rain", "snow", "thunder")

_PAIRS = """
    man:woman boy:girl male:female gentleman:lady lad:lass guy:gal father:mother dad:mom daddy:mommy
    papa:mama son:daughter brother:sister husband:wife uncle:aunt nephew:niece grandpa:grandma
    groom:bride bridegroom:bride fiancé:fiancée widower:widow king:queen prince:princess
    duke:duchess emperor:empress baron:baroness lord:lady sir:madam monk:nun god:goddess
    wizard:witch headmaster:headmistress boyfriend:girlfriend
"""
# The first of each of these is said of women too.
_MARKED_PAIRS = "actor:actress waiter:waitress host:hostess steward:stewardess hero:heroine"
_COMPOUND = re.compile(r"(grand|step|god)(\w+)|(\w{3,}?)(woman|man|girl|boy|lady|lord)")


def is_mass(noun: str) -> bool:
    """Whether a noun takes no *a* and has no plural, as *luggage*."""
    return noun.lower() in _classes()["mass"] or noun.endswith("ware")


def comes_in_pieces(noun: str) -> bool:
    """Whether a mass noun is counted in *pieces*, as *advice* is."""
    return noun in _classes()["in pieces"] or noun.endswith("ware")


def is_lookalike(word: str, word_class: str) -> bool:
    """Whether a `noun`, `verb` or `adj` that looks inflected is a lemma: *lens*, *need*."""
    return word in _classes()[f"{word_class} lookalikes"]


def may_be_mass(noun: str) -> bool:
    """Whether a singular noun often has no article, as *coffee*."""
    return noun.lower() in _classes()["often mass"]


def is_often_owned(form: str) -> bool:
    """Whether a word often follows a possessive, as *eyes*."""
    return form.lower() in _classes()["often owned"]


def is_person(noun: str) -> bool:
    """Whether a noun is hardly ever *it*."""
    spellings = {_head(noun), _head(noun).replace("our", "or")}
    return bool(spellings & _classes()["people"]) or gender(noun) is not None


def may_be_person(noun: str) -> bool:
    """Whether a noun can be *he* or *she*, as *dog* and *printer* can."""
    return is_person(noun) or _head(noun) in _classes()["people or things"]


def gender(noun: str) -> str | None:
    """`Masc` or `Fem`, if the noun itself says which."""
    word, classes = _head(noun), _classes()
    if word in classes["women"] or word in _counterparts("Masc"):
        return "Fem"
    is_unmarked = word in dict(_pairs(_MARKED_PAIRS))
    is_male = word in classes["men"] or word in _counterparts("Fem")
    return "Masc" if is_male and not is_unmarked else None


def counterpart(noun: str, wanted: str) -> str | None:
    """The noun's partner of this gender, if it has one: *queen*, *chairwoman*, *stepson*."""
    partners, word = _counterparts(wanted), noun.lower().removesuffix("-in-law")
    if word in partners:
        return partners[word] + noun[len(word) :]
    found = _COMPOUND.fullmatch(word) if is_person(word) else None
    start, head = filter(None, found.groups()) if found else ("", "")
    return start + partners[head] if head in partners else None


def is_seldom_passive(verb: str) -> bool:
    """Whether a verb's participle, with no object, is more often a perfect: *has arrived*."""
    return verb in _classes()["seldom passive"] or verb in WEATHER_VERBS


def takes_recipient(verb: str) -> bool:
    """Whether a verb often has two objects, as in *gave him money*."""
    return verb in _classes()["with a recipient"]


def _head(noun: str) -> str:
    return noun.lower().removesuffix("-in-law").replace("-", " ").rpartition(" ")[2]


def _pairs(table: str) -> list[tuple[str, str]]:
    return [(male, female) for male, _, female in (row.partition(":") for row in table.split())]


@cache
def _counterparts(wanted: str) -> dict[str, str]:
    pairs = _pairs(f"{_PAIRS} {_MARKED_PAIRS}")[::-1]
    return dict(pairs) if wanted == "Fem" else {female: male for male, female in pairs}


@cache
def _classes() -> dict[str, frozenset[str]]:
    from treesay.store import modelfile

    classes = modelfile.read(bundled_file(FILE))
    return {name: frozenset(lemmas.split()) for name, lemmas in classes.items()}
