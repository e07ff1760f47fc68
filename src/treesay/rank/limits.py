"""How large a set of candidates may be. The time to rank one grows with its words."""

from collections.abc import Callable, Sequence

from treesay.candidate import CandidateSet
from treesay.errors import TreeError
from treesay.formats.limits import check_candidates

MAX_CANDIDATE_WORDS = 3000
MAX_SET_WORDS = 500_000


def check_set(candidates: CandidateSet, tokenise: Callable[[str], Sequence[str]]) -> None:
    """The readers' limits too, since a set need not have come from a file."""
    place, texts = candidates.place or f"set {candidates.id}", candidates.texts
    check_candidates(place, texts)
    lengths = list(map(len, texts))
    # Texts have fewer words than characters, so most sets need no counting.
    if sum(lengths) <= MAX_SET_WORDS and max(lengths, default=0) <= MAX_CANDIDATE_WORDS:
        return
    total = 0
    for number, size in enumerate(map(len, map(tokenise, texts)), 1):
        if size > MAX_CANDIDATE_WORDS:
            fault = f"candidate {number} has {size} words, and the limit is {MAX_CANDIDATE_WORDS}"
            raise TreeError(place, fault, "rank one sentence at a time")
        if (total := total + size) > MAX_SET_WORDS:
            fault = f"the set has more words than the limit of {MAX_SET_WORDS:,}"
            raise TreeError(place, fault, "split it, since each candidate is scored alone")
