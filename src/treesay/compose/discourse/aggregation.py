"""Aggregation: joining neighbouring clauses that share a subject or a predicate.

It is conjunction by shared participants and by shared structure (Reiter and Dale 2000, section
5.3). Clauses stay apart wherever joining them could change what they say.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from treesay.compose.discourse.naming import Naming
from treesay.compose.discourse.reference import Reference
from treesay.compose.parts import NOMINALS
from treesay.compose.phrase import DEFAULT_CONJUNCTION, Kind, Part, Phrase, Switches
from treesay.compose.values import Quantity

_MOST_VERBS = 4  # In one sentence.


@dataclass
class _Group:
    """What one sentence will say: each of its predicates, of each of its subjects."""

    subjects: list[Part]
    predicates: list[list[Phrase]]
    """Clauses with no subject. Those in one list differ only in one part."""
    given: list[Phrase]


class Aggregator:
    def __init__(self, reference: Reference) -> None:
        self._reference, self._naming = reference, Naming(reference)

    def joined(self, sentences: Sequence[Phrase]) -> Iterator[Phrase]:
        group = None
        for sentence in sentences:
            split = self._split(sentence)
            if group and split and self._extend(group, *split):
                group.given.append(sentence)
                continue
            if group:
                yield self._sentence(group)
            group = split and _Group([split[0]], [[split[1]]], [sentence])
            if not group:
                yield sentence
        if group:
            yield self._sentence(group)

    def _split(self, clause: Phrase) -> tuple[Part, Phrase] | None:
        """A statement's subject as it will be said, and the rest of it."""
        reference, switches = self._reference, clause.switches
        if clause.kind != "clause" or switches.question or switches.imperative:
            return None
        roles, parts = dict(clause.roles), list(clause.parts)
        subject = roles.pop("subject", None)
        if switches.passive and (objects := reference.complements(clause)):
            words = reference.realiser.language.function_words
            if objects[1:] or not words or reference.takes_dative(_verb(clause)):
                return None
            agent = [Phrase("prep", words.agent[0], (subject,))] if subject else []
            subject, parts[objects[0] : objects[0] + 1] = parts[objects[0]], agent
        if subject is None or reference.kind(subject) not in (*NOMINALS, "entity"):
            return None
        return subject, clause.but(parts=tuple(parts), roles=roles)

    def _extend(self, group: _Group, subject: Part, predicate: Phrase) -> bool:
        """Add a clause to a group, if it can be."""
        last, given = group.predicates[-1], group.given[-1]
        if given.switches.end != predicate.switches.end:
            return False
        if group.subjects == [subject]:
            if not self._is_particular(subject) or predicate in last:
                return False
            at = {self._difference(other, predicate, subject) for other in last}
            if len(at) == 1 and None not in at:
                last.append(predicate)
                return True
            is_open = len(group.predicates) < _MOST_VERBS
            if is_open := is_open and self._may_follow(last[-1], predicate, subject):
                group.predicates.append([predicate])
            return is_open
        subjects = [*group.subjects, subject]
        is_shared = group.predicates == [[predicate]] and subject not in group.subjects
        if is_shared := is_shared and self._is_distributive(predicate, subjects):
            group.subjects.append(subject)
        return is_shared

    def _is_particular(self, subject: Part) -> bool:
        """Whether the same words are the same thing, as *a man* and *2 ships* need not be."""
        reference = self._reference
        phrase = reference.grammar.phrase(subject)
        is_counted = any(reference.kind(part, "adjective") == "number" for part in phrase.parts)
        is_definite = phrase.definite or phrase.roles
        return phrase.kind != "noun" or not (
            reference.is_indefinite(phrase) or (is_counted and not is_definite)
        )

    def _may_follow(self, first: Phrase, second: Phrase, subject: Part) -> bool:
        """Whether the second predicate stays outside the first's auxiliary, adverbials, clauses."""
        if self._reference.is_expletive(subject):
            return False
        one, other = first.switches, second.switches
        if one.perfect and other.tense == "past" and not other.perfect:
            return False  # Has scored and left.
        has_auxiliary = one.modal or one.negated or one.tense == "future"
        if has_auxiliary and other == Switches(end=other.end) and not self._is_singular(subject):
            return False  # They can swim and like fish.
        phrases = [*first.walk(), *second.walk()]
        has_clause = any(phrase.kind == "clause" for phrase in list(first.walk())[1:])
        return not has_clause and not any("first" in phrase.flags for phrase in phrases)

    def _is_singular(self, subject: Part) -> bool:
        """Whether a subject is in the third person singular, so that its verb has an ending."""
        referent = self._naming.referent(self._reference.grammar.phrase(subject))
        return referent is not None and referent.number == "Sing"

    def _is_distributive(self, predicate: Phrase, subjects: Sequence[Part]) -> bool:
        """Whether a predicate says of several what it said of each. *Scored 2* does not."""
        reference = self._reference
        # A quantity that is an extent holds of each: in 3 hours, 30 years old.
        hosts = (p for p in predicate.walk() if p.kind in ("prep", "adjective", "adverb"))
        extents = [part for host in hosts for part in host.parts if _is_extent(part, host)]
        for phrase in (p for p in predicate.walk() if p not in extents):
            kinds = [reference.kind(part, "adjective") for part in phrase.parts]
            is_counted = phrase.kind != "prep" and "number" in kinds
            if is_counted or phrase in subjects or (phrase.kind == "noun" and phrase.value):
                return False
        phrases = list(map(reference.grammar.phrase, subjects))
        is_list = any(phrase.kind == "coordination" for phrase in phrases)
        is_late = any(phrase.kind == "pronoun" for phrase in phrases[:-1])  # Kim and I.
        return not (is_list or is_late or any(map(reference.is_expletive, subjects)))

    def _difference(self, first: Phrase, second: Phrase, subject: Part) -> int | None:
        """The index of the one part in which two predicates differ, if a list can stand there."""
        if first.but(parts=()) != second.but(parts=()) or len(first.parts) != len(second.parts):
            return None
        differing = [at for at, part in enumerate(first.parts) if part != second.parts[at]]
        if len(differing) != 1 or first.switches.negated:
            return None
        pair = first.parts[differing[0]], second.parts[differing[0]]
        if isinstance(pair[0], Phrase) and pair[0].kind == "adjective" and pair[0].size > 1:
            return None  # 3 miles long and deep.
        classes = {self._class(part, first) for part in pair}
        return None if len(classes) > 1 or None in classes or subject in pair else differing[0]

    def _class(self, part: Part, clause: Phrase) -> str | None:
        """What a part can be listed with, if anything."""
        reference = self._reference
        kind: Kind = reference.kind(part)
        is_word = isinstance(part, str) and kind in ("noun", "adverb")
        if is_word and reference.is_linking(_verb(clause)):
            return "adjective"
        if isinstance(part, Phrase) and (part.flags & {"first"} or part.kind == "coordination"):
            return None
        if isinstance(part, Phrase) and any(inner.kind == "clause" for inner in part.walk()):
            return None
        if isinstance(part, Phrase) and kind == "prep":
            if reference.kind(part.parts[0]) == "pronoun":
                return None
            is_amount = reference.is_time_or_amount(part.parts[0])  # Not in Oslo and March.
            return f"{'amount' if is_amount else 'noun'} after {part.word}"
        return {"noun": "noun", "name": "noun", "entity": "noun", "adjective": kind}.get(kind)

    def _sentence(self, group: _Group) -> Phrase:
        if len(group.given) == 1:
            return group.given[0]
        first, *others = map(_merged, group.predicates)
        if group.subjects[1:] and self._reference.is_linking(_verb(first)):
            first = first.but(parts=tuple(map(self._plural, first.parts)))
        first = first.with_subject(_listed(group.subjects))
        sources = tuple(source for given in group.given for source in given.sources)
        if not others:
            return first.but(sources=sources)
        return Phrase("coordination", DEFAULT_CONJUNCTION, (first, *others))

    def _plural(self, part: Part) -> Part:
        if isinstance(part, Phrase) and part.kind == "noun":
            return self._reference.plural_predicate(part)
        return part


