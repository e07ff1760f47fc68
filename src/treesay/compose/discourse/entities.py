"""Entities: the people and things that a text mentions more than once."""

from uuid import uuid4

from treesay.compose.arguments import check_choice, check_features, wrong_type
from treesay.compose.builder import apposition, check_part, name
from treesay.compose.parts import innermost
from treesay.compose.phrase import Part, Phrase
from treesay.core.errors import TreeError

DESCRIPTION = "description"
"""An entity's role for its description, and that phrase's flag."""

_VALUES = {
    "Gender": ("Masc", "Fem", "Neut", "Com"),
    "Number": ("Sing", "Plur"),
    "Animacy": ("Hum", "Inan"),
}


def entity(
    name_or_phrase: str | Phrase,
    short: str | Phrase | None = None,
    description: str | Phrase | None = None,
    **features: str | None,
) -> Phrase:
    """Someone or something that is named in full at first, and later by a pronoun or `short`.

    `description` follows the first mention, between commas. A name with a `Gender` is a person.
    """
    given = check_features({k: v for k, v in features.items() if v is not None})
    for feature in given.keys() & _VALUES.keys():
        check_choice(f"{feature}=", given[feature], _VALUES[feature])
    full = _noun_phrase("entity", name_or_phrase)
    full = name(full) if isinstance(full, str) else full
    roles: dict[str, Part] = {}
    if short is not None:
        roles["short"] = _noun_phrase("short=", short)
    if description is not None:
        aside = check_part("description=", description)
        if not (isinstance(aside, Phrase) and aside.kind in ("relative", "apposition")):
            aside = apposition(aside)
        roles[DESCRIPTION] = aside.with_flags("commas", DESCRIPTION)
    if DESCRIPTION in roles and full.kind not in ("name", "noun"):
        raise TreeError("description=", "it needs one name or noun to follow", "leave it out")
    # Equal names are one entity, but each dog is another.
    identity = frozenset([uuid4().hex] if full.kind == "noun" else [])
    return Phrase("entity", full.word, (full,), {**full.features, **given}, roles, identity)


def full_form(entity: Phrase) -> Phrase:
    """The name or the noun phrase that an entity was made of, with the entity's features."""
    full = entity.parts[0]
    assert isinstance(full, Phrase)
    return full.but(features={k: v for k, v in entity.features.items() if k != "Animacy"})


def _noun_phrase(place: str, given: object) -> str | Phrase:
    if not isinstance(given, str | Phrase):
        raise wrong_type(place, "a name or a noun phrase", given)
    if isinstance(given, str):
        return str(check_part(place, given))
    if given.kind == "entity":
        raise TreeError(place, f"{given.word!r} is an entity already", "use it as it is")
    if (kind := innermost(given).kind) not in ("name", "noun", "entity"):
        remedy = "give a string, name(...) or noun(...)"
        raise TreeError(place, f"it cannot be a phrase of the kind {kind!r}", remedy)
    return given
