"""Finding a parsed sentence's main clauses, and reading each one's switches from its verbs."""

from collections.abc import Iterator, Sequence

from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.phrase import Switches
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform.clauses import (
    FINITE,
    REPORTING,
    SUBJECTS,
    Clause,
    is_adverb,
    is_asking,
    is_modal,
    is_negator,
    is_universal,
    is_verb,
    shape,
)
from treesay.lang.en.word_classes import is_seldom_passive, takes_recipient

_BREAKS = (";", ":", "-", "--", "–", "—", "...")


def main_clauses(tokens: Tokens, top: Token) -> list[Clause]:
    """The clause under a word, and all that are joined to it or stand beside it, in order."""
    clauses, tops = [], [top]
    for first in tops:
        clauses += joined_clauses(tokens, first)
        for head in [first, *tokens.of(first, "conj")]:
            others = tokens.of(head, "parataxis", "ccomp", "advcl")
            tops += [other for other in others if _is_independent(tokens, other, head)]
    return sorted(clauses, key=lambda clause: tokens.index(clause.verbs[0]))


def joined_clauses(tokens: Tokens, top: Token) -> list[Clause]:
    """The finite clauses of a word and of its conjuncts."""
    heads = [top]
    for head in heads:
        heads += [other for other in tokens.of(head, "conj") if not _is_inner(tokens, other, head)]
    clauses: list[Clause] = []
    for head in sorted(heads, key=tokens.index):
        if clause := _read(tokens, head, clauses[-1] if clauses else None):
            clauses.append(clause)
    return clauses


def unread_verbs(tokens: Tokens, clauses: Sequence[Clause]) -> Iterator[Token]:
    """The verbs that are joined to these clauses' main verbs, and are no clause themselves."""
    heads = [clause.head for clause in clauses]
    for head in (clause.head for clause in clauses if clause.head is clause.main):
        for other in tokens.of(head, "conj"):
            if other.upos == "VERB" and other not in heads and not tokens.of(other, "mark"):
                yield other


def _is_inner(tokens: Tokens, conjunct: Token, head: Token) -> bool:
    """Whether a conjunct is inside a clause that is a predicate: *the plan is to stop and wait*."""
    if not (tokens.of(head, "cop") and (is_verb(head) or len(tokens.of(head, "nsubj")) > 1)):
        return False
    is_own = tokens.of(conjunct, *SUBJECTS) or (tokens.of(conjunct, "cop") and not is_verb(head))
    return not is_own or bool(tokens.of(conjunct, "mark"))


def _is_independent(tokens: Tokens, clause: Token, head: Token) -> bool:
    """Whether a clause stands beside another. spaCy makes the first of two such a complement."""
    words, is_before = tokens.phrase(clause), tokens.precedes(clause, head)
    edge = tokens.next(words[-1]) if is_before else tokens.previous(words[0])
    if not tokens.of(clause, *SUBJECTS):
        return False
    has_that = any(word.lower == "that" for word in tokens.of(clause, "mark"))
    if words[0].lower == "so" and not (is_before or has_that):
        is_purpose = clause.has("can", "could", "may", "might", "would")
        return not is_purpose or (edge is not None and edge.form == ",")
    if tokens.of(clause, "mark") or clause.relation == "advcl":
        return False
    if words[0].opens or (edge and edge.form in '(["“”'):
        return False
    if clause.relation == "parataxis":  # *I think* and *she said* are asides.
        has_agent = any(word.deprel == "obl:agent" for word in clause.children)
        is_full = has_agent or bool(tokens.of(clause, "obj", "ccomp", "xcomp"))
        return is_full or clause.lemma not in REPORTING
    is_reported = head.lemma in REPORTING and not head.has("so", "then", "but", "and")
    breaks = _BREAKS if is_reported else (*_BREAKS, ",")
    return is_before and edge is not None and edge.form in breaks


