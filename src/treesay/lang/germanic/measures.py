"""German and Dutch quantities, money and dates."""

import re
from typing import cast

from treesay.compose.measures import DATE, DURATION, MEASURE, Measures
from treesay.compose.parts import has_flag, kind_of, with_each, word_of
from treesay.compose.phrase import Part, Phrase
from treesay.compose.values import Day, Money, Numeral, Quantity, UnitName
from treesay.core.language import Language
from treesay.core.tree import UNKNOWN
from treesay.lang.germanic.lexis import Lexis

CLOSE, GENITIVE = "close", "genitive"
"""The flags of a noun that follows its amount: *2 Kilo Mehl*, *5 Prozent der Wähler*."""

# In a unit's name, adjectives may precede the head, and a rate or a scale follow it.
UNIT_NAME = re.compile(r"(?:(\S+) )??(\S+)(?: ((?:pro|per|Celsius|Fahrenheit)\b.*))?")


class GermanicMeasures(Measures):
    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.lexis = cast(Lexis, language)
        self.tables = self.lexis.tables
        self.wording = self.numerals = self.tables.numerals
        self.adverbs = self.tables.adverbials.adverbs

    def numeral(self, phrase: Phrase, value: Numeral) -> Phrase:
        """An ordinal in words declines as any adjective does."""
        said = super().numeral(phrase, value)
        return said.but(form=None) if value.words and self.tables.has_case else said

    def with_unit(self, counted: Phrase, name: UnitName) -> Phrase:
        """A unit that shows case is left to the lexicon: *3 Tage*, *nach 3 Tagen*."""
        singular, form = map(UNIT_NAME.fullmatch, name)
        if not (singular and form):
            return self._invariable(counted, name.singular, name.form)
        (before, head, after), parts = singular.groups(""), counted.parts
        if adjective := re.fullmatch("(.+isch)e[rs]?", before) if self.tables.has_case else None:
            before, parts = "", (*parts, Phrase("adjective", adjective[1].lower()))
        if after:
            parts = (*parts, Phrase("name", after, flags=frozenset(["literal"])))
        is_declined = head != form[2] or re.search(self.numerals.declined_units, head)
        if self.tables.has_case and is_declined and not before and self._is_listed(head):
            return counted.but(word=head, parts=parts)
        text = f"{form[1]} {form[2]}" if before else form[2]
        return self._invariable(counted.but(parts=parts), head, text)

    def _invariable(self, counted: Phrase, head: str, form: str) -> Phrase:
        features = dict(counted.features)
        if gender := self.numerals.unit_genders.get(head):
            features["Gender"] = gender
        elif not self._is_listed(head):
            features["Gender"] = self.numerals.usual_unit_gender
        return counted.but(word=head, form=form, features=features)

    def _is_listed(self, noun: str) -> bool:
        return bool(self.lexis.listed_forms(noun, "NOUN"))

    def with_symbol(self, phrase: Phrase, value: Quantity | Money) -> Phrase:
        said = super().with_symbol(phrase, value)
        is_singular = self.numerals.is_singular_like_form
        return said.but(features={"Number": "Sing"}) if is_singular else said

    def in_noun_phrase(self, noun: Phrase) -> Phrase:
        """A German ordinal in words joins a superlative: *die drittgrößte Stadt*."""
        adjectives = [p for p in noun.parts if isinstance(p, Phrase) and p.kind == "adjective"]
        rank = next((p for p in adjectives if "NumType" in p.features and not p.form), None)
        best = next((p for p in adjectives if p.features.get("Degree") == "Sup"), None)
        if rank and best:
            stem = self.language.form(best.word, ("ADJ", UNKNOWN, "Degree=Sup|Variant=Short"), True)
            both = best.but(word=f"{rank.word[:-1]}{stem}", features=rank.features)
            noun = noun.but(
                parts=tuple(both if p is best else p for p in noun.parts if p is not rank)
            )
        return super().in_noun_phrase(noun)

    def in_clause(self, clause: Phrase) -> Phrase:
        """A length of time is no predicate of *bleiben*: *er bleibt einen Tag*."""
        verbs = self.tables.verbs
        if self.tables.has_case and clause.word in verbs.linking - {verbs.be}:
            clause = with_each(clause, (DURATION,), lambda time: time.with_features(Case="Acc"))
        return super().in_clause(clause)

    def stuff(self, stuff: Part) -> Phrase:
        is_pronoun = self.tables.pronoun(word_of(stuff), {}) is not None
        if kind_of(stuff) != "noun" or is_pronoun:
            return super().stuff(stuff)
        noun = stuff if isinstance(stuff, Phrase) else Phrase("noun", str(stuff))
        if not noun.roles and noun.definite is None:
            return noun.with_flags(CLOSE)
        has_determiner = noun.definite or "det" in noun.roles
        has_possessive = self.tables.pronoun(word_of(noun.roles.get("owner", "")), {})
        if self.tables.has_case and (has_determiner or has_possessive):
            return noun.with_flags(GENITIVE)
        return super().stuff(stuff)

    def date(self, written: Phrase, day: Day) -> Phrase:
        """A date is said in place of the noun for a day, and has its gender and its article."""
        dated = written.but(kind="noun", word=self.numerals.day, form=written.word)
        return dated.but(definite=(self.tables.has_case and not day.weekday) or None)

    def after_preposition(self, phrase: Phrase) -> Phrase:
        """A German date has an article after a preposition: *am Samstag*, *bis zum 14. März*."""
        inner, numerals = phrase.parts[0], self.numerals
        if has_flag(inner, MEASURE):
            return phrase.but(word=numerals.before_measures.get(phrase.word, phrase.word))
        if not has_flag(inner, DATE) or not self.tables.has_case:
            return phrase
        word, _, case = numerals.before_dates.get(phrase.word, phrase.word).partition(":")
        dates = _definite(inner, {"Case": case} if case else {})
        is_contracted = (word.split()[-1], "dem") in self.tables.prepositions.contractions
        if is_contracted and isinstance(dates, Phrase) and dates.kind == "coordination":
            items = tuple(Phrase("prep", word, (item,)) for item in dates.parts)
            return dates.but(parts=items, flags=phrase.flags)
        return phrase.but(word=word, parts=(dates,))


def _definite(part: Part, features: dict[str, str]) -> Part:
    if not isinstance(part, Phrase):
        return part
    if part.kind == "coordination":
        return part.but(parts=tuple(_definite(item, features) for item in part.parts))
    return (
        part.but(definite=True, features={**part.features, **features})
        if DATE in part.flags
        else part
    )
