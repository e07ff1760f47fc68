"""English inflection, by spelling rules and a table of what they get wrong."""

import re
from collections.abc import Callable, Container, Mapping
from functools import cached_property
from typing import Literal

from treesay.lang.en import units
from treesay.lang.en.exceptions import BRITISH, USUAL

Slot = Literal["plural", "third", "past", "participle", "gerund", "comparative", "superlative"]

_PREFIXES = re.compile("re|un|co|de|up|out|mis|pre|dis|sub|geo|bio|eco|over|under")
# In these the head is not the last word: sisters-in-law, attorneys general, cubic feet per hour.
_HEAD_FIRST = re.compile(
    r"(?!(?:out|major|lieutenant|brigadier)\b)(\w+(?: \w+)*?)"
    r"(-(?:in|of|at|de|on|for|per)-[\w-]+|-to-be| (?:in|of|at|de|on|for|per(?! cent$)) \w.*"
    r"| (?:above|below|by|from|to|with|without) \w.*|(?<=degree) (?:[cfk]|north|south|east|west)"
    r"|[- ](?:general|elect|martial|royal|laureate|apparent|public)"
    r"| (?:celsius|centigrade|fahrenheit|kelvin|sterling|squared|cubed|an? (?:hour|day|year)))"
    r"|(?!(?:cov|pow|lay|ord|lawy|lev)er\b)(\w+er)([- ](?:by|up|on|in|out))"
)
# These only look as if they ended in lay, rise, lose, eat, prove or pen.
_NOT_COMPOUND = re.compile(r"(?:play|[aeiou]rise|close|[hr]eat|pprove|[^aeiou]en)$")
# A verb of several words that inflects its first: look after, take part.
_PARTICLE = re.compile(
    r"(\w+)(?: (?:up|down|in|out|on|off|over|away|back|with|for|about|across|after|against|along"
    r"|apart|around|aside|at|by|forward|from|into|of|through|to|together|upon))+"
    r"|(be|bring|catch|come|do|fall|get|give|go|have|hold|keep|let|look|lose|make|pay|play|put|run"
    r"|set|shake|take|turn) .+"
)
_SHORT_VOWEL = re.compile(r"(?:^|qu|[^aeiou])[aeiou][bdgklmnprtvz]$")
_VOWELS = re.compile("[aeiouy]+")
_ENDINGS = {
    "noun": re.compile(r"(?:\w[^siu]s|men|children|feet|teeth|mice|geese|people)$"),
    "verb": re.compile(r"(?:\w[^su]s|[aeiouy]\w*(?:ed|ing))$"),
    "adj": re.compile(r"[aeiouy]\w*(?:er|est)$"),
}
_DOUBLES_IN_BRITAIN = re.compile(r"(?!.*parallel$).*(?:[^aeiou][aeiou]|[iu]a|ue)l")

WORD_CLASSES: dict[Slot, str] = {
    "plural": "noun",
    **dict.fromkeys(["third", "past", "participle", "gerund"], "verb"),
    **dict.fromkeys(["comparative", "superlative"], "adj"),
}


def syllables(word: str) -> int:
    return max(1, len(_VOWELS.findall(re.sub("(?<=[^l])e$", "", word))))