def _read(tokens: Tokens, head: Token, earlier: Clause | None) -> Clause | None:
    verbs, main = _verbs(tokens, head)
    markers = [mark for mark in tokens.of(head, "mark") if mark.lower == "to"]
    if not verbs or any(tokens.precedes(marker, verbs[0]) for marker in markers):
        return None
    clause = Clause(head, verbs, main, _subject(tokens, head, verbs[0]))
    if clause.subject is None and earlier:
        clause.host, clause.borrowed = earlier, _borrowed(tokens, clause, earlier)
    imperative = _is_imperative(clause)
    if not (imperative or clause.borrowed or _is_finite(clause)):
        return None
    if clause.host and imperative != clause.host.was.imperative:
        clause.host = None
    clause.negator = next(_negators(tokens, clause), None)
    clause.was = clause.switches = _switches(clause, imperative)
    clause.was_inverted = clause.inverted = _is_inverted(tokens, clause)
    return clause


def _verbs(tokens: Tokens, head: Token) -> tuple[list[Token], Token | None]:
    """A word's verb group and its main verb. A copula or *is to* ends the group."""
    verbs = [verb for verb in tokens.of(head, "aux", "cop") if verb.lower != "to"]
    for at, verb in enumerate(verbs):
        after = tokens.next(verb)
        if verb.relation == "cop" or (verb.lemma == "be" and after and after.lower == "to"):
            return verbs[: at + 1], verb
    if not verbs and not is_verb(head):
        return [], None
    if verbs and tokens.precedes(head, verbs[-1]):  # Attached is the file.
        return verbs, verbs[-1] if verbs[-1].lemma == "be" else None
    if verbs and verbs[-1].deprel == "aux" and verbs[-1].lemma == "be":
        is_governed = is_verb(head) or head.lower.endswith(("ing", "ed"))
        return ([*verbs, head], head) if is_governed else (verbs, verbs[-1])
    return [*verbs, head], None if _is_stranded(tokens, head, verbs) else head


def _is_stranded(tokens: Tokens, head: Token, auxiliaries: list[Token]) -> bool:
    """Whether a clause's head is an auxiliary whose main verb is unsaid: *Yes, I have.*"""
    if head.lemma not in ("do", "have") or tokens.of(head, "obj", "xcomp", "ccomp", "compound"):
        return is_modal(head)
    if auxiliaries:
        return (head.lemma, head.upos) == ("have", "AUX")
    after = tokens.next(head)
    return head.upos == "AUX" or after is None or is_negator(after) or after.upos == "PUNCT"


def _subject(tokens: Tokens, head: Token, operator: Token) -> Token | None:
    subjects = tokens.of(head, *SUBJECTS)
    before = [subject for subject in subjects if tokens.precedes(subject, operator)]
    later = [subject for subject in subjects if subject not in before]
    if later and later[0].upos == "PRON" and all(map(is_asking, before)):
        return later[0]
    return before[-1] if before else next(iter(later), None)


def _is_imperative(clause: Clause) -> bool:
    verb, host = clause.verbs[0], clause.host
    if any(own.features.get("Mood") == "Imp" for own in clause.verbs):
        return True
    if host and clause.borrowed:
        return host.was.imperative
    if clause.subject or verb.features.get("Person") == "1" or (host and not host.was.imperative):
        return False
    return shape(verb) == "bare" or (verb.lower == "do" and verb is not clause.main)


def _is_finite(clause: Clause) -> bool:
    """Whether the first verb has a tense. Parsers take a past for a participle, and so on."""
    verb, own = clause.verbs[0], shape(clause.verbs[0])
    if own == "participle":
        is_active = clause.subject is not None and clause.subject.deprel == "nsubj"
        return is_active and verb.head is None and verb.lower.endswith("ed")
    if own == "bare" and clause.host:
        theirs = clause.host.verbs[0]
        return shape(theirs) == "present" and not theirs.lower.endswith("s")
    return own in (*FINITE, "bare")


