"""The order of English adjectives around their noun. The classes' members are model-written."""

import re
from collections import Counter

_CLASSES = [
    # Opinion
    "adorable amazing attractive awesome awful bad beautiful boring brilliant charming cheap "
    "clever comfortable cosy cozy cute dazzling delicious delightful dirty disgusting dreadful "
    "elegant excellent expensive exquisite fabulous fancy fantastic fine friendly funny good "
    "gorgeous graceful grand handsome hideous horrible impressive incredible interesting lovely "
    "luxurious magnificent marvellous marvelous mysterious nasty nice odd peculiar pleasant "
    "precious pretty quaint remarkable ridiculous scary shabby silly smart splendid strange "
    "stunning stupid stylish superb tasty terrible ugly useful useless valuable weird wonderful",
    # Size
    "big colossal enormous giant gigantic huge immense large long massive miniature short small "
    "spacious tall tiny vast",
    # Build and state
    "battered broad broken chilly clean cold cracked creaky crisp damp dry dusty empty faded fat "
    "fluffy fragile fresh greasy heavy hot itchy little muddy narrow plump ripe rough rusty sharp "
    "shiny skinny sleek slender slim smooth soft spicy sticky sturdy thick thin warm wet wide "
    "worn",
    # Age
    "ancient antique elderly medieval modern new old vintage young",
    # Shape
    "circular conical curved cylindrical flat hexagonal oblong oval pointed rectangular round "
    "spherical square triangular",
    # Colour
    "amber beige black blond blonde blue brown crimson golden gray green grey indigo lilac "
    "magenta maroon mauve orange pink purple red scarlet teal turquoise violet white yellow",
    # Origin, and see below.
    "easterly eastern foreign northerly northern southerly southern westerly western",
    # Material
    "aluminium aluminum bamboo brass brick bronze canvas cardboard ceramic concrete copper cotton "
    "denim glass gold granite iron leather linen marble metal metallic nylon oak paper plastic "
    "porcelain rubber satin silk silver steel stone suede velvet wooden wool woollen woolen",
    # Kind
    "acoustic coastal digital electric electronic financial industrial mechanical medical "
    "military musical nuclear political solar tropical",
]
_RANKS = {word: rank for rank, words in enumerate(_CLASSES) for word in words.split()}
_ORIGIN = _RANKS["foreign"]
COMPOUND_RANK = _RANKS["round"]
"""That of a year, and of one with a hyphen: *a cheap family-friendly Chinese restaurant*."""
_NATIONALITY = re.compile(r"[A-Z][a-z]+(?:an|ish|ese|ch|ic|i)|Greek|Swiss")
_ENDING = re.compile(r"-|(?:al|ar|ble|e[dn]|ful|ic|ing|ish|ive|less|like|nt|ous|te|y)$")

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
    """The rank of an adjective's class. A lower one goes first: a lovely old Italian violin."""
    return _ORIGIN if _NATIONALITY.fullmatch(adjective) else _RANKS.get(adjective)


def likely_rank(adjective: str) -> int:
    """The rank of an adjective with no class: by its ending, a kind or else an opinion."""
    return _RANKS["medical"] if adjective.endswith(("al", "ic", "ary")) else 0


def is_noun(word: str, uses: Counter[str]) -> bool:
    """Whether a word that was given as an adjective is a noun, by its `uses` or else its ending."""
    is_like_adjective = uses["ADJ"] or _ENDING.search(word)
    return uses["NOUN"] + uses["PROPN"] > 2 * uses["ADJ"] or not is_like_adjective


def follows(adjective: str, noun: str) -> bool:
    """Whether it comes after this noun, as in *attorney general*."""
    adjective = adjective.lower()
    return adjective in _ALWAYS_AFTER or noun.lower() in _AFTER.get(adjective, "").split()
