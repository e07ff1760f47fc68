"""A candidate form: what the inflector proposes and the search chooses among."""

from collections.abc import Mapping
from typing import NamedTuple


class Option(NamedTuple):
    spelling: str
    """As it is written inside a sentence."""
    text: str
    """In lower case."""
    share: float
    """Its probability out of context."""
    edit: str
    """How its end and its start differ from the lemma's."""
    onset: str
    """The kind of sound that it starts with."""
    is_belied: bool
    """Whether its first letter suggests another kind."""
    analysis: Mapping[str, str]
    """The tag and the agreement values that it can stand for."""
    evidence: str = ""
    """Which sources propose it, and how strongly."""
    attested: str = ""
    """Whether the treebank or the raw text has it, under any tag."""
