"""How large a set of candidates may be. The time to rank one grows with its words."""

from collections.abc import Callable, Sequence

from treesay.candidate import CandidateSet
from treesay.errors import InputError

MAX_CANDIDATES = 20_000
MAX_CANDIDATE_WORDS = 3000
MAX_CANDIDATE_CHARACTERS = 100_000
MAX_SET_WORDS = 500_000


def check_set(candidates: CandidateSet, tokenise: Callable[[str], Sequence[str]]) -> None:
    place, texts = candidates.place or f"set {candidates.id}", candidates.texts
    fewer = "give fewer candidates at a time; a score does not depend on the others"
    if len(texts) > MAX_CANDIDATES:
        fault = f"the set has {len(texts)} candidates, and the limit is {MAX_CANDIDATES}"
        raise InputError(place, fault, fewer)
    lengths = list(map(len, texts))
    # No text has more words than characters, so most sets need no counting.
    if sum(lengths) <= MAX_SET_WORDS and max(lengths, default=0) <= MAX_CANDIDATE_WORDS:
        return
    total = 0
    for number, text in enumerate(texts, 1):
        size, unit, limit = len(text), "characters", MAX_CANDIDATE_CHARACTERS
        if size <= limit:
            size, unit, limit = len(tokenise(text)), "words", MAX_CANDIDATE_WORDS
        if size > limit:
            fault = f"candidate {number} has {size} {unit}, and the limit is {limit}"
            raise InputError(place, fault, "split it into sentences")
        if (total := total + size) > MAX_SET_WORDS:
            raise InputError(
                place, f"the set has more than {MAX_SET_WORDS} words, the limit", fewer
            )
