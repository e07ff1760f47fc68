"""Saying a clause's verb group again: its words, their spelling, and the adverbs among them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.closed_class import MODALS, PRONOUNS, WH_WORDS
from treesay.lang.en.transform.clauses import (
    FLOATING_QUANTIFIERS,
    NEGATORS,
    Clause,
    is_adverb,
    shape,
)
from treesay.lang.en.transform.subjects import unshare
from treesay.lang.en.verb_group import Member, verb_group

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_CLITICS = {
    **{"am": "m", "is": "s", "are": "re", "has": "s", "have": "ve"},
    **{"had": "d", "will": "ll"},
}
_HOSTS = {*map(str.lower, PRONOUNS), "that", "there", "what", "who"}
_BEFORE_SHORT_NOT = {"can": "ca", "will": "wo"}
_WITHOUT_SHORT_NOT = ("am", "may", "might", "ought", "shall")

# Adverbs that go before *not*; those that follow the operator and *not*; and those of them that
# stay with the predicate after *be*. Any other is one of manner, and goes before the main verb.
_OUTER_ADVERBS = (
    "almost also apparently certainly clearly consequently definitely evidently frankly hopefully "
    "however honestly instead just maybe nevertheless now obviously perhaps personally please "
    "presumably probably reportedly simply sometimes still surely then therefore thus unfortunately"
)
_INNER_ADVERBS = (
    "actually again already always currently even eventually ever finally frequently generally "
    "hardly indeed later longer never normally occasionally often once only previously rarely "
    "really recently scarcely seldom since soon typically usually yet"
)
_OUTER = frozenset(_OUTER_ADVERBS.split())
_HIGH = frozenset([*_OUTER, *_INNER_ADVERBS.split(), *FLOATING_QUANTIFIERS])
_AFTER_BE = _HIGH - {"almost", "clearly", "even", "just", "longer", "only", "really", "simply"}


def members(clause: Clause) -> list[Member]:
    """The builder's verb group for a clause's switches."""
    switches, was = clause.switches, clause.was
    has_do = clause.verbs[0].lemma == "do" and clause.verbs[0] is not clause.main
    keeps_do = has_do and not (was.negated or clause.was_inverted)
    return verb_group(
        clause.main.lemma.lower() if clause.main else "do",
        tense=switches.tense,
        modal=switches.modal,
        perfect=switches.perfect,
        progressive=switches.progressive,
        passive=switches.passive,
        negated=switches.negated,
        inverted=clause.first.inverted or keeps_do or clause.main is None,
        form="imperative" if switches.imperative else "finite",
    )


class Speaker:
    """Says the verb groups of one sentence's clauses, which must come in their order."""

    def __init__(self, realiser: "Realiser", tokens: Tokens) -> None:
        self._realiser, self._tokens = realiser, tokens
        self._apostrophe = "’" if any("’" in token.form for token in tokens) else "'"

    def say(self, clause: Clause) -> None:
        clause.members = members(clause)
        shared = _shared(clause)
        first = clause.first
        if clause.host and first.inverted and first.is_changed and first.subject and not shared:
            unshare(self._tokens, clause, first.subject)
            clause.inverted = True
        if not (clause.is_changed or (clause.host and clause.host.is_changed)):
            return
        field = _Field(self._tokens, clause)
        old = [*clause.verbs, *filter(None, [clause.negator]), *field.markers]
        is_shouted = all(t.form.isupper() for t in old) and len(clause.verbs[-1].form) > 1
        own = clause.members[shared : None if clause.main else -1]
        verbs, negator = self._words(clause, own, old)
        self._contract(clause, verbs, verbs[0] if not shared else None, negator)
        for token in [*verbs, *filter(None, [negator])] if is_shouted else ():
            token.form = token.form.upper()
        field.arrange(verbs, negator, has_operator=not shared and _is_operator(clause, verbs[0]))
        if clause.head in old and clause.head not in verbs:
            self._promote(verbs[-1], clause)
        self._tokens.drop(*(token for token in old if token not in (*verbs, negator)))
        self._fit(verbs, negator)
        clause.verbs, clause.negator = verbs, negator

    def _words(
        self, clause: Clause, wanted: Sequence[Member], old: Sequence[Token]
    ) -> tuple[list[Token], Token | None]:
        """The verbs and the negator, which are the old tokens as far as those will do."""
        spare = [token for token in old if token is not clause.main]
        verbs, negator = [], None
        for member in wanted:
            lemmas = ("be", "get") if member.deprel == "aux:pass" else (member.lemma,)
            fitting = (
                t
                for t in spare
                if (t is clause.negator if member.lemma == "not" else t.lemma in lemmas)
                and (t.lemma != "be" or (t.deprel == "aux:pass") == (member.deprel == "aux:pass"))
            )
            token = next(fitting, None) if member.deprel else clause.main
            if token is None:
                token = Token("", member.lemma, member.upos).attach(clause.head, member.deprel)
            elif token in spare:
                spare.remove(token)
            self._inflect(token, member, clause)
            if member.lemma == "not":
                negator = token
            else:
                verbs.append(token)
        return verbs, negator

    def _inflect(self, token: Token, member: Member, clause: Clause) -> None:
        features = dict(member.features)
        if features.get("Mood") == "Ind":
            features |= clause.agreement
        is_same = bool(token.form) and shape(token) == shape(
            replace(token, form="", features=features)
        )
        token.features, token.xpos = features, _penn_tag(member, features)
        if member.upos == "PART" or (member.lemma in MODALS and member.deprel):
            token.form = token.form or member.lemma
            return
        token.upos = token.upos if token.upos in ("VERB", "AUX") else "VERB"
        if not is_same or (clause.is_rearranged and "Person" in features):
            form = self._in_full(token)
            token.form = token.form if form == token.lower else form

    def _contract(
        self, clause: Clause, verbs: list[Token], operator: Token | None, negator: Token | None
    ) -> None:
        """Keep the writer's contractions where the new words allow them, and spell out the rest."""
        first = clause.verbs[0]
        host = self._tokens.previous(first)
        was_clitic = first.is_glued and host is not None and host.form[-1].isalnum()
        is_short = negator is not None and negator.lower != "not"
        if first.lower == "ai" and first is operator and is_short:
            return
        for verb in (verb for verb in clause.verbs if verb in verbs):
            if _is_clitic(verb) or verb.lower in ("ca", "wo", "sha", "ai"):
                verb.form = self._in_full(verb)
            verb.is_glued &= not (verb.lemma in ("be", "have") or verb.upos == "AUX")
        if negator:
            wants_short = is_short or (not negator.id and self._realiser.style.contractions)
            if (
                wants_short
                and operator
                and operator.lower not in _WITHOUT_SHORT_NOT
                and not was_clitic
            ):
                operator.form = _BEFORE_SHORT_NOT.get(operator.lower, operator.form)
                negator.form = negator.form if is_short else f"n{self._apostrophe}t"
                negator.is_glued = True
            else:
                negator.form, negator.is_glued = "not" if is_short else negator.form, False
        if was_clitic and host and operator and not (clause.inverted or clause.is_rearranged):
            clitic = _CLITICS.get(operator.lower) if _is_operator(clause, operator) else None
            fits = host.lower in _HOSTS or (clitic == "s" and operator is first)
            if (
                clitic
                and fits
                and not (clitic == "d" and host.lower in ("it", "that", "there", "what"))
            ):
                operator.form, operator.is_glued = self._apostrophe + clitic, True

    def _in_full(self, verb: Token) -> str:
        if verb.lemma in MODALS and verb.upos == "AUX":
            return verb.lemma
        return self._realiser.inflect(verb.lemma.lower(), "VERB", **verb.features)

    def _fit(self, verbs: Sequence[Token], negator: Token | None) -> None:
        """Spell *cannot* as one word, and *wanted to* as two."""
        if negator and negator.lower == "not":
            negator.is_glued = verbs[0].lower == "can" and self._tokens.next(verbs[0]) is negator
        after = self._tokens.next(verbs[-1])
        if (
            after
            and after.is_glued
            and after.lower in ("na", "ta")
            and verbs[-1].lower not in ("gon", "wan", "got")
        ):
            after.form, after.is_glued = "to", False

    def _promote(self, verb: Token, clause: Clause) -> None:
        """Make a verb the head of a clause whose main verb is unsaid."""
        verb.attach(clause.head.head, clause.head.deprel)
        clause.head.attach(verb)
        clause.head = verb


