"""Which numerals count a noun, and which only label it: *3-5 jours*, but *une victoire 3-1*."""

import re
from collections.abc import Callable
from dataclasses import replace

from treesay.compose.measures import kind_of
from treesay.compose.phrase import Part, Phrase
from treesay.core.wording import Wording

_NUMBER = r"[-+−~<>]?\d+(?:[.,'’\s]\d+)*[kM]?\+?"
_COUNT = rf"{_NUMBER}(?:(?: ?[-–] ?| \w{{1,3}} ){_NUMBER})?"
_SCORE = re.compile(r"\d+ ?[-–:] ?\d+")
_YEAR = re.compile(r"19\d\d|20\d\d")
_SYMBOL = re.compile(r"[b-df-hj-np-tv-xzµ²³]+|.*[/°%].*|[A-Za-z]{1,2}[A-Z][a-z]?")


def is_count(text: str, scales: str) -> bool:
    """Whether a text is a count in digits, or a range of them. A word of `scales` may follow."""
    return bool(re.fullmatch(rf"{_COUNT}(?: (?:{scales}))?", text))


def is_score(part: Part) -> bool:
    return bool(_SCORE.fullmatch(_numeral(part)))


def is_year(part: Part) -> bool:
    return bool(_YEAR.fullmatch(_numeral(part)))


def with_labels(noun: Phrase, wording: Wording, score: Callable[[Phrase], Phrase]) -> Phrase:
    """The noun, with each numeral that is a year or a score as a name, which counts nothing."""
    is_determined = bool(noun.roles) or noun.definite is not None

    def labelled(part: Part) -> Part:
        is_text = not (isinstance(part, Phrase) and "value" in part.flags)
        is_named = is_determined and (is_text or noun.word == wording.year)
        if is_year(part) and (is_named or noun.word in wording.year_nouns):
            return _as_name(part)
        return score(_as_name(part)) if is_score(part) and is_determined else part

    if noun.features.get("Number") == "Plur" or not noun.parts:
        return noun
    return replace(noun, parts=tuple(map(labelled, noun.parts)))


def is_counted_symbol(noun: Phrase, is_numeral: Callable[[str], bool]) -> bool:
    """Whether a noun is like *5 kg*, *90 km/h* or *7 kWh*, and so has no plural."""
    counts = (is_numeral(p) if isinstance(p, str) else kind_of(p) == "number" for p in noun.parts)
    return noun.form is None and bool(_SYMBOL.fullmatch(noun.word)) and any(counts)


def _numeral(part: Part) -> str:
    """A part's text, if it is a string or a plain number."""
    if not isinstance(part, Phrase):
        return str(part)
    return part.word if part.kind == "number" and not part.features else ""


def _as_name(part: Part) -> Phrase:
    phrase = part if isinstance(part, Phrase) else Phrase("name", str(part))
    return replace(phrase, kind="name", flags=frozenset(["literal"]))
