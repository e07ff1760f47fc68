"""Saying a clause's verb group again, with the old words and contractions that still fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.closed_class import BEFORE_NOT, CLITICS, MODALS, PRONOUNS
from treesay.lang.en.morphology import british
from treesay.lang.en.transform.adverbs import MiddleField
from treesay.lang.en.transform.clauses import Clause, is_modal, is_verb, shape
from treesay.lang.en.transform.subjects import is_postposed, put_subject_first, unshare
from treesay.lang.en.verb_group import Member, verb_group

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_HOSTS = {*map(str.lower, PRONOUNS), "that", "there", "what", "who"}
_WITHOUT_SHORT_D = ("it", "that", "there", "what")
_WITHOUT_SHORT_NOT = ("am", "may", "might", "ought", "shall")
_SLURRED = {"gon": "going", "wan": "want", "got": "got"}


def members(clause: Clause, *, inverted: bool = False) -> list[Member]:
    """The builder's verb group for a clause's switches."""
    switches, first = clause.switches, clause.verbs[0]
    has_do = first.lemma == "do" and first is not clause.main
    is_emphatic = has_do and not (clause.was.negated or clause.was_inverted)
    auxiliaries = [verb.lemma for verb in clause.verbs if verb is not clause.main]
    has_get = switches.passive and "get" in auxiliaries
    group = verb_group(
        "get" if has_get else clause.lemma,
        tense=switches.tense,
        modal=switches.modal,
        perfect=switches.perfect,
        progressive=switches.progressive,
        passive=switches.passive and not has_get,
        negated=switches.negated,
        inverted=inverted or clause.first.inverted or is_emphatic or clause.main is None,
        form="imperative" if switches.imperative else "finite",
    )
    if has_get:  # It takes *do*, as a main verb does.
        participle = verb_group(clause.lemma, passive=True)[-1]
        return [*group[:-1], group[-1]._replace(upos="AUX", deprel="aux:pass"), participle]
    return group if clause.main else group[:-1]


class Speaker:
    """Says the verb groups of one sentence's clauses, which must come in their order.

    With `passes_on`, the contraction of a lost *n't* goes to the operator: *I won't*, *I'll*.
    """

    def __init__(self, realiser: "Realiser", tokens: Tokens, *, passes_on: bool) -> None:
        self._realiser, self._tokens, self._passes_on = realiser, tokens, passes_on
        self._apostrophe = "’" if any("’" in token.form for token in tokens) else "'"

    def say(self, clause: Clause) -> None:
        tokens, first = self._tokens, clause.first
        clause.members = members(clause)
        if not (clause.is_changed or (clause.host and clause.host.is_changed)):
            return
        shared, is_heavy = _shared(clause), clause.lemma != "be" or clause.switches.negated
        if clause.host and first.subject and first.inverted and first.is_changed and not shared:
            unshare(tokens, clause, first.subject)
        elif is_postposed(tokens, clause) and len(clause.members) > len(clause.verbs) and is_heavy:
            put_subject_first(tokens, clause)
        self.say_as(clause, clause.members[shared:], is_whole=not shared)

    def say_as(
        self, clause: Clause, wanted: Sequence[Member], *, is_whole: bool, contracts: bool = False
    ) -> None:
        """Put these words in place of a clause's own. Unless `is_whole`, they lack the operator."""
        field = MiddleField(self._tokens, clause)
        old = field.group
        is_shouted = all(token.form.isupper() for token in old)
        short = _is_clitic(clause.verbs[0]), bool(clause.negator and clause.negator.lower != "not")
        lacks_apostrophe = short[0] and clause.verbs[0].form.isalpha()  # As in *im* and *its*.
        verbs, negator = self._words(clause, wanted, old)
        operator = verbs[0] if is_whole and clause.is_operator(verbs[0]) else None
        self._spell_out(clause, verbs, negator)
        contracts |= operator is not None and self._contract(clause, operator, negator, *short)
        if operator and operator.is_glued and lacks_apostrophe:
            operator.form = operator.form[1:]
        if negator:
            contracts |= not negator.id and self._realiser.style.contractions
            self._spell_negator(operator, negator, contracts)
        new = [*verbs, *filter(None, [negator])]
        for token in new if is_shouted else ():
            token.form = self._realiser.inflector.rules.upper(token.form)
        field.arrange(verbs, negator, operator is not None)
        if clause.head in old and clause.head not in verbs:
            clause.head = verbs[-1].replace(clause.head, "aux")
        self._tokens.drop(*(token for token in old if token not in new))
        clause.verbs, clause.negator = verbs, negator
        self._fit_to_neighbours(clause)

    def _words(
        self, clause: Clause, wanted: Sequence[Member], old: Sequence[Token]
    ) -> tuple[list[Token], Token | None]:
        """The verbs and the negator, which are the old tokens as far as those will do."""
        spare = {_key(t.lemma, t.deprel): t for t in reversed(old) if t is not clause.main}
        own = {None: clause.main, "advmod": clause.negator}
        verbs, negator = [], None
        for member in wanted:
            key = _key(member.lemma, member.deprel)
            token = own[member.deprel] if member.deprel in own else spare.pop(key, None)
            token = token or Token("", member.lemma, member.upos).attach(clause.head, member.deprel)
            self._inflect(token, member, clause)
            if member.deprel == "advmod":
                negator = token
            else:
                verbs.append(token)
        return verbs, negator

    def _inflect(self, token: Token, member: Member, clause: Clause) -> None:
        is_finite = member.features.get("Mood") == "Ind"
        features = member.features | (clause.agreement if is_finite else {})
        is_same = token.form and shape(token) == shape(replace(token, form="", features=features))
        if is_finite and (token is not clause.verbs[0] or clause.borrowed):
            is_same = False  # After an auxiliary it was not finite, whatever its tag.
        elif token is clause.main and clause.was.passive and clause.switches.passive:
            is_same = True  # Whatever its tag.
        token.features, token.xpos = features, _penn_tag(member, features)
        if token.xpos in ("MD", "RB", "TO"):
            if not token.form or (token.xpos == "MD" and token.lemma.lower() != member.lemma):
                token.form = token.lemma = member.lemma
            return
        token.upos = token.upos if is_verb(token) else "VERB"
        is_stale = not is_same or (clause.is_rearranged and "Person" in features)
        if is_stale and (form := self._in_full(token)) != _SLURRED.get(token.lower, token.lower):
            token.form = form

    def _in_full(self, verb: Token) -> str:
        lemma = verb.lemma.lower()
        if lemma == "bear" and verb.xpos == "VBN":
            return "borne"  # *Born* has no active, so it is never said anew.
        if lemma == "lie" and verb.features.get("Tense") == "Past" and not _has_place(verb):
            return "lied"
        form = lemma if is_modal(verb) else self._realiser.inflect(lemma, "VERB", **verb.features)
        is_doubled = verb.lower in (f"{lemma}led", f"{lemma}ling")  # Travelled, so travelling.
        return british(lemma, form) if is_doubled else form

    def _spell_out(self, clause: Clause, verbs: list[Token], negator: Token | None) -> None:
        """Write in full the old verbs that were contracted. *Ain't* has no full form of its own."""
        for verb in (verb for verb in clause.verbs if verb in verbs):
            is_cut = verb.lower in BEFORE_NOT.values() or (verb.lower == "ai" and not negator)
            is_slurred = clause.negator is not None and clause.negator.lower == "n"  # Du-n-no.
            if is_cut or is_slurred or _is_clitic(verb):
                verb.form = self._in_full(verb)
            if is_slurred or verb.upos == "AUX" or verb.lemma in ("be", "have"):
                verb.is_glued = False

    def _contract(
        self,
        clause: Clause,
        operator: Token,
        negator: Token | None,
        was_clitic: bool,
        had_short_not: bool,
    ) -> bool:
        """Keep the operator's contraction, or return True if *not* is to have it: *I won't*."""
        prefers_not = operator.lower in ("will", "would") or operator.lemma == "have"
        if was_clitic and negator and prefers_not:
            return True
        is_passed_on = had_short_not and (operator.lower == "am" if negator else prefers_not)
        if was_clitic or (is_passed_on and self._passes_on):
            self._lean_on_subject(clause, operator)
        return False

    def _lean_on_subject(self, clause: Clause, operator: Token) -> None:
        """Contract an operator that takes the place of a contracted one, if it can be."""
        host = self._tokens.previous(clause.verbs[0])
        is_new_would = operator.lower == "would" and clause.was.modal != "would"  # 'd may be *had*.
        clitic = None if is_new_would else CLITICS.get(operator.lower)
        is_stressed = clause.inverted or clause.was_inverted or clause.main is None
        if host is None or clitic is None or is_stressed or clause.is_rearranged:
            return
        is_kept = clitic == "s" and operator is clause.verbs[0] and not clause.was.negated
        fits = is_kept or (host.lower in _HOSTS and host is clause.subject and not host.children)
        if fits and not (clitic == "d" and host.lower in _WITHOUT_SHORT_D):
            operator.form, operator.is_glued = self._apostrophe + clitic, True

    def _spell_negator(self, operator: Token | None, negator: Token, contracts: bool) -> None:
        was_short = negator.lower != "not"
        fits = operator and not operator.is_glued and operator.lower not in _WITHOUT_SHORT_NOT
        negator.is_glued = bool(fits and (was_short or contracts))
        if operator and negator.is_glued:
            operator.form = BEFORE_NOT.get(operator.lower, operator.form)
            if negator.lower not in ("n't", "nt"):
                negator.form = f"n{self._apostrophe}t"
        elif was_short:
            negator.form = "not"

    def _fit_to_neighbours(self, clause: Clause) -> None:
        """Spell *cannot* as one word, and the past of *wanna* as two."""
        first, last, negator = clause.verbs[0], clause.verbs[-1], clause.negator
        if negator and negator.lower == "not":
            negator.is_glued = first.lower == "can" and self._tokens.next(first) is negator
        after = self._tokens.next(last)
        if after and after.is_glued and after.lower in ("na", "ta") and last.lower not in _SLURRED:
            after.form, after.is_glued = "to", False


