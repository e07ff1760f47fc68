"""Facts about writing that hold in any script, or that are learned from a treebank."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Self

from treesay.core import State
from treesay.core._speedups import shared_prefix as shared_prefix
from treesay.core._speedups import word_shape as word_shape

_GREEK = "\u0370-\u03ff\u1f00-\u1fff"
_GREEK_LETTER = re.compile(f"[{_GREEK}]")
# The capitals of these three are other letters. A Greek one before another script's is a symbol.
_HAS_NO_CAPITAL = re.compile(rf"[µßŉ]|[{_GREEK}][\W\d_]*[^\W\d_{_GREEK}]")
_FIRST_WORD = re.compile(r"\w+ |\w\w+-")
_ADDRESS = re.compile(r"://|\w@\w|\w\w\.\w\w")


def is_punctuation(form: str) -> bool:
    """Whether the form has no letter and no digit."""
    return not (form.isalnum() or any(map(str.isalnum, form)))


def first_word(forms: Iterable[str]) -> int | None:
    """The position of the first form that is not punctuation."""
    for at, form in enumerate(forms):
        if not is_punctuation(form):
            return at
    return None


def may_take_capital(form: str) -> bool:
    """Whether a form may take a sentence's capital: not `eBay`, an address or a file's name."""
    start = _FIRST_WORD.match(form)  # The Gambia, Al-Jazeera.
    return (form.islower() or bool(start and start[0].islower())) and not _ADDRESS.search(form)


def find_vowels(words: Iterable[str]) -> str:
    """The letters that alternate with the others, by Sukhotin's algorithm."""
    neighbours: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in words:
        letters = [c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c)]
        for a, b in pairwise(letters):
            if a != b and a.isalpha() and b.isalpha():
                neighbours[a][b] += 1
                neighbours[b][a] += 1
    contacts = {letter: counts.total() for letter, counts in sorted(neighbours.items())}
    vowels = []
    while contacts and contacts[vowel := max(contacts, key=contacts.__getitem__)] > 0:
        vowels.append(vowel)
        del contacts[vowel]
        for letter, count in neighbours[vowel].items():
            if letter in contacts:
                contacts[letter] -= 2 * count
    return "".join(sorted(vowels))


class CaseRules:
    """The one owner of letter case: nothing else changes the case of text that is written.

    It is Unicode's, with a language's exceptions: Turkish `İ` for `i`, Dutch `IJ`.
    """

    def __init__(self, capitals: Mapping[str, str]) -> None:
        self._capitals = dict(capitals)
        # Unicode's small İ is two characters, which would put the two cases out of step.
        single = {big: small for small, big in capitals.items() if len(big) == 1}
        self._smalls = str.maketrans({"İ": "i", **single})

    @classmethod
    def learn(cls, pairs: Iterable[tuple[str, str]]) -> Self:
        """Learn the exceptions from (lemma, form) pairs in which only the form has a capital."""
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for lemma, form in pairs:
            if lemma.islower() and form[0].isupper() and not form.isupper():
                if lemma[1:3] == form[1:3]:
                    seen[lemma[0]][form[0]] += 1
                if lemma[:3] == form[:3].lower():
                    seen[lemma[:2]][form[:2]] += 1
        capitals = {}
        for small, counts in sorted(seen.items()):
            big, count = counts.most_common(1)[0]
            if count >= 3 and count > 0.8 * counts.total() and _is_exception(small, big):
                capitals[small] = big
        return cls(capitals)

    def state(self) -> State:
        return self._capitals

    def lower(self, text: str) -> str:
        """The text in lower case, with a character for each of its own."""
        if text.islower():
            return text
        return (text.translate(self._smalls) if self._capitals or "İ" in text else text).lower()

    def upper(self, text: str) -> str:
        """The text in capitals, less the letters that have none of their own."""
        return "".join([c if c in "µŉ" else self._capitals.get(c) or c.upper() for c in text])

    def capitalise(self, text: str) -> str:
        """The text with an initial capital, unless that would make another word of it: `µm`."""
        if _HAS_NO_CAPITAL.match(text):
            return text
        for length in (2, 1):
            if text[:length] in self._capitals:
                return self._capitals[text[:length]] + text[length:]
        return text[:1].title() + text[1:]

    def initial(self, form: str, sentence: Sequence[str]) -> str:
        """The form as it is written at the start of a sentence, which has these forms in all."""
        if _GREEK_LETTER.match(form):
            letters = "".join(filter(str.isalpha, "".join(sentence)))
            if len(_GREEK_LETTER.findall(letters)) == 1 < len(letters):
                return form  # It is a symbol, as `π` is, and its capital would be another.
        return self.capitalise(form) if may_take_capital(form) else form

    def uncapitalise(self, form: str, lemma: str) -> str:
        """The form without its initial capital. The lemma shows whether `I` is `i` or `ı`."""
        form = form.replace("I\u0307", "İ", 1) if form[1:2] == "\u0307" else form
        lower = self.lower(form)
        if len(form) > 1 and self._capitals.get(lower[:2]) == form[:2]:
            return lower[:2] + form[2:]
        if form[1:2].isupper() and not lemma[1:2].isupper():
            return form  # It is an abbreviation, such as `TVs`.
        return (lemma[0] if lemma[0].upper() == form[0] else lower[0]) + form[1:]

    def match_case(self, form: str, model: str) -> str:
        """The form in the letter case that a writer gave `model`, another form of its word."""
        same = shared_prefix(self.lower(model), form)
        if len(model) > 1 and model.isupper() and model.isalpha():
            return model[:same] + self.upper(form[same:])
        if same or not form.islower():
            return model[:same] + form[same:]
        return self.capitalise(form) if model[0].istitle() else form

    def undotted(self, text: str) -> str:
        """The text with `I` for `İ`, for rules that use `str.lower`, which would add a dot."""
        return text.replace("İ", "I")

    def copy_capitals(self, source: str, target: str) -> str:
        """Give `target` the capitals of the letters it shares with `source`: iPhone, iPhones."""
        lower = self.lower(source)
        if lower == source:
            return target
        if target.startswith(lower):
            return source + target[len(lower) :]
        letters = list(target)
        for i, j, size in SequenceMatcher(None, lower, target, False).get_matching_blocks():
            if size > 1 or i == j:
                letters[j : j + size] = source[i : i + size]
        spelled = "".join(letters)
        lost = spelled == target and len(source) > 1 and source[0] != lower[0]
        return self.capitalise(target) if lost else spelled


UNICODE = CaseRules({})
"""The rules of a language that has no exceptions, or that is not known."""


def _is_exception(small: str, big: str) -> bool:
    """Whether a pair is not Unicode's, yet is one letter apart from its diacritics."""
    plain = [unicodedata.normalize("NFD", text.upper())[0] for text in (small, big)]
    return (big != small.title() or big.lower() != small) and plain[0] == plain[1]
