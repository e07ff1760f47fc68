"""Finding a parsed sentence's finite clauses, and reading each one's switches from its verbs."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.phrase import Switches
from treesay.lang.en.closed_class import MODALS, WH_WORDS
from treesay.lang.en.verb_group import Member
from treesay.lang.en.word_classes import is_seldom_passive

Shape = Literal["present", "past", "bare", "gerund", "participle"]

NEGATORS = ("not", "n't", "nt")
FLOATING_QUANTIFIERS = ("all", "both", "each")

_SHAPES_OF_TAGS: dict[str, Shape] = {
    "VB": "bare",
    "VBP": "present",
    "VBZ": "present",
    "MD": "present",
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
_REPORTING_VERBS = (
    "add admit agree announce argue ask assume believe bet claim conclude continue exclaim explain "
    "feel guess hear hope imagine insist know mean note observe promise recall reckon remark reply "
    "report say see seem shout state suggest suppose swear tell think thank warn whisper write"
)
_REPORTING = frozenset(_REPORTING_VERBS.split())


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
    host: "Clause | None" = None
    """The earlier conjunct whose subject it shares."""
    borrowed: list[Token] = field(default_factory=list)
    """The host's auxiliaries that it shares: *will* in *will come and go*."""
    negator: Token | None = None
    was: Switches = field(default_factory=Switches)
    switches: Switches = field(default_factory=Switches)
    was_inverted: bool = False
    inverted: bool = False
    agreement: dict[str, str] = field(default_factory=dict)
    """The operator's number and person, once they are known."""
    is_rearranged: bool = False
    members: list[Member] = field(default_factory=list)
    """Its whole verb group, as it was last said."""

    @property
    def is_changed(self) -> bool:
        return self.is_rearranged or (self.switches, self.inverted) != (self.was, self.was_inverted)

    @property
    def first(self) -> "Clause":
        """The clause that has its subject."""
        return self.host.first if self.host else self

    def set(self, **switches: object) -> None:
        self.switches = replace(self.switches, **switches)  # type: ignore[arg-type]


def main_clauses(tokens: Tokens, top: Token) -> list[Clause]:
    """The clause under a word, and all that are joined to it as equals, in order."""
    clauses = joined_clauses(tokens, top)
    for head in [top, *tokens.of(top, "conj")]:
        for other in tokens.of(head, "parataxis", "ccomp"):
            if _is_independent(tokens, other, head):
                clauses += main_clauses(tokens, other)
    return sorted(clauses, key=lambda clause: tokens.index(clause.verbs[0]))


def joined_clauses(tokens: Tokens, top: Token) -> list[Clause]:
    """The finite clauses of a word and of its conjuncts."""
    heads = [top]
    for head in heads:
        heads += tokens.of(head, "conj")
    clauses: list[Clause] = []
    for head in sorted(heads, key=tokens.index):
        if clause := _read(tokens, head, clauses[-1] if clauses else None):
            clauses.append(clause)
    return clauses


def shape(verb: Token) -> Shape | None:
    """Which of a verb's forms this is, by its spelling, its features or its Penn tag."""
    if verb.lemma in MODALS and verb.upos != "VERB":
        return "present"
    form, tense = verb.features.get("VerbForm"), verb.features.get("Tense")
    if verb.lemma in ("be", "have", "do") and verb.lower in _SHAPES_OF_FORMS and form != "Fin":
        return _SHAPES_OF_FORMS[verb.lower]
    if form == "Inf" or verb.features.get("Mood") == "Imp":
        return "bare"
    if form in ("Part", "Ger"):
        return "participle" if tense == "Past" else "gerund"
    if form == "Fin" or (tense and verb.xpos not in _SHAPES_OF_TAGS):
        return "past" if tense == "Past" else "present"
    return _SHAPES_OF_TAGS.get(verb.xpos, "bare" if verb.upos in ("VERB", "AUX") else None)


def is_adverb(token: Token) -> bool:
    return token.relation == "advmod" or token.upos == "ADV" or token.lower in FLOATING_QUANTIFIERS


def is_asking(token: Token) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    inner = (
        t for t in token.children if t.relation in ("det", "advmod", "amod") or "poss" in t.deprel
    )
    is_clause = any(t.relation in ("nsubj", "acl") for t in token.children) and token.head
    return not is_clause and (token.lower in WH_WORDS or any(map(is_asking, inner)))


