"""Reading an English personal pronoun from its spelling and its place, and writing it again."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from treesay.core.tree import UNKNOWN, Dependents, Word
from treesay.core.ud import base_relation, join_feats, parse_feats
from treesay.lang.en import word_classes
from treesay.lang.en.closed_class import PRONOUNS, pronoun_for

Use = Literal["subject", "accusative", "possessive", "independent", "reflexive"]


class Personal(NamedTuple):
    """A personal pronoun: its subject form, and which of its forms this is."""

    lemma: str
    use: Use
    is_plural: bool = False
    """Only *yourselves* needs it."""

    @property
    def form(self) -> str:
        if (self.lemma, self.use, self.is_plural) == ("you", "reflexive", True):
            return "yourselves"
        return self.lemma if self.use == "subject" else getattr(PRONOUNS[self.lemma], self.use)

    @property
    def features(self) -> dict[str, str]:
        """Its gender, number and person, as far as it shows them."""
        own = parse_feats(PRONOUNS[self.lemma].feats)
        return own | {"Number": "Plur"} if self.is_plural else own

    def edited(self, old: Word, word: Word) -> "Personal | None":
        """What it is once its word has a new lemma or new features, if it is still a pronoun."""
        named = spelled(word.lemma) if word.lemma != old.lemma else [self]
        if not named:
            return None
        new = dict(parse_feats(word.feats).items() - parse_feats(old.feats).items())
        if "Gender" in new and named[0].lemma == "they":
            new.setdefault("Number", "Sing")
        # Its place decides between *he* and *him*, and between *her* and *hers*.
        kinds = {_KINDS[pronoun.use] for pronoun in named}
        is_kept = _KINDS[self.use] in kinds or named[0].use == "subject" or self.use == "possessive"
        use = _CASES.get(new.get("Case", ""), self.use if is_kept else named[0].use)
        lemma, number = pronoun_for(named[0].lemma, new), (named[0].features | new).get("Number")
        is_plural = lemma == "you" and number == "Plur"
        return Personal(lemma, "reflexive" if "Reflex" in new else use, is_plural)

    def bound_by(self, subject: Word, features: Mapping[str, str]) -> "Personal":
        """The reflexive for a new subject, which has these features."""
        gender = features.get("Gender") or word_classes.gender(subject.lemma)
        is_thing = subject.upos == "NOUN" and not word_classes.may_be_person(subject.lemma)
        if gender or is_thing or (features["Number"], features["Person"]) != ("Sing", "3"):
            lemma = pronoun_for("it", {**features, "Gender": gender or "Neut"})
        else:  # The noun does not tell *himself* from *herself*.
            lemma = self.lemma if self.features["Person"] == "3" else "they"
        return Personal(lemma, self.use, lemma == "you" and "Number=Plur" in subject.feats)

    def said_as(self, word: Word) -> Word:
        """The word with this pronoun's lemma and features, as UD's English treebanks give them."""
        own = {**self.features, **_FEATURES[self.use], "PronType": "Prs"}
        lemma = self.lemma if self.use in ("subject", "accusative") else self.form
        lemma = PRONOUNS[self.lemma].possessive if self.use == "independent" else lemma
        return word._replace(lemma=lemma, upos="PRON", xpos=UNKNOWN, feats=join_feats(own))


_FEATURES = {
    "subject": {"Case": "Nom"},
    "accusative": {"Case": "Acc"},
    "possessive": {"Case": "Gen", "Poss": "Yes"},
    "independent": {"Poss": "Yes"},
    "reflexive": {"Case": "Acc", "Reflex": "Yes"},
}
_CASES: dict[str, Use] = {"Nom": "subject", "Acc": "accusative", "Gen": "possessive"}
_KINDS = dict(zip(get_args(Use), ["plain", "plain", "owning", "owning", "reflexive"], strict=True))
_ALL = [Personal(lemma, use) for lemma in PRONOUNS for use in get_args(Use)]
_ALL.append(Personal("you", "reflexive", is_plural=True))


def spelled(form: str) -> list[Personal]:
    """The pronouns that are written so. They have one lemma."""
    return [pronoun for pronoun in _ALL if pronoun.form.lower() == form.lower()]


def read(word: Word, written: Mapping[int, str], dependents: Dependents) -> Personal | None:
    """The personal pronoun that a word is, if any. Its spelling is surer than its tags."""
    form = written.get(word.id, word.lemma)
    if word.upos not in ("PRON", "DET") or not form[0].isalpha():
        return None
    found = spelled(form) or spelled(word.lemma)
    if len(found) < 2:
        return next(iter(found), None)
    first = dependents.conjuncts(word)[0]
    if found[-1].use in ("possessive", "independent"):
        is_possessive = first.deprel in ("nmod:poss", "det") or word.xpos == "PRP$"
        if found[0].use == "accusative":
            return found[is_possessive or "Case=Gen" in word.feats]
        after = next((b for a, b in pairwise(dependents.words.values()) if a == word), word)
        is_before_noun = after.upos in ("NOUN", "PROPN", "ADJ", "NUM") or after.xpos == "VBG"
        return found[not (first.deprel in ("nmod:poss", "det") or is_before_noun)]
    return found[not is_subject(first, dependents)]


def is_subject(word: Word, dependents: Dependents) -> bool:
    """Whether a word stands where *he* would, and not *him*."""
    if base_relation(word.deprel) not in ("nsubj", "expl") or not word.head:
        return False
    head = dependents.words[word.head]
    if dependents.finite_verb(head) or not head.head:
        return "Case=Acc" not in word.feats or word.deprel != "expl"
    return head.deprel not in ("ccomp", "xcomp", "advcl", "csubj", "acl", "acl:relcl")
