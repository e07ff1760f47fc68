"""How the Romance languages refer to an entity: by a dropped subject, a clitic or a pronoun."""

import re
from typing import TYPE_CHECKING

from treesay.compose.discourse.reference import SEXES, Reference, Referent, Role
from treesay.compose.phrase import Phrase
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.tables import Pronoun

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class RomanceReference(Reference):
    genders = SEXES

    def __init__(self, realiser: "Realiser", language: Rules) -> None:
        super().__init__(realiser)
        self._language = language

    def form(self, gender: str, number: str, role: Role) -> str:
        row = self._row(gender, number)
        forms = {"object": row.direct, "indirect": row.indirect, "owner": row.possessive}
        return forms.get(role, row.subject)

    def pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        """A stressed pronoun, and an indirect one, are for people."""
        is_stressed = role == "subject" and self._language.pronouns.drops_subjects
        if not referent.is_person and (is_stressed or role == "oblique"):
            return None
        if referent.is_person is False and role == "indirect":
            return None
        nouns = self._language.nouns
        if role == "owner" and head.definite is False:
            has_form = nouns.late_possessives or nouns.possessive_takes_article
            return self._personal(referent) if has_form else None
        return self._personal(referent)

    def bound_pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        pronouns = self._language.pronouns
        if role == "owner":
            return self.pronoun(referent, role, head)
        if role != "oblique":
            return Phrase("pronoun", pronouns.having({}).reflexive)
        pronoun = self._personal(referent)
        is_reflexive = head.word in pronouns.reflexive_after
        return (
            pronoun.but(features={**pronoun.features, "Reflex": "Yes"}) if is_reflexive else pronoun
        )

    def hides_gender(self, role: Role, head: Phrase) -> bool:
        """*Il l'aide* does, but in *il l'a aidée* the participle shows it."""
        is_compound = head.switches.perfect or head.switches.tense == "past"
        is_elided = re.match(self._language.pronouns.elided_before, head.word)
        return role == "object" and bool(is_elided) and not is_compound

    def unsaid_subject(self, referent: Referent, word: str, is_near: bool) -> Phrase | None:
        language = self._language
        if language.clauses.needs_subject or not (is_near or language.pronouns.drops_subjects):
            return None
        is_thing = not (referent.is_person or referent.genders[1:])
        unsaid = Phrase("noun" if is_thing else "name", word, flags=frozenset(["unsaid"]))
        return unsaid.but(features=_features(referent))

    def noun_referent(self, lemma: str, number: str) -> Referent:
        gender = self.realiser.inflector.gender(lemma)
        return Referent((gender,) if gender else SEXES, number, self._language.is_person(lemma))

    def name_genders(self, name: str, is_like_person: bool) -> tuple[str, ...]:
        gender = self.realiser.inflector.gender(name, "PROPN")
        return (gender,) if gender else SEXES

    def agreeing(self, name: Phrase, referent: Referent) -> Phrase:
        features = _features(referent)
        if "Gender" in features and not referent.is_person:
            features["Animacy"] = "Inan"
        return name.but(features={**features, **name.features})

    def is_definite(self, det: str) -> bool:
        nouns, pronouns = self._language.nouns, self._language.pronouns
        lemma = nouns.paradigm(self._language.spelling.plain(det.lower(), "DET"))
        possessives = [row.possessive for row in pronouns.personal]
        return lemma in (nouns.definite, *possessives, *pronouns.demonstratives)

    def is_adverb(self, word: str) -> bool:
        return word in self._language.adverbs.known or word in self._language.pronouns.adverbial

    def is_linking(self, verb: Phrase) -> bool:
        verbs = self._language.verbs
        return verb.word in verbs.copulas or verb.word in verbs.linking or super().is_linking(verb)

    def takes_dative(self, verb: Phrase) -> bool:
        return verb.word in self._language.verbs.dative or verb.word in self._language.verbs.talking

    def is_subject_control(self, verb: Phrase) -> bool:
        return verb.word in self._language.verbs.subject_control

    def plural_predicate(self, noun: Phrase) -> Phrase:
        """Only a language with a partitive keeps the article: *sont des amis*, but *son amigos*."""
        plural = super().plural_predicate(noun)
        has_article = self._language.nouns.partitive and self.is_indefinite(noun)
        return plural.but(definite=False) if has_article else plural

    def _row(self, gender: str, number: str) -> Pronoun:
        return self._language.pronouns.having({"Gender": gender, "Number": number})

    def _personal(self, referent: Referent) -> Phrase:
        row = self._row(referent.genders[0], referent.number)
        return Phrase("pronoun", row.subject, (), row.features)


def _features(referent: Referent) -> dict[str, str]:
    gender = {} if referent.genders[1:] else {"Gender": referent.genders[0]}
    return {"Number": referent.number, **gender}
