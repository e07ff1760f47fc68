"""Checks of what the builder and the editor are given. Each returns the value in plain form."""

import datetime
import operator
import re
import unicodedata
from collections.abc import Mapping
from decimal import Context, Decimal
from numbers import Integral, Rational, Real
from typing import Any

from treesay.core.checks import MAX_WORD, check_word
from treesay.core.checks import is_integer as is_integer
from treesay.core.checks import wrong_type as wrong_type
from treesay.core.errors import TreeError

# Halves of UTF-16 pairs, and control characters other than white space.
_UNWRITABLE = re.compile("[\ud800-\udfff\x00-\x08\x0e-\x1b]")
_MOST_DIGITS = 500  # Of an amount, which has to fit in a word with its separators.
_is_plain = re.compile(f"[!-~](?:[ -~]{{0,{MAX_WORD - 2}}}[!-~])?").fullmatch
_FEATURE_PART = re.compile(r"[^|=\s]+")


def check_string(place: str, text: object) -> str:
    """A string that is within the limit on a word's length. It may be empty."""
    if not isinstance(text, str):
        raise wrong_type(place, "a string", text)
    check_word(place, text)
    if found := _UNWRITABLE.search(text):
        raise TreeError(place, f"a word has {found[0]!r}, which is not text", "take it out")
    return str.__str__(text)


def check_text(place: str, text: object) -> str:
    """A word, in NFC and on one line."""
    if type(text) is str and _is_plain(text):
        return text
    if not (word := check_string(place, text).strip()):
        raise TreeError(place, "a word is empty", "give it, or leave it out")
    return unicodedata.normalize("NFC", " ".join(word.replace("\t", " ").splitlines()))


def check_choice(place: str, value: object, allowed: tuple[str, ...]) -> Any:
    if type(value) is str and value in allowed:
        return value
    if (choice := check_string(place, value)) not in allowed:
        raise TreeError(place, f"{choice!r} is not known", f"use {', '.join(allowed)}")
    return choice


def check_flag(place: str, value: object) -> bool:
    """A switch. None is off; but a NaN or the string "no" would count as on, and is refused."""
    if value is None or isinstance(value, bool):
        return bool(value)
    is_numpy_bool = str(getattr(value, "dtype", "")) == "bool" and not hasattr(value, "__len__")
    if is_numpy_bool or is_integer(value):
        return bool(value)
    raise wrong_type(place, "True or False", value)


def check_features(features: Mapping[str, object]) -> dict[str, str]:
    checked = {}
    for name, value in features.items():
        if not name[:1].isupper():
            raise TypeError(f"unexpected argument {name}=; a feature is like Case='Dat'")
        checked[check_string("a feature", name)] = text = check_string(f"{name}=", value)
        if not (_FEATURE_PART.fullmatch(name) and _FEATURE_PART.fullmatch(text)):
            remedy = "give each feature its own keyword, like Case='Dat'"
            raise TreeError(f"{name}=", f"{text!r} is not a feature's value", remedy)
    return checked


def is_number(value: object) -> bool:
    return is_integer(value) if isinstance(value, Integral) else isinstance(value, Real | Decimal)


def check_number(value: object) -> str:
    """A finite number's digits: without the noise of binary fractions, and with no exponent."""
    if type(value) is int and value.bit_length() < 64:
        return str(value)
    if is_integer(value):
        exact = Decimal(operator.index(value))
    elif not is_number(value):
        raise wrong_type("number", "a real number or a string", value)
    elif isinstance(value, Decimal):
        exact = value
    elif isinstance(value, Rational):
        return str(value)
    else:
        # By way of its text, since a float32 gains noise when it is widened.
        exact = Decimal(repr(float(f"{float(str(value)):.15g}")))
    if not exact.is_finite():
        raise TreeError("number", f"{value} cannot be said as a number", "give a finite one")
    if abs(exact.adjusted()) >= MAX_WORD:
        raise TreeError("number", f"it has more digits than the limit of {MAX_WORD:,}", "round it")
    return format(exact or exact.copy_abs(), "f")  # Rounding may have left -0.0.


def check_amount(place: str, value: object) -> Decimal:
    """A finite number. A `Decimal` keeps its trailing zeros, and a whole float has no decimals."""
    if not is_number(value):
        raise wrong_type(place, "a number", value)
    if isinstance(value, Rational) and not is_integer(value):
        value = Context(prec=15).divide(int(value.numerator), int(value.denominator))
    digits = check_number(value)
    amount = Decimal(digits if isinstance(value, Decimal) else digits.removesuffix(".0"))
    if len(digits) > _MOST_DIGITS:
        raise TreeError(place, f"it has more digits than the limit of {_MOST_DIGITS}", "round it")
    return amount


def check_date(value: object) -> datetime.date:
    """A date, or the day of a `datetime`. pandas' missing time is one too, but equals nothing."""
    if not isinstance(value, datetime.date):
        raise wrong_type("date", "a datetime.date", value)
    if value != value:
        raise TreeError("date", f"{value} is no day", "give a date, or leave it out")
    return datetime.date(value.year, value.month, value.day)
