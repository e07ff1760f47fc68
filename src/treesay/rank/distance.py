"""How far each candidate is from the reference, which says which candidates are the right ones."""

import unicodedata
from collections.abc import Sequence

from treesay.candidate import CandidateSet
from treesay.errors import InputError
from treesay.formats.text import tokenise


def distances(candidates: CandidateSet) -> list[float]:
    """Edit distances in words. Case and spacing count for less than any word does."""
    if candidates.reference is None:
        place = candidates.place or f"set {candidates.id}"
        remedy = "give each set its best sentence as `reference`, or give preferred pairs as CSV"
        raise InputError(place, "the set has no reference", remedy)
    reference = unicodedata.normalize("NFC", candidates.reference)
    texts = [unicodedata.normalize("NFC", text) for text in candidates.texts]
    wanted = tokenise(reference.lower())
    # Unless the reference itself is offered, a difference of case may be the reference's quirk.
    slight = 0.5 if reference in texts else 0.0
    return [
        0.0 if text == reference else edit_distance(tokenise(text.lower()), wanted) or slight
        for text in texts
    ]


def edit_distance(first: Sequence[str], second: Sequence[str]) -> int:
    """Levenshtein's distance, by Myers's (1999) method: a column of the table is one integer."""
    if not second:
        return len(first)
    places: dict[str, int] = {}
    for at, word in enumerate(second):
        places[word] = places.get(word, 0) | 1 << at
    last = 1 << len(second) - 1
    rising, falling, distance = 2 * last - 1, 0, len(second)
    for word in first:
        equal = places.get(word, 0) | falling
        diagonal = ((equal & rising) + rising ^ rising) | equal
        more, less = falling | ~(diagonal | rising), rising & diagonal
        distance += bool(more & last) - bool(less & last)
        more = more << 1 | 1
        rising, falling = (less << 1 | ~(diagonal | more)) & 2 * last - 1, more & diagonal
    return distance
