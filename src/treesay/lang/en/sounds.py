"""Whether a word starts with a vowel's sound, and so takes *an*."""

import re
import unicodedata
from collections.abc import Mapping

_LETTERS_WITH_VOWEL = "AEFHILMNORSX"
_SAID_AS_WORDS = frozenset(["FOB", "HUD", "LAN", "MAC", "MOD", "RAM", "RIP", "ROM", "SAM", "SIM"])
# A number; capitals, as in MRIs; one letter before capitals, as in mRNA; or else a word.
_FIRST_PART = re.compile(r"[0-9][0-9,]*|[A-Z]{2,}|[a-z](?=[A-Z])|[^\W\d_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_STEM = 5
_ONSET = "(?:[FS]?L|F?R|S[CKMNPTWH]?|[FHMN])"
_CODA = "(?:[^AEIOU][SY]?|[LNR][^AEIOU]|S[HKPT]|[CPT]H|CK|[CFPX]T|M[BP]|FF)"
_PRONOUNCEABLE = re.compile(
    rf"{_ONSET}[AEIOUY]{{1,2}}(?:[^AEIOU]{{1,2}}[AEIOUY].*|{_CODA})|U[^AEIOU][AEIOU].+"
)
# A shortened word is read in full, as Mr and Sgt are. The dictionary has Uber as "you-ber".
_SHORTENED = re.compile("[FHLMNRS][b-df-hj-np-tv-xz]+")
_SAID = {"uber": True, "ouija": False, "onesie": False, "unary": False}
_CONSONANT = re.compile(r"eu|ewe|one$|once|u[bfklrstv][aeiou]|uni(?![mn]|de)")
_VOWEL = re.compile(r"[aeiou]|heir|honest|hono|hour|x(?![aeiouy])|y[^aeiouy]|[fhlmnrs][^aeiouy]*$")
PLAIN_CONSONANT = re.compile("[B-DFGJ-NP-TVWZb-dfgj-np-tvwz][a-z]{0,2}[aeiouy]")
"""How most words start. Such a word takes *a*, unless it is an exception."""


def by_spelling(word: str) -> bool:
    """Whether a word in lower case starts with a vowel's sound, by its spelling alone."""
    return not _CONSONANT.match(word) and bool(_VOWEL.match(word))


def takes_an(spelling: str, exceptions: Mapping[str, bool]) -> bool | None:
    """Whether a word takes *an*, or None for punctuation. A currency's sign is said last.

    `exceptions` are to `by_spelling`. Each holds for the longer words that start with it too,
    unless one of those has its own.
    """
    if spelling.isascii() and spelling.isalpha() and spelling[1:].islower():
        return _is_vowel_word(spelling, exceptions)
    plain = _ACCENT.sub("", unicodedata.normalize("NFD", spelling))
    if not (found := _FIRST_PART.search(plain)):
        return None
    part = found[0]
    if part[0].isdigit():
        digits = part.replace(",", "")
        in_pairs = len(digits) % 3 == 2 or len(part) == 4  # Eleven thousand; eighteen hundred.
        return digits[0] == "8" or (digits[:2] in ("11", "18") and in_pairs)
    is_word = part in _SAID_AS_WORDS or (len(part) > 3 and _PRONOUNCEABLE.fullmatch(part))
    if len(part) == 1 or (part.isupper() and not is_word):
        return part[0].upper() in _LETTERS_WITH_VOWEL
    return _is_vowel_word(part, exceptions)


def _is_vowel_word(word: str, exceptions: Mapping[str, bool]) -> bool:
    if (lower := word.lower()) in _SAID:
        return _SAID[lower]
    return is_listed_vowel(lower, exceptions) and not _SHORTENED.fullmatch(word)


def is_listed_vowel(word: str, exceptions: Mapping[str, bool]) -> bool:
    stem = word
    while stem not in exceptions:
        if len(stem) <= _SHORTEST_STEM:
            return by_spelling(word)
        stem = stem[:-1]
    return exceptions[stem]
