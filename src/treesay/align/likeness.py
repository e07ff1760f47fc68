"""How well a lemma and a token go together, with no dictionary to say."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial

from treesay.script import shared_prefix

_PLAIN = 0.5  # A lemma and a token more alike than this need no other evidence.
_LEEWAY = 0.3  # How much less evidence another lemma may have, and still take that token.


@lru_cache(maxsize=1 << 16)
def similarity(lemma: str, token: str) -> float:
    """From 0 to 1, for equal strings. A common start counts most."""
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


def _plain_pairs(lemmas: Sequence[str], tokens: Sequence[str]) -> dict[str, str]:
    """By token, the lemma that its spelling shows it to be of: each is the other's likeliest."""
    pairs = {}
    for lemma in lemmas:
        token = max(tokens, key=partial(similarity, lemma), default="")
        likeness = similarity(lemma, token)
        if likeness > _PLAIN and all(similarity(other, token) <= likeness for other in lemmas):
            pairs[token] = lemma
    return pairs


class Company:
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
            plain = _plain_pairs(lemmas_left, tokens_left)
            lemmas_left = [lemma for lemma in lemmas_left if lemma not in plain.values()]
            tokens_left = [token for token in tokens_left if token not in plain]
            self._lemmas.update(lemmas_left)
            self._tokens.update(tokens_left)
            self._pairs.update((lemma, token) for lemma in lemmas_left for token in tokens_left)

    def supports(
        self, lemmas: Sequence[str], tokens: Sequence[str]
    ) -> dict[tuple[str, str], float]:
        """The (lemma, token) pairs that a sentence allows, each with its evidence, up to 1."""
        lemmas_left, tokens_left = _unmatched(lemmas, tokens)
        plain = _plain_pairs(lemmas_left, tokens_left)
        found = {(lemma, lemma): 1.0 for lemma in lemmas}
        for token in tokens_left:
            least = similarity(plain[token], token) - _LEEWAY if token in plain else 0
            for lemma in lemmas_left:
                support = max(similarity(lemma, token), 0.9 * self._strength(lemma, token))
                if support >= least:
                    found[lemma, token] = support
        return found

    def _strength(self, lemma: str, token: str) -> float:
        """How much more often than by chance the token comes with the lemma, from 0 to 1."""
        together = self._pairs[lemma, token]
        if together < 2:
            return 0.0
        chance = self._lemmas[lemma] / self._sentences
        return max(0.0, together / (self._tokens[token] + 1) - chance / 2)
