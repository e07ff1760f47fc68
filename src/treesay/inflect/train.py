"""Learning the inflector from a treebank, word lists and raw text."""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from treesay.core import State
from treesay.core.orthography import CaseRules, find_vowels
from treesay.core.tree import UNKNOWN, Sentence, Word
from treesay.core.ud import CLOSED_CLASSES
from treesay.inflect.analogy import Analogies
from treesay.inflect.casing import Speller
from treesay.inflect.guesser import Guesser
from treesay.inflect.inflector import HeldOut
from treesay.inflect.lexicon import LISTED, Lexicon, Sighting
from treesay.inflect.sounds import learn_sounds
from treesay.inflect.tags import Tag, make_tag

_FOLDS = 2
_MOST_BORROWED = 12_000  # Examples that the guesser takes from word lists.


class InflectorTrainer:
    """The inflector's state, and the means to give training words the forms that new ones get."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        listed: Iterable[tuple[str, str, str]],
        text: Sequence[Sequence[str]],
        rules: CaseRules,
        seed: int,
        advance: Callable[[float], None],
    ) -> None:
        self._rules = rules
        counts = Counter(
            self.sighting(word, form)
            for sentence in sentences
            for word, form in sentence.inflected()
            if "Typo=Yes" not in word.feats
        )
        entries = {
            Sighting(rules.lower(lemma), Tag(LISTED, UNKNOWN, tags), rules.lower(form)): 1
            for lemma, form, tags in listed
            if len(lemma.split()) == len(form.split())
        }
        lexicon = Lexicon.build({**counts, **entries})
        analogies = Analogies.learn(lexicon)
        vowels = find_vowels(lexicon.form_counts)
        examples = _usual(counts) + _borrowed(lexicon, analogies, random.Random(seed))

        def learn(sightings: list[Sighting]) -> Guesser:
            share = len(sightings) / max(len(examples), 1) / _FOLDS
            return Guesser.learn(sightings, vowels, seed, lambda done: advance(done * share))

        self._guessers = [learn([s for s in examples if _fold(s) != k]) for k in range(_FOLDS)]
        inner = (w for sentence in sentences for w in _words_not_capitalised_by_place(sentence))
        neighbours = [
            (self.sighting(word, form), after)
            for sentence in sentences
            for (word, form), (_, after) in pairwise(sentence.inflected())
            if word.upos in CLOSED_CLASSES
        ]
        self.state: State = {
            "lexicon": lexicon.state(),
            "analogies": analogies.state(),
            "guesser": learn(examples).state(),
            "speller": Speller.learn(inner, text, rules).state(),
            "vowels": vowels,
            "sounds": learn_sounds(neighbours, text),
        }

    def sighting(self, word: Word, form: str) -> Sighting:
        tag = make_tag(word.upos, word.xpos, word.feats)
        return Sighting(self._rules.lower(word.lemma), tag, self._rules.lower(form))

    def held_out(self, sighting: Sighting) -> HeldOut:
        return HeldOut(sighting, self._guessers[_fold(sighting)])


def replace_placeholders(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Where a lemma stands for any number or unknown word (`@card@`), the form takes its place.

    Such a lemma has many forms under one tag, and they share no letter with it.
    """
    forms = defaultdict(set)
    for sentence in sentences:
        for word, form in sentence.inflected():
            if not word.lemma.isalnum() and len(word.lemma) > 3:
                forms[word.lemma, word.upos, word.feats].add(form.lower())
    placeholders = {
        lemma
        for (lemma, *_), seen in forms.items()
        if sum(form[:2] not in lemma.lower() for form in seen) >= 8
    }

    def mend(sentence: Sentence) -> Sentence:
        words = list(sentence.tree.words)
        for i, form in zip(sentence.order, sentence.forms, strict=True):
            if words[i].lemma in placeholders:
                words[i] = words[i]._replace(lemma=form)
        return replace(sentence, tree=replace(sentence.tree, words=words))

    return list(map(mend, sentences) if placeholders else sentences)


def _words_not_capitalised_by_place(sentence: Sentence) -> Iterator[tuple[str, str, str]]:
    """Leaves out headings and shouting, where most words have capitals."""
    before = "."
    plain = [form for word, form in sentence.inflected() if word.lemma.islower()]
    if sum(not form.islower() for form in plain[1:]) <= len(plain) / 2:
        for word, form in sentence.inflected():
            if before[-1].isalnum() or before == ",":
                yield word.lemma, word.upos, form
            before = form


def _fold(sighting: Sighting) -> int:
    return zlib.adler32(" ".join([sighting.lemma, *sighting.tag]).encode()) % _FOLDS


def _usual(counts: Counter[Sighting]) -> list[Sighting]:
    """Leaves out forms that are rare beside another of the same lemma and tag: mostly slips."""
    totals: Counter[tuple[str, Tag]] = Counter()
    for (lemma, tag, _), count in counts.items():
        totals[lemma, tag] += count
    return [s for s, count in counts.items() if count > 0.15 * totals[s.lemma, s.tag]]


def _borrowed(lexicon: Lexicon, analogies: Analogies, rng: random.Random) -> list[Sighting]:
    """A sample of the word lists' forms, under the treebank's tags."""
    targets = defaultdict(list)
    for target in lexicon.tag_set.counts:
        for source in analogies.sure_sources(target):
            targets[source].append(target)
    found = [
        Sighting(lemma, rng.choice(targets[tag]), form)
        for lemma in lexicon.lemmas()
        if targets and not lexicon.in_treebank(lemma)
        for tag, forms in lexicon.paradigm(lemma).items()
        if tag in targets and len(forms) == 1
        for form in forms
    ]
    return rng.sample(found, min(len(found), _MOST_BORROWED))
