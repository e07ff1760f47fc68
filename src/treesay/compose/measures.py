"""Lowering: numbers, quantities, money and dates become words and phrases of a language."""

from collections.abc import Collection
from decimal import Decimal

from treesay.compose import values
from treesay.compose.parts import NOMINALS, has_flag, kind_of, with_each, word_of
from treesay.compose.phrase import Part, Phrase
from treesay.compose.values import Day, Money, Numeral, Quantity, UnitName, Value
from treesay.core.errors import TreeError
from treesay.core.language import UNDETERMINED, Language
from treesay.core.wording import Wording, rewrite

MEASURE, DATE = "measure", "date"
"""The flags of a lowered quantity or sum of money, and of a date."""
SHARE, DURATION = "share", "duration"
"""The flags that a percentage and a length of time have besides."""

_AMOUNT = "amount"  # The flag of a quantity that can measure out a stuff, as a speed cannot.
_AMOUNTS = ("area", "digital", "duration", "energy", "length", "mass", "volume")
_SHARES = ("concentr-percent", "concentr-permille")
_LEAST_UNSAID_ORDINAL = 10**9  # From here, num2words mixes up the long and the short scale.


class Measures:
    """Says values as the locale's data has them. A language's subclass adds its grammar.

    A cardinal becomes a number with the `Number` that it gives its noun, and an ordinal an
    adjective. A unit in words becomes a counted noun; with a symbol, the whole is one word.
    """

    wording = Wording()
    adverbs: Collection[str] = ()
    """The plain strings that a clause takes as adverbs."""

    def __init__(self, language: Language) -> None:
        self.language = language

    @property
    def locale(self) -> str:
        locale = self.language.style.locale or self.language.code
        if locale == UNDETERMINED:
            fault = "a number's words or groups, a unit, a currency or a date needs a locale"
            raise TreeError("phrase", fault, "give the model one, by with_style(locale=...)")
        return locale

    @property
    def words_locale(self) -> str:
        """The locale to ask num2words for."""
        return self.locale

    def lowered(self, phrase: Phrase) -> Phrase:
        """The phrase with each value in it put into words."""
        parts = tuple(map(self._lowered_part, phrase.parts))
        roles = {role: self._lowered_part(part) for role, part in phrase.roles.items()}
        value, phrase = phrase.value, phrase.but(parts=parts, roles=roles, value=None)
        if value is not None:
            return self._said(phrase, value)
        if phrase.kind in ("noun", "name"):
            return self.in_noun_phrase(phrase)
        if phrase.kind == "prep":
            return self.after_preposition(phrase)
        return self.in_clause(phrase) if phrase.kind == "clause" else phrase

    def _lowered_part(self, part: Part) -> Part:
        return self.lowered(part) if isinstance(part, Phrase) and part.has_value else part

    def _said(self, phrase: Phrase, value: Value) -> Phrase:
        if isinstance(value, Numeral):
            return self.numeral(phrase, value)
        if isinstance(value, Day):
            text = values.written_date(value, self.date_pattern(value), self.locale)
            return self.date(phrase.but(word=text, flags=phrase.flags | {DATE}), value)
        unit = value.unit if isinstance(value, Quantity) else ""
        flags = [MEASURE, *[_AMOUNT] * unit.startswith(_AMOUNTS), *[SHARE] * (unit in _SHARES)]
        flags += [DURATION] * unit.startswith("duration")
        features = self.counted(value.numeral.amount)
        said = phrase.but(features=features, roles={}, flags=phrase.flags.union(flags))
        if not values.is_counted_noun(value, self.locale):
            said = self.with_symbol(said, value)
        else:
            count = self.numeral(Phrase("number"), value.numeral)
            said = self.with_unit(said.but(parts=(count,)), self.unit_name(value))
        return self.measuring(said, phrase.roles["of"]) if "of" in phrase.roles else said

    # Numbers

    def numeral(self, phrase: Phrase, value: Numeral) -> Phrase:
        if value.ordinal:
            text, features = self.ordinal(value), {"NumType": "Ord"}
            return phrase.but(kind="adjective", word=text, form=text, features=features)
        if value.words:
            text = self.in_words(value.amount)
        else:
            text = values.digits(value.amount, self.locale, value.grouped)
        return phrase.but(word=text, features=self.counted(value.amount))

    def counted(self, amount: Decimal) -> dict[str, str]:
        """The features that a number gives to its noun."""
        return {"Number": "Sing" if values.is_singular(amount, self.locale) else "Plur"}

    def in_words(self, amount: Decimal) -> str:
        """Decimals are said digit by digit: num2words rounds them, and loses the sign of -0.5."""
        whole, _, decimals = format(amount.copy_abs(), "f").partition(".")
        words = [self._cardinal(-1).split()[0]] if amount < 0 else []
        words.append(self._cardinal(int(whole)))
        if decimals:
            own = self.wording.decimal_signs.get(decimal_sign(self.language))
            words.append(own or self._cardinal(2.5).split()[1])
            words += [self._cardinal(int(digit)) for digit in decimals]
        return " ".join(words)

    def _cardinal(self, number: float) -> str:
        text = values.spelled(number, self.words_locale, "cardinal")
        return rewrite(text.replace(",", ""), self.wording.cardinals)

    def ordinal(self, value: Numeral) -> str:
        """An ordinal's dictionary form."""
        number, ending_of = int(value.amount), self.wording.ordinal_ending
        if value.words and number >= _LEAST_UNSAID_ORDINAL:
            raise TreeError(
                "number", "the ordinal is too large to say in words", "leave it in digits"
            )
        if value.words:
            text = values.spelled(number, self.words_locale, "ordinal")
            return rewrite(text.replace(",", ""), self.wording.ordinals)
        digits = values.digits(value.amount, self.locale, value.grouped)
        if ending_of:
            return digits + ending_of(number)
        alike = min(number, 1000 + number % 1000)  # num2words refuses a large one.
        return values.spelled(alike, self.words_locale, "ordinal_num").replace(str(alike), digits)

    # Quantities and money

    def unit_name(self, value: Quantity | Money) -> UnitName:
        return values.unit_name(value, self.locale)

    def with_unit(self, counted: Phrase, name: UnitName) -> Phrase:
        """A noun that has its count, with the unit as its word."""
        return counted.but(word=name.singular, form=name.form)

    def with_symbol(self, phrase: Phrase, value: Quantity | Money) -> Phrase:
        return phrase.but(kind="number", word=values.with_symbol(value, self.locale))

    def measuring(self, amount: Phrase, stuff: Part) -> Phrase:
        """An amount of something: *2 litres of milk*, *5% of the voters*."""
        parts = (*amount.parts, self.stuff(stuff))
        return amount.but(parts=parts, flags=amount.flags - {_AMOUNT})

    def stuff(self, stuff: Part) -> Phrase:
        """What is measured, as a modifier of its amount."""
        if not self.wording.of:
            raise TreeError("of=", "this needs a language's rules", "use noun(...) and prep(...)")
        return Phrase("prep", self.wording.of, (stuff,))

    def attribute(self, value: Phrase) -> Phrase:
        """A measure or a date as a modifier of a noun: *un retard de 8 minutes*."""
        return self.after_preposition(Phrase("prep", self.wording.of, (value,)))

    def in_noun_phrase(self, noun: Phrase) -> Phrase:
        """An amount measures out a bare singular noun, and describes any other."""
        if not self.wording.of:
            return noun
        amount = next((part for part in noun.parts if has_flag(part, _AMOUNT)), None)
        others = tuple(part for part in noun.parts if part is not amount)
        is_bare = noun.kind == "noun" and not noun.roles and noun.definite is None
        is_counted = noun.features.get("Number") == "Plur" or "number" in map(kind_of, others)
        if isinstance(amount, Phrase) and amount.kind in NOMINALS and is_bare and not is_counted:
            return self.measuring(amount, noun.but(parts=others))
        return with_each(noun, (MEASURE, DATE), self.attribute)

    # Dates

    def date_pattern(self, day: Day) -> str:
        return values.date_pattern(day, self.locale)

    def date(self, written: Phrase, day: Day) -> Phrase:
        """A date, from a name that has its text."""
        return written

    def after_preposition(self, phrase: Phrase) -> Phrase:
        """A prepositional phrase that has a value in it."""
        return phrase

    def in_clause(self, clause: Phrase) -> Phrase:
        """A date among a clause's parts says when, unless it is the predicate."""
        return clause if self.names_day(clause) else with_each(clause, (DATE,), self.when)

    def names_day(self, clause: Phrase) -> bool:
        """Whether a clause is like *today is ...*, and not like *the match is ...*."""
        subject, function_words = clause.roles.get("subject"), self.language.function_words
        is_copular = function_words and word_of(clause.roles["verb"]) in function_words.be
        is_empty = subject is None or word_of(subject) in (
            *self.adverbs,
            *self.wording.empty_subjects,
        )
        return bool(is_copular) and is_empty and self.has_only_date(clause)

    def has_only_date(self, clause: Phrase) -> bool:
        """Whether nothing but a date could be a clause's object or its predicate."""
        return all(
            has_flag(part, DATE) and not has_flag(part, "first")
            for part in clause.parts
            if kind_of(part) in (*NOMINALS, "adjective") and word_of(part) not in self.adverbs
        )

    def when(self, date: Phrase) -> Phrase:
        """A date as an adverbial."""
        if not self.wording.on:
            return date
        inner = date.but(flags=date.flags - {"first"})
        phrase = Phrase("prep", self.wording.on, (inner,), flags=date.flags & {"first"})
        return self.after_preposition(phrase)


def decimal_sign(language: Language) -> str:
    """The sign in a plain number of a language that has a decimal comma, unless its locale has not.

    Without a locale, a plain number does not wait for Babel to load.
    """
    locale = language.style.locale
    return values.digits(Decimal("0.5"), locale, False)[1] if locale else ","
