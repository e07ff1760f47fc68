"""Matching a tree's words to a sentence's tokens so that every subtree is one stretch.

This is "Generating Reference Trees" in Song et al. 2014. It goes bottom-up, and finds for each
subtree the places where it fits. Where several matchings remain it takes the cheapest.
Spelling and co-occurrence say which lemma may take which token.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial
from typing import NamedTuple

from treesay.core.orthography import shared_prefix
from treesay.core.tree import ROOT, dependents_by_index, descendants

_BEAM_SIZE = (
    200  # Partial matchings kept for one head. Only very many look-alike siblings exceed it.
)
_SIMILAR = 0.5  # A lemma and a token more alike than this need no other evidence.
_MARGIN = 0.3  # How much less evidence another lemma may have, and still take that token.


class _Placement(NamedTuple):
    cost: float
    order: tuple[int, ...]


class _Item(NamedTuple):
    """A word alone, or a subtree."""

    size: int
    fits: dict[int, _Placement]
    """Its best placement from each position where it can start."""
    left_cost: float = 0.0


def match(
    parents: Sequence[int], costs: Sequence[Mapping[int, float]], left_costs: Sequence[float]
) -> tuple[int, ...] | None:
    """The words' indices in the sentence's order, or None if the arcs would have to cross.

    `costs` gives, for each word, the positions that it may have and what each costs. `left_costs`
    is what it costs more to be before its head.
    """
    dependents = dependents_by_index(parents)
    subtrees: dict[int, _Item] = {}
    for word in reversed(descendants(dependents)):
        alone = _Item(1, {at: _Placement(cost, (word,)) for at, cost in costs[word].items()})
        subtree = _concatenate([alone, *map(subtrees.pop, dependents[word])])
        subtrees[word] = subtree._replace(left_cost=left_costs[word])
    whole = _concatenate([subtrees[root] for root in dependents[ROOT]]).fits.get(0)
    return whole.order if whole else None


def _concatenate(items: list[_Item]) -> _Item:
    """Where the items fit, in any order, with no gaps. The first is the head."""
    if len(items) == 1:
        return items[0]
    starting: dict[int, list[tuple[int, int, _Item]]] = {}
    last_alike: dict[object, int] = {}
    for number, item in enumerate(items):
        # Of items that fit alike, one waits for the other: their order could make no difference.
        alike = (
            not number,
            item.size,
            item.left_cost,
            *((at, fit.cost) for at, fit in sorted(item.fits.items())),
        )
        waits_for, last_alike[alike] = last_alike.get(alike, 0), 1 << number
        for at in item.fits:
            starting.setdefault(at, []).append((1 << number, waits_for, item))
    fits = {}
    for start in starting:
        partial = {0: _Placement(0.0, ())}
        for _ in items:
            grown: dict[int, _Placement] = {}
            for used, (cost, order) in partial.items():
                at = start + len(order)
                for bit, waits_for, item in starting.get(at, ()):
                    if not used & bit and used & waits_for == waits_for:
                        added = item.fits[at].cost + (0 if used & 1 else item.left_cost)
                        fit = _Placement(cost + added, order + item.fits[at].order)
                        grown[used | bit] = min(fit, grown.get(used | bit, fit))
            if len(grown) > _BEAM_SIZE:
                grown = dict(sorted(grown.items(), key=lambda x: x[1].cost)[:_BEAM_SIZE])
            if not (partial := grown):
                break
        else:
            [fits[start]] = partial.values()
    return _Item(sum(item.size for item in items), fits)


@lru_cache(maxsize=1 << 16)
def similarity(lemma: str, token: str) -> float:
    """How alike two strings are, from 0 to 1. A common start counts most."""
    if lemma == token:
        return 1.0
    if set(lemma).isdisjoint(token):
        return 0.0
    start = shared_prefix(lemma, token) / (max(len(lemma), len(token)) + 1)
    return (start + SequenceMatcher(None, lemma[:40], token[:40], False).ratio()) / 2


def _unmatched(lemmas: Sequence[str], tokens: Sequence[str]) -> tuple[list[str], list[str]]:
    """The lemmas that are commoner in the tree than in the sentence, and the reverse."""
    have, want = Counter(lemmas), Counter(tokens)
    return sorted(have - want), sorted(want - have)


def _similar_pairs(lemmas: Sequence[str], tokens: Sequence[str]) -> dict[str, str]:
    """Each token's lemma, where spelling alone shows it: each is the other's most similar."""
    pairs = {}
    for lemma in lemmas:
        token = max(tokens, key=partial(similarity, lemma), default="")
        likeness = similarity(lemma, token)
        if likeness > _SIMILAR and all(similarity(other, token) <= likeness for other in lemmas):
            pairs[token] = lemma
    return pairs


class Cooccurrences:
    """Which lemmas and tokens are left unmatched in the same sentences, as *be* and *was* are.

    It stands in for the paper's dictionary of forms.
    """

    def __init__(self, sentences: Iterable[tuple[Sequence[str], Sequence[str]]]) -> None:
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._tokens: Counter[str] = Counter()
        self._lemmas: Counter[str] = Counter()
        self._sentences = 0
        for lemmas, tokens in sentences:
            self._sentences += 1
            lemmas_left, tokens_left = _unmatched(lemmas, tokens)
            # What the spelling explains says nothing about the other words.
            similar = _similar_pairs(lemmas_left, tokens_left)
            lemmas_left = [lemma for lemma in lemmas_left if lemma not in similar.values()]
            tokens_left = [token for token in tokens_left if token not in similar]
            self._lemmas.update(lemmas_left)
            self._tokens.update(tokens_left)
            self._pairs.update((lemma, token) for lemma in lemmas_left for token in tokens_left)

    def supports(
        self, lemmas: Sequence[str], tokens: Sequence[str]
    ) -> dict[tuple[str, str], float]:
        """The (lemma, token) pairs that a sentence allows, each with its evidence, up to 1."""
        lemmas_left, tokens_left = _unmatched(lemmas, tokens)
        similar = _similar_pairs(lemmas_left, tokens_left)
        found = {(lemma, lemma): 1.0 for lemma in lemmas}
        for token in tokens_left:
            least = similarity(similar[token], token) - _MARGIN if token in similar else 0
            for lemma in lemmas_left:
                support = max(similarity(lemma, token), 0.9 * self._association(lemma, token))
                if support >= least:
                    found[lemma, token] = support
        return found

    def _association(self, lemma: str, token: str) -> float:
        """How much more often than by chance the token comes with the lemma, from 0 to 1."""
        together = self._pairs[lemma, token]
        if together < 2:
            return 0.0
        expected = self._lemmas[lemma] / self._sentences
        return max(0.0, together / (self._tokens[token] + 1) - expected / 2)
