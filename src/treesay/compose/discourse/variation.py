"""Choices among synonyms or phrasings that look free, and are the same on every run."""

from collections import Counter
from hashlib import blake2b
from typing import TypeVar

from treesay.compose.arguments import is_integer, wrong_type
from treesay.compose.phrase import Phrase
from treesay.core.errors import TreeError

_Option = TypeVar("_Option")


class Variation:
    """A source of choices that depend only on its seed, such as a record's id.

    Each set of options has its own turns, so a new choice in a program changes no other.
    """

    def __init__(self, seed: int | str) -> None:
        if not (isinstance(seed, str) or is_integer(seed)):
            raise wrong_type("Variation", "a whole number or a string as its seed", seed)
        self._seed = str(seed)
        self._turns = Counter[tuple[str, ...]]()

    def choose(self, *options: _Option) -> _Option:
        """One of the options. None comes again until each has had its turn."""
        if not options:
            raise TreeError("choose", "there are no options", "give at least one")
        if len(options) == 1 and isinstance(options[0], list | tuple | set):
            raise TypeError("choose takes each option as an argument; spread the list with *")
        names = tuple(map(_name, options))
        # A hash orders them, since the random module may shuffle otherwise in another Python.
        order = sorted(
            range(len(names)),
            key=lambda at: blake2b(ascii((self._seed, names, at)).encode()).digest(),
        )
        turn = self._turns[names]
        self._turns[names] += 1
        return options[order[turn % len(order)]]


def _name(option: object) -> str:
    """What an option is known by. A phrasing is the same one, whatever data is in it."""
    if isinstance(option, Phrase):
        return option.word if option.kind == "clause" else option.kind
    return str.__str__(option) if isinstance(option, str) else ""
