"""Which numerals count a noun, and which only label it: *3-5 jours*, but *une victoire 3-1*."""

import re
from collections.abc import Callable

from treesay.compose.measures import MEASURE
from treesay.compose.parts import has_flag, kind_of
from treesay.compose.phrase import Part, Phrase
from treesay.core.wording import Wording

_NUMBER = r"[-+−~<>]?\d+(?:[.,'’\s]\d+)*[kM]?\+?"
_RANGE = re.compile(r"(.*\d[kM]?) ?[-–] ?(\d.*)|(.+?) \w{1,4} (.+)")
_SCORE = re.compile(r"\d+ ?[-–:] ?\d+")
_YEAR = re.compile(r"19\d\d|20\d\d")
_SYMBOL = re.compile(r"[b-df-hj-np-tv-xzµ²³]+|.*[/°%].*|[A-Za-z]{1,2}[A-Z][a-z]?")


def is_count(text: str, wording: Wording, is_spelled: Callable[[str], bool]) -> bool:
    """Whether a text is a count or a range of them, in digits or in words: *about 2 million*."""

    def is_single(part: str) -> bool:
        scales = wording.scales
        return is_spelled(part) or bool(
            re.fullmatch(rf"{_NUMBER}(?: (?:{scales}))?|{scales}", part)
        )

    text = exact_count(text, wording)
    found = _RANGE.fullmatch(text)
    return is_single(text) or bool(found and all(map(is_single, filter(None, found.groups()))))


def exact_count(text: str, wording: Wording) -> str:
    """A count without a word such as *about*."""
    return re.sub(rf"^(?:(?:{wording.roughly}) )+", "", text) if " " in text else text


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
    return noun.but(parts=tuple(map(labelled, noun.parts)))


def is_counted(part: Part, is_numeral: Callable[[str], bool]) -> bool:
    """Whether a part is a noun with a count."""
    own = part.parts if isinstance(part, Phrase) and part.kind == "noun" else ()
    return any(is_numeral(p) if isinstance(p, str) else kind_of(p) == "number" for p in own)


def is_counted_symbol(noun: Phrase, is_numeral: Callable[[str], bool]) -> bool:
    """Whether a noun is like *5 kg*, *90 km/h* or *7 kWh*, and so has no plural."""
    return noun.form is None and bool(_SYMBOL.fullmatch(noun.word)) and is_counted(noun, is_numeral)


def with_measures_after(
    preposition: str, noun: Phrase, is_numeral: Callable[[str], bool]
) -> Phrase:
    """The noun, with a preposition before each measure in it: *un retard de 10 minutes*."""
    parts = (
        Phrase("prep", preposition, (p,))
        if is_counted(p, is_numeral) or has_flag(p, MEASURE)
        else p
        for p in noun.parts
    )
    return noun.but(parts=tuple(parts))


def _numeral(part: Part) -> str:
    """A part's text, if it is a string or a plain number."""
    if not isinstance(part, Phrase):
        return str(part)
    return part.word if part.kind == "number" and not part.features else ""


def _as_name(part: Part) -> Phrase:
    phrase = part if isinstance(part, Phrase) else Phrase("name", str(part))
    return phrase.but(kind="name", flags=frozenset(["literal"]))