def _is_independent(tokens: Tokens, clause: Token, head: Token) -> bool:
    """Whether a clause stands beside another. spaCy makes the first of two such a complement."""
    if tokens.of(clause, "mark") or not tokens.of(clause, "nsubj", "expl", "csubj"):
        return False
    words = tokens.phrase(clause)
    is_before = tokens.precedes(clause, head)
    edge = tokens.next(words[-1]) if is_before else tokens.previous(words[0])
    if words[0].opens or (edge and edge.form in '(["“”'):
        return False
    if clause.relation == "parataxis":
        return not _only_reports(tokens, clause)
    marks = (";", ":", "-", "--", "–", "—", "...") + (",",) * (head.lemma not in _REPORTING)
    return is_before and edge is not None and edge.form in marks


def _only_reports(tokens: Tokens, clause: Token) -> bool:
    """Whether a clause is an aside such as *I think* or *she said*."""
    return clause.lemma in _REPORTING and not tokens.of(clause, "obj", "ccomp", "xcomp")


def _read(tokens: Tokens, head: Token, earlier: Clause | None) -> Clause | None:
    verbs, main = _verbs(tokens, head)
    if not verbs or any(
        mark.lower == "to" and tokens.precedes(mark, verbs[0]) for mark in tokens.of(head, "mark")
    ):
        return None
    clause = Clause(head, verbs, main, _subject(tokens, head, verbs[0]))
    own = shape(verbs[0])
    if clause.subject is None and earlier:
        clause.host, clause.borrowed = earlier, _borrowed(tokens, clause, earlier)
    chain = [*clause.borrowed, *verbs]
    if clause.borrowed and earlier:
        imperative = earlier.was.imperative
    elif clause.subject:
        is_past_form = (
            own == "participle" and verbs == [head] and "pass" not in clause.subject.deprel
        )
        if own in ("gerund", "participle") and not (is_past_form and not head.head):
            return None
        imperative = "Imp" in (verb.features.get("Mood") for verb in verbs)
    elif own in ("gerund", "participle"):
        return None
    elif earlier and earlier.first.subject and verbs[0].features.get("Mood") != "Imp":
        imperative = False
    else:
        imperative = own == "bare" or (verbs[0].lower == "do" and main is not verbs[0])
        clause.host = earlier if earlier and not earlier.first.subject else None
    clause.negator = _negator(tokens, clause)
    clause.was = clause.switches = _switches(tokens, clause, chain, imperative)
    clause.was_inverted = clause.inverted = _is_inverted(tokens, clause)
    return clause


def _verbs(tokens: Tokens, head: Token) -> tuple[list[Token], Token | None]:
    """A word's verb group and its main verb. After a copula, any verbs are another clause's."""
    verbs = [t for t in tokens.of(head, "aux", "cop") if t.lower != "to"]
    for at, verb in enumerate(verbs):
        if verb.relation == "cop":
            return verbs[: at + 1], verb
    is_governed = shape(head) in ("gerund", "participle", "past") or head.lower.endswith(
        ("ing", "ed")
    )
    if verbs and verbs[-1].lemma == "be" and not (is_governed or "pass" in verbs[-1].deprel):
        return verbs, verbs[-1]
    if not verbs and head.upos not in ("VERB", "AUX"):
        return [], None
    is_operator = head.lemma in MODALS and head.upos != "VERB"
    if head.upos == "AUX" and head.lemma in ("do", "have"):
        is_operator = not tokens.of(head, "obj", "xcomp", "ccomp") and (
            head.lemma == "have" or not verbs
        )
    return sorted(
        [*verbs, head], key=lambda t: (t is head, tokens.index(t))
    ), None if is_operator else head


def _subject(tokens: Tokens, head: Token, operator: Token) -> Token | None:
    subjects = tokens.of(head, "expl", "nsubj", "csubj")
    before = [subject for subject in subjects if tokens.precedes(subject, operator)]
    following = next((t for t in tokens.after(operator) if t.lower not in NEGATORS), None)
    if (
        following in subjects
        and all(map(is_asking, before))
        and following
        and following.upos == "PRON"
    ):
        return following
    return before[-1] if before else next(iter(subjects), None)


