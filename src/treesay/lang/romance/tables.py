"""The tables that describe a Romance language: its pronouns, nouns, verbs and clauses."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from treesay.core.errors import TreeError
from treesay.core.ud import join_feats
from treesay.core.wording import Rewrites, Wording

Words = frozenset[str]

CELLS = (("Masc", "Sing"), ("Fem", "Sing"), ("Masc", "Plur"), ("Fem", "Plur"))
"""The gender and number of each of a determiner's forms."""

GAP = "-"
"""In a paradigm, a form that does not exist."""

REFLEXIVE = "se"
"""Among the clitics of a verb's dictionary form, the one that agrees with the subject."""


def words(text: str) -> Words:
    """The set of the words in a text."""
    return frozenset(text.split())


def phrases(text: str) -> Words:
    """The set of the phrases in a text, which has commas between them."""
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


def changes(text: str) -> dict[str, str]:
    """What each phrase becomes, from pairs such as `rien > quelque chose` between commas."""
    pairs = (pair.split(">") for pair in text.split(","))
    return {" ".join(old.split()): " ".join(new.split()) for old, new in pairs}


class Pronoun(NamedTuple):
    """A personal pronoun in each of its uses. `gender` is empty if its forms show none."""

    person: str
    number: str
    gender: str
    subject: str
    direct: str
    indirect: str
    reflexive: str
    stressed: str
    possessive: str

    @property
    def features(self) -> dict[str, str]:
        own = {"Person": self.person, "Number": self.number, "Gender": self.gender}
        return {name: value for name, value in own.items() if value}


def pronoun_table(text: str) -> tuple[Pronoun, ...]:
    """A table with a `Pronoun` on each line."""
    rows = (line.split() for line in text.strip().splitlines())
    return tuple(Pronoun._make(cell.strip(GAP) for cell in row) for row in rows)


def paradigms(text: str, plurals: str = "os as") -> dict[str, tuple[str, ...]]:
    """Paradigms in the order of `CELLS`, with commas between them, by the first form of each.

    One form alone is that of a regular word in *-o*, and `plurals` has its two plural endings.
    """
    rows = []
    for row in text.split(","):
        forms = [form.replace("_", " ") for form in row.split()]
        if len(forms) == 1:
            forms = [forms[0][:-1] + ending for ending in ("o", "a", *plurals.split())]
        rows.append(tuple(forms))
    return {next(form for form in row if form != GAP): row for row in rows}