def _shared(clause: Clause) -> int:
    """How many of a conjunct's first words it leaves to its host: *will* in *will come and go*."""
    host, negated, is_inverted = clause.host, clause.switches.negated, clause.first.inverted
    if host is None or clause.main is None:
        return 0
    own = [verb.lemma for verb in clause.verbs if clause.is_operator(verb)]
    is_plain = not (own or negated or clause.head.has("but"))
    if not clause.borrowed and (host.switches.negated > negated or not (is_inverted or is_plain)):
        return 0
    own += ["not"] * (clause.negator is not None or not clause.borrowed)
    theirs = [member for member in host.members if negated or member.lemma != "not"]
    size = 0
    for member, other in zip(clause.members, theirs, strict=False):
        is_own = member.lemma in own and not (is_inverted and size == 0)
        if member != other or not member.deprel or is_own:
            break
        size += 1
    return size


def _key(lemma: str, deprel: str | None) -> tuple[str, bool]:
    """What tells a group's words apart: it may have *be* twice, and has only one modal."""
    return "" if lemma.lower() in MODALS else lemma.lower(), lemma == "be" and deprel == "aux:pass"


def _has_place(verb: Token) -> bool:
    """Whether it is the *lie* of *lie on the sofa* or *lie still*, and not of *lie to me*."""
    phrases = [child for child in verb.children if child.relation in ("obl", "xcomp", "compound")]
    has_adverb = verb.has("here", "there", "down", "ahead", "still")
    return has_adverb or any(not phrase.has("to", "about") for phrase in phrases)


def _is_clitic(verb: Token) -> bool:
    return verb.lower.startswith("'") or (verb.is_glued and verb.lower in CLITICS.values())


def _penn_tag(member: Member, features: dict[str, str]) -> str:
    if member.upos == "PART":
        return "RB" if member.lemma == "not" else "TO"
    is_past = features.get("Tense") == "Past"
    if features["VerbForm"] == "Part":
        return "VBN" if is_past else "VBG"
    if "Tense" in features:
        is_third = (features["Number"], features["Person"]) == ("Sing", "3")
        return "VBD" if is_past else "VBZ" if is_third else "VBP"
    return "MD" if features == {"VerbForm": "Fin"} else "VB"
