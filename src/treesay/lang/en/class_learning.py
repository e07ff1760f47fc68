"""Learning the classes of `word_classes`, from WordNet 3.0, two lexicons and counts in plain text.

python -m treesay.lang.en.class_learning WORDNET_FOLDER TEXT...
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from treesay.formats.text.lines import read_lines
from treesay.lang.en import word_classes
from treesay.lang.en.exceptions import USUAL
from treesay.lang.en.lexicons import inflections, learn_english, read_dictionary
from treesay.lang.en.morphology import WORD_CLASSES, Morphology
from treesay.store import modelfile
from treesay.store.registry import bundled_file

Text = Sequence[Sequence[str]]
Forms = Mapping[str, Mapping[str, list[str]]]
"""By slot and lemma."""
Dictionary = Mapping[str, Mapping[str, Any]]

_ANIMAL, _PERSON = "05", "18"  # WordNet's lexicographer files.
_MADE_OR_TOLD = ("06", "10")  # Those of artefacts and of communication.
_TRANSITIVE_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
_GLOSS_START = r"(?:\(.*?\) )?(?:an?|the|your) (?:(?:young|old|adult|married|unmarried) )?"
_GLOSSES = {
    "men": re.compile(rf"{_GLOSS_START}(?:man|male|boy|father|son|brother|husband)\b(?! or|')"),
    "women": re.compile(
        rf"{_GLOSS_START}(?:woman|female|girl|mother|daughter|sister|wife)\b(?! or|')"
    ),
}
_MOSTLY, _SOMETIMES, _SELDOM = 70, 15, 4  # Per cent.
_WELL_SEEN = 30
_VERB_SLOTS = ("past", "participle", "gerund", "third")
_OBJECTS, _POSSESSIVES = ("him", "me", "us"), ("his", "my", "our")
_STARTS_OBJECT = {*_OBJECTS, *_POSSESSIVES, "a", "an", "the", "her", "it", "them", "their", "you"}
_BEFORE_MASS = {"much", "some", "enough", "more", "of", "with", "for", "and", "any"}
_ENDS_PHRASE = {".", ",", "?", "!", "of", "in", "to", "for", "that", "is", "was", "on", "with"}


def learn_classes(wordnet: Path, text: Text) -> dict[str, list[str]]:
    """Each class's lemmas."""
    counts = Counter(word for words in text for word in words)
    forms: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for lemma, slot, listed in inflections():
        forms[slot][lemma] = listed
    dictionary, classes = read_dictionary(), _noun_classes(wordnet)
    mass, in_pieces = _never_counted(dictionary, forms, text, counts)
    return {
        **classes,
        **_lookalikes(dictionary, forms, Morphology(learn_english(text)["exceptions"], ())),
        "mass": mass,
        "in pieces": sorted({*in_pieces, *classes["in pieces"]}.intersection(mass)),
        "often mass": list(_mass_nouns(forms, text, counts, 40)),
        "often owned": _often_owned(text, counts),
        "seldom passive": list(_seldom_passive(forms["participle"], _frames(wordnet), text)),
        "with a recipient": list(_with_recipient(forms, text, counts)),
    }


def _rows(file: Path) -> Iterator[list[str]]:
    return (line.split() for line in file.read_text("utf-8").splitlines() if line[0] != " ")


def _lemmas(synset: Sequence[str]) -> list[str]:
    return [w for w in synset[4 : 4 + 2 * int(synset[3], 16) : 2] if w.isalpha() and w.islower()]