@dataclass(frozen=True)
class Pronouns:
    personal: Sequence[Pronoun]
    """Of two with the same features, the first is the usual one."""
    others: Mapping[str, Words]
    """The other pronouns, under their gender and number, as in "Fem Plur"."""
    adverbial: Words
    """The clitics that stand for a place or a quantity."""
    clitic_order: Sequence[str]
    """Groups of clitics, from left to right. `le:iobj` is *le* as an indirect object."""
    enclitic_order: Sequence[str] = ()
    """The order after a verb, if it is another."""
    stressed_alone: bool = False
    """Whether the stressed form, and not the subject's, stands in a list or as a predicate."""
    polite: Words = frozenset()
    """The third-person pronouns that address someone."""
    like_predicate: Words = frozenset()
    """The subjects that take their predicate's number: *ce sont* des amis."""
    with_subject_form: Words = frozenset()
    """The prepositions that take the subject's form."""
    adjective_link: str = ""
    """The preposition between an indefinite pronoun and its adjective: quelque chose *de* bon."""
    after_preposition: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The other pronouns that change after one."""
    stressed_reflexives: Sequence[str] = ()
    """In the order of `CELLS`."""
    reflexive_after: Words = frozenset()
    """The prepositions after which a pronoun for the subject is one of those."""
    demonstratives: Words = frozenset()
    elided_before: str = "$^"
    """A pattern for the start of a verb before which a direct clitic must lose its vowel."""
    only_subjects: Words = frozenset()
    """Those that beside a verb are its subject, whatever a parser makes of them."""
    drops_subjects: bool = False
    """Whether a subject that an earlier sentence has given is usually left out."""

    def named(self, form: str) -> Pronoun | None:
        """The personal pronoun that has this form as a subject, or else in any other use."""
        return self._by_form.get(form) or self._by_form.get(form.lower())

    def having(self, features: Mapping[str, str]) -> Pronoun:
        """The usual personal pronoun of a person, number and gender."""
        wanted = {"Person": "3", "Number": "Sing", "Gender": "Masc", **features}
        for row in self.personal:
            if row.features.items() <= wanted.items():
                return row
        remedy = "use Person 1, 2 or 3, Number Sing or Plur, and Gender Masc or Fem"
        raise TreeError("pronoun", f"none has {join_feats(features)}", remedy)

    def features_of(self, lemma: str) -> dict[str, str] | None:
        """The gender and number of a pronoun that is not personal."""
        for cell, lemmas in self.others.items():
            if lemma in lemmas:
                return dict(zip(("Gender", "Number"), cell.split(), strict=True))
        return None

    def stressed_reflexive(self, row: Pronoun, gender: str) -> str:
        """The form after a preposition: *lui-même*, *mí misma*."""
        third = self.stressed_reflexives[CELLS.index((gender, row.number))]
        return third if row.person == "3" else re.sub(r"^\w+", row.stressed, third)

    @cached_property
    def clitics(self) -> Words:
        return frozenset(c.partition(":")[0] for group in self.clitic_order for c in group.split())

    @cached_property
    def _by_form(self) -> dict[str, Pronoun]:
        uses = ("indirect", "direct", "stressed", "subject")
        return {getattr(row, use): row for use in uses for row in reversed(self.personal)}


@dataclass(frozen=True)
class Nouns:
    determiners: Mapping[str, Sequence[str]]
    """Articles, possessives, and the other closed classes that agree, by `paradigms`."""
    definite: str
    indefinite: str
    partitive: str | None
    universal: str
    """The determiner that goes before another: *all* the days."""
    of: str
    """The preposition of a possessor."""
    to: str
    """The preposition of an indirect object."""
    cardinals: Words
    singular_cardinals: Words
    prenominal: str
    """A pattern for ordinals and their like, which precede their noun however rare they are."""
    postnominal_below: float
    """The share of uses before a noun below which an adjective follows it, in its literal sense."""
    quantifiers: Words
    """The determiners that may be given among a noun's modifiers."""
    linking_words: Words
    """Those that start the complement in a noun of several words: pomme *de* terre."""
    time_nouns: Words
    time_modifiers: Words
    """With one of these, a noun of time says when: *chaque jour*, *la semana pasada*."""
    weekdays: Words
    """They say when by themselves."""
    amounts: Words
    """The quantifiers that have the number of the whole that they pick from: *much*, *many*."""
    common_gender: str
    """A pattern for the nouns for people that have one form for both genders: *journaliste*."""
    adjectival_cardinals: Words = frozenset()
    """The cardinals that are adjectives too, as *neuf* is."""
    transparent: Words = frozenset()
    """The nouns whose complement the verb agrees with: *la plupart des gens sont*."""
    compound_cardinals: str = "$^"
    """A pattern for those that are written as one word: *ventitré*."""
    both: str = ""
    """Another determiner that goes before the article."""
    plural_letters: str = "sx"
    """The letters that a plural ends in."""
    plural_from_two: bool = False
    """Whether 0 and 1.5 count as singular."""
    possessive_takes_article: bool = False
    bare_with_possessive: Words = frozenset()
    """The nouns that even so take no article before a possessive, when singular and unmodified."""
    late_possessives: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The possessive that follows an indefinite noun, for each that would precede it."""
    no_indefinite_before: Words = frozenset()
    """The adjectives that take the indefinite article's place."""
    no_partitive_after: Words = frozenset()
    """The prepositions after which a partitive or a plural indefinite article is left out."""
    repeated_prepositions: Words = frozenset()
    """Those that are said again before each conjunct."""
    plural_only: Words = frozenset()
    """Such nouns for which the lexicon has a singular too."""
    feminine_plurals: Words = frozenset()
    """The masculine nouns that are feminine in the plural."""
    usual_genders: Mapping[str, Words] = dataclasses.field(default_factory=dict)
    """Nouns that have a sense in each gender, under the gender of their everyday sense."""
    plurals: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The usual ones, by lemma and UPOS, where a lexicon has several or a wrong one."""
    invariable_adjectives: Words = frozenset()
    """The nouns that name a colour, and do not agree when they do."""
    light_adverbs: Words = frozenset()
    """The adverbs that an adjective can keep when it precedes its noun."""
    feminine_names: str = "a$"
    """A pattern for the names that are likelier to be feminine."""

    def paradigm(self, form: str) -> str | None:
        """The lemma of the determiner that has this form."""
        if form in self.determiners:
            return form
        return next((lemma for lemma, row in self.determiners.items() if form in row), None)

    def is_bare(self, noun: str, features: Mapping[str, str], possessive: str) -> bool:
        """Whether an unmodified noun has no article. An invariable possessive always has one."""
        is_kin = noun in self.bare_with_possessive and features.get("Number") == "Sing"
        return is_kin and len(set(self.determiners[possessive])) > 1

    def determiner(self, lemma: str, features: Mapping[str, str]) -> str:
        """A determiner's form for a gender and number, or `GAP`."""
        cell = features.get("Gender", "Masc"), features.get("Number", "Sing")
        return self.determiners[lemma][CELLS.index(cell) if cell in CELLS else 0]


