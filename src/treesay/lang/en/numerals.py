"""Which numbers count an English noun, and which only label it: *3 goals*, but *a 3-1 win*."""

import re

_NAMES = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|"
    "(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|"
    "dozen|hundred|thousand|[mb]illion|trillion"
)
_NUMERAL = rf"(?:[-+−]?\d[\d,.]*|{_NAMES})"
_ROUGHLY = r"(?:about|almost|around|at (?:least|most)|(?:more|fewer|less) than|nearly|only|over) "
_COUNT = re.compile(
    rf"(?:{_ROUGHLY})?({_NUMERAL}(?:(?: | to | or | and |(?<=ty)-){_NUMERAL})*)", re.IGNORECASE
)
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_ORDINAL = re.compile(
    r"\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|last|next"
)

QUANTIFIERS = frozenset(["both", "few", "many", "multiple", "numerous", "several", "various"])
"""They go with plurals only."""


def number_of(text: str) -> str | None:
    """The Number of a noun that this counts, or None if it is no count."""
    if text.lower().rpartition(" ")[2] in QUANTIFIERS:
        return "Plur"
    if found := _COUNT.fullmatch(text):
        return "Sing" if found[1].lower().lstrip("-+−") in ("1", "one") else "Plur"
    return None


def is_year(text: str) -> bool:
    return bool(_YEAR.fullmatch(text))


def is_ordinal(text: str) -> bool:
    return bool(_ORDINAL.fullmatch(text))
