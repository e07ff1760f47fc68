"""The names and noun phrases that can stand for an entity, and the referent that they give it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from treesay.compose.discourse.entities import DESCRIPTION, full_form
from treesay.compose.discourse.reference import Reference, Referent
from treesay.compose.phrase import Part, Phrase
from treesay.core.errors import doubt


class Naming:
    """The forms of the entities that one text has introduced."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._forms: dict[Phrase, list[Phrase]] = {}
        self._bearers = Counter[Phrase]()
        """How many entities have each wording."""

    def introduce(self, entity: Phrase) -> Phrase:
        """The form of an entity's first mention, with its description."""
        self._forms[entity] = list(self._later_forms(entity))
        self._bearers.update(set(map(_wording, self._forms[entity])))
        full, description = full_form(entity), entity.roles.get(DESCRIPTION)
        return full.with_parts(description) if description else full

    def later_form(self, entity: Phrase) -> Phrase:
        """The shortest form of an entity that is not also another's."""
        for form in self._forms[entity]:
            if self._bearers[_wording(form)] == 1:
                return form
        fault = "another entity has the same words, so a reader cannot tell them apart"
        doubt(entity.word, fault, "give each its own short=; or, if they are one, make it once")
        return form

    def _later_forms(self, entity: Phrase) -> Iterator[Phrase]:
        """The ways to name an entity again, shortest first: *the dog*, *the big dog*."""
        reference, full = self._reference, full_form(entity)
        is_noun = full.kind == "noun" and full.value is None
        short = entity.roles.get("short")
        if isinstance(short, Phrase):
            is_sexed = short.kind == "name" and not short.roles
            yield short.but(features={**full.features, **short.features}) if is_sexed else short
        elif short and full.kind == "noun" and self._is_noun(str(short)):
            number = self.entity_referent(entity).number
            yield Phrase("noun", str(short), (), {"Number": number}, definite=True)
        elif short:
            number = self.entity_referent(entity).number
            yield Phrase("name", str(short), (), {**full.features, "Number": number})
        if not is_noun:
            yield full.but(parts=tuple(p for p in full.parts if not _is_aside(p)))
            return
        features = {**full.features, "Number": self.entity_referent(entity).number}
        roles = dict(full.roles)
        if reference.is_indefinite(full):
            roles.pop("det", None)
        definite = None if roles.keys() & {"det", "owner"} else True
        parts = [
            p for p in full.parts if reference.kind(p, "adjective") != "number" and not _is_aside(p)
        ]
        whole = full.but(parts=tuple(parts), features=features, roles=roles, definite=definite)
        yield whole.but(parts=tuple(filter(self._is_part_of_term, parts)))
        yield whole

    def _is_noun(self, word: str) -> bool:
        realiser = self._reference.realiser
        if realiser.language.capitalises_nouns:
            return realiser.inflector.is_listed(word, "NOUN")
        return word.islower() and " " not in word

    def _is_part_of_term(self, modifier: Part) -> bool:
        """Whether a modifier says what kind of thing it is: *coffee* shop, *salle de bain*."""
        if isinstance(modifier, Phrase) and modifier.kind == "prep":
            inner = self._reference.grammar.phrase(modifier.parts[0])
            return inner.kind == "noun" and inner.size == 1 and inner.definite is None
        return self._reference.kind(modifier, "adjective") in ("noun", "name")

    def referent(self, phrase: Phrase) -> Referent | None:
        if phrase.kind == "entity":
            return self.entity_referent(phrase)
        if phrase.kind != "coordination":
            return self._reference.referent(phrase)
        members = [self.referent(self._reference.grammar.phrase(part)) for part in phrase.parts]
        known = [member for member in members if member]
        return _group_referent(known) if known else None

    def entity_referent(self, entity: Phrase) -> Referent:
        """A name with no gender of its own has that of its description, or of its short form."""
        reference, full = self._reference, full_form(entity)
        short = entity.roles.get("short")
        description = entity.roles.get(DESCRIPTION) or next(filter(_is_aside, full.parts), None)
        is_list = full.kind == "coordination"
        found = self.referent(full) if is_list else reference.referent(full, short)
        found = found or Referent(reference.genders, "Sing", None)
        if full.kind == "name" and "Gender" not in full.features and not full.roles:
            said = description.parts[0] if isinstance(description, Phrase) else short
            noun = reference.grammar.phrase(said) if said else None
            if noun and noun.kind == "noun" and (own := reference.referent(noun)):
                may_be_firm = found.is_person is False and own.is_person and own.genders[1:]
                own = Referent(reference.genders, own.number, None) if may_be_firm else own
                found = own._replace(number=found.number)
        found = reference.with_animacy(found, entity.features.get("Animacy"))
        return found._replace(is_name=full.kind == "name")


def _group_referent(members: Sequence[Referent]) -> Referent:
    """The referent of a list. It is feminine only if all of its members are."""
    genders = {member.genders for member in members}
    shared = ("Masc",) if ("Masc",) in genders else max(sorted(genders), key=len)
    return Referent(shared, "Plur", all(member.is_person for member in members))


def _is_aside(part: Part) -> bool:
    return isinstance(part, Phrase) and "commas" in part.flags


def _wording(form: Phrase) -> Phrase:
    """A form less the features that no reader sees."""
    return form.but(features={k: v for k, v in form.features.items() if k == "Number"})
