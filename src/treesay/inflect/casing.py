"""Truecasing: a form's letter case inside a sentence. A lemma's own capitals are always kept."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

from treesay.core import State
from treesay.core.orthography import CaseRules


class Truecaser:
    def __init__(self, state: State, rules: CaseRules) -> None:
        self._state = state
        self._rules = rules
        self._capitalised = frozenset(state["capitalised"])
        self._exceptions: dict[str, str] = state["exceptions"]
        self._from_text = {rules.lower(word): word for word in state["from_text"]}

    @classmethod
    def learn(
        cls, words: Iterable[tuple[str, str, str]], text: Iterable[Sequence[str]], rules: CaseRules
    ) -> Self:
        """Learn from raw text, and the (lemma, UPOS, form) of words not capitalised by position."""
        seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for lemma, upos, form in words:
            if lemma.islower():
                seen[upos, rules.lower(form)][form] += 1
        votes: Counter[str] = Counter()
        for (upos, lower), spellings in seen.items():
            votes[upos] += 1 if spellings[lower] < spellings.total() / 2 else -1
        capitalised = sorted(upos for upos, lead in votes.items() if lead > 0)
        in_text = Counter(b for words in text for a, b in pairwise(words) if a[-1].isalnum())
        exceptions = {}
        for (upos, lower), spellings in sorted(seen.items()):
            usual = rules.capitalise(lower) if upos in capitalised else lower
            best, count = spellings.most_common(1)[0]
            if count > 2 * spellings[usual] + 1 and in_text[best] >= 20 * in_text[usual]:
                exceptions[f"{upos} {lower}"] = best
        known = {lower for _, lower in seen}
        from_text = [w for w in _never_in_lower_case(in_text, rules) if rules.lower(w) not in known]
        state = {"capitalised": capitalised, "exceptions": exceptions, "from_text": from_text}
        return cls(state, rules)

    def state(self) -> State:
        return self._state

    def spell(self, lemma: str, upos: str, form: str) -> str:
        """The lower-case `form` with the capitals that it has inside a sentence."""
        if not lemma.islower():
            return self._rules.copy_capitals(lemma, form)
        return (
            self._exceptions.get(f"{upos} {form}")
            or (None if upos in ("NOUN", "VERB", "ADV") else self._from_text.get(form))
            or (self._rules.capitalise(form) if upos in self._capitalised else form)
        )


def _never_in_lower_case(counts: Counter[str], rules: CaseRules) -> list[str]:
    best: dict[str, str] = {}
    for word, count in counts.most_common():
        if count >= 10 and rules.lower(word) not in counts:
            best.setdefault(rules.lower(word), word)
    return sorted(best.values())
