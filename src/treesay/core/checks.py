"""Checks of single values that callers give in Python."""

import reprlib
from collections.abc import Iterable, Sized
from numbers import Integral, Real
from os import PathLike
from typing import TypeGuard

from treesay.core.errors import TreeError

MAX_WORD = 2_000
"""The most characters that a word may have."""


def wrong_type(place: str, expected: str, value: object) -> TypeError:
    given = "None" if value is None else type(value).__name__
    if isinstance(value, bytes | bytearray):
        given += "; decode it first"
    return TypeError(f"{place} takes {expected}, not {given}")


def is_integer(value: object) -> TypeGuard[int]:
    """Whether it is Python's integer or NumPy's, and no bool or span of time, which pass as one."""
    return (
        isinstance(value, Integral) and not isinstance(value, bool) and hasattr(value, "__index__")
    )


def is_missing(value: object) -> bool:
    """Whether it is None, or what NumPy or pandas has in an empty cell."""
    is_nan = isinstance(value, Real) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


def shown(value: object) -> str:
    """A wrong value as an error message has it."""
    return "missing" if is_missing(value) else f"{reprlib.repr(value)} ({type(value).__name__})"


def check_word(place: str, word: str) -> None:
    if len(word) > MAX_WORD:
        fault = f"a word has {len(word):,} characters, and the limit is {MAX_WORD:,}"
        raise TreeError(place, fault, "shorten or split it")


def check_count(name: str, value: object, limit: int | None = None) -> int:
    """The argument as an `int`, if it is a whole number from 1 to the limit."""
    if type(value) is not int and not is_integer(value):
        raise wrong_type(name, "a whole number", value)
    if value < 1 or (limit and value > limit):
        raise ValueError(f"{name} must be {f'from 1 to {limit}' if limit else 'at least 1'}")
    return int(value)


def check_path(place: str, value: object) -> None:
    if not isinstance(value, str | PathLike):
        raise wrong_type(place, "a name or a path", value)


def check_iterable(place: str, expected: str, value: object) -> None:
    """Refuse what is not a collection, and a string, which would be taken letter by letter."""
    if isinstance(value, str):
        raise TypeError(f"{place} takes {expected}, not one string")
    if isinstance(value, bytes) or not isinstance(value, (list, tuple, Iterable, Sized)):
        raise wrong_type(place, expected, value)
