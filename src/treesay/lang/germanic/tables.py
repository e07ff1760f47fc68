"""The tables in which German and Dutch each give their closed classes and classes of verbs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from treesay.core.wording import Wording

CASES = ("Nom", "Acc", "Dat", "Gen")

_METRIC_PREFIX = re.compile("(?i)^(?:kilo|mega|giga|tera|milli)")

Paradigm = Mapping[tuple[str, str], str]
"""Forms by case and by `column`."""


def words(text: str) -> frozenset[str]:
    """The words of a table. An underscore stands for a space within one."""
    return frozenset(word.replace("_", " ") for word in text.split())


def rows(text: str) -> list[list[str]]:
    """The cells of a table, line by line. A dash is an empty cell."""
    lines = (line.split() for line in text.strip().splitlines())
    return [["" if cell == "-" else cell for cell in line] for line in lines]


def column(features: Mapping[str, str]) -> str:
    """A noun's column in a paradigm: its gender, or `Plur`, which is one for all genders."""
    return "Plur" if features.get("Number") == "Plur" else features.get("Gender", "")


class Pronoun(NamedTuple):
    """A personal pronoun's features and forms."""

    nominative: str
    person: str
    number: str
    gender: str
    accusative: str
    dative: str
    possessive: str
    reflexive: str
    dative_reflexive: str


class Determiner(NamedTuple):
    """A determiner's forms, and what it says of the words after it."""

    forms: Paradigm
    declension: Literal["Weak", "Mixed", "Strong"]
    """That of the adjectives."""
    is_definite: bool
    is_plural: bool = False
    """Whether its noun is always plural."""


@dataclass(frozen=True, kw_only=True)
class Verbs:
    """A language's auxiliaries and classes of verbs, by their infinitives."""

    be: str
    have: str
    future: str
    passive: str
    passive_participle: str = ""
    """The passive auxiliary's form in the perfect, if it is said there."""
    modals: Mapping[str, tuple[str, Mapping[str, str]]]
    """Each word for `modal=`, with its lemma and any features that it fixes."""
    progressive: str
    """The words before the infinitive after *be*, or else an adverb, if `Adverbials` lists it."""
    has_plural_imperative: bool
    let: str = ""
    """The verb and the pronoun that open an imperative in the first person, if any do."""
    perfect_with_be: frozenset[str]
    """Unless they have a direct object."""
    roots_with_be: frozenset[str]
    """Likewise, alone and after any separable particle."""
    always_with_be: frozenset[str]
    """Even with an object."""
    with_be_if_directed: frozenset[str]
    """Verbs of a manner of motion, which take *be* when the clause says where to."""
    linking: frozenset[str]
    """Their complement is a predicate, and no object."""
    positional: frozenset[str]
    """A place completes them, so it follows the negator."""
    bare_infinitive: frozenset[str]
    """Their infinitive has no marker: *schwimmen gehen*."""
    subject_control: frozenset[str]
    """Their subject is their infinitive's too, though they have an object."""
    raising: frozenset[str]
    """Their infinitive joins their own bracket, though it has a marker: *zu schlafen scheinen*."""
    inverted: Mapping[str, str] = field(default_factory=dict)
    """The forms before *jij* that are not the first person's."""
    dative: frozenset[str] = frozenset()
    """Their only object is dative."""
    genitive: frozenset[str] = frozenset()
    two_accusatives: frozenset[str] = frozenset()
    addressing: frozenset[str] = frozenset()
    """A person that is their only object, or any object beside a clause, is dative."""
    allotting: frozenset[str] = frozenset()
    """A length of time is their object, even beside another: *jemandem 3 Tage geben*."""
    showing: frozenset[str] = frozenset()
    """Only an object beside a clause is dative."""
    dative_reflexive: frozenset[str] = frozenset()
    reflexive_with_dative: frozenset[str] = frozenset()
    """Their reflexive is accusative, and their object dative."""
    reflexive_with_genitive: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Adverbials:
    """The words by which an adverbial finds its place in the middle field."""

    time: frozenset[str]
    comment: frozenset[str]
    """Sentence adverbs and particles, which stand before the negator."""
    place: frozenset[str]
    direction: frozenset[str]
    degree: frozenset[str]
    other: frozenset[str]
    """Common adverbs that follow the negator, as every adverb in no class does."""
    any_more: str
    time_nouns: frozenset[str]
    time_modifiers: frozenset[str]
    """With one of these, a noun of time is an adverbial: *jeden Tag*, *volgende week*."""
    time_prepositions: frozenset[str]
    dating_prepositions: frozenset[str]
    """These say when only with a noun of time: *am Montag*, but not *auf den Montag*."""
    calendar: frozenset[str] = frozenset()
    """The months, weekdays and seasons, if they have an article after *in* and *on*."""
    clock: frozenset[str] = frozenset()
    """Nouns that a number leaves singular only where they tell the time: *um 3 Uhr*."""
    cause_prepositions: frozenset[str]
    direction_prepositions: frozenset[str]

    @property
    def adverbs(self) -> frozenset[str]:
        return self.time | self.comment | self.place | self.direction | self.degree | self.other


