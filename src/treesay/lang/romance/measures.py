"""Romance numbers in words, quantities, money and dates, and the forms in which they agree."""

import re
from collections.abc import Callable, Mapping

from treesay.compose import values
from treesay.compose.measures import DATE, MEASURE, SHARE, Measures
from treesay.compose.parts import has_flag, kind_of, number_of, with_each, word_of
from treesay.compose.phrase import Part, Phrase
from treesay.compose.values import Day, Money, Quantity, UnitName
from treesay.core.wording import rewrite
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.tables import Numerals

ADVERBIAL = "adverbial"
"""The flag of a noun phrase that says when, and so is no object."""

_HEAD = re.compile(r"[^\s-]+")


class RomanceMeasures(Measures):
    language: Rules

    def __init__(self, language: Rules) -> None:
        super().__init__(language)
        self.wording = self.numerals = language.numerals
        self.adverbs = language.adverbs.known

    @property
    def words_locale(self) -> str:
        return self.language.number_words or self.locale

    def unit_name(self, value: Quantity | Money) -> UnitName:
        """CLDR has Portuguese currencies with a capital, as in a menu."""
        texts = [text.replace("’", "'") for text in super().unit_name(value)]
        return UnitName(*(t[0].lower() + t[1:] if isinstance(value, Money) else t for t in texts))

    def with_unit(self, counted: Phrase, name: UnitName) -> Phrase:
        """A unit's first word is its head, and has its gender."""
        head, inflector = _HEAD.findall(name.singular)[0], self.language.inflector
        features = dict(counted.features)
        if gender := self.numerals.unit_genders.get(head):
            features["Gender"] = gender
        elif not (inflector and "Gender" in inflector.inherent(head, "NOUN")):
            features["Gender"] = "Masc"
        has_article = SHARE in counted.flags and self.numerals.share_article == "always"
        said = counted.but(word=head, form=name.form, features=features)
        return _with_article(said) if has_article else said

    def as_share(self, noun: Phrase) -> Phrase:
        """A count and the words for *percent*, which were given as a noun."""
        name = UnitName(noun.word, noun.word)
        return self.with_unit(noun.with_flags(MEASURE, SHARE), name)

    def with_symbol(self, phrase: Phrase, value: Quantity | Money) -> Phrase:
        """A symbol agrees as its unit's name does."""
        name = self.unit_name(value)._replace(form=values.with_symbol(value, self.locale))
        return self.with_unit(phrase, name)

    def measuring(self, amount: Phrase, stuff: Part) -> Phrase:
        """A share with an article is singular. Any other agrees as its whole does."""
        inflector, noun = self.language.inflector, word_of(stuff)
        if SHARE in amount.flags and self.numerals.share_article != "never":
            amount = _with_article(amount)
        elif SHARE in amount.flags and kind_of(stuff) == "noun" and inflector:
            row = self.language.pronouns.named(noun)
            given = stuff.features if isinstance(stuff, Phrase) else {}
            gender = given.get("Gender") or (row.gender if row else inflector.gender(noun))
            number = row.number if row else number_of(stuff)
            amount = amount.but(features={"Gender": gender or "Masc", "Number": number})
        return super().measuring(amount, stuff)

    def attribute(self, value: Phrase) -> Phrase:
        has_article = SHARE in value.flags and self.numerals.share_article != "never"
        return super().attribute(_with_article(value) if has_article else value)

    def in_noun_phrase(self, noun: Phrase) -> Phrase:
        if noun.word == self.wording.day:  # *No dia 14 de março*.
            noun = with_each(noun, (DATE,), lambda date: date.but(definite=None, flags=frozenset()))
        return super().in_noun_phrase(noun)

    def in_clause(self, clause: Phrase) -> Phrase:
        """A measure that is a predicate takes *de*: *il est de 5 km*."""
        numerals = self.numerals
        if clause.word == self.language.verbs.passive and self._states_measure(clause):
            clause = with_each(clause, (MEASURE,), self.attribute)
        if numerals.has_bare_predicate and self.names_day(clause):
            return with_each(clause, (DATE,), lambda date: date.but(definite=None))
        return super().in_clause(clause)

    def _states_measure(self, clause: Phrase) -> bool:
        """Whether a measure is all that a clause says of a thing, and not as in *c'est 5 €*."""
        others = [
            kind_of(part)
            for part in clause.parts
            if not has_flag(part, MEASURE, DATE) and word_of(part) not in self.adverbs
        ]
        is_pointing = self.language.pronouns.features_of(word_of(clause.roles.get("subject", "")))
        return not is_pointing and not {"adjective", "noun", "name"}.intersection(others)

    def with_dimensions(self, phrase: Phrase, is_measure: Callable[[Part], bool]) -> Phrase:
        """A noun or a clause, where an adjective takes no measure: *tiene 5 km de largo*."""
        parts = tuple(self._extent(part, is_measure) or part for part in phrase.parts)
        if parts == phrase.parts:
            return phrase
        if isinstance(verb := phrase.roles.get("verb"), Phrase):
            phrase = phrase.but(roles={**phrase.roles, "verb": verb.but(word=self.numerals.have)})
        return phrase.but(parts=parts)

    def _extent(self, part: Part, is_measure: Callable[[Part], bool]) -> Phrase | None:
        """A measured adjective as a measure of its dimension: *300 metros de largo*."""
        if not isinstance(part, Phrase) or part.kind != "adjective" or part.features:
            return None
        dimension, (measure, *others) = self.numerals.dimensions.get(part.word), part.parts or [""]
        if dimension is None or others or not (isinstance(measure, Phrase) and is_measure(measure)):
            return None
        return self.measuring(measure, dimension) if dimension else measure

    def date_pattern(self, day: Day) -> str:
        pattern, ending = super().date_pattern(day), self.numerals.first_of_month
        return (
            pattern.replace("d ", f"d'{ending}' ", 1) if day.date.day == 1 and ending else pattern
        )

    def date(self, written: Phrase, day: Day) -> Phrase:
        numerals, weekday = self.numerals, day.date.weekday()
        gender = "Fem" if day.weekday and weekday in numerals.feminine_weekdays else "Masc"
        has_article = ("weekday" if day.weekday else "day") in numerals.date_articles
        features = {"Gender": gender, "Number": "Sing"}
        dated = written.but(kind="noun", form=written.word, features=features)
        return dated.but(definite=has_article or None)

    def when(self, date: Phrase) -> Phrase:
        return super().when(date) if self.wording.on else date.with_flags(ADVERBIAL)

    def after_preposition(self, phrase: Phrase) -> Phrase:
        """Where a date has no preposition for *on*, the article or *in* may be given for one."""
        date = phrase.parts[0]
        if (
            isinstance(date, Phrase)
            and has_flag(date, DATE)
            and phrase.word in self.numerals.not_on
        ):
            return date.with_flags(ADVERBIAL, *phrase.flags)
        return phrase


def cardinal_form(numerals: Numerals, text: str, gender: str) -> str:
    """A cardinal in words, before its noun. Nothing before a word such as *million* agrees."""
    if set(numerals.decimal_signs.values()).intersection(text.split()):
        return text
    *millions, rest = re.split(rf"\b({numerals.scales})\b", text)
    rules = numerals.feminine_cardinals if gender == "Fem" else numerals.masculine_cardinals
    return "".join(millions) + rewrite(rest, rules)


def ordinal_form(numerals: Numerals, text: str, features: Mapping[str, str], deprel: str) -> str:
    is_feminine, is_plural = features.get("Gender") == "Fem", features.get("Number") == "Plur"
    if deprel == "amod" and not (is_feminine or is_plural):
        return rewrite(text, numerals.short_ordinals)
    text = rewrite(text, numerals.feminine_ordinals) if is_feminine else text
    return rewrite(text, numerals.plural_ordinals) if is_plural else text


def _with_article(share: Phrase) -> Phrase:
    return share.but(definite=True, features={"Gender": "Masc", "Number": "Sing"})
