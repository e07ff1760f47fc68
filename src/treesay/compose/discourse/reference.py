"""What a language must say for entities to be referred to: its pronouns, and a few word classes."""

from itertools import product
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from treesay.compose.grammar import Grammar
from treesay.compose.nodes import Node
from treesay.compose.parts import NOMINALS, innermost
from treesay.compose.phrase import Kind, Part, Phrase
from treesay.compose.values import calendar_names
from treesay.core.language import UNDETERMINED

if TYPE_CHECKING:
    from treesay.realiser import Realiser

Role = Literal["subject", "object", "indirect", "oblique", "owner", "named"]
"""Where a noun phrase stands. No pronoun stands where it is "named", as a predicate is."""

SEXES = ("Masc", "Fem")


class Referent(NamedTuple):
    """What a pronoun would show of a noun phrase."""

    genders: tuple[str, ...]
    """Those that it may have, likeliest first."""
    number: str
    is_person: bool | None
    """None if that is not known."""
    is_name: bool = False
    is_assumed: bool = False
    """Whether it is taken for a thing only because nothing says otherwise."""


class Reference:
    """A language's ways to refer. This base has no pronouns, so an entity is always named."""

    genders: ClassVar[tuple[str, ...]] = (*SEXES, "Neut")
    passivises_indirect: ClassVar[bool] = False
    """Whether the first of two objects is a passive's subject."""

    def __init__(self, realiser: "Realiser") -> None:
        self.realiser = realiser
        self.grammar: Grammar = realiser.language.grammar(realiser)

    def form(self, gender: str, number: str, role: Role) -> str | None:
        """The third-person pronoun as a reader sees it."""
        return None

    def pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        """The pronoun for a dependent of `head`, unless the language would rather name it."""
        return None

    def bound_pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        """The reflexive or the possessive, for what is also the subject of its clause."""
        return None

    def unsaid_subject(self, referent: Referent, word: str, is_near: bool) -> Phrase | None:
        """A subject that is left out, for its verb to agree with, if the language has such.

        `is_near` says that the same sentence has mentioned it already.
        """
        return None

    def noun_referent(self, lemma: str, number: str) -> Referent:
        return Referent(self.genders, number, None)

    def name_genders(self, name: str, is_like_person: bool) -> tuple[str, ...]:
        """The genders that a name may have, if it was given none."""
        return self.genders if is_like_person else ("Neut",)

    def agreeing(self, name: Phrase, referent: Referent) -> Phrase:
        """A name with the features that the words around it need."""
        return name

    def is_definite(self, det: str) -> bool:
        return True

    def is_adverb(self, word: str) -> bool:
        """Whether a plain string among a clause's parts is one."""
        return False

    def is_expletive(self, subject: Part) -> bool:
        """Whether a subject may stand for nothing, as *there* does."""
        return False

    def is_linking(self, verb: Phrase) -> bool:
        """Whether a verb's noun is its predicate, and no object."""
        return "copula" in verb.flags

    def takes_dative(self, verb: Phrase) -> bool:
        """Whether a verb's only object is indirect."""
        return False

    def is_subject_control(self, verb: Phrase) -> bool:
        """Whether a verb's infinitive is about its subject, even if it has an object."""
        return False

    def marks_infinitive(self, conjunction: str) -> bool:
        """Whether a subordinator makes an infinitive that may have a subject of its own."""
        return False

    def is_time_or_amount(self, part: Part) -> bool:
        """Whether a noun phrase is a number, a quantity, a date, a month or a weekday."""
        phrase, language = self.grammar.phrase(part), self.realiser.language
        if phrase.value or phrase.kind == "number":
            return True
        return language.code != UNDETERMINED and phrase.word in calendar_names(language.code)

    def plural_predicate(self, noun: Phrase) -> Phrase:
        """A predicate noun for several subjects: *are pubs*."""
        plural = noun.with_features(Number="Plur")
        if not self.is_indefinite(noun):
            return plural
        return plural.but(roles={k: v for k, v in noun.roles.items() if k != "det"}, definite=None)

    def is_indefinite(self, noun: Phrase) -> bool:
        det = noun.roles.get("det")
        return noun.definite is False or (det is not None and not self.is_definite(str(det)))

    def hides_gender(self, role: Role, head: Phrase) -> bool:
        """Whether a pronoun is elided before this head, so that its genders look alike."""
        return False

    def forms(self, referent: Referent, role: Role) -> set[str | None]:
        return {self.form(gender, referent.number, role) for gender in referent.genders}

    def referent(self, phrase: Phrase, short: "Part | None" = None) -> Referent | None:
        """The referent of a noun phrase with no entity in it. The speaker and hearer have none."""
        if phrase.kind == "pronoun":
            return self._pronoun_referent(phrase)
        if phrase.kind not in ("noun", "name") or phrase.value:
            return None
        node, given = self.head(phrase), phrase.features
        number = node.features.get("Number", "Sing")
        if phrase.kind == "noun":
            found = self.noun_referent(node.lemma, number)
        else:
            *first, last = words = phrase.word.split()
            is_thing = phrase.roles or (first and short != last and any(map(self.is_common, words)))
            genders = self.name_genders(phrase.word, bool(first) and not is_thing)
            is_assumed = not is_thing and (genders, number) == (("Neut",), "Sing")
            found = Referent(genders, number, False if is_thing else None, True, is_assumed)
        if gender := node.features.get("Gender"):
            is_person = given.get("Gender") in SEXES and (phrase.kind == "noun" or not phrase.roles)
            found = Referent((gender,), number, is_person)
        return found

    def with_animacy(self, referent: Referent, animacy: str | None) -> Referent:
        """The referent as a person (`Hum`) or a thing (`Inan`), if the user has said which."""
        if animacy is None:
            return referent
        genders, is_person = referent.genders, animacy == "Hum"
        if is_person and not {*genders} <= {*SEXES}:
            genders = SEXES
        elif not is_person and genders[1:] and "Neut" in self.genders:
            genders = ("Neut",)
        return Referent(genders, referent.number, is_person)

    def head(self, phrase: Phrase) -> Node:
        """The node of a noun or a name, with the number and gender that its words give it."""
        grammar = self.grammar
        counts = tuple(part for part in phrase.parts if self.kind(part, "adjective") == "number")
        roles = {role: part for role, part in phrase.roles.items() if role == "det"}
        return grammar.build(grammar.lowered(phrase.but(parts=counts, roles=roles)), "nsubj")

    def kind(self, part: Part, usual: Kind = "noun") -> Kind:
        """The kind of a part, or of the first item in it."""
        if isinstance(part, str) and usual == "noun" and self.is_adverb(part):
            return "adverb"
        return innermost(self.grammar.phrase(part, usual)).kind

    def complements(self, clause: Phrase) -> list[int]:
        """The indices of a clause's objects, or of its predicate nouns."""
        return [
            at
            for at, part in enumerate(clause.parts)
            if self.kind(part) in (*NOMINALS, "entity")
            and not (isinstance(part, Phrase) and part.kind == "name" and part.value)  # A date.
        ]

    def _pronoun_referent(self, pronoun: Phrase) -> Referent | None:
        numbers = [pronoun.features["Number"]] if "Number" in pronoun.features else ["Sing", "Plur"]
        cells = [c for c in product(numbers, self.genders) if self._is_form(pronoun.word, *c)]
        if not cells:
            return None
        number = cells[0][0]
        return Referent(tuple(gender for own, gender in cells if own == number), number, None)

    def _is_form(self, word: str, number: str, gender: str) -> bool:
        return word.lower() == self.form(gender, number, "subject")

    def is_common(self, word: str) -> bool:
        """Whether a word is mostly no name, as those of *Mill Lane* are, and not *Sam Okafor*."""
        inflector = self.realiser.inflector
        paradigm = inflector.lexicon.paradigm(inflector.rules.lower(word))
        uses = [(tag.upos, sum(forms.values())) for tag, forms in paradigm.items()]
        return sum(-count if upos == "PROPN" else count for upos, count in uses) > 0
