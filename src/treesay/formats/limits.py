"""How much a reader takes before it refuses. docs/formats.md has the same figures."""

from collections.abc import Sequence

from treesay.core.checks import MAX_WORD as MAX_WORD
from treesay.core.checks import check_word as check_word
from treesay.core.errors import InputError, TreeError
from treesay.core.settings import MAX_WORDS as MAX_WORDS

MAX_LINE = 64_000_000
"""Characters in a line, and in a set of candidates."""
MAX_SENTENCE = 8_000_000
"""Characters in one tree's source."""
MAX_CANDIDATES = 20_000
MAX_CANDIDATE = 50_000
MAX_DEPTH = 2 * MAX_WORDS + 100
"""Levels of JSON or XML. A word in a chain takes two: its object, and its list of children."""
MAX_COMMAS = 4_000_000
"""In one JSON object. They bound the number of values, and so the memory that it takes."""
MAX_GAP = 2_000_000
"""Characters of white space, or of comments, with nothing else among them."""
MAX_SKIPPED = 2 * MAX_LINE
"""Characters that are passed over in search of the end of something too long."""
MAX_EXPANSION, FREE_EXPANSION = 200, 8_000_000
"""How many times larger a compressed file that is kept in memory may be, once past these bytes."""

LINE_COST = 20
"""What a line adds to the count of something endless, so that short ones do not make it slow."""


def check_words(place: str, count: int) -> None:
    if count > MAX_WORDS:
        fault = f"the tree has more words than the limit of {MAX_WORDS:,}"
        raise TreeError(place, fault, "split it into sentences")


def check_candidates(place: str, texts: Sequence[str], size: int = 0) -> None:
    """Raise `TreeError` if a set, whose source has `size` characters, passes a limit."""
    if len(texts) > MAX_CANDIDATES:
        fault = f"the set has more candidates than the limit of {MAX_CANDIDATES:,}"
        raise TreeError(place, fault, "split it, or check what separates the sets")
    if max(map(len, texts), default=0) > MAX_CANDIDATE:
        fault = f"a candidate is longer than the limit of {MAX_CANDIDATE:,} characters"
        raise TreeError(place, fault, "rank one sentence at a time")
    if size > MAX_LINE:
        fault = f"the set is longer than the limit of {MAX_LINE:,} characters"
        raise TreeError(place, fault, "split it")


def endless(place: str, what: str, limit: int = MAX_SKIPPED) -> InputError:
    fault = f"{what} goes on past the limit of {limit:,} characters"
    return InputError(place, fault, "check that this is the right file")