class _Field:
    """The stretch of a clause that has its verbs, less an inverted operator."""

    def __init__(self, tokens: Tokens, clause: Clause) -> None:
        self._tokens, self._clause = tokens, clause
        self._subject = tokens.phrase(clause.subject) if clause.subject else []
        verbs = clause.verbs[clause.was_inverted :]
        verbs = [verb for verb in verbs if not tokens.precedes(verb, clause.verbs[0])]
        start = end = tokens.index(self._subject[-1]) + 1 if not verbs else 0
        if verbs:
            start, end = tokens.index(verbs[0]), tokens.index(verbs[-1]) + 1
        operator = clause.verbs[0]
        was_do = operator.lemma == "do" and operator is not clause.main
        if clause.was_inverted or was_do or clause.borrowed or not _is_operator(clause, operator):
            while start and self._is_medial(tokens[start - 1]):
                start -= 1
        if len(clause.verbs) == 1 and (_is_operator(clause, operator) or clause.negator):
            end = self._end_after_be(end)
        self._start, self._old = start, tokens[start:end]
        is_ought = clause.was.modal == "ought"
        self.markers = [t for t in self._old if is_ought and t.lower == "to"]
        own = (*clause.verbs, clause.negator, *self.markers)
        self._adverbs = [token for token in self._old if token not in own]
        self._was_do, self._verbs, self._negator = was_do, clause.verbs, clause.negator

    def arrange(self, verbs: list[Token], negator: Token | None, has_operator: bool) -> None:
        clause = self._clause
        outer, high, low = self._sorted_adverbs(negator)
        operator, rest = (verbs[:1], verbs[1:]) if has_operator else ([], verbs)
        rest = [verb for verb in rest if verb in self._old or not verb.id or verb is self._verbs[0]]
        negation = [negator] if negator else []
        if negator and negator.is_glued:
            operator, negation = [*operator, negator], []
        # An adverb after a later auxiliary stays there: *would have never been*.
        later = []
        for verb in rest[:-1]:
            following = (
                self._old[self._old.index(verb) + 1 :]
                if verb in self._old and verb is not self._verbs[0]
                else []
            )
            kept = list(takewhile(high.__contains__, following))
            high = [adverb for adverb in high if adverb not in kept]
            later += [verb, *kept]
        tail = [*negation, *high, *later, *low, *rest[-1:]]
        if clause.inverted:
            self._tokens.put(self._start, [*outer, *tail])
            self._tokens.put_before(self._subject[0], *operator)
        elif len(operator) > 1 or (operator and operator[0].lemma == "do"):
            self._tokens.put(self._start, [*outer, *operator, *tail])
        else:
            self._tokens.put(self._start, [*operator, *outer, *tail])

    def _sorted_adverbs(self, negator: Token | None) -> tuple[list[Token], ...]:
        """What goes before *not*, what goes after it, and what goes before the main verb."""
        adverbs, old = self._adverbs, self._old

        def before(token: Token | None) -> int:
            return (
                sum(a in old[: old.index(token)] for a in adverbs) if token and token in old else 0
            )

        def through(words: frozenset[str]) -> int:
            ends = (at for at, a in enumerate(adverbs, 1) if a.lower in words or a.form in ",)")
            return max(ends, default=0)

        auxiliaries = [verb for verb in self._verbs[1:-1] if verb in old]
        high = max([through(_HIGH), *map(before, auxiliaries)])
        if self._verbs[-1] in old[:1] or self._verbs[-1] not in old:
            high = len(adverbs)
        outer = max(before(self._negator), before(self._verbs[0]) if self._was_do else 0)
        if negator and not self._negator:
            outer = len(
                list(takewhile(lambda a: a.lower not in _HIGH - _OUTER, adverbs[: through(_OUTER)]))
            )
        high = max(outer, high)
        return adverbs[:outer], adverbs[outer:high], adverbs[high:]

    def _is_medial(self, token: Token) -> bool:
        """Whether a token that comes before the verbs belongs among them."""
        clause, following = self._clause, self._tokens.next(token)
        if token in self._subject or token in clause.verbs or token.lower in WH_WORDS:
            return False
        if (
            token is clause.negator
            or token.opens
            or (
                following
                and following.is_glued
                and following not in clause.verbs[:1]
                and following.form != ","
            )
        ):
            return True
        if following in clause.verbs and token.form == "-" and token.is_glued:
            return True
        if self._subject and self._tokens.precedes(token, self._subject[0]):
            return False
        is_link = token.lower in ("so", "yet", "then", "here", "there") and not clause.subject
        is_own = token.head is clause.head or (
            token.head is not None and is_adverb(token.head) and token.head.head is clause.head
        )
        return is_adverb(token) and is_own and not is_link

    def _end_after_be(self, start: int) -> int:
        """The end of *not* and of the clause's adverbs, after which the predicate starts."""
        clause, tokens, end = self._clause, self._tokens, start
        for at in range(start, len(tokens)):
            token = tokens[at]
            if token is clause.head or not (is_adverb(token) or token.lower in (*NEGATORS, "no")):
                break
            is_longer = token.lower == "longer" and tokens[at - 1].lower == "no"
            is_inside = (
                at + 1 < len(tokens)
                and tokens[at + 1].form[0].isalnum()
                and tokens[at + 1].lower != "of"
            )
            if token is clause.negator or (is_inside and (token.lower in _AFTER_BE or is_longer)):
                end = at + 1
        return end