class Morphology:
    def __init__(
        self,
        exceptions: Mapping[str, Mapping[str, str]],
        short: Container[str],
        is_lemma: Callable[[str, str], bool] = lambda word, word_class: True,
    ) -> None:
        """`short` has the one-syllable words whose last letter doubles, also in a compound.

        `is_lemma` tells the words that only look inflected: *lens*, *found*, *eager*.
        """
        self.exceptions = {slot: {**exceptions.get(slot, {}), **USUAL[slot]} for slot in USUAL}
        self._short, self._is_lemma = short, is_lemma

    def is_inflected(self, word: str, word_class: str) -> bool:
        """Whether a word in lower case is no lemma, but a form: *mice*, *walked*, *better*."""
        return self.looks_inflected(word, word_class) and not self._is_lemma(word, word_class)

    def looks_inflected(self, word: str, word_class: str) -> bool:
        return (word, word_class) in self._lemmas or bool(_ENDINGS[word_class].search(word))

    @cached_property
    def _lemmas(self) -> dict[tuple[str, str], str]:
        """The lemma of each irregular form, by the form and its word class."""
        return {
            (form, word_class): lemma
            for slot, word_class in WORD_CLASSES.items()
            for lemma, form in self.exceptions[slot].items()
            if form != lemma
        }

    def split(self, lemma: str, slot: Slot) -> tuple[str, str, str]:
        """A compound's word that inflects, with what is before and after it."""
        if lemma.isalpha() or (word := lemma.lower()) in self.exceptions[slot]:
            return "", lemma, ""
        found = (_HEAD_FIRST if slot == "plural" else _PARTICLE).fullmatch(word)
        end = len(next(filter(None, found.groups()))) if found else len(lemma)
        start = max(lemma.rfind("-", 0, end - 1), lemma.rfind(" ", 0, end - 1)) + 1
        return lemma[:start], lemma[start:end], lemma[end:]

    def inflect(self, lemma: str, slot: Slot) -> str:
        """The form, in lower case. Names and acronyms, told by capitals, take plain endings."""
        before, head, after = self.split(lemma, slot)
        if slot == "plural" and any(map(units.is_unchanging, {lemma, head if after else lemma})):
            return lemma.lower()
        return before.lower() + self._inflect_word(head, slot) + after.lower()

    def _inflect_word(self, lemma: str, slot: Slot) -> str:
        word, listed, word_class = lemma.lower(), self.exceptions[slot], WORD_CLASSES[slot]
        if lemma[-1].isupper() or not lemma[-1].isalpha():
            return word + _plain_ending(word, slot)
        if word in listed:
            return listed[word]
        if self.is_inflected(word, word_class):
            if slot != "plural" and (true_lemma := self._lemmas.get((word, word_class))):
                return listed.get(true_lemma) or self._regular(true_lemma, slot)
            ending = _plain_ending(word, slot)
            return re.sub("(?:er|est)$", ending, word) if word_class == "adj" else word
        for at in range(2, len(word) - 1):
            if not (form := listed.get(word[at:])):
                continue
            # A doubled letter is a guide only after a prefix: recommit, but not splinter.
            is_prefixed = len(word) - at > 3 and _PREFIXES.fullmatch(word[:at])
            if is_prefixed or (_is_compound(word, at) and not form.endswith("ed")):
                return word[:at] + form
        return self._regular(word, slot)

    def _regular(self, word: str, slot: Slot) -> str:
        has_y = word[-1] == "y" and re.search("(?:[^aeiou]|qu)y$", word)
        if slot in ("plural", "third"):
            if slot == "plural" and word.endswith("sis"):
                return word[:-2] + "es"
            return word[:-1] + "ies" if has_y else word + _plain_ending(word, slot)
        ending = _plain_ending(word, slot)
        if slot == "gerund":
            if word.endswith("ie"):
                return word[:-2] + "ying"
            stem = word[:-1] if word[-1] == "e" and word[2:] and word[-2] not in "eoy" else word
        else:
            stem = word[:-1] + "i" if has_y else word.removesuffix("e")
        if stem == word and word.endswith("ic"):
            return word + "k" + ending
        return stem + word[-1] + ending if self._doubles(word) else stem + ending

    def _doubles(self, word: str) -> bool:
        if not _SHORT_VOWEL.search(word, len(word) - 4):
            return False
        if syllables(word) == 1 or word[-1] in "bg":
            return True
        return any(word[at:] in self._short and _is_compound(word, at) for at in range(len(word)))


def british(lemma: str, form: str) -> str:
    """The British spelling of a lemma's form, which is in lower case: *travelled*, *ageing*."""
    word = lemma.lower().partition(" ")[0]
    first, space, rest = form.partition(" ")
    ending = first.removeprefix(word)
    if ending in ("ed", "ing", "er", "est") and _DOUBLES_IN_BRITAIN.fullmatch(word):
        return f"{word}l{ending}{space}{rest}"
    return BRITISH.get(first, first) + space + rest


def _is_compound(word: str, at: int) -> bool:
    """Whether the word may well be made of what is before and after this place."""
    if _PREFIXES.fullmatch(word[:at]):
        return True
    is_long = len(word) - at >= 3 and at >= 3 and len(word) >= 7
    return is_long and syllables(word[:at]) < 4 and not _NOT_COMPOUND.search(word)


def _plain_ending(word: str, slot: Slot) -> str:
    if slot in ("plural", "third"):
        is_sibilant = word.endswith(("s", "x", "z", "ch", "sh")) and not word.endswith("tech")
        return "es" if is_sibilant else "s"
    return {"gerund": "ing", "comparative": "er", "superlative": "est"}.get(slot, "ed")