@dataclass(frozen=True, kw_only=True)
class Prepositions:
    """The cases that prepositions govern, and how they join other words."""

    cases: Mapping[str, str]
    usual_case: str
    accusative_after: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For each two-way preposition, the verbs and adjectives that make it accusative."""
    postpositions: frozenset[str] = frozenset()
    old_datives: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """The form of a bare noun in a set phrase: *nach Hause*."""
    contractions: Mapping[tuple[str, str], str] = field(default_factory=dict)
    pronominal: Mapping[str, str]
    """Each preposition that makes a pronominal adverb, with its form there: *darauf*, *ermee*."""
    pro_forms: Mapping[str, str]
    """Each pronoun for a thing, with the adverb that stands for it beside a preposition."""
    relative_pro_form: str = ""
    """The pronoun that a relative one counts as there, if it makes such an adverb at all."""
    stranding: frozenset[str] = frozenset()
    """The adverbs among those that can part from their preposition: *er niet op*."""
    agent: str
    of: str
    than: str

    def adverb(self, pronoun: str, preposition: str) -> tuple[str, str] | None:
        """The two parts of the pronominal adverb that says these words, if one does."""
        start, end = self.pro_forms.get(pronoun), self.pronominal.get(preposition)
        if not (start and end):
            return None
        # The r of darauf only parts two vowels.
        return start, preposition if start.endswith("r") and end == f"r{preposition}" else end


@dataclass(frozen=True, kw_only=True)
class Numerals(Wording):
    pattern: str
    """The cardinal numbers in words."""
    units: frozenset[str]
    """The nouns that measure, besides those of time and those that keep their singular form."""
    containers: frozenset[str]
    """The other nouns that their contents follow directly: *eine Tasse Kaffee*."""
    by_score: str
    """The preposition between a noun and its score."""
    declined_units: str = "$^"
    """A pattern for the units that show a case, though their plural is like their singular."""
    unit_genders: Mapping[str, str] = field(default_factory=dict)
    """Where the lexicon lacks a unit, or has it with the gender of another sense."""
    usual_unit_gender: str
    is_singular_like_form: bool = False
    """Whether a measure that shows no plural has a singular verb: *5 procent is*."""
    before_dates: Mapping[str, str] = field(default_factory=dict)
    """The prepositions that change before a date. `auf:Acc` is one that has another case there."""
    before_measures: Mapping[str, str] = field(default_factory=dict)
    one_after_determiner: str
    """The adjective for *one*: *der eine Tag*, *het ene huis*."""


@dataclass(frozen=True, kw_only=True)
class Negation:
    """What else changes when an edit adds a negation or takes one away. "" drops a word."""

    affirmatives: Mapping[str, str]
    """For each word that negates by itself, what takes its place."""
    companions: Mapping[str, str]
    """Likewise for the adverbs beside it. Of two that fit, the first counts."""
    negatives: Mapping[str, str]
    """What an adverb becomes in a negated clause."""
    increases: frozenset[str]
    """Before these, the word for *still* means *even* or *again*, and stays."""
    quantifiers: frozenset[str]
    """An object that starts with one follows the negator: *nicht alles*."""
    corrective: frozenset[str]
    """The conjunctions that can only go with a negation."""
    modals: frozenset[str]
    """Likewise the verbs, when they have an infinitive."""
    clock_preposition: str
    """That of a time of day, which follows the negator as other times do not."""


@dataclass(frozen=True, kw_only=True)
class Tables:
    """All that the shared rules know of a language."""

    pronouns: tuple[Pronoun, ...]
    """Of those with one nominative, the first is meant unless the features say otherwise."""
    other_pronouns: Mapping[str, Paradigm]
    plural_pronouns: frozenset[str]
    neuter_pronouns: frozenset[str]
    partitives: Mapping[str, str] = field(default_factory=dict)
    """The pronoun for each word that picks one of several, and has their gender: *einer*."""
    presentatives: frozenset[str]
    """Subjects that let a copula agree with its predicate: *das sind Bücher*."""
    determiners: Mapping[str, Determiner]
    possessives: Mapping[str, str]
    """The determiner for each owner that is no personal pronoun: *wessen*."""
    relatives: Mapping[str, Paradigm]
    """The first is the usual one."""
    wh_words: frozenset[str]
    definite: str
    indefinite: str
    negative: str
    """The determiner that is the negator and the indefinite article in one."""
    negator: str
    negative_pronouns: Mapping[str, str]
    negation: Negation
    reflexive: str
    stressed_reflexive: str
    """The one that any verb can take as its object."""
    with_weak_reflexive: frozenset[str] = frozenset()
    """The prepositions and verbs that take the other even so: *bij zich*, *zich wassen*."""
    pronoun_genders: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """A pattern for the nouns, as `Gender:lemma`, whose pronoun has one of these genders."""
    expletive: str
    polite: str
    """The pronoun of polite address, which an imperative says."""
    conjunctions: tuple[str, ...]
    """The first is *and*, the second *or*."""
    correlatives: Mapping[str, str] = field(default_factory=dict)
    """The word that opens a list, for each conjunction that has one: *weder ... noch*."""
    nor: str
    adversatives: frozenset[str]
    """The conjunctions that have a comma before them."""
    main_clause_conjunctions: frozenset[str]
    """They give a reason in a verb-second clause: *denn*, *want*."""
    complementisers: tuple[str, str]
    """*That* and *whether*."""
    infinitive_marker: str
    infinitive_conjunctions: frozenset[str]
    numerals: Numerals
    one: frozenset[str]
    ordinals: frozenset[str]
    """Adjectives that go before a cardinal."""
    measures: frozenset[str]
    """Nouns that keep their singular form after a number."""
    genders: Mapping[str, str]
    plurals: Mapping[str, str]
    """Where the lexicon has rivals, the everyday ones that counts in text do not put first."""
    quotation_marks: str
    superlative_marker: str
    """The word before a superlative that has no noun: *am besten*, *het best*."""
    has_case: bool
    """Whether nouns have case. Without it, only pronouns have."""
    has_clause_commas: bool
    """Whether commas set off every subordinate clause."""
    is_cluster_descending: bool
    """Whether each verb at the end of a clause precedes the verb that governs it."""
    verbs: Verbs
    adverbials: Adverbials
    prepositions: Prepositions

    def pronoun(self, lemma: str, features: Mapping[str, str]) -> Pronoun | None:
        """The personal pronoun with this subject form."""
        own = [pronoun for pronoun in self.pronouns if pronoun.nominative == lemma]
        fitting = (pronoun for pronoun in own if pronoun.number == features.get("Number"))
        return next(fitting, own[0] if own else None)

    def is_invariable_unit(self, noun: str) -> bool:
        """Whether a noun is one of `measures`, with or without a metric prefix."""
        base = _METRIC_PREFIX.sub("", noun)
        return noun in self.measures or not self.measures.isdisjoint([base, base.capitalize()])

    def stressed(self, reflexive: str) -> str:
        """The stressed form of a reflexive pronoun of any person: *mezelf*."""
        return reflexive + self.stressed_reflexive.removeprefix(self.reflexive)
