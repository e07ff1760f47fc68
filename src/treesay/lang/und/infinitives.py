"""An infinitive's own subject, in a language whose infinitives have none."""

from collections.abc import Callable

from treesay.compose.phrase import Phrase


def with_experiencer(clause: Phrase, preposition: str, is_marker: Callable[[str], bool]) -> Phrase:
    """A copular clause, with its infinitive's subject after *for*: *difficile pour elle de ...*."""
    for at, part in enumerate(clause.parts):
        if not (isinstance(part, Phrase) and part.kind == "subordinate" and is_marker(part.word)):
            continue
        inner = part.parts[0]
        if isinstance(inner, Phrase) and "subject" in inner.roles:
            roles = dict(inner.roles)
            experiencer = Phrase("prep", preposition, (roles.pop("subject"),))
            own = experiencer, part.but(parts=(inner.but(roles=roles),))
            return clause.but(parts=(*clause.parts[:at], *own, *clause.parts[at + 1 :]))
    return clause