def _verb(clause: Phrase) -> Phrase:
    verb = clause.roles["verb"]
    assert isinstance(verb, Phrase)
    return verb


def _is_extent(part: Part, host: Phrase) -> bool:
    is_noun = isinstance(part, Phrase) and part.kind == "noun"
    is_quantity = isinstance(part, Phrase) and isinstance(part.value, Quantity)
    return is_quantity or (is_noun and host.kind != "prep")


def _merged(predicates: Sequence[Phrase]) -> Phrase:
    """One predicate, with a list where these differ."""
    columns = zip(*(predicate.parts for predicate in predicates), strict=True)
    parts = tuple(_listed(list(dict.fromkeys(column))) for column in columns)
    sources = tuple(source for predicate in predicates for source in predicate.sources)
    return predicates[0].but(parts=parts, sources=sources)


def _listed(items: Sequence[Part]) -> Part:
    """Parts joined by *and*. A preposition that they share is said as often as grammar asks."""
    first, phrases = items[0], [item for item in items if isinstance(item, Phrase)]
    if not items[1:]:
        return first
    if isinstance(first, Phrase) and first.kind == "prep":
        sources = tuple(source for phrase in phrases for source in phrase.sources)
        return first.but(parts=(_listed([p.parts[0] for p in phrases]),), sources=sources)
    return Phrase("coordination", DEFAULT_CONJUNCTION, tuple(items))
