"""Referring expressions: the words for each mention of an entity, given those before it.

An entity is a pronoun only if no recent rival could be meant (Reiter and Dale 2000, section 5.4).
Other noun phrases are rivals by the rank of their roles, as in centering (Grosz et al. 1995).
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from treesay.compose.discourse.naming import Naming
from treesay.compose.discourse.reference import Reference, Referent, Role
from treesay.compose.parts import kind_of
from treesay.compose.phrase import DEFAULT_CONJUNCTION, Part, Phrase
from treesay.core.errors import doubt

_REACH = 2  # A pronoun and its rivals are at most so many sentences apart.
_RANKS = {"subject": 0, "object": 1, "indirect": 1, "owner": 1, "oblique": 2, "named": 2}


class _Mention(NamedTuple):
    phrase: Phrase
    """An entity, a list of them, or any other noun phrase."""
    referent: Referent
    role: Role
    sentence: int


class _Place(NamedTuple):
    role: Role
    head: Phrase
    subject: "Part | None"
    """That of the nearest clause, whether it is said or understood."""


class Discourse:
    """The mentions of one text so far."""

    def __init__(self, reference: Reference) -> None:
        self.reference, self._naming = reference, Naming(reference)
        self._mentions: list[_Mention] = []
        """The recent ones."""
        self._referents: dict[Phrase, Referent] = {}
        """Each entity that has been named, as it was last named."""
        self._sentence = 0

    def resolved(self, sentences: Sequence[Phrase]) -> list[Phrase]:
        """The sentences with a name, a noun phrase or a pronoun for each entity."""
        if not any(sentence.has_entity for sentence in sentences):
            return list(sentences)
        said = []
        for self._sentence, sentence in enumerate(sentences):
            self._mentions = [m for m in self._mentions if m.sentence >= self._sentence - _REACH]
            said.append(self._phrase(sentence, _Place("named", sentence, None)))
        return said

    def _part(self, part: Part, place: _Place) -> Part:
        if isinstance(part, Phrase):
            return self._phrase(part, place)
        if place.role != "named" and not self.reference.is_expletive(part):
            self._note_plain(self.reference.grammar.phrase(part), place.role)
        return part

    def _phrase(self, phrase: Phrase, place: _Place) -> Phrase:
        if phrase.kind == "entity":
            return self._entity(phrase, place)
        if phrase.kind == "clause":
            return self._clause(phrase, place.subject)
        if phrase.kind == "coordination":
            return self._coordination(phrase, place)
        if phrase.kind == "subordinate" and self.reference.marks_infinitive(phrase.word):
            phrase = phrase.but(parts=(_without_subject(phrase.parts[0], place.subject),))
        said = self._with_dependents(phrase, place)
        if place.role != "named" or phrase.kind == "name":
            self._note_plain(phrase, place.role)
        return said

    def _with_dependents(self, phrase: Phrase, place: _Place) -> Phrase:
        roles = dict(phrase.roles)
        for name, part in phrase.roles.items():
            if name not in ("det", "particle"):
                role: Role = "owner" if name == "owner" else "oblique"
                roles[name] = self._part(part, _Place(role, phrase, place.subject))
        parts = []
        for part in phrase.parts:
            is_relative = isinstance(part, Phrase) and part.kind == "relative"
            subject = phrase if is_relative else place.subject
            role = "oblique" if phrase.kind == "prep" else "named"
            parts.append(self._part(part, _Place(role, phrase, subject)))
        return phrase.but(parts=tuple(parts), roles=roles)

    def _clause(self, clause: Phrase, understood: "Part | None") -> Phrase:
        """The clause, whose mentions are made in the order in which they will be read."""
        parts: dict[int | None, Part] = dict(enumerate(clause.parts))
        if "subject" in clause.roles:
            parts[None] = clause.roles["subject"]
        roles = self._roles(clause)
        subject = next((parts[at] for at in parts if roles[at] == "subject"), understood)
        objects = [parts[at] for at in parts if roles[at] in ("object", "indirect")]

        def position(at: int | None) -> int:
            part = parts[at]
            is_first = isinstance(part, Phrase) and "first" in part.flags
            return 0 if is_first else 1 if roles[at] == "subject" else 2

        for at in sorted(parts, key=position):
            own = None if roles[at] == "subject" else subject
            if objects and self._is_controlled(parts[at], objects[0], clause):
                own = objects[0]
            role = "named" if at is None and clause.switches.imperative else roles[at]
            parts[at] = self._part(parts[at], _Place(role, clause, own))
        said = {**clause.roles, "subject": parts.pop(None)} if None in parts else clause.roles
        return clause.but(parts=tuple(parts.values()), roles=said)

    def _roles(self, clause: Phrase) -> dict[int | None, Role]:
        """The role of each part by its index, and that of the given subject under None."""
        reference, verb = self.reference, self.reference.grammar.phrase(clause.roles["verb"])
        roles: dict[int | None, Role] = dict.fromkeys(range(len(clause.parts)), "named")
        roles[None] = "subject"
        objects = [] if reference.is_linking(verb) else reference.complements(clause)
        roles |= dict.fromkeys(objects, "object")
        if objects[1:] or (objects and reference.takes_dative(verb)):
            roles[objects[0]] = "indirect"
        if clause.switches.passive and objects:
            raised = objects[0 if reference.passivises_indirect else -1]
            roles[None], roles[raised] = "oblique", "subject"
        return roles

    def _is_controlled(self, part: Part, direct: Part, clause: Phrase) -> bool:
        """Whether a part is an infinitive about its verb's object: *ask him to behave himself*."""
        reference = self.reference
        if not isinstance(part, Phrase) or part.kind not in ("clause", "subordinate", "prep"):
            return False
        if reference.is_subject_control(reference.grammar.phrase(clause.roles["verb"])):
            return False
        if reference.grammar.relation(part, "VERB") not in ("xcomp", "ccomp"):
            return False
        referent = self._naming.referent(reference.grammar.phrase(direct))
        return referent is None or referent.is_person is not False

    def _coordination(self, phrase: Phrase, place: _Place) -> Phrase:
        """A list names its members, unless it was mentioned as a whole and can be a pronoun."""
        first, *others = phrase.parts
        if not others:
            return phrase.but(parts=(self._part(first, place),))
        is_group = all(isinstance(part, Phrase) and part.kind == "entity" for part in phrase.parts)
        conjunction = self.reference.grammar.conjunction
        is_group = is_group and conjunction(phrase.word) == conjunction(DEFAULT_CONJUNCTION)
        referent = self._naming.referent(phrase) if is_group else None
        said = referent and self._pronoun(phrase, referent, place)
        if not said:
            parts, subject = [], place.subject
            for part in phrase.parts:
                parts.append(self._part(part, _Place("named", phrase, subject)))
                if isinstance(part, Phrase) and part.kind == "clause":
                    subject = part.roles.get("subject", subject)
            said = phrase.but(parts=tuple(parts))
        if referent:
            self._mentions.append(_Mention(phrase, referent, place.role, self._sentence))
        return said

    def _entity(self, entity: Phrase, place: _Place) -> Phrase:
        referent = self._referents.get(entity)
        if referent is None:
            said = self._named(entity, self._naming.introduce(entity), place)
        elif pronoun := self._pronoun(entity, referent, place):
            said = pronoun
            self._mentions.append(_Mention(entity, referent, place.role, self._sentence))
            if referent.is_assumed:
                remedy = "give it Gender='Masc', 'Fem' or 'Neut', or a description"
                doubt(entity.word, "the name has no gender, and is taken for a thing", remedy)
        else:
            said = self._named(entity, self._naming.later_form(entity), place)
        return said.but(sources=(entity, *said.sources))

    def _named(self, entity: Phrase, form: Phrase, place: _Place) -> Phrase:
        """A name or a noun phrase for an entity. A thing takes the gender of its latest noun."""
        referent = self._naming.entity_referent(entity)
        if form.kind == "noun" and form.word != entity.word and not referent.is_person:
            referent = self.reference.referent(form) or referent
        self._referents[entity] = referent
        if form.kind == "name":
            form = self.reference.agreeing(form, referent)
        # The entity is mentioned after its owner, and before the clauses and phrases about it.
        head = self._with_dependents(form.but(parts=()), place)
        self._mentions.append(_Mention(entity, referent, place.role, self._sentence))
        parts = (self._part(part, _Place("named", form, entity)) for part in form.parts)
        return head.but(parts=tuple(parts))

    def _note_plain(self, phrase: Phrase, role: Role) -> None:
        if referent := self.reference.referent(phrase):
            self._mentions.append(_Mention(phrase, referent, role, self._sentence))

    def _pronoun(self, phrase: Phrase, referent: Referent, place: _Place) -> Phrase | None:
        """The pronoun for an entity or a list of them, if a reader could take it for no other."""
        reference, role = self.reference, place.role
        last = next((m for m in reversed(self._mentions) if m.phrase == phrase), None)
        if role == "named" or last is None:
            return None
        if phrase == place.subject and role != "subject":
            return reference.bound_pronoun(referent, role, place.head)
        if last.role != "subject" and last.sentence < self._sentence - 1:
            return None
        others = list(self._others(phrase, place))
        if any(self._is_rival(last, other, place) for other in others):
            return None
        is_near = last.sentence == self._sentence
        unsaid = role == "subject" and reference.unsaid_subject(referent, phrase.word, is_near)
        if unsaid and self._is_topic(phrase, others):
            return unsaid
        is_known = len(reference.forms(referent, role)) == 1
        return reference.pronoun(referent, role, place.head) if is_known else None

    def _others(self, phrase: Phrase, place: _Place) -> Iterator[_Mention]:
        """The recent mentions that compete with an entity, whatever their gender and number."""
        own = [mention for mention in self._mentions if mention.phrase == phrase]
        rank = min(_RANKS[m.role] for m in own if m.sentence == own[-1].sentence)
        is_sentence_topic = rank == 0 and own[-1].sentence == self._sentence
        for mention in self._mentions:
            other = mention.phrase
            if other == phrase or (is_sentence_topic and mention.sentence < self._sentence):
                continue
            if place.role == "owner" and other.roles.get("owner") == phrase:
                continue  # Its rating is high. Its prices are low.
            if other.has_entity and other.kind != "noun":
                yield mention
            elif place.role == "owner" or not self._is_subject(other, place):
                is_named_person = other.kind == "name" and mention.referent.is_person
                is_recent = mention.sentence >= own[-1].sentence
                if is_named_person or (is_recent and _RANKS[mention.role] <= rank):
                    yield mention

    def _is_subject(self, phrase: Phrase, place: _Place) -> bool:
        return place.subject is not None and phrase == self.reference.grammar.phrase(place.subject)

    def _is_rival(self, last: _Mention, mention: _Mention, place: _Place) -> bool:
        """Whether a pronoun for what `last` mentioned could be taken for another mention's."""
        own, other, role = last.referent, mention.referent, place.role

        def are_alike(role: Role) -> bool:
            return bool(self.reference.forms(own, role) & self.reference.forms(other, role))

        # Where a form hides the gender, as son and lui do, a reader thinks of people first.
        may_be_person = other.is_person is None and mention.phrase.kind == "entity"
        is_likely = other.is_person or may_be_person or not own.is_person
        if role == "owner":
            return is_likely and are_alike(role)
        is_alike = own.number == other.number and are_alike("subject")
        # What the clause also mentions is no rival, unless the two could change places.
        is_object = role == last.role == "subject" != mention.role
        is_object = is_object and mention.phrase in place.head.parts
        if is_object or self._is_subject(mention.phrase, place):
            return is_alike and bool(own.is_person) == bool(other.is_person)
        is_elided = own.number == other.number and self.reference.hides_gender(role, place.head)
        return is_alike or (role != "subject" and is_likely and (is_elided or are_alike(role)))

    def _is_topic(self, phrase: Phrase, others: list[_Mention]) -> bool:
        """Whether a verb's ending is enough to show that this is its subject."""
        number = next(m.referent.number for m in reversed(self._mentions) if m.phrase == phrase)
        alike = [other.referent for other in others if other.referent.number == number]
        subjects = [m.phrase for m in self._mentions if m.role == "subject"]
        return not alike or (subjects[-1:] == [phrase] and not any(r.is_person for r in alike))


def _without_subject(infinitive: Part, understood: "Part | None") -> Part:
    """An infinitive that does not repeat the entity above it: *she wants to win*."""
    if not isinstance(infinitive, Phrase) or kind_of(understood or "") != "entity":
        return infinitive
    roles = {role: part for role, part in infinitive.roles.items() if part != understood}
    return infinitive.but(roles=roles)
