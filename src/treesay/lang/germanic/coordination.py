"""Joined German and Dutch clauses: when a later one has to say the subject again."""

from dataclasses import replace

from treesay.compose.grammar import Grammar
from treesay.compose.parts import flagged
from treesay.compose.phrase import Phrase
from treesay.lang.germanic.lexis import Lexis


def with_subjects(grammar: Grammar, lexis: Lexis, joined: Phrase) -> Phrase:
    """A list, with a subject in each verb-first clause: *singt sie und tanzt sie*."""
    tables, (first, *others) = lexis.tables, map(grammar.phrase, joined.parts)
    later = [flagged(other, "joined") for other in others]
    if "subject" not in first.roles or first.flags & {"final", "infinitive"}:
        return joined.but(parts=(first, *later))
    subject = grammar.phrase(first.roles["subject"])
    is_verb_first = first.switches.question and subject.word not in tables.wh_words
    if joined.word == tables.nor and (opener := tables.correlatives.get(joined.word)):
        first = first.but(parts=(Phrase("adverb", opener), *first.parts))
        is_verb_first = True  # Er raucht weder, noch trinkt er.
    for at, other in enumerate(later if is_verb_first else ()):
        if other.kind == "clause" and not _shares_auxiliary(first, other):
            roles = {"subject": _said_again(grammar, lexis, subject), **other.roles}
            later[at] = other.but(roles=roles, switches=replace(other.switches, question=True))
    return joined.but(parts=(first, *later))


def _shares_auxiliary(first: Phrase, later: Phrase) -> bool:
    own = first.switches
    has_auxiliary = own.perfect or own.passive or own.modal or own.tense == "future"
    return bool(has_auxiliary) and later.switches == own and "subject" not in later.roles


def _said_again(grammar: Grammar, lexis: Lexis, subject: Phrase) -> Phrase:
    """A pronoun for a subject whose gender is known, or else the subject itself."""
    node = grammar.build(subject, "nsubj")
    number = "Plur" if subject.kind == "coordination" else node.features.get("Number")
    gender = node.features.get("Gender")
    gender = lexis.gender(node.lemma, gender) if node.upos == "NOUN" else gender
    cell = "3", number, "" if number == "Plur" else gender
    rows = (row for row in lexis.tables.pronouns if (row.person, row.number, row.gender) == cell)
    row = next(rows, None) if node.upos != "PRON" else None
    return Phrase("pronoun", row.nominative, (), {"Number": row.number}) if row else subject
