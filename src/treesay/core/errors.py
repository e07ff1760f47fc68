"""The errors that treesay raises. Each message gives place, fault and remedy on one line."""

import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_IS_STRICT: ContextVar[bool | None] = ContextVar("is_strict", default=None)

# With line separators, and the overrides of direction that would reorder the rest of a line.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str, escape: Callable[[str], str] = lambda code: ascii(code)[1:-1]) -> str:
    """The text as one line of a message or a report, with its control codes spelled out."""
    return _CONTROL.sub(lambda found: escape(found[0]), text)


class TreesayError(Exception):
    """Base class of every error that a user can put right."""

    def __init__(self, place: str, fault: str, remedy: str) -> None:
        super().__init__(place, fault, remedy)
        self.place = place
        self.fault = fault
        self.remedy = remedy

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.fault}; {self.remedy}")


class InputError(TreesayError):
    """A file cannot be read, or does not hold what was expected."""


class TreeError(InputError):
    """One sentence is malformed. The sentences around it can still be read."""


class ModelError(TreesayError):
    """A model file is missing, damaged, foreign or of another version."""


class TreesayWarning(UserWarning):
    """Input was read, but on a guess or with a loss that the user should know of."""


def attempt(step: Callable[[*_Arguments], _Result], *given: *_Arguments) -> _Result | TreeError:
    """The step's result for one sentence or set, or else its error, so that others can go on."""
    try:
        return step(*given)
    except TreeError as error:
        return error


def warn(message: str) -> None:
    """Give a `TreesayWarning`, from the place where the user's code called treesay."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("treesay."):
        frame, level = frame.f_back, level + 1
    warnings.warn(printable(message), TreesayWarning, stacklevel=level)


@contextmanager
def saying(strict: bool) -> Iterator[None]:
    """The context of `Realiser.say`, in which guesses are looked for and `doubt` may raise."""
    token = _IS_STRICT.set(strict)
    try:
        yield
    finally:
        _IS_STRICT.reset(token)


def strictness() -> bool | None:
    """Whether the `say` in progress is strict, or None outside one."""
    return _IS_STRICT.get()


def doubt(place: str, fault: str, remedy: str) -> None:
    """Warn of a guess or of a request that does nothing. A strict `say` raises instead."""
    error = TreeError(place, fault, remedy)
    if strictness():
        raise error
    warn(str(error))
