"""The English words whose forms follow no rule."""

from collections.abc import Mapping
from typing import NamedTuple

from treesay.core.ud import parse_feats


class Pronoun(NamedTuple):
    accusative: str
    possessive: str
    reflexive: str
    feats: str

    @property
    def independent(self) -> str:
        """The possessive that has no noun: *mine*, *hers*."""
        return "mine" if self.possessive == "my" else self.possessive.removesuffix("s") + "s"


PRONOUNS = {
    "I": Pronoun("me", "my", "myself", "Number=Sing|Person=1"),
    "you": Pronoun("you", "your", "yourself", "Person=2"),
    "he": Pronoun("him", "his", "himself", "Gender=Masc|Number=Sing|Person=3"),
    "she": Pronoun("her", "her", "herself", "Gender=Fem|Number=Sing|Person=3"),
    "it": Pronoun("it", "its", "itself", "Gender=Neut|Number=Sing|Person=3"),
    "we": Pronoun("us", "our", "ourselves", "Number=Plur|Person=1"),
    "they": Pronoun("them", "their", "themselves", "Number=Plur|Person=3"),
}

PLURAL_DETERMINERS = {
    "this": "these",
    "that": "those",
    "a": "some",
    "another": "other",
    "every": "all",
    "each": "all",
}
"""Those with no plural of their own borrow one, since no word may be dropped."""

SINGULAR_DETERMINERS = {"these": "this", "those": "that"}

INDEFINITES = frozenset(
    [a + b for a in ("some", "any", "every") for b in ("one", "body", "thing", "where")]
    + ["no one", "no-one", "nobody", "nothing", "nowhere"]
)
"""They are singular, and their adjectives follow them: *something cheap*."""

WH_WORDS = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")

PAST_MODALS = {"can": "could", "may": "might", "shall": "should", "will": "would"}
MODALS = sorted([*PAST_MODALS, *PAST_MODALS.values(), "must", "ought"])

CLITICS = {
    **{"am": "m", "is": "s", "are": "re", "has": "s", "have": "ve", "had": "d"},
    **{"will": "ll", "would": "d"},
}
"""What is left of a verb after an apostrophe."""
BEFORE_NOT = {"can": "ca", "shall": "sha", "will": "wo"}


def pronoun_for(lemma: str, features: Mapping[str, str]) -> str:
    """The personal pronoun for these features, which outweigh the lemma: plural *he* is *they*."""
    wanted = ({"Gender": "Neut"} | parse_feats(PRONOUNS[lemma].feats) | dict(features)).items()
    fitting = (name for name, own in PRONOUNS.items() if parse_feats(own.feats).items() <= wanted)
    return next(fitting, lemma)


def finite_be(features: Mapping[str, str]) -> str:
    person, is_plural = features.get("Person"), features.get("Number") == "Plur"
    if features.get("Tense") == "Past":
        return "were" if is_plural or person == "2" or features.get("Mood") == "Sub" else "was"
    if features.get("Mood") in ("Sub", "Imp"):
        return "be"
    return "are" if is_plural or person in ("2", None) else "am" if person == "1" else "is"