def _borrowed(tokens: Tokens, clause: Clause, host: Clause) -> list[Token]:
    """The host's auxiliaries, up to the last one that could govern a conjunct's first verb."""
    verb, own = clause.verbs[0], shape(clause.verbs[0])
    if verb.lemma == "do" and verb is not clause.main:
        return []
    if own == "present" and verb.lower == verb.lemma and verb is clause.main:
        own = "bare"
    elif own == "past" and verb.lower.endswith("ed") and host.was.passive:
        # A verb with a recipient keeps one complement in the passive: and offered a drink.
        complements = tokens.of(verb, "obj", "iobj", "ccomp", "xcomp")
        is_giving = takes_recipient(verb.lemma) and len(complements) == 1
        is_active = not is_giving and (complements or is_seldom_passive(verb.lemma))
        own = own if is_active else "participle"
    is_perfect = verb.lemma == "be" or (host.was.perfect and tokens.of(clause.head, "obj"))
    governors = {
        "bare": ("modal", "do"),
        "gerund": ("progressive",),
        "participle": ("perfect",) if is_perfect else ("perfect", "passive"),
    }.get(own or "", ())
    chain = [*host.borrowed, *host.verbs]
    found = [chain.index(aux) for role, aux in _roles(host).items() if role in governors]
    return chain[: max(found, default=-1) + 1]


def _roles(clause: Clause) -> dict[str, Token]:
    """The clause's auxiliaries, by what each says."""
    chain, roles = [*clause.borrowed, *clause.verbs], {}
    for verb, governed in zip(chain, [*chain[1:], chain[-1]], strict=True):
        if verb is clause.main:
            break
        if verb.lemma in ("be", "get"):
            is_inflected = governed.lower.endswith("ing") and governed.lower != governed.lemma
            is_progressive = is_inflected or shape(governed) == "gerund"
            roles["progressive" if is_progressive else "passive"] = verb
        else:
            roles[{"have": "perfect", "do": "do"}.get(verb.lemma, "modal")] = verb
    return roles


def _switches(clause: Clause, imperative: bool) -> Switches:
    roles = _roles(clause)
    modal = roles["modal"].lemma.lower() if "modal" in roles else None
    is_past = shape([*clause.borrowed, *clause.verbs][0]) in ("past", "participle")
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


def _negators(tokens: Tokens, clause: Clause) -> Iterator[Token]:
    """The *not* of the verb group, wherever the parse attaches it. *Not only* is an adverb."""
    first, last = clause.verbs[0], clause.verbs[-1]
    near = list(filter(None, [tokens.previous(first)])) if clause.borrowed else []
    if first is not last or clause.is_operator(first) or first.lemma == "have":
        subject = tokens.phrase(clause.subject) if clause.subject else []
        for token in tokens.after(first):
            is_between = tokens.precedes(token, last)
            is_passed = is_adverb(token) or is_negator(token) or token in subject
            if not is_between and (first is not last or token is clause.head or not is_passed):
                break
            is_own = token.head in (clause.head, *clause.verbs) or tokens.next(first) is token
            is_own &= not (subject[:1] == [token] and any(map(is_universal, subject[1:2])))
            near += [token] if is_own or not (is_between or token in subject) else []
    for token in filter(is_negator, near):
        after = tokens.next(token)
        is_paired = any(later.lower in ("but", "also") for later in tokens.after(token))
        if not (token.lower == "not" and after and after.lower == "only" and is_paired):
            yield token


def _is_inverted(tokens: Tokens, clause: Clause) -> bool:
    """Whether the subject comes straight after the operator, and not after the whole group."""
    operator, subject = clause.verbs[0], clause.subject
    if subject is None or tokens.precedes(subject, operator):
        return False
    if len(clause.verbs) > 1:
        return tokens.precedes(subject, clause.verbs[-1])
    if not (clause.is_operator(operator) or operator.lemma == "have"):
        return False
    fronted = tokens[tokens.index(tokens.phrase(clause.head)[0]) : tokens.index(operator)]
    is_place = any(
        t.lower in ("here", "there") or (t.head and t.head.relation == "obl") for t in fronted[-1:]
    )
    if any(token.lower in WH_WORDS for token in fronted):
        return True
    return clause.head not in fronted and not (is_place and subject.upos != "PRON")
