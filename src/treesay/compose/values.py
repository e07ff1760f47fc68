"""Numbers, quantities, money and dates as data, and what a locale writes for them.

The locale data is Unicode's CLDR, from Babel. Number words come from num2words. Both are imported
on first use, since they are slow to load.
"""

import datetime
import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from treesay.core.checks import MAX_WORD
from treesay.core.errors import TreeError

if TYPE_CHECKING:
    from babel import Locale

# Python's default context would round a long number to 28 digits, and a half to the even side.
_EXACT = Context(prec=3 * MAX_WORD, rounding=ROUND_HALF_UP)
_PER = "-per-"
# CLDR's earlier names for units, which Babel does not list.
_ALIASES = {
    "inch-hg": "inch-ofhg",
    "liter-per-100kilometers": "liter-per-100-kilometer",
    "meter-per-second-squared": "meter-per-square-second",
    "metric-ton": "tonne",
    "milligram-per-deciliter": "milligram-ofglucose-per-deciliter",
    "millimeter-of-mercury": "millimeter-ofhg",
    "part-per-million": "part-per-1e6",
    "permillion": "part-per-1e6",
    "pound-foot": "pound-force-foot",
    "pound-per-square-inch": "pound-force-per-square-inch",
}


@dataclass(frozen=True, slots=True)
class Numeral:
    amount: Decimal
    words: bool = False
    ordinal: bool = False
    grouped: bool = False


@dataclass(frozen=True, slots=True)
class Quantity:
    numeral: Numeral
    unit: str
    """CLDR's full identifier, such as `length-meter`."""
    per: str | None = None
    """The denominator of a rate that CLDR has no identifier for."""
    short: bool = False


@dataclass(frozen=True, slots=True)
class Money:
    numeral: Numeral
    currency: str
    """Its code in ISO 4217."""


@dataclass(frozen=True, slots=True)
class Day:
    date: datetime.date
    weekday: bool = False
    year: bool = True


Value = Numeral | Quantity | Money | Day


class UnitName(NamedTuple):
    """A unit or a currency in words."""

    singular: str
    form: str
    """The one that goes with the amount."""


@cache
def locale_data(identifier: str) -> "Locale":
    from babel import Locale

    return Locale.parse(identifier)


def find_unit(unit: str) -> tuple[str, str | None]:
    """CLDR's full identifier for a unit, and for its denominator if it has none as a whole."""
    known, (above, _, below) = _units(), unit.rpartition(_PER)
    if full := known.get(unit) or known.get(_ALIASES.get(unit, "")):
        return full, None
    if above in known and below in known:
        return known[above], known[below]
    raise TreeError("quantity", f"{unit!r:.40} is not a unit in CLDR", _remedy(unit))


def _remedy(unit: str) -> str:
    """What to give in place of an unknown unit, which may be a symbol or be misspelt."""
    from difflib import get_close_matches

    names = [name for name, full in _units().items() if name != full]
    meant = [name for name in names if _symbol(_units()[name]) == unit]
    meant += get_close_matches(unit.lower(), names, n=1, cutoff=0.7)
    example = f"try {meant[0]!r}" if meant else "give a name such as 'kilometer-per-hour'"
    return f"{example}, or use noun(...)"


def rounded_money(amount: Decimal, currency: str, decimals: int | None) -> Decimal:
    """An amount with the currency's usual decimals, unless that would leave nothing of it."""
    from babel.numbers import get_currency_precision

    if currency not in locale_data("en").currencies:
        remedy = "give its ISO 4217 code, such as 'EUR' or 'USD'"
        raise TreeError("money", f"{currency!r:.40} is not a known currency", remedy)
    places = get_currency_precision(currency) if decimals is None else decimals
    rounded = amount.quantize(Decimal(1).scaleb(-places), context=_EXACT)
    return amount if amount and not rounded and decimals is None else rounded


def digits(amount: Decimal, locale: str, grouped: bool) -> str:
    """A number with a locale's signs, and with just the decimals that it has."""
    from babel.numbers import format_decimal

    data = locale_data(locale)
    pattern = _with_decimals(data.decimal_formats[None].pattern, amount)
    with localcontext(_EXACT):
        return format_decimal(amount, pattern, data, group_separator=grouped)


