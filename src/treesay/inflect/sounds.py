"""Words that do not start as they are spelled: *an honest*, *a European*, *le hibou*, *an MRI*.

Many languages have a common word with two forms, chosen by the sound that follows. The treebank
shows which word that is. Its forms, there and in raw text, then sort other words by their first
sound, and a list of prefixes records where that differs from what the first letter suggests.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from treesay.core import State
from treesay.inflect.lexicon import Observation

_MAX_PREFIX = 6
_MIN_USES = 50


class Sounds:
    def __init__(self, state: State) -> None:
        self._prefixes: dict[str, int] = state["prefixes"]
        self._typical: list[str] = state["typical"]
        self._unusual = {prefix[:2] for prefix in self._prefixes if len(prefix) > 1}
        self.forms: list[str] = state["forms"]
        """The two forms that the next sound chooses between, if the language has such a word."""

    def of(self, spelling: str, by_rule: int | None = None) -> tuple[int | None, str]:
        """The word's onset class, if known, and a letter typical of it if the spelling hides it."""
        start = spelling[:2].lower()
        is_usual = start.isalpha() and spelling[1:2].islower() and start not in self._unusual
        if is_usual and by_rule in (None, sound := self._prefixes.get(start[0])):
            return sound, ""
        prefixes = start[0] if is_usual else _prefixes(spelling)
        found = [self._prefixes[p] for p in prefixes if p in self._prefixes]
        if found and by_rule is not None:
            found.append(int(by_rule))
        if not found:
            return None, ""
        is_plain = found[-1] == found[0] and spelling[0].isalpha()
        return found[-1], "" if is_plain or not spelling[0].isalnum() else self._typical[found[-1]]


def learn_sounds(
    neighbours: Sequence[tuple[Observation, str]], text: Iterable[Sequence[str]]
) -> State:
    """The state of `Sounds`, from raw text and treebank words paired with the next spelling."""
    forms = _alternating_forms(neighbours)
    pairs = [(observation.form, after) for observation, after in neighbours]
    seen = Counter(pair for pair in pairs if pair[0] in forms)
    if forms:
        seen.update(pair for words in text for pair in pairwise(words) if pair[0] in forms)
    votes: defaultdict[tuple[str, ...], list[float]] = defaultdict(lambda: [0.0, 0.0])
    for (form, after), count in seen.items():
        prefixes = tuple(_prefixes(after))
        for length in range(1, len(prefixes) + 1):
            votes[prefixes[:length]][forms.index(form)] += count**0.5
    classes: dict[tuple[str, ...], int | None] = {(): None}
    kept = {}
    for path in sorted(votes, key=lambda path: (len(path), path)):
        counts, inherited = votes[path], classes[path[:-1]]
        best = int(counts[1] > counts[0])
        # One use of the commoner form may be a slip; one of the rarer form seldom is.
        is_clear = counts[best] > 2 * counts[1 - best] and (best or counts[best] > 1)
        classes[path] = best if inherited is None or is_clear else inherited
        if classes[path] != inherited:
            kept[path[-1]] = best
    letters = {path[0]: counts for path, counts in sorted(votes.items()) if len(path) == 1}
    typical = [max(letters, key=lambda letter: letters[letter][i], default="") for i in (0, 1)]
    return {"prefixes": kept, "typical": typical, "forms": forms}


def _prefixes(spelling: str) -> list[str]:
    """The word's prefixes, shortest first, with acronyms marked and digits counted."""
    lower = spelling.lower()
    first = lower[0]
    if spelling[0].isupper() and not spelling[1:2].islower():
        lower = " " + spelling
    elif lower[0].isdigit():
        digits = len(lower) - len(lower.lstrip("0123456789"))
        lower = f"{lower[0]} {digits % 3}{lower[1:2]}"
    lower = (lower + " ")[:_MAX_PREFIX]
    return [first, *[lower[:length] for length in range(2, len(lower) + 1)]]


def _alternating_forms(neighbours: Sequence[tuple[Observation, str]]) -> list[str]:
    """The two forms of one lemma and tag that the next letter best tells apart, commoner first."""
    uses = defaultdict(list)
    for (lemma, tag, form), after in neighbours:
        if after[0].isalpha():
            uses[lemma, tag].append((form, after[0].lower()))
    best, best_gain = [], 0
    for seen in uses.values():
        counts = Counter(form for form, _ in seen).most_common(2)
        if len(seen) < _MIN_USES or len(counts) < 2:
            continue
        (common, _), (rare, rare_count) = counts
        table = Counter(seen)
        errors = sum(min(table[common, c], table[rare, c]) for c in {letter for _, letter in seen})
        if errors < rare_count / 3 and rare_count - errors > max(best_gain, 10):
            best, best_gain = [common, rare], rare_count - errors
    return best
