"""The errors that treesay raises. Each message gives place, fault and remedy on one line."""

import sys
import warnings


class TreesayError(Exception):
    """Base class of every error that a user can put right."""

    def __init__(self, place: str, fault: str, remedy: str) -> None:
        super().__init__(place, fault, remedy)
        self.place = place
        self.fault = fault
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.place}: {self.fault}; {self.remedy}"


class InputError(TreesayError):
    """A file cannot be read, or does not hold what was expected."""


class TreeError(InputError):
    """One sentence is malformed. The sentences around it can still be read."""


class ModelError(TreesayError):
    """A model file is missing, damaged, foreign or of another version."""


class TreesayWarning(UserWarning):
    """Input was read, but on a guess or with a loss that the user should know of."""


def warn(message: str) -> None:
    """Give a `TreesayWarning`, from the place where the user's code called treesay."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("treesay."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, TreesayWarning, stacklevel=level)