@dataclass(frozen=True, kw_only=True)
class Numerals(Wording):
    feminine_cardinals: Rewrites
    masculine_cardinals: Rewrites = dataclasses.field(default_factory=dict)
    """For one that precedes its noun."""
    before_cardinals: Words = frozenset()
    """The adjectives that precede a cardinal: *i primi tre giorni*."""
    feminine_ordinals: Rewrites
    plural_ordinals: Rewrites
    short_ordinals: Rewrites = dataclasses.field(default_factory=dict)
    """For a masculine singular that precedes its noun."""
    unit_genders: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Where the lexicon lacks a unit's head, or has it with the gender of another sense."""
    share_article: Literal["never", "beside a noun", "always"] = "never"
    """Where a percentage has the definite article."""
    adjective_measure: Literal["before", "after", "after de"]
    """The place of an adjective's measure."""
    comparative_measure: Literal["before", "after de"] = "before"
    dimensions: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The adjectives that take no measure, each with the noun, if any, that says it instead."""
    have: str = ""
    """The verb that takes the copula's place then."""
    before_years: Words = frozenset()
    """The prepositions after which a year has an article: *nel 2026*."""
    date_articles: Words
    """The dates that have an article: those that start with the `day`, or with the `weekday`."""
    has_bare_predicate: bool = False
    """Whether a date has no article in *today is ...*."""
    feminine_weekdays: Sequence[int] = ()
    """Monday is 0."""
    first_of_month: str = ""
    """The ending of the only day that is an ordinal."""
    not_on: Words = frozenset()
    """The words that a user may give as the preposition of a date, where it has none."""


@dataclass(frozen=True)
class Comparison:
    more: str
    than: str
    """The word before a standard that is a noun phrase."""
    than_otherwise: str
    degree_words: Mapping[str, str]
    """The adverbs that take the place of `more`, each with the word before its standard, or ""."""
    irregular: Mapping[str, str]
    repeats_article: bool = False
    """Whether a superlative has an article of its own, even after its noun's."""


@dataclass(frozen=True)
class Verbs:
    infinitive: str
    """A pattern for the end of one."""
    perfect: str
    passive: str
    progressive: str
    """Its auxiliary, and any words that link that to an infinitive. Without them, a gerund."""
    copulas: Words
    linking: Words
    """The other verbs after which a plain string is an adjective: *seem*, *become*."""
    impersonal: Words
    """The verbs that need no subject, some with their object."""
    dative: Words
    """The verbs whose one object is indirect."""
    addressing: Words
    """The verbs of saying and giving, whose object is indirect if they have a clause too."""
    talking: Words
    """The verbs whose one object is indirect if it is a personal pronoun."""
    gerund: Mapping[str, str]
    imperatives: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The usual ones, by lemma, person and number, where a lexicon has several or none."""
    compound_past: bool = False
    """Whether the everyday past is the compound tense."""
    perfect_be: str | None = None
    """The perfect's other auxiliary, which pronominal verbs take."""
    with_be: Words = frozenset()
    """The verbs that take `perfect_be` when they have no object."""
    always_with_be: Words = frozenset()
    """Those of `with_be` whose only object is a measure: *stay* three days."""
    spending: Words = frozenset()
    """The verbs whose object may be a time: *passer cette semaine*."""
    aspectual: Words = frozenset()
    """Those of `with_be` that do not take it when someone does something: *begin*, *finish*."""
    progressive_passive: str | None = None
    """The passive's auxiliary in the progressive, if it is another."""
    auxiliaries_agree: bool = False
    """Whether the participle of an auxiliary or a modal agrees, and a modal can take *be*."""
    agreeing_objects: Literal["none", "third-person clitics", "all that precede"] = "none"
    """The direct objects that a participle agrees with."""
    enclitic_to_non_finite: bool = True
    personal_infinitive: bool = False
    causatives: Words = frozenset()
    """The verbs that take the clitics of their infinitive."""
    subject_control: Words = frozenset()
    """The verbs whose infinitive is about their subject even if they have an object: *promise*."""
    doubling: Words = frozenset()
    """The verbs that repeat their indirect object with a clitic."""
    presentative: Words = frozenset()
    """The verbs whose subject follows them."""
    future: str | None = None
    """The verb that treebanks have as an auxiliary of the future."""
    prospective: str | None = None
    """The main verb that says the near future, and any word that links it to an infinitive."""
    periphrases: Words = frozenset()
    """All such verbs whose past is the imperfect, besides `progressive`."""
    imperfective: Words = frozenset()
    """The verbs that have no other past at all."""

    @cached_property
    def with_recipient(self) -> Words:
        return self.dative | self.addressing | self.talking


