"""English lists: correlatives, and what joined clauses share."""

import re
from dataclasses import replace

from treesay.compose.nodes import LEFT, RIGHT, Node, punctuation
from treesay.compose.parts import innermost
from treesay.compose.phrase import Phrase
from treesay.lang.en import agreement, word_classes
from treesay.lang.en.clauses import EMBEDDED, INVERTED, KEEPS_OBJECTS, SHARED, asks, verbs
from treesay.lang.en.fields import Clause

_CORRELATIVES = re.compile(r"(both|either|neither|not only)\W+(and|or|nor|but also)")
_PAIRS = {
    **dict.fromkeys(["neither", "nor"], ("neither", "nor")),
    "both": ("both", "and"),
    "either": ("either", "or"),
}
_AFTER_COMMA = ("but", "so", "yet", "nor")


def conjunctions(word: str) -> tuple[str | None, str]:
    """The word before a list's first item, if any, and the one before its last."""
    if found := _CORRELATIVES.fullmatch(word):
        return found[1], found[2]
    return _PAIRS.get(word, (None, word))


def join(first: Node, others: list[Node], word: str, has_serial_comma: bool) -> None:
    """Add the later items of a list to its first, with their commas and conjunctions."""
    opener, conjunction = conjunctions(word)
    subject, last = agreement.subject_of(first), others[-1]
    has_two_subjects = subject is not None and agreement.subject_of(last) is not None
    last.enclose(Node(conjunction, "CCONJ"), "cc", LEFT)
    has_comma = has_serial_comma and len(others) > 1
    has_comma = has_comma or (has_two_subjects and conjunction in _AFTER_COMMA)
    for node in others:
        if node is not last or has_comma:
            node.enclose(punctuation(","), "punct", LEFT)
        first.enclose(node, "conj", RIGHT)
        subject = agreement.subject_of(node) or subject
        if subject and subject.features.get("PronType") != "Rel":
            agreement.agree(node, agreement.values_of(subject))
    if opener is None or (has_two_subjects and conjunction == "nor"):
        return
    is_clause = "VerbForm" in first.features or any(c.upos == "AUX" for c in first.children)
    if is_clause and not has_two_subjects:  # She will neither sing nor dance.
        first.add(Node(opener, "CCONJ"), "cc:preconj", Clause.NON_FINITE_VERBS, rank=1)
    else:
        first.enclose(Node(opener, "CCONJ"), "cc:preconj", LEFT)


def sharing(joined: Phrase) -> Phrase:
    """A list of clauses. Each that lacks a subject shares what it can of the one before."""
    clauses = [part for part in joined.parts if isinstance(part, Phrase) and part.kind == "clause"]
    if len(clauses) < len(joined.parts) or len(clauses) < 2:
        return joined
    conjunction = conjunctions(joined.word)[1]
    first = clauses[0]
    if conjunction == "nor" and (first.switches.negated or "subject" in clauses[-1].roles):
        return joined.but(parts=_denials(clauses))
    for at, later in enumerate(clauses[1:], 1):
        if "subject" in later.roles and first.switches.question and not later.switches.imperative:
            clauses[at] = first = later.but(switches=replace(later.switches, question=True))
        elif "subject" in later.roles or later.switches.imperative:
            first = later
        else:
            clauses[at] = _after(first, later, conjunction)
    return joined.but(parts=tuple(clauses))


def _denials(clauses: list[Phrase]) -> tuple[Phrase, ...]:
    """*She does not sing, nor does she dance.*"""
    *earlier, last = clauses
    switches = replace(last.switches, negated=False)
    last = _with_subject(last, earlier[0]).but(switches=switches, flags=last.flags | {INVERTED})
    return (*(c.but(switches=replace(c.switches, negated=True)) for c in earlier), last)


def _after(first: Phrase, later: Phrase, conjunction: str) -> Phrase:
    """A clause whose subject is that of an earlier one."""
    if later.switches.passive and "subject" in first.roles and not _has_object(first):
        later = later.with_flags(KEEPS_OBJECTS)
    if first.flags & {"infinitive", "gerund"} or first.switches.imperative:
        return later
    is_inverted = first.switches.question and EMBEDDED not in first.flags and not _asks(first)
    groups = [verbs(clause.word, clause.switches, is_inverted) for clause in (first, later)]
    pairs = zip(*groups, strict=False)
    same = next((at for at, (a, b) in enumerate(pairs) if a != b), min(map(len, groups)))
    auxiliaries = [sum(word.deprel is not None for word in group) for group in groups]
    is_copular = first.word == later.word == "be" and same > max(auxiliaries)
    if is_copular and not (is_inverted or conjunction == "nor" or _are_adjectives(first, later)):
        is_copular = False
    shared = same if is_copular else min(same, *auxiliaries)
    if first.switches.negated or later.switches.negated:  # It would deny the two as one.
        is_both = first.switches.negated == later.switches.negated
        shared = shared if is_both and (is_inverted or conjunction == "or") else 0
    elif not (is_inverted or shared >= max(auxiliaries)):  # Has been built and has opened.
        shared = min(shared, int(groups[0][0].features == {"VerbForm": "Fin"}))
    if not shared and (is_inverted or (later.switches.question and not first.switches.question)):
        later = _with_subject(later, first)
        return later.but(switches=replace(later.switches, question=True))
    flags = later.flags | {INVERTED} if is_inverted else later.flags
    return later.but(flags=flags, features={SHARED: str(shared)})


def _has_object(clause: Phrase) -> bool:
    """Whether a clause is a passive whose subject was given as its object."""
    kinds = (innermost(part).kind if isinstance(part, Phrase) else "noun" for part in clause.parts)
    return clause.switches.passive and not {"noun", "name", "pronoun"}.isdisjoint(kinds)


def _are_adjectives(*clauses: Phrase) -> bool:
    predicates = [part for clause in clauses for part in clause.parts[:1]]
    phrases = (part for part in predicates if isinstance(part, Phrase))
    return all(innermost(phrase).kind == "adjective" for phrase in phrases)


def _asks(clause: Phrase) -> bool:
    return "subject" not in clause.roles or asks(clause.roles["subject"])


def _with_subject(clause: Phrase, earlier: Phrase) -> Phrase:
    """The clause with a subject: its own, or else the earlier one's, said again."""
    if "subject" in clause.roles or "subject" not in earlier.roles:
        return clause
    subject = earlier.roles["subject"]
    if isinstance(subject, Phrase) and subject.kind == "noun":
        if subject.features.get("Number") == "Plur":
            subject = "they"
        elif not word_classes.is_person(subject.word) and not subject.parts:
            subject = "it"
    return clause.with_subject(subject)
