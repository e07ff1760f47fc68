"""Which numbers count an English noun, and which only label it: *3 goals*, but *a 3-1 win*."""

import re
from functools import lru_cache

_SCALES = "dozen|hundred|thousand|lakh|crore|(?:[mb]|tr|quadr|quint)illion"
_NAMES = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|"
    "(?:thir|four|fif|six|seven|eigh|nine)teen|"
    f"(?:twen|thir|for|fif|six|seven|eigh|nine)ty|{_SCALES}"
)
_DIGITS = r"[-+−±~≈<>≤≥]? ?\d[\d,.]*(?:[¼-¾⅐-⅞]| \d/\d|e\+?\d+|(?-i:[kKMB]|[mb]n))?\+?"
_NUMERAL = rf"(?:{_DIGITS}|{_NAMES}|(?:an?|half an?|a few|several) (?:{_SCALES}))"
_ROUGHLY = (
    r"(?:about|all|almost|another|approximately|around|at (?:least|most)|between|circa|exactly|"
    r"just|(?:no )?(?:more|fewer|less) than|nearly|only|over|roughly|some|under|up to|well) "
)
_COUNT = re.compile(
    rf"(?:{_ROUGHLY})*({_NUMERAL}(?:(?:[ \xa0\u202f]| to | or | and |(?<=[a-z])[-–]){_NUMERAL})*"
    r"(?: and a half)?)(?: or (?:more|fewer|less|so)|[- ](?:plus|odd)| more)?",
    re.IGNORECASE,
)
_MANY = re.compile(
    rf"(?:(?:a )?couple|a (?:pair|handful|number)|(?:tens? of |hundreds of )?(?:{_SCALES})s) of"
    r"|\d+0s of|a couple",
    re.IGNORECASE,
)
_RANGE = re.compile(rf"(?:{_ROUGHLY})*(\d[\d,]*(?:\.\d+)?)k? ?[-–] ?(\d[\d,]*(?:\.\d+)?)[kKM+]?")
_MILLIONS_OR_METRES = re.compile(r"\d[\d.]*m")
_SCALE = re.compile(_SCALES)
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_ORDINAL = re.compile(
    r"\d[\d,]*(?:st|nd|rd|th)|(?:\w+ty-)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)|"
    r"(?:ten|eleven|twelf|\w+teen|\w+tie|hundred)th|last|next"
)
_SHARE = re.compile(
    r".*(?:%|per ?cent)|\d+/\d+|(?:\w+[- ])?(?:half|third|quarter|fifth|sixth|eighth|tenth)s?"
)

QUANTIFIERS = frozenset(
    ["both", "countless", "few", "fewer", "many", "multiple", "numerous", "several", "various"]
)
"""They go with plurals only."""


@lru_cache(maxsize=1 << 12)
def number_of(text: str) -> str | None:
    """The Number of a noun that this counts, or None if it is no count."""
    if text.isdecimal():
        return "Sing" if text == "1" else "Plur"
    if text.lower().rpartition(" ")[2] in QUANTIFIERS or _MANY.fullmatch(text):
        return "Plur"
    if found := _COUNT.fullmatch(text):
        is_one = found[1].lower().lstrip("-+−~<> ") in ("1", "one") and " or " not in text
        return "Sing" if is_one else "Plur"
    return None


def is_range(text: str) -> bool:
    """Whether it is like *3-5* or *3m*, which count only a bare noun: *their 3-5 defeat*."""
    if not (found := _RANGE.fullmatch(text)):
        return bool(_MILLIONS_OR_METRES.fullmatch(text))
    low, high = (float(bound.replace(",", "")) for bound in found.groups())
    return low < high and not is_year(found[1])


def is_scale(text: str) -> bool:
    """Whether it is like *dozen*, which has no plural after a count."""
    return bool(_SCALE.fullmatch(text))


def is_share(text: str) -> bool:
    """Whether it is a fraction or a percentage."""
    return bool(_SHARE.fullmatch(text))


def is_year(text: str) -> bool:
    return bool(_YEAR.fullmatch(text))


@lru_cache(maxsize=1 << 12)
def is_ordinal(text: str) -> bool:
    return not text.isdecimal() and bool(_ORDINAL.fullmatch(text))
