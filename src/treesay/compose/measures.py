"""Lowering: numbers, quantities, money and dates become words and phrases of a language."""

from dataclasses import replace
from decimal import Decimal
from typing import ClassVar

from treesay.compose import values
from treesay.compose.phrase import Part, Phrase
from treesay.compose.values import Day, Money, Numeral, Quantity, UnitName, Value
from treesay.core.errors import TreeError
from treesay.core.language import UNDETERMINED, Language

MEASURE, DATE = "measure", "date"
"""The flags of a lowered quantity or sum of money, and of a lowered date."""

_AMOUNT = "amount"  # The flag of a quantity that can measure out a stuff, as a speed cannot.
_AMOUNTS = ("area", "digital", "duration", "energy", "length", "mass", "volume")


class Measures:
    """Says values as the locale's data has them. A language's subclass adds its grammar.

    A cardinal becomes a number with the `Number` that it gives its noun, and an ordinal an
    adjective. A unit in words becomes a counted noun; with a symbol, the whole is one number.
    """

    of: ClassVar[str | None] = None
    """The preposition between an amount and its stuff: *2 litres of milk*."""

    def __init__(self, language: Language) -> None:
        self.language = language

    @property
    def locale(self) -> str:
        locale = self.language.style.locale or self.language.code
        if locale == UNDETERMINED:
            fault = "a number's words or groups, a unit, a currency or a date needs a locale"
            raise TreeError("phrase", fault, "give the model one, by with_style(locale=...)")
        return locale

    def lowered(self, phrase: Phrase) -> Phrase:
        """The phrase with each value in it put into words."""
        parts = tuple(map(self._lowered_part, phrase.parts))
        roles = {role: self._lowered_part(part) for role, part in phrase.roles.items()}
        if phrase.value is not None:
            return self._said(replace(phrase, parts=parts, roles=roles, value=None), phrase.value)
        return self.combined(replace(phrase, parts=parts, roles=roles))

    def _lowered_part(self, part: Part) -> Part:
        return self.lowered(part) if isinstance(part, Phrase) and has_values(part) else part

    def _said(self, phrase: Phrase, value: Value) -> Phrase:
        if isinstance(value, Numeral):
            return self.numeral(phrase, value)
        if isinstance(value, Day):
            return self.date(replace(phrase, flags=phrase.flags | {DATE}), value)
        is_amount = isinstance(value, Quantity) and value.unit.startswith(_AMOUNTS)
        flags = phrase.flags | ({MEASURE, _AMOUNT} if is_amount else {MEASURE})
        bare = replace(phrase, roles={}, flags=flags)
        if value.short if isinstance(value, Quantity) else not value.numeral.words:
            said = self.with_symbol(bare, value)
        else:
            said = self.with_unit(bare, value, self.unit_name(value))
        return self.measuring(said, phrase.roles["of"]) if "of" in phrase.roles else said

    def combined(self, phrase: Phrase) -> Phrase:
        """A phrase whose parts are lowered, in the construction that those call for."""
        is_bare = phrase.kind == "noun" and not phrase.roles and phrase.definite is None
        amount = flagged_part(phrase, _AMOUNT)
        if is_bare and amount and phrase.features.get("Number") != "Plur":
            others = tuple(part for part in phrase.parts if part is not amount)
            if not any(isinstance(part, Phrase) and part.kind == "number" for part in others):
                return self.measuring(amount, replace(phrase, parts=others))
        return phrase

    def measuring(self, amount: Phrase, stuff: Part) -> Phrase:
        """An amount of something: *2 litres of milk*, *5% of the voters*."""
        if self.of is None:
            raise TreeError("of=", "this needs a language's rules", "use noun(...) and prep(...)")
        parts = (*amount.parts, Phrase("prep", self.of, (stuff,)))
        return replace(amount, parts=parts, flags=amount.flags - {_AMOUNT})

    def numeral(self, phrase: Phrase, value: Numeral) -> Phrase:
        if value.ordinal:
            text = self.ordinal(value)
            return replace(phrase, kind="adjective", word=text, form=text, features=_ORDINAL)
        if value.words:
            text = self.in_words(value.amount)
        else:
            text = values.digits(value.amount, self.locale, value.grouped)
        return replace(phrase, word=text, features=self.counted(value.amount))

    def counted(self, amount: Decimal) -> dict[str, str]:
        """The features that a number gives to its noun."""
        return {"Number": "Sing" if values.is_singular(amount, self.locale) else "Plur"}

    def in_words(self, amount: Decimal) -> str:
        """Decimals are said digit by digit: num2words rounds them, and loses the sign of -0.5."""
        whole, _, decimals = format(amount.copy_abs(), "f").partition(".")
        words = [values.spelled(-1, self.locale, "cardinal").split()[0]] if amount < 0 else []
        words.append(self.cardinal(int(whole)))
        if decimals:
            words += [self.decimal_point(), *(self.cardinal(int(digit)) for digit in decimals)]
        return " ".join(words)

    def decimal_point(self) -> str:
        return values.spelled(2.5, self.locale, "cardinal").split()[1]

    def cardinal(self, number: int) -> str:
        return values.spelled(number, self.locale, "cardinal").replace(",", "")

    def ordinal(self, value: Numeral) -> str:
        """An ordinal's dictionary form."""
        number = int(value.amount)
        if value.words:
            return self.ordinal_in_words(number)
        return values.digits(value.amount, self.locale, value.grouped) + self.ordinal_ending(number)

    def ordinal_in_words(self, number: int) -> str:
        return values.spelled(number, self.locale, "ordinal").replace(",", "")

    def ordinal_ending(self, number: int) -> str:
        # Its last two digits decide, and the library refuses a large number.
        return values.spelled(100 + number % 100, self.locale, "ordinal_num").lstrip("0123456789")

    def unit_name(self, value: Quantity | Money) -> UnitName:
        return values.unit_name(value, self.locale)

    def with_unit(self, phrase: Phrase, value: Quantity | Money, name: UnitName) -> Phrase:
        count = self.numeral(Phrase("number"), value.numeral)
        features = self.counted(value.numeral.amount)
        return replace(
            phrase, word=name.singular, form=name.form, parts=(count,), features=features
        )

    def with_symbol(self, phrase: Phrase, value: Quantity | Money) -> Phrase:
        return replace(phrase, kind="number", word=values.with_symbol(value, self.locale))

    def date(self, phrase: Phrase, day: Day) -> Phrase:
        text = values.written_date(day, values.date_pattern(day, self.locale), self.locale)
        return replace(phrase, word=text)


_ORDINAL = {"NumType": "Ord"}


def has_values(phrase: Phrase) -> bool:
    """Whether a phrase has anything to lower."""
    waiting: list[Part] = [phrase]
    for part in waiting:
        if isinstance(part, Phrase):
            if part.value is not None:
                return True
            waiting += part.parts
            waiting += part.roles.values()
    return False


def flagged_part(phrase: Phrase, flag: str) -> Phrase | None:
    """The first of a phrase's parts that has a flag."""
    return next((p for p in phrase.parts if isinstance(p, Phrase) and flag in p.flags), None)
