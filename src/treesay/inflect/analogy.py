"""Guessing a lemma's missing form from its known ones.

For each pair of tags, the lemmas that have both show how one form's ending turns into the other's.
This carries irregular stems across a paradigm, and finds the tags that share their forms. It is
also what ties a word list's tags to the treebank's, with no table of correspondences.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

from treesay.core import State
from treesay.core.orthography import shared_prefix
from treesay.inflect.lexicon import LISTED, Lexicon, Paradigm
from treesay.inflect.tags import Tag

Change = tuple[str, str]
"""An ending, and what replaces it."""

_MIN_LEMMAS = 2
_MAX_TAGS = 40  # Of one lemma's, commonest first: pairs grow with the square of this.


class Analogy(NamedTuple):
    """A form's probability by analogy, and whether a word list's form is what suggests it."""

    prob: float
    listed: bool


class Analogies:
    def __init__(self, state: State, lexicon: Lexicon) -> None:
        self._state = state
        self._numbers = {tag: str(number) for number, tag in enumerate(lexicon.tags)}
        self._changes = lru_cache(1 << 14)(self._unpack)

    @classmethod
    def learn(cls, lexicon: Lexicon) -> Self:
        numbers = {tag: number for number, tag in enumerate(lexicon.tags)}
        seen: defaultdict[str, Counter[Change]] = defaultdict(Counter)
        for lemma in lexicon.lemmas():
            paradigm = lexicon.paradigm(lemma)
            for target in list(paradigm)[:_MAX_TAGS]:
                form = next(iter(paradigm[target]))
                for source, known in _sources(paradigm, target):
                    seen[f"{numbers[source]} {numbers[target]}"][_change(known, form)] += 1
        state = {}
        for pair, counts in seen.items():
            kept = [(*change, n) for change, n in counts.most_common() if n >= _MIN_LEMMAS]
            if kept:
                rare = counts.total() - sum(n for _, _, n in kept)
                state[pair] = "\n".join([str(rare), *(f"{a}\t{b}\t{n}" for a, b, n in kept)])
        return cls(state, lexicon)

    def state(self) -> State:
        return self._state

    def propose(self, paradigm: Paradigm, target: Tag, own: str | None) -> dict[str, Analogy]:
        """Forms for the `target` tag, by analogy with the paradigm's other forms.

        `own` is a form that this lemma gave to the counts: it must not vouch for itself.
        """
        found: dict[str, Analogy] = {}
        for source, known in _sources(paradigm, target):
            rare, changes = self._changes(source, target)
            if not changes:
                continue
            mine = _change(known, own) if own else None
            counts = [
                (known[:kept] + new, count - ((known[kept:], new) == mine))
                for kept in range(len(known) + 1)
                for new, count in changes.get(known[kept:], {}).items()
            ]
            total = sum(count for _, count in counts) + rare / 2 + 1
            for form, count in counts:
                if form and count >= _MIN_LEMMAS:
                    prob, listed = found.get(form, (0.0, False))
                    is_listed = source.upos == LISTED and count > total / 2
                    found[form] = Analogy(max(prob, count / total), listed or is_listed)
        return found

    def sure_sources(self, target: Tag) -> list[Tag]:
        """The word lists' tags whose forms are nearly always `target`'s too."""
        sources = []
        for source in (tag for tag in self._numbers if tag.upos == LISTED):
            rare, changes = self._changes(source, target)
            same = changes.get("", {}).get("", 0)
            total = rare + sum(sum(counts.values()) for counts in changes.values())
            if same >= 10 and same > 0.9 * total:
                sources.append(source)
        return sources

    def _unpack(self, source: Tag, target: Tag) -> tuple[int, dict[str, dict[str, int]]]:
        """How many lemmas had a change too rare to keep, and the counts of the kept changes."""
        pair = f"{self._numbers[source]} {self._numbers.get(target)}"
        rare, *rows = self._state.get(pair, "0").split("\n")
        changes: dict[str, dict[str, int]] = {}
        for old, new, count in (row.split("\t") for row in rows):
            changes.setdefault(old, {})[new] = int(count)
        return int(rare), changes


def _sources(paradigm: Paradigm, target: Tag) -> Iterator[tuple[Tag, str]]:
    if target.upos == LISTED:
        return
    for tag in list(paradigm)[:_MAX_TAGS]:
        if tag != target and tag.upos in (target.upos, LISTED):
            yield tag, next(iter(paradigm[tag]))


def _change(source: str, target: str) -> Change:
    kept = shared_prefix(source, target)
    return source[kept:], target[kept:]
