"""How German and Dutch refer to an entity. A pronoun's case comes later, from its place."""

import re
from typing import TYPE_CHECKING

from treesay.compose.discourse.reference import SEXES, Reference, Referent, Role
from treesay.compose.phrase import Part, Phrase
from treesay.core.errors import doubt
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.tables import Pronoun

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class GermanicReference(Reference):
    def __init__(self, realiser: "Realiser", lexis: Lexis) -> None:
        super().__init__(realiser)
        self._lexis, self._tables = lexis, lexis.tables

    def form(self, gender: str, number: str, role: Role) -> str:
        row = self._rows(gender, number)[0]
        forms = {"subject": row.nominative, "object": row.accusative, "owner": row.possessive}
        return forms.get(role, row.dative)

    def pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        """A thing is named after a preposition, since *dazu* or *erin* may not say the same."""
        if not referent.is_person and role == "oblique":
            return None
        # A Dutch town or firm is no *hij*, though the noun that describes it is.
        is_unsexed = referent.is_name and not referent.is_person and not self._tables.has_case
        if is_unsexed and (referent.genders, referent.number) == (("Masc",), "Sing"):
            return None
        return self._personal(referent, role)

    def bound_pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase:
        tables = self._tables
        if role == "owner":
            if referent.is_name and len(self.forms(referent, role)) > 1:
                doubt(head.word, "its owner's gender had to be guessed", "give the entity a Gender")
            return self._personal(referent, role)
        is_weak = role != "indirect" and head.word in tables.with_weak_reflexive
        return Phrase("pronoun", tables.reflexive if is_weak else tables.stressed_reflexive)

    def noun_referent(self, lemma: str, number: str) -> Referent:
        gender = self._lexis.gender(lemma, None)
        for genders, pattern in self._tables.pronoun_genders.items():
            if re.fullmatch(pattern, f"{gender}:{lemma.lower()}", re.VERBOSE):
                return Referent(genders, number, genders == ("Fem",))
        return Referent(self.genders if gender is None else (gender,), number, None)

    def referent(self, phrase: Phrase, short: "Part | None" = None) -> Referent | None:
        """A noun of the common gender is *hij*."""
        found = super().referent(phrase, short)
        return found._replace(genders=SEXES[:1]) if found and found.genders == ("Com",) else found

    def is_definite(self, det: str) -> bool:
        return det in self._tables.determiners and self._tables.determiners[det].is_definite

    def is_adverb(self, word: str) -> bool:
        is_nominal = self.grammar.phrase(word).kind != "noun" or self._lexis.is_noun(word)
        return word in self._tables.adverbials.adverbs or not is_nominal

    def is_expletive(self, subject: Part) -> bool:
        return self.grammar.phrase(subject).word == self._tables.expletive

    def is_linking(self, verb: Phrase) -> bool:
        verbs = self._tables.verbs
        return verb.word == verbs.be or verb.word in verbs.linking or super().is_linking(verb)

    def takes_dative(self, verb: Phrase) -> bool:
        return verb.word in self._tables.verbs.dative

    def is_subject_control(self, verb: Phrase) -> bool:
        return verb.word in self._tables.verbs.subject_control

    def _is_form(self, word: str, number: str, gender: str) -> bool:
        return any(word == row.nominative for row in self._rows(gender, number))

    def _rows(self, gender: str, number: str) -> list[Pronoun]:
        """The pronouns of a gender and number. Of two, the first is stressed: *zij*, *ze*."""
        cell = "3", number, gender if number == "Sing" else ""
        rows = (row for row in self._tables.pronouns if row.nominative != self._tables.polite)
        return [row for row in rows if (row.person, row.number, row.gender) == cell]

    def _personal(self, referent: Referent, role: Role) -> Phrase:
        rows = self._rows(referent.genders[0], referent.number)
        row = rows[0] if referent.is_person and role != "subject" else rows[-1]
        return Phrase("pronoun", row.nominative, (), {"Number": referent.number})
