"""A candidate form: what the inflector proposes and the search chooses among."""

from collections.abc import Mapping
from typing import NamedTuple


class Choice(NamedTuple):
    """What speaks for a form against its rivals."""

    share: float
    """Its probability out of context."""
    analysis: Mapping[str, str]
    """The tag and the agreement values that it can stand for."""
    evidence: str
    """Which sources propose it, and how strongly."""
    attested: str
    """Whether the treebank or the raw text has it, under any tag."""
    goes_by_sound: bool
    """Whether it is one of two forms that the next word's sound chooses between."""


class Option(NamedTuple):
    spelling: str
    """As it is written inside a sentence."""
    text: str
    """In lower case."""
    edit: str
    """How its end or its start differs from the lemma's."""
    onset: str
    """The kind of sound that it starts with."""
    sounds_like: str
    """A letter that has that sound, if its own first character does not show it."""
    choice: Choice | None
    """None for a word's only form."""