def _is_operator(clause: Clause, verb: Token) -> bool:
    return verb is not clause.main or verb.lemma == "be"


def _is_clitic(verb: Token) -> bool:
    return verb.form[:1] in ("'", "’") or (verb.is_glued and verb.lower in _CLITICS.values())


def _shared(clause: Clause) -> int:
    """How many of a conjunct's first words it leaves to its host: *will* in *will come and go*."""
    host = clause.host
    if host is None or clause.main is None:
        return 0
    is_inverted = clause.first.inverted
    if host.switches.negated and not clause.switches.negated and not clause.borrowed:
        return 0
    own = [verb.lemma for verb in clause.verbs if verb is not clause.main or verb.lemma == "be"]
    is_plain = not (own or clause.switches.negated or clause.head.has("but"))
    if not (clause.borrowed or is_inverted or is_plain):
        return 0
    theirs = [m for m in host.members if m.lemma != "not" or clause.switches.negated]
    size = 0
    for member, other in zip(clause.members, theirs, strict=False):
        is_own = member.lemma in own or (
            member.lemma == "not" and (clause.negator or not clause.borrowed)
        )
        if member != other or not member.deprel or (is_own and not (is_inverted and size == 0)):
            break
        size += 1
    return size


def _agreeing(features: dict[str, str]) -> tuple[str, str] | None:
    return (features["Number"], features.get("Person", "3")) if "Number" in features else None


def _penn_tag(member: Member, features: dict[str, str]) -> str:
    if member.upos == "PART":
        return "RB" if member.lemma == "not" else "TO"
    is_past = features.get("Tense") == "Past"
    if features["VerbForm"] == "Part":
        return "VBN" if is_past else "VBG"
    if "Tense" in features:
        return "VBD" if is_past else "VBZ" if _agreeing(features) == ("Sing", "3") else "VBP"
    return "MD" if features == {"VerbForm": "Fin"} else "VB"
