"""How a language words numbers, quantities and dates, beyond what the locale's data says."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Rewrites = Mapping[str, str]
"""Regular expressions, each with its replacement. They are applied in order."""


@dataclass(frozen=True, kw_only=True)
class Wording:
    """What a language adds to the libraries' data."""

    of: str = ""
    """The preposition between an amount and its stuff: *2 litres of milk*."""
    on: str = ""
    """The preposition of a date that says when."""
    empty_subjects: frozenset[str] = frozenset()
    """The pronouns that stand for no thing in *it is 14 March*."""
    benefactive: str = ""
    """The preposition of the one who is to do something: *hard for her to sleep*."""
    scales: str = "$^"
    """A pattern for the number words that are nouns: *million*, *dozen*."""
    roughly: str = "$^"
    """A pattern for the words that may open a count: *about*, *more than*."""
    day: str = ""
    year: str = ""
    year_nouns: frozenset[str] = frozenset()
    """The others that a year names, and does not count: *season 2026*. `year` needs an article."""
    decimal_signs: Mapping[str, str] = field(default_factory=dict)
    """The word for each. By default it is num2words'."""
    ordinal_ending: Callable[[int], str] | None = None
    """What follows an ordinal's digits, if it is not num2words'."""
    cardinals: Rewrites = field(default_factory=dict)
    """Corrections to num2words."""
    ordinals: Rewrites = field(default_factory=dict)


def rewrite(text: str, rules: Rewrites) -> str:
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text
