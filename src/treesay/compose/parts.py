"""Queries and small rewrites of a phrase's parts, each of which is a phrase or a plain string."""

from collections.abc import Callable

from treesay.compose.phrase import Part, Phrase

NOMINALS = ("noun", "name", "pronoun", "number")
"""The kinds of phrase that can be a subject or an object."""


def kind_of(part: Part) -> str:
    """A part's kind. A plain string counts as a noun."""
    return part.kind if isinstance(part, Phrase) else "noun"


def word_of(part: Part) -> str:
    return part.word if isinstance(part, Phrase) else str(part)


def number_of(part: Part) -> str:
    """The `Number` that a noun phrase was given, or has by being counted or a list."""
    if not isinstance(part, Phrase):
        return "Sing"
    is_many = part.kind == "coordination" or "number" in map(kind_of, part.parts)
    return part.features.get("Number", "Plur" if is_many else "Sing")


def innermost(phrase: Phrase) -> Phrase:
    """The phrase itself, or the first that is inside its coordinations and quotations."""
    while phrase.kind in ("coordination", "quotation"):
        inner = phrase.parts[0]
        phrase = inner if isinstance(inner, Phrase) else Phrase("noun", str(inner))
    return phrase


def has_flag(part: Part, *flags: str) -> bool:
    """Whether a part, or the first item of a list, has one of these flags."""
    while isinstance(part, Phrase) and part.kind == "coordination":
        part = part.parts[0]
    return isinstance(part, Phrase) and not part.flags.isdisjoint(flags)


def flagged(phrase: Phrase, *flags: str) -> Phrase:
    """The phrase with these flags; or, if it is a list, with them on each item."""
    if phrase.kind != "coordination":
        return phrase.with_flags(*flags)
    parts = tuple(flagged(p, *flags) if isinstance(p, Phrase) else p for p in phrase.parts)
    return phrase.but(parts=parts)


def with_each(phrase: Phrase, flags: tuple[str, ...], change: Callable[[Phrase], Phrase]) -> Phrase:
    """The phrase, with a change to each of its parts that has one of these flags."""
    parts = (
        change(p) if isinstance(p, Phrase) and has_flag(p, *flags) else p for p in phrase.parts
    )
    return phrase.but(parts=tuple(parts))


def with_first(phrase: Phrase, change: Callable[[Phrase], Phrase]) -> Phrase:
    """The phrase with a change to it; or, if it is a list, to its first item."""
    if phrase.kind == "coordination" and isinstance(phrase.parts[0], Phrase):
        return phrase.but(parts=(with_first(phrase.parts[0], change), *phrase.parts[1:]))
    return change(phrase)


def with_gap(about: Phrase, filler: Phrase) -> Phrase:
    """A relative clause with its pronoun: in its own word's place, or as subject, or as object."""

    def filled(clause: Phrase) -> Phrase:
        parts, is_passive = clause.parts, clause.switches.passive
        for at, part in enumerate(parts):
            if isinstance(part, Phrase) and part.kind == "prep" and part.parts == (filler.word,):
                return clause.but(parts=(*parts[:at], part.but(parts=(filler,)), *parts[at + 1 :]))
        if is_passive and "noun" in (p.kind for p in parts if isinstance(p, Phrase)):
            return clause.but(parts=(filler, *parts))  # The recipient of that noun.
        if "subject" in clause.roles or is_passive:
            return clause.with_parts(filler)
        return clause.with_subject(filler)

    return with_first(about, filled)
