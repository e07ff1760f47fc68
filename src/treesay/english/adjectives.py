"""The order of English adjectives around their noun. The classes' members are model-written."""

import re

_CLASSES = [
    # Opinion
    "amazing awful bad beautiful boring brilliant charming cheap comfortable cosy cozy cute "
    "delicious delightful dirty dreadful elegant excellent expensive fancy fantastic fine friendly "
    "funny good gorgeous handsome horrible interesting lovely magnificent nasty nice odd pleasant "
    "pretty scary silly splendid strange stunning stupid tasty terrible ugly wonderful",
    # Size
    "big enormous giant gigantic huge large long massive short small tall tiny vast",
    # Build and state
    "broad broken cold dry dusty fat heavy hot little muddy narrow rough rusty shiny smooth soft "
    "thick thin warm wet wide",
    # Age
    "ancient antique elderly modern new old vintage young",
    # Shape
    "circular curved flat oval rectangular round square triangular",
    # Colour
    "beige black blue brown crimson golden gray green grey orange pink purple red scarlet white "
    "yellow",
    # Origin, and see below.
    "foreign northern southern eastern western",
    # Material
    "ceramic concrete cotton glass leather metal metallic plastic silk steel stone wooden woollen "
    "woolen",
    # Kind
    "coastal digital electric electronic financial industrial medical military musical nuclear "
    "political solar tropical",
]
_RANKS = {word: rank for rank, words in enumerate(_CLASSES) for word in words.split()}
_ORIGIN = _RANKS["foreign"]
_NATIONALITY = re.compile(r"[A-Z][a-z]+(?:an|ish|ese|ch|ic|i)|Greek|Swiss")

_AFTER = {
    "general": "adjutant attorney auditor comptroller consul director governor inspector "
    "postmaster secretary solicitor surgeon",
    "martial": "court",
    "laureate": "poet",
    "apparent": "heir",
    "presumptive": "heir",
    "public": "notary",
    "royal": "astronomer princess",
    "politic": "body",
    "errant": "knight",
    "immemorial": "time",
}
_ALWAYS_AFTER = ("elect", "designate", "emeritus", "galore", "aplenty", "incarnate")

POSTPOSED = frozenset([*_AFTER, *_ALWAYS_AFTER])


def rank(adjective: str) -> int | None:
    """One with a lower rank goes further from the noun: a lovely old Italian violin."""
    return _ORIGIN if _NATIONALITY.fullmatch(adjective) else _RANKS.get(adjective)


def follows(adjective: str, noun: str) -> bool:
    """Whether it comes after this noun, as in *attorney general*."""
    adjective = adjective.lower()
    return adjective in _ALWAYS_AFTER or noun.lower() in _AFTER.get(adjective, "").split()