def _noun_classes(wordnet: Path) -> dict[str, list[str]]:
    """The nouns for people, and for things that may come in pieces.

    Each sense weighs by its count in SemCor, and by its rank.
    """
    synsets = {row[0]: row for row in _rows(wordnet / "data.noun")}
    uses = {
        (key.partition("%")[0], int(sense)): int(count)
        for key, sense, count in _rows(wordnet / "cntlist.rev")
        if "%1" in key
    }
    classes = defaultdict(list)
    for lemma, _, size, *rest in _rows(wordnet / "index.noun"):
        weights = Counter[str]()
        for sense, synset in enumerate(map(synsets.__getitem__, rest[-int(size) :]), 1):
            gloss = " ".join(synset[synset.index("|") + 1 :])
            # The few words at the top of the hierarchy have a file of their own.
            file = _PERSON if "person" in _lemmas(synset)[:1] else synset[1]
            sexes = [name for name, start in _GLOSSES.items() if start.match(gloss)]
            for name in ("all", file, *sexes) if lemma in _lemmas(synset) else ():
                weights[name] += 6 * uses.get((lemma, sense), 0) + 1 + 5 // sense
        share = Counter({name: 100 * weight // weights["all"] for name, weight in weights.items()})
        if sum(share[file] for file in _MADE_OR_TOLD) >= _MOSTLY:
            classes["in pieces"].append(lemma)
        if share[_PERSON] >= _MOSTLY:
            for name in ("people", *(sex for sex in _GLOSSES if share[sex] >= _MOSTLY)):
                classes[name].append(lemma)
        elif share[_PERSON] >= _SOMETIMES or share[_ANIMAL] >= 2 * _SOMETIMES:
            classes["people or things"].append(lemma)
    return classes


def _mass_nouns(lexicon: Forms, text: Text, counts: Counter[str], most: float) -> Iterator[str]:
    """The nouns that may go uncounted, and that the text counts in at `most` % of their uses."""
    plurals, adjectives = lexicon["plural"], lexicon["comparative"]
    counted, bare = Counter[str](), Counter[str]()
    for words in text:
        for at, (first, noun, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
            if after in _ENDS_PHRASE:
                start = words[at - 1] if at and first in adjectives else first
                counted[noun] += start in ("a", "an", "every", "each", "two", "three", "many")
                bare[noun] += first in _BEFORE_MASS
    others = {form for noun, listed in plurals.items() for form in listed if form != noun}
    for noun, listed in plurals.items():
        forms = {*listed, f"{noun}s", f"{noun}es", f"{noun[:-1]}ies"} - {noun}
        is_verb_only = listed == [noun] and noun in lexicon["third"]  # It progresses.
        marked = counted[noun] + sum(counts[form] for form in forms if not is_verb_only)
        is_bare = bare[noun] > counts[noun] / 100 and (counts[noun] > 9 or listed == [noun])
        is_plural = (noun in others and not noun.endswith(("ics", "ws"))) or noun in USUAL["plural"]
        is_plural &= USUAL["plural"].get(noun, noun) == noun
        if noun in listed and is_bare and not is_plural and 100 * marked <= most * counts[noun]:
            yield noun


def _never_counted(
    dictionary: Dictionary, lexicon: Forms, text: Text, counts: Counter[str]
) -> tuple[list[str], list[str]]:
    """The nouns that never take *a*, and the words that come in *pieces*.

    Counts alone let in *arrival* and *recovery*. So the dictionary must agree, or the text must
    have the noun after *much* or *piece of*.
    """
    after_much, in_pieces = set(), set()
    for words in text:
        for first, second, third in zip(words, words[1:], words[2:], strict=False):
            if first == "much" and third in _ENDS_PHRASE:
                after_much.add(second)
            elif first in ("piece", "pieces", "items") and second == "of":
                in_pieces.add(third)
    nouns = {lemma: own for lemma, own in dictionary.items() if "N" in own and "A" not in own}
    counted = {lemma: own["N"].get("cnt") for lemma, own in nouns.items() if lemma.islower()}
    never = [noun for noun in counted if counted[noun] == "no" and noun.isalpha()]
    plurals = {**{noun: [noun] for noun in never}, **lexicon["plural"]}
    lexicon = {**lexicon, "plural": plurals}
    mass = set(_mass_nouns(lexicon, text, counts, 6)).intersection(never)
    for noun in never:
        if counts[noun] < _WELL_SEEN and not counts[f"{noun}s"] and noun in plurals[noun]:
            mass.add(noun)
    for noun in _mass_nouns(lexicon, text, counts, 1.5):
        is_shown = noun in in_pieces or plurals[noun] == [noun]
        is_allowed = counted.get(noun) == "both" or noun not in dictionary
        if (noun in after_much and noun in counted) or (is_shown and is_allowed):
            mass.add(noun)
    return sorted(mass), sorted(in_pieces)


def _lookalikes(dictionary: Dictionary, lexicon: Forms, rules: Morphology) -> dict[str, list[str]]:
    """Each word class's lemmas that look inflected. Only a verb may be both: *found*, *saw*."""
    names = {"N": "noun", "V": "verb", "A": "adj", "Adv": "adj"}
    lemmas = {(word, names[n]) for word, own in dictionary.items() for n in own.keys() & names}
    lemmas |= {(word, name) for slot, name in WORD_CLASSES.items() for word in lexicon[slot]}
    lemmas -= {
        (form, name)
        for slot, name in WORD_CLASSES.items()
        for word, listed in lexicon[slot].items()
        for form in (*listed, rules.inflect(word, slot))
        if form != word and name != "verb"
    }
    found = defaultdict(list)
    for word, name in lemmas:
        if word.isalpha() and word.islower() and rules.looks_inflected(word, name):
            found[f"{name} lookalikes"].append(word)
    return found


def _often_owned(text: Text, counts: Counter[str]) -> list[str]:
    """The words that often follow a possessive, as *eyes* and *parents* do."""
    owners = (*_POSSESSIVES, "their", "your")
    owned = Counter(word for words in text for first, word in pairwise(words) if first in owners)
    return [word for word, n in owned.items() if n > 2 and 100 * n > _SOMETIMES * counts[word]]


def _frames(wordnet: Path) -> dict[str, set[int]]:
    """The sentence frames of all of each verb's senses."""
    frames: dict[str, set[int]] = defaultdict(set)
    for row in _rows(wordnet / "data.verb"):
        numbers = re.findall(r"\+ (\d\d) [\da-f]{2}\b", " ".join(row[: row.index("|")]))
        for lemma in _lemmas(row):
            frames[lemma] |= set(map(int, numbers))
    return frames


def _seldom_passive(
    participles: Mapping[str, list[str]], frames: Mapping[str, set[int]], text: Text
) -> Iterator[str]:
    perfect, passive = Counter[str](), Counter[str]()
    for words in text:
        for first, word, after in zip(words, words[1:], words[2:], strict=False):
            if after not in _STARTS_OBJECT:
                perfect[word] += first in ("has", "have", "'ve")
                passive[word] += first in ("is", "are", "am", "'m", "'re")
    for verb, (form, *_) in participles.items():
        is_intransitive = verb in frames and frames[verb].isdisjoint(_TRANSITIVE_FRAMES)
        if perfect[form] > passive[form] + 1 or (is_intransitive and not passive[form]):
            yield verb


def _with_recipient(forms: Forms, text: Text, counts: Counter[str]) -> Iterator[str]:
    determined = Counter(b for words in text for a, b in pairwise(words) if a in ("the", "his"))
    given, owned = Counter[str](), Counter[str]()
    for words in text:
        for at, (word, pronoun, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
            is_noun = 100 * determined[after] > _SELDOM * counts[after]
            if (is_noun or after in ("a", "some")) and "to" not in words[at + 3 : at + 6]:
                given[word] += pronoun in _OBJECTS
                owned[word] += pronoun in _POSSESSIVES
    for verb in forms["past"]:
        own = {verb}.union(*(forms[slot].get(verb, ()) for slot in _VERB_SLOTS))
        uses = sum(given[form] for form in own)
        if uses > 3 and 2 * uses > sum(owned[form] for form in own):
            yield verb


if __name__ == "__main__":
    lines = (line.lower() for file in sys.argv[2:] for *_, line in read_lines(file))
    learned = learn_classes(Path(sys.argv[1]), [re.findall(r"'?\w+|\S", line) for line in lines])
    state = {name: " ".join(sorted(lemmas)) for name, lemmas in sorted(learned.items())}
    modelfile.write(bundled_file(word_classes.FILE), state)
