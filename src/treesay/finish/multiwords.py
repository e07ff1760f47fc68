"""How several words are written as one token: `de le` as `du`, `fazer o` as `fazê-lo`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from treesay.core import State
from treesay.core.orthography import shared_prefix
from treesay.core.ud import CLOSED_CLASSES

_CONTEXT = 2  # Letters of the host that a rule may look at, beyond those that it changes.
_MIN_HOSTS = 3  # For a clitic to be taken as free to join new ones.


class Multiwords:
    """Lower-case multiword tokens: seen ones by look-up, and a new host's clitics by rule.

    The rules for clitics before their host are those for clitics after it, on reversed text.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self._seen: dict[str, str] = state["seen"]

    @classmethod
    def learn(cls, tokens: Iterable[tuple[Sequence[str], Sequence[str], str]]) -> Self:
        """Learn from each multiword token's words, their UPOS tags, and its text."""
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        tags = {}
        for words, upos, text in tokens:
            seen["\t".join(words)][text] += 1
            tags["\t".join(words)] = upos
        best = {words: texts.most_common(1)[0][0] for words, texts in sorted(seen.items())}
        after = [(words, tags[words][0], text) for words, text in best.items()]
        before = [(words[::-1], tags[words][-1], text[::-1]) for words, text in best.items()]
        return cls({"seen": best, "after": _learn_rules(after), "before": _learn_rules(before)})

    def state(self) -> State:
        return self._state

    def fuse(self, words: Sequence[str], upos: Sequence[str]) -> str | None:
        """The token, or None if nothing that was learned joins these words."""
        key = "\t".join(words)
        if found := self._seen.get(key) or _apply(self._state["after"], key, upos[0]):
            return found
        if found := _apply(self._state["before"], key[::-1], upos[-1]):
            return found[::-1]
        if len(words) > 2:
            if start := self.fuse(words[:-1], upos[:-1]):
                found = self.fuse([start, words[-1]], [upos[0], upos[-1]])
            if not found and (end := self.fuse(words[1:], upos[1:])):
                found = self.fuse([words[0], end], [upos[0], upos[-1]])
        return found


def _learn_rules(tokens: Iterable[tuple[str, str, str]]) -> dict[str, str]:
    """Rules that rewrite the end of a host, with its clitics, as the end of the token."""
    rules: defaultdict[str, Counter[str]] = defaultdict(Counter)
    hosts: Counter[str] = Counter()
    for words, upos, text in tokens:
        host, _, clitics = words.partition("\t")
        kept = shared_prefix(host, text)
        if kept == len(host):
            rules[f"\t{clitics}"][text[kept:]] += 1
        if kept and upos not in CLOSED_CLASSES:
            hosts[clitics] += _MIN_HOSTS if len(host) > len(clitics) + 2 else 1
            for cut in range(max(kept - _CONTEXT, 0), min(kept + 1, len(host))):
                rules[words[cut:]][text[cut:]] += 1
        elif kept == len(host):
            hosts[clitics] += 1
    return {
        ending: texts.most_common(1)[0][0]
        for ending, texts in sorted(rules.items())
        if hosts[ending.partition("\t")[2]] >= _MIN_HOSTS
    }


def _apply(rules: Mapping[str, str], words: str, upos: str) -> str | None:
    """The token by the most specific rule. None may change a function word: those are irregular."""
    length = words.index("\t")
    for cut in range(length if upos in CLOSED_CLASSES else 1, length + 1):
        if words[cut:] in rules:
            return words[:cut] + rules[words[cut:]]
    return None
