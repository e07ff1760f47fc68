"""Writing and editing sentences from Python.

storm = noun("storm", "tropical", "big", det="a")
treesay.load("en").say(clause(storm, "hit", noun("coast", det="the"), tense="past"))
"""

from treesay.compose.adapters import from_spacy, from_stanza
from treesay.compose.builder import (
    adjective,
    adverb,
    apposition,
    clause,
    coordinate,
    date,
    literal,
    money,
    name,
    noun,
    number,
    prep,
    pronoun,
    quantity,
    quote,
    relative,
    subordinate,
    verb,
)
from treesay.compose.discourse.entities import entity
from treesay.compose.discourse.paragraphs import paragraph
from treesay.compose.discourse.spans import locate
from treesay.compose.discourse.variation import Variation
from treesay.compose.edit.draft import Draft, read_drafts
from treesay.compose.phrase import Phrase

__all__ = [
    "Draft",
    "Phrase",
    "Variation",
    "adjective",
    "adverb",
    "apposition",
    "clause",
    "coordinate",
    "date",
    "entity",
    "from_spacy",
    "from_stanza",
    "literal",
    "locate",
    "money",
    "name",
    "noun",
    "number",
    "paragraph",
    "prep",
    "pronoun",
    "quantity",
    "quote",
    "read_drafts",
    "relative",
    "subordinate",
    "verb",
]