@dataclass(frozen=True)
class Negation:
    before: str
    """The negator before the verb."""
    words: Words
    """The words that negate by themselves: *never*, *nobody*."""
    nor: str
    """The conjunction that negates, and stands before each item of its list."""
    after: str | None = None
    """A second negator, which any of `words` replaces."""
    only_if_negated: Words = frozenset()
    """Those of `words` that have another sense in a clause that is not negated."""
    article: str | None = None
    """What an object's indefinite or partitive article becomes."""
    emphatic: Words = frozenset()
    """The words with which it stays all the same: *pas un seul*."""
    corrective: Words = frozenset()
    """The conjunctions that can only follow a negation: *not this but that*."""
    affirmatives: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """What an edit that takes the negation away makes of each form of `words`. "" drops it."""
    companions: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Likewise for the adverbs that go with a negator, and do not negate: *yet*."""
    negatives: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """What an edit that adds a negation makes of words such as *something*."""
    still: Words = frozenset()
    """The words for *still*, which `negatives` makes *no longer*."""
    increases: Words = frozenset()
    """The comparatives before which they mean *even*, and stay."""
    spoken: Words = frozenset()
    """Those of `words` that negate in speech though `before` is left out."""


@dataclass(frozen=True)
class Adverbs:
    """Adverbs by their place. All others follow the verbs, in the order given."""

    preverbal: Words = frozenset()
    before_negator: Words = frozenset()
    """Those that precede the negator, or the second of two."""
    medial: Words = frozenset()
    """Those that follow the first verb and its negator."""
    before_main_verb: Words = frozenset()
    before_object: Words = frozenset()
    """Those that follow the verbs directly, unless they grade a predicate."""
    others: Words = frozenset()
    """Common ones of no special place, which a clause also takes as plain strings."""

    @cached_property
    def placed(self) -> Words:
        return self.preverbal | self.before_negator | self.medial | self.before_main_verb

    @cached_property
    def known(self) -> Words:
        return self.placed | self.before_object | self.others


@dataclass(frozen=True)
class Clauses:
    conjunction: str
    adversatives: Words
    """The conjunctions that take a comma between clauses."""
    complementiser: str
    whether: str
    infinitive_markers: Words
    complement_markers: Words
    """Those of `infinitive_markers` whose infinitive is a verb's complement, and no adjunct."""
    perfect_markers: Words
    """The markers whose infinitive is always a perfect one."""
    subjunctive_conjunctions: Words
    subjunctive_governors: Words
    """The verbs and adjectives whose complement clause is subjunctive."""
    subjunctive_if_negated: Words
    """Those of belief. One that is in both sets has the subjunctive unless its clause is future."""
    relative_subject: str
    relative_object: str
    relative_oblique: Mapping[str, str]
    """The relative pronoun after each preposition, and under "" after the rest."""
    relative_adverbs: Words
    question_words: Mapping[str, Words]
    """By UPOS."""
    inversion: Literal["clitic", "after the verbs", "at the end", "with a copula"]
    """Where a question has its subject. All but the first are only for one with a question word."""
    quotation_marks: str
    addressees: tuple[str, str]
    """The pronouns for one person and for several, where an imperative is given none."""
    without_inversion: Words = frozenset()
    """The question words after which the subject keeps its place."""
    asking_verbs: Words = frozenset()
    """The verbs after which `whether` starts a question, and not a condition."""
    question_marker: str = ""
    """What asks a question whose subject cannot be inverted."""
    gerund_marker: str | None = None
    repeated_conjunctions: str = "$^"
    """A pattern for those that `complementiser` repeats before a second clause."""
    needs_subject: bool = False
    future_after: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The future after a conjunction: "present", "subjunctive" or "future subjunctive"."""
    imperfect_subjunctive: bool = True
    """Whether it is in everyday use."""
    negative_imperative: Literal["imperative", "subjunctive", "infinitive"] = "imperative"
    """Its form. An infinitive is only for the second person singular."""
    what_words: Words = frozenset()
    what: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """What any of `what_words` becomes, as "subject" or "object", which may be "embedded"."""
    never_inverted: Words = frozenset()
    """The subjects that take `question_marker`."""
    opening_marks: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The mark that opens a sentence, for each end mark that has one."""
    stop_inside_quotation: bool = True
