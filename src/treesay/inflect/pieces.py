"""Words that a source split in two. UD gives the whole lemma to the first piece, and attaches the
others to it by `goeswith`. Saying the whole word and then its pieces would say some of it twice.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from treesay.features import PIECE
from treesay.tree import Word


def first_pieces(words: Sequence[Word], forms: Callable[[Word], list[str]]) -> dict[int, str]:
    """By word id, what is left of a split word's form when its later pieces are taken off."""
    later = defaultdict(list)
    for word in words:
        if word.deprel == PIECE:
            later[word.head].append(word.lemma.lower())
    found = {}
    for word in words:
        if word.id in later:
            rests = (_without(form, later[word.id]) for form in forms(word))
            if first := next(filter(None, rests), None):
                found[word.id] = first
    return found


def _without(form: str, pieces: list[str]) -> str | None:
    waiting = sorted(pieces, key=len, reverse=True)
    while waiting:
        last = next((piece for piece in waiting if form.lower().endswith(piece)), None)
        if last is None:
            return None
        waiting.remove(last)
        form = form[: -len(last)]
    return form.strip()