def spelled(
    amount: int | float, locale: str, to: Literal["cardinal", "ordinal", "ordinal_num"]
) -> str:
    """What num2words has for a number."""
    from num2words import num2words

    try:
        return str(num2words(amount, lang=locale, to=to))
    except NotImplementedError:
        fault = f"there are no words for this number in {locale!r}"
    except (OverflowError, LookupError, RecursionError):
        fault = f"a number of {len(str(abs(amount)))} digits is too large to say in words"
    raise TreeError("number", fault, "leave it in digits")


def is_counted_noun(value: Quantity | Money, locale: str) -> bool:
    """Whether it is a number and then a name, and not like *5 kg*, *$5* or *windkracht 5*."""
    if isinstance(value, Money):
        return value.numeral.words
    pattern = _unit_pattern(value, value.numeral.amount, "long", locale)
    return not value.short and bool(re.match(r"\{0\}\s", pattern))


def with_symbol(value: Quantity | Money, locale: str) -> str:
    """The whole text of an amount that is no counted noun."""
    from babel.numbers import format_currency

    amount, data = value.numeral.amount, locale_data(locale)
    if isinstance(value, Quantity):
        pattern = _unit_pattern(value, amount, "short" if value.short else "long", locale)
        return pattern.format(digits(amount, locale, True))
    pattern = _with_decimals(data.currency_formats["standard"].pattern, amount)
    with localcontext(_EXACT):
        text = format_currency(amount, value.currency, pattern, data, currency_digits=False)
    return re.sub(r"(?<=[A-Z])(?=\d)", "\xa0", text)  # CLDR's currency spacing, which Babel lacks.


def unit_name(value: Quantity | Money, locale: str) -> UnitName:
    from babel.numbers import get_currency_name

    counts = Decimal(1), value.numeral.amount
    if isinstance(value, Money):
        with localcontext(_EXACT):
            return UnitName(*(get_currency_name(value.currency, n, locale) for n in counts))
    return UnitName(*(_unit_pattern(value, n, "long", locale).format("").strip() for n in counts))


def is_singular(amount: Decimal, locale: str) -> bool:
    """Whether a number counts a noun as 1 does."""
    with localcontext(_EXACT):
        return bool(locale_data(locale).plural_form(amount) == "one")


def date_pattern(day: Day, locale: str) -> str:
    """CLDR's pattern for a date with the month in words, such as `MMMM d, y`."""
    data = locale_data(locale)
    if day.year:
        return str(data.date_formats["full" if day.weekday else "long"].pattern)
    weekday = "EEEE" + "," * ("EEEE," in data.date_formats["full"].pattern) + " "
    return weekday * day.weekday + str(data.datetime_skeletons["MMMMd"].pattern)


@cache
def calendar_names(locale: str) -> frozenset[str]:
    """The names of the months and the weekdays."""
    data = locale_data(locale)
    return frozenset(
        [*data.months["format"]["wide"].values(), *data.days["format"]["wide"].values()]
    )


def written_date(day: Day, pattern: str, locale: str) -> str:
    from babel.dates import format_date

    return format_date(day.date, pattern, locale_data(locale))


@cache
def _units() -> dict[str, str]:
    """Each unit's full identifier, by itself and by the part after its category."""
    full = list(locale_data("en").unit_display_names)
    return {unit.partition("-")[2]: unit for unit in full} | {unit: unit for unit in full}


def _symbol(unit: str) -> str:
    return _unit_pattern(Quantity(Numeral(Decimal(1)), unit), Decimal(1), "short", "en")[3:].strip()


def _unit_pattern(
    value: Quantity, amount: Decimal, length: Literal["short", "long"], locale: str
) -> str:
    """The text of a quantity, with `{0}` in place of its number."""
    from babel.units import format_compound_unit, format_unit

    data, plain = locale_data(locale), digits(amount, locale, False)
    pattern = _with_decimals("0", amount)
    with localcontext(_EXACT):
        if value.per is None:
            text = format_unit(amount, value.unit, length, pattern, data)
        else:
            text = str(
                format_compound_unit(amount, value.unit, 1, value.per, length, pattern, data)
            )
    if plain not in text or value.unit in text:
        fault = f"CLDR has no {length} name for {value.unit!r} in {locale!r}"
        raise TreeError("quantity", fault, "use noun(...)")
    return text.replace(plain, "{0}", 1)


def _with_decimals(pattern: str, amount: Decimal) -> str:
    """A CLDR number pattern that shows as many decimals as an amount has."""
    places = len(format(amount, "f").partition(".")[2])
    return re.sub(r"0(?:\.[0#]+)?", "0." + "0" * places if places else "0", pattern)