def _borrowed(tokens: Tokens, clause: Clause, host: Clause) -> list[Token]:
    """The host's auxiliaries, up to the last one that could govern a conjunct's first verb."""
    verb, own = clause.verbs[0], shape(clause.verbs[0])
    chain = [*host.borrowed, *(t for t in host.verbs if t is not host.main)]
    is_bare = own == "bare" or (
        own == "present" and verb.lower == verb.lemma not in MODALS and len(clause.verbs) == 1
    )
    has_object = bool(tokens.of(clause.head, "obj"))
    if own == "past" and verb.lower.endswith("ed") and verb is clause.head and host.was.passive:
        is_active = tokens.of(verb, "obj", "ccomp", "xcomp") or is_seldom_passive(verb.lemma)
        own = own if is_active else "participle"
    for at in reversed(range(len(chain))):
        role = _role(chain[at], [*chain, *host.verbs[-1:]][at + 1])
        if role in ("modal", "do"):
            fits = is_bare
        elif role == "progressive":
            fits = own == "gerund"
        else:
            fits = own == "participle" and (role == "perfect" or verb.lemma != "be")
            fits &= not (role == "passive" and has_object and host.was.perfect)
        if fits:
            return chain[: at + 1]
    return []


def _role(auxiliary: Token, governed: Token) -> str:
    if auxiliary.lemma in ("be", "get"):
        is_gerund = shape(governed) == "gerund" or (
            governed.lower.endswith("ing") and governed.lower != governed.lemma
        )
        return "progressive" if is_gerund else "passive"
    return {"have": "perfect", "do": "do"}.get(auxiliary.lemma, "modal")


def _switches(tokens: Tokens, clause: Clause, chain: list[Token], imperative: bool) -> Switches:
    pairs = zip(chain, [*chain[1:], chain[-1]], strict=True)
    roles = {_role(verb, governed): verb for verb, governed in pairs if verb is not clause.main}
    modal = roles["modal"].lemma.lower() if "modal" in roles else None
    is_past = shape(chain[0]) in ("past", "participle")
    negated = clause.negator is not None
    if clause.borrowed and clause.host and not clause.head.has("but"):
        negated |= clause.host.was.negated
    return Switches(
        tense="future" if modal == "will" else "past" if is_past and not modal else "present",
        modal=None if modal == "will" else modal,
        perfect="perfect" in roles,
        progressive="progressive" in roles,
        passive="passive" in roles,
        negated=negated,
        imperative=imperative,
    )


def _negator(tokens: Tokens, clause: Clause) -> Token | None:
    """The *not* of the verb group, wherever the parse attaches it. *Not only* is an adverb."""
    for token in _near_operator(tokens, clause):
        following = tokens.next(token)
        if token.lower in NEGATORS and not (
            token.lower == "not" and following and following.lower == "only"
        ):
            return token
    return None


def _near_operator(tokens: Tokens, clause: Clause) -> Iterator[Token]:
    first, last = clause.verbs[0], clause.verbs[-1]
    if clause.borrowed and (before := tokens.previous(first)):
        yield before
    if first is not last:
        between = tokens[tokens.index(first) + 1 : tokens.index(last)]
        yield from (t for t in between if t is between[0] or t.head in (clause.head, *clause.verbs))
    elif first is not clause.main or first.lemma in ("be", "have"):
        subject = clause.subject.subtree() if clause.subject else []
        for token in tokens.after(first):
            if token.lower in NEGATORS:
                yield token
            elif token is clause.head or not (is_adverb(token) or token in subject):
                return


def _is_inverted(tokens: Tokens, clause: Clause) -> bool:
    """Whether the subject comes straight after the operator, and not after the whole group."""
    operator, subject = clause.verbs[0], clause.subject
    if subject is None or tokens.precedes(subject, operator):
        return False
    if len(clause.verbs) > 1:
        return tokens.precedes(subject, clause.verbs[-1])
    if operator is clause.main and operator.lemma not in ("be", "have"):
        return False
    start = tokens.index(tokens.phrase(clause.head)[0])
    fronted = tokens[start : tokens.index(operator)]
    is_fronted = clause.head in fronted or any(t.lower in ("here", "there") for t in fronted[-1:])
    return not is_fronted or any(token.lower in WH_WORDS for token in fronted)
