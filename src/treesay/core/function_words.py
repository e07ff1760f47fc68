"""A language's function words: those that a content tree leaves out."""

from typing import NamedTuple


class FunctionWords(NamedTuple):
    """Classes of lemmas, in lower case. The first of each class is its usual word."""

    be: tuple[str, ...] = ()
    """Copulas, and the auxiliaries of the passive and the progressive."""
    have: tuple[str, ...] = ()
    """Auxiliaries of the perfect."""
    future: tuple[str, ...] = ()
    """Auxiliaries of the future. In the past or the subjunctive they are modals."""
    support: tuple[str, ...] = ()
    """Auxiliaries that only carry the tense."""
    negators: tuple[str, ...] = ()
    expletive_negators: tuple[str, ...] = ()
    """Those that go with a negator, and alone negate nothing."""
    markers: tuple[str, ...] = ()
    """The markers of infinitives and of plain complement clauses."""
    agent: tuple[str, ...] = ()
    """The prepositions of a passive's agent."""
    perfect_with_be: bool = False
    modals: tuple[tuple[str, str], ...] = ()
    """Each modal that the shared tasks' deep track leaves out, with the `Mood` that says it."""
