"""English inflection, by spelling rules and a table of what they get wrong."""

import re
from collections.abc import Container, Mapping
from typing import Literal

from treesay.lang.en.exceptions import USUAL

Slot = Literal["plural", "third", "past", "participle", "gerund", "comparative", "superlative"]

_PREFIXES = re.compile("re|un|co|de|up|out|mis|pre|dis|sub|geo|bio|eco|over|under")
# In these the first word is the head: sisters-in-law, passers-by, attorneys general.
_HEAD_FIRST = re.compile(
    r"(?!(?:out|major|lieutenant|brigadier)\b)(\w+)"
    r"(-(?:in|of|at|de|on|for)-[\w-]+|-to-be| (?:in|of|at|de|on|for) \w.*"
    r"|[- ](?:general|elect|martial|royal|laureate|apparent|public))"
    r"|(?!(?:cov|pow|lay|ord|lawy|lev)er\b)(\w+er)([- ](?:by|up|on|in|out))"
)
# These only look as if they ended in lay, rise, lose, eat, prove or pen.
_NOT_COMPOUND = re.compile(r"(?:play|[aeiou]rise|close|[hr]eat|pprove|[^aeiou]en)$")
_PARTICLE = re.compile(r"(\w+)( (?:up|down|in|out|on|off|over|away|back|with|for))+")
_SHORT_VOWEL = re.compile(r"(?:^|qu|[^aeiou])[aeiou][bdgklmnprtvz]$")
_VOWELS = re.compile("[aeiouy]+")


def syllables(word: str) -> int:
    return max(1, len(_VOWELS.findall(re.sub("(?<=[^l])e$", "", word))))


class Morphology:
    def __init__(self, exceptions: Mapping[str, Mapping[str, str]], short: Container[str]) -> None:
        """`short` has the one-syllable words whose last letter doubles, also in a compound."""
        self.exceptions = {slot: {**exceptions.get(slot, {}), **USUAL[slot]} for slot in USUAL}
        self._short = short

    def inflect(self, lemma: str, slot: Slot) -> str:
        """The form, in lower case. Names and acronyms, told by capitals, take plain endings."""
        word, listed = lemma.lower(), self.exceptions[slot]
        if slot == "plural" and (found := _HEAD_FIRST.fullmatch(word)) and word not in listed:
            head, rest = filter(None, found.groups())
            return self.inflect(head, slot) + rest
        if lemma[-1].isupper() or not lemma[-1].isalpha():
            return word + _plain_ending(word, slot)
        if word in listed:
            return listed[word]
        if slot != "plural" and (found := _PARTICLE.fullmatch(word)):
            return self.inflect(found[1], slot) + word[found.end(1) :]
        if start := max(word.rfind("-"), word.rfind(" ")) + 1:
            return word[:start] + self.inflect(word[start:], slot)
        for at in range(2, len(word) - 1):
            form = listed.get(word[at:])
            # A doubled letter is a guide only after a prefix: recommit, but not splinter.
            is_prefixed = len(word) - at > 3 and _PREFIXES.fullmatch(word[:at])
            if form and (is_prefixed or (_is_compound(word, at) and not form.endswith("ed"))):
                return word[:at] + form
        return self._regular(word, slot)

    def _regular(self, word: str, slot: Slot) -> str:
        has_y = re.search("(?:[^aeiou]|qu)y$", word)
        if slot in ("plural", "third"):
            if slot == "plural" and word.endswith("sis"):
                return word[:-2] + "es"
            return word[:-1] + "ies" if has_y else word + _plain_ending(word, slot)
        ending = _plain_ending(word, slot)
        if slot == "gerund":
            if word.endswith("ie"):
                return word[:-2] + "ying"
            stem = re.sub("(?<=.[^eoy])e$", "", word)
        else:
            stem = word[:-1] + "i" if has_y else word.removesuffix("e")
        if stem == word and word.endswith("ic"):
            return word + "k" + ending
        return stem + word[-1] + ending if self._doubles(word) else stem + ending

    def _doubles(self, word: str) -> bool:
        if not _SHORT_VOWEL.search(word):
            return False
        if syllables(word) == 1 or word[-1] in "bg":
            return True
        return any(word[at:] in self._short and _is_compound(word, at) for at in range(len(word)))


def _is_compound(word: str, at: int) -> bool:
    """Whether the word may well be made of what is before and after this place."""
    if _PREFIXES.fullmatch(word[:at]):
        return True
    is_long = len(word) - at >= 3 and at >= 3 and len(word) >= 7
    return is_long and syllables(word[:at]) < 4 and not _NOT_COMPOUND.search(word)


def _plain_ending(word: str, slot: Slot) -> str:
    if slot in ("plural", "third"):
        return "es" if re.search("(?:[sxz]|(?<!te)ch|sh)$", word) else "s"
    return {"gerund": "ing", "comparative": "er", "superlative": "est"}.get(slot, "ed")
