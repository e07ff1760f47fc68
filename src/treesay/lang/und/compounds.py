"""Compounds that are written as one word and inflect as their last part, as German's are."""

from collections.abc import Sequence

from treesay.core.conventions import Entry, Lookup

_SHORTEST_PART = 3
_SURE_PART = 5  # A listed word this long is no chance ending, whatever comes before it.


def compound_entry(lemma: str, upos: str, lookup: Lookup, links: Sequence[str]) -> Entry:
    """The entry of the longest listed last part, with the first part before each form.

    `links` are the linking elements that may end the first part.
    """
    cuts = range(max(lemma.rfind("-") + 1, 2), len(lemma) - _SHORTEST_PART + 1)
    found = [(lemma[:at], entry) for at in cuts if (entry := lookup(lemma[at:], upos))]
    sure = [(start, entry) for start, entry in found if _is_word(start, lookup, links)]
    likely = [(start, entry) for start, entry in found if len(lemma) - len(start) >= _SURE_PART]
    start, entry = next(iter(sure or likely), ("", []))
    return [(feats, start + form) for feats, form in entry]


def _is_word(start: str, lookup: Lookup, links: Sequence[str]) -> bool:
    stems = [start.removesuffix(link) for link in links if start.endswith(link)]
    return start.endswith("-") or any(
        lookup(stem, "ADJ")
        or lookup(f"{stem}en", "VERB")
        or lookup(stem, "NOUN")
        or any(
            lookup(stem[at:], "NOUN") for at in range(_SHORTEST_PART, len(stem) - _SURE_PART + 1)
        )
        for stem in stems
        if len(stem) >= _SHORTEST_PART
    )
