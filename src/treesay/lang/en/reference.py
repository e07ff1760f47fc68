"""How English refers to an entity."""

from treesay.compose.discourse.reference import SEXES, Reference, Referent, Role
from treesay.compose.phrase import Part, Phrase
from treesay.lang.en import adverbs, word_classes
from treesay.lang.en.closed_class import PRONOUNS, pronoun_for

_DEFINITE = frozenset(
    ["the", "this", "that", "these", "those", *(own.possessive for own in PRONOUNS.values())]
)
# A treebank has these mostly in names, but never in a person's.
_IN_NAMES_OF_THINGS = (
    *("Academy", "Airlines", "Airport", "Association", "Avenue", "Bank", "Cafe", "Café", "Co"),
    *("College", "Corp", "Corporation", "County", "FC", "Foundation", "Group", "Hospital", "Hotel"),
    *("Inc", "Inn", "Institute", "Island", "LLC", "Ltd", "Museum", "Palace", "PLC", "Republic"),
    *("River", "Stadium", "Street", "United", "University"),
)
_LINKING = ("be", "become", "remain", "seem", "stay")
# After these, a pronoun for the subject is not reflexive: she took it with her.
_OF_PLACE = (
    *("above", "ahead of", "around", "before", "behind", "below", "beneath", "beside", "near"),
    *("in front of", "inside", "next to", "toward", "towards", "under", "with"),
)


class EnglishReference(Reference):
    passivises_indirect = True

    def form(self, gender: str, number: str, role: Role) -> str:
        return pronoun_for("it", {"Gender": gender, "Number": number})

    def pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase | None:
        """A place keeps its name, since one does not live *in it*."""
        may_be_place = referent.is_name and not referent.is_person and referent.number == "Sing"
        if may_be_place and role == "oblique" and head.word in ("at", "from", "in", "to"):
            return None
        return Phrase("pronoun", self.form(referent.genders[0], referent.number, role))

    def bound_pronoun(self, referent: Referent, role: Role, head: Phrase) -> Phrase:
        """One whose gender is not known is *they*."""
        forms = {self.form(gender, referent.number, role) for gender in referent.genders}
        lemma = forms.pop() if len(forms) == 1 else "they"
        is_plain = role == "owner" or (role == "oblique" and head.word in _OF_PLACE)
        return Phrase("pronoun", lemma, (), {} if is_plain else {"Reflex": "Yes"})

    def noun_referent(self, lemma: str, number: str) -> Referent:
        if gender := word_classes.gender(lemma):
            return Referent((gender,), number, True)
        if word_classes.is_person(lemma):
            return Referent(SEXES, number, True)
        return Referent(("Neut",), number, False)

    def is_common(self, word: str) -> bool:
        return word.rstrip(".") in _IN_NAMES_OF_THINGS or super().is_common(word)

    def is_definite(self, det: str) -> bool:
        return det.lower() in _DEFINITE

    def is_adverb(self, word: str) -> bool:
        return word in adverbs.PLAIN

    def is_expletive(self, subject: Part) -> bool:
        return self.grammar.phrase(subject).word == "there"

    def is_linking(self, verb: Phrase) -> bool:
        return verb.word in _LINKING or super().is_linking(verb)

    def is_subject_control(self, verb: Phrase) -> bool:
        return verb.word in ("promise", "threaten")

    def marks_infinitive(self, conjunction: str) -> bool:
        return conjunction.split()[-1] == "to"
