"""The nouns that are usually uncounted, and so regain no *a* when an edit takes *no* away."""

from functools import cache
from typing import NamedTuple

from treesay.store import modelfile
from treesay.store.registry import bundled_file

FILE = "mass-nouns.classes"


class MassContexts(NamedTuple):
    """What stands before an object in text, and shows whether it is counted."""

    verbs: str
    """Common transitive ones."""
    counted: str
    """A pattern for the indefinite article, with any word that may come after the verb."""
    uncounted: str
    """The same for what takes the article's place."""
    amount: str
    """A pattern for the words that only an uncounted singular follows."""


def is_mass(code: str, noun: str) -> bool:
    return noun.lower() in _lists().get(code, ())


@cache
def _lists() -> dict[str, frozenset[str]]:
    state = modelfile.read(bundled_file(FILE))
    return {code: frozenset(nouns.split()) for code, nouns in state.items()}
