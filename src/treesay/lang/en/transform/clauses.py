"""A finite clause of a parsed sentence, and what the rules ask of its words."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from treesay.compose.edit.tokens import Token
from treesay.compose.phrase import Switches
from treesay.lang.en.closed_class import MODALS, WH_WORDS
from treesay.lang.en.verb_group import Member

Shape = Literal["present", "past", "bare", "gerund", "participle"]

FINITE = ("present", "past")
FLOATING_QUANTIFIERS = ("all", "both", "each")
SUBJECTS = ("nsubj", "csubj", "expl")
_REPORTING_VERBS = (
    "add admit agree announce argue ask assume believe bet claim conclude continue exclaim explain "
    "confirm decide discover doubt ensure expect fear find forget indicate learn notice prove "
    "realise realize recommend remember reveal show understand wish wonder worry "
    "feel guess hear hope imagine insist know mean note observe promise recall reckon remark reply "
    "report say see seem shout state suggest suppose swear tell think thank warn whisper write"
)
REPORTING = frozenset(_REPORTING_VERBS.split())
"""The verbs that often take a clause without *that*."""

_SHAPES_OF_TAGS: dict[str, Shape] = {
    **dict.fromkeys(["VBP", "VBZ", "MD"], "present"),
    "VB": "bare",
    "VBD": "past",
    "VBG": "gerund",
    "VBN": "participle",
}
_SHAPES_OF_FORMS: dict[str, Shape] = {
    **dict.fromkeys(["am", "is", "are", "has", "does", "'m", "'re", "'s"], "present"),
    **dict.fromkeys(["was", "were", "did"], "past"),
    "been": "participle",
    "being": "gerund",
}


@dataclass(eq=False)
class Clause:
    """A finite clause. The rules set `switches`, `inverted` and `subject`, and then say it."""

    head: Token
    verbs: list[Token]
    """Its own auxiliaries and main verb, in order."""
    main: Token | None
    """None if it is left unsaid: *She can.*"""
    subject: Token | None
    """What the operator inverts with, which may be *there*."""
    negator: Token | None = None
    host: "Clause | None" = None
    """The earlier conjunct whose subject it shares."""
    borrowed: list[Token] = field(default_factory=list)
    """The host's auxiliaries that it shares: *will* in *will come and go*."""
    was: Switches = field(default_factory=Switches)
    switches: Switches = field(default_factory=Switches)
    was_inverted: bool = False
    inverted: bool = False
    agreement: dict[str, str] = field(default_factory=dict)
    """The operator's number and person."""
    is_rearranged: bool = False
    """Whether its subject is new or has moved."""
    members: list[Member] = field(default_factory=list)
    """Its whole verb group, once that is said."""

    @property
    def is_changed(self) -> bool:
        return self.is_rearranged or (self.switches, self.inverted) != (self.was, self.was_inverted)

    @property
    def first(self) -> "Clause":
        """The clause that has its subject."""
        clause = self
        while clause.host:
            clause = clause.host
        return clause

    @property
    def lemma(self) -> str:
        """The main verb's lemma. *Do* stands for one that is unsaid."""
        return self.main.lemma.lower() if self.main else "do"

    def is_operator(self, verb: Token) -> bool:
        """Whether *not* could follow this verb, if it were the clause's first."""
        return verb.lemma == "be" or (verb is not self.main and verb.lemma != "get")

    def set(self, **switches: Any) -> None:
        self.switches = replace(self.switches, **switches)


def shape(verb: Token) -> Shape | None:
    """Which of a verb's forms this is, by its spelling, its features or its Penn tag."""
    form, tense = verb.features.get("VerbForm"), verb.features.get("Tense")
    if is_modal(verb):
        return "present"
    if verb.lemma in ("be", "have", "do") and verb.lower in _SHAPES_OF_FORMS:
        return _SHAPES_OF_FORMS[verb.lower]
    if form == "Inf" or verb.features.get("Mood") == "Imp":
        return "bare"
    if form in ("Part", "Ger"):
        return "participle" if tense == "Past" else "gerund"
    if form == "Fin" or (tense and verb.xpos not in _SHAPES_OF_TAGS):
        return "past" if tense == "Past" else "present"
    return _SHAPES_OF_TAGS.get(verb.xpos, "bare" if is_verb(verb) else None)


def is_verb(token: Token) -> bool:
    return token.upos in ("VERB", "AUX")


def is_modal(token: Token) -> bool:
    return token.lemma.lower() in MODALS and (token.upos == "AUX" or token.relation == "aux")


def is_negator(token: Token) -> bool:
    return token.lemma == "not" or token.lower in ("not", "n't", "nt")


def is_adverb(token: Token) -> bool:
    return token.relation == "advmod" or token.upos == "ADV" or token.lower in FLOATING_QUANTIFIERS


def is_universal(token: Token) -> bool:
    """Whether a *not* just before a word belongs to it: *not all*, *not everyone*."""
    return token.lower == "all" or token.lower.startswith("every")


def is_asking(token: Token) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    if token.head and any(child.relation in ("nsubj", "acl") for child in token.children):
        return False
    inner = (t for t in token.children if t.deprel in ("det", "advmod", "amod", "nmod:poss"))
    return token.lower in WH_WORDS or any(map(is_asking, inner))
