"""Learning the inflector from a treebank, word lists and raw text."""

import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from treesay.core import State
from treesay.core.conventions import Conventions, Entries
from treesay.core.orthography import CaseRules, find_vowels
from treesay.core.tree import UNKNOWN, Sentence, Word
from treesay.core.ud import CLOSED_CLASSES
from treesay.inflect.analogy import Analogies
from treesay.inflect.casing import Truecaser
from treesay.inflect.full_lexicon import INFLECTED, FullLexicon
from treesay.inflect.guesser import Guesser
from treesay.inflect.inflector import HeldOut
from treesay.inflect.lexicon import LISTED, Lexicon, Observation
from treesay.inflect.sounds import learn_sounds
from treesay.inflect.tags import Tag, make_tag
from treesay.inflect.usage import Usage, with_feminine_headwords

_FOLDS = 2
_MAX_BORROWED = 12_000  # Examples that the guesser takes from word lists.


class InflectorTrainer:
    """Learns the inflector's `state`, and held-out guessers that make training words look new."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        listed: Iterable[tuple[str, str, str]],
        full: Entries,
        text: Sequence[Sequence[str]],
        rules: CaseRules,
        seed: int,
        advance: Callable[[float], None],
        variants: Sequence[Sentence] = (),
    ) -> None:
        self._rules = rules
        # A variant may have the same sentences, and a word must not count twice. What it has
        # only once is too often a typo that it does not mark.
        repeated = Counter({seen: n for seen, n in self._counted(variants).items() if n > 1})
        counts = self._counted(sentences) | repeated
        entries = {
            Observation(rules.lower(lemma), Tag(LISTED, UNKNOWN, tags), rules.lower(form)): 1
            for lemma, form, tags in listed
            if len(lemma.split()) == len(form.split())
        }
        lexicon = Lexicon.build({**counts, **entries})
        analogies = Analogies.learn(lexicon)
        vowels = find_vowels(lexicon.form_counts)
        examples = _without_rare_variants(counts) + _borrowed(
            lexicon, analogies, random.Random(seed)
        )
        if full:
            full = Usage(counts, sentences, text, rules).ranked(with_feminine_headwords(full))
            examples += _sampled(full, random.Random(seed))

        def learn(observations: list[Observation], effort: float = 1.0) -> Guesser:
            fraction = len(observations) / max(len(examples), 1) / _FOLDS
            return Guesser.learn(
                observations, vowels, seed, lambda done: advance(done * fraction), effort
            )

        # Beside a full-form lexicon, few training words need a held-out guesser.
        effort = 0.2 if full else 1.0
        self._guessers = [
            learn([s for s in examples if _fold(s) != k], effort) for k in range(_FOLDS)
        ]
        inner = (w for sentence in sentences for w in _words_not_capitalised_by_place(sentence))
        neighbours = [
            (self.observation(word, form), after)
            for sentence in sentences
            for (word, form), (_, after) in pairwise(sentence.inflected())
            if word.upos in CLOSED_CLASSES
        ]
        self.state: State = {
            "lexicon": lexicon.state(),
            "analogies": analogies.state(),
            "guesser": learn(examples).state(),
            "speller": Truecaser.learn(inner, text, rules).state(),
            "vowels": vowels,
            "sounds": learn_sounds(neighbours, text),
        }
        if full:
            self.state["full_lexicon"] = FullLexicon.build(full, Conventions()).state()

    def _counted(self, sentences: Iterable[Sentence]) -> Counter[Observation]:
        return Counter(
            self.observation(word, form)
            for sentence in sentences
            for word, form in sentence.inflected()
            if "Typo=Yes" not in word.feats
        )

    def observation(self, word: Word, form: str) -> Observation:
        tag = make_tag(word.upos, word.xpos, word.feats)
        return Observation(self._rules.lower(word.lemma), tag, self._rules.lower(form))

    def held_out(self, observation: Observation) -> HeldOut:
        return HeldOut(observation, self._guessers[_fold(observation)])


def replace_placeholders(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences with each placeholder lemma, such as `@card@`, replaced by its form.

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

    def replaced(sentence: Sentence) -> Sentence:
        words = list(sentence.tree.words)
        for i, form in zip(sentence.order, sentence.forms, strict=True):
            if words[i].lemma in placeholders:
                words[i] = words[i]._replace(lemma=form)
        return replace(sentence, tree=replace(sentence.tree, words=words))

    return list(map(replaced, sentences) if placeholders else sentences)


def _words_not_capitalised_by_place(sentence: Sentence) -> Iterator[tuple[str, str, str]]:
    """The (lemma, UPOS, form) of mid-sentence words, except in headings and shouting."""
    before = "."
    plain = [form for word, form in sentence.inflected() if word.lemma.islower()]
    if sum(not form.islower() for form in plain[1:]) <= len(plain) / 2:
        for word, form in sentence.inflected():
            if before[-1].isalnum() or before == ",":
                yield word.lemma, word.upos, form
            before = form


def _fold(observation: Observation) -> int:
    return zlib.adler32(" ".join([observation.lemma, *observation.tag]).encode()) % _FOLDS


def _without_rare_variants(counts: Counter[Observation]) -> list[Observation]:
    """The observations, less forms that are rare for their lemma and tag: mostly typos."""
    totals: Counter[tuple[str, Tag]] = Counter()
    for (lemma, tag, _), count in counts.items():
        totals[lemma, tag] += count
    return [s for s, count in counts.items() if count > 0.15 * totals[s.lemma, s.tag]]


def _sampled(entries: Entries, rng: random.Random) -> list[Observation]:
    """One form each of some listed words, as many of each UPOS, so the guesser meets every cell."""
    lemmas = defaultdict(list)
    for lemma, upos in entries:
        if upos in INFLECTED and lemma.isalpha():
            lemmas[upos].append(lemma)
    found = []
    for upos, listed in lemmas.items():
        for lemma in rng.sample(listed, min(len(listed), _MAX_BORROWED // len(lemmas))):
            feats, _ = rng.choice(entry := entries[lemma, upos])
            form = next(form for cell, form in entry if cell == feats)
            found.append(Observation(lemma, Tag(upos, UNKNOWN, feats), form))
    return found


def _borrowed(lexicon: Lexicon, analogies: Analogies, rng: random.Random) -> list[Observation]:
    """A sample of the word lists' forms, under the treebank's tags."""
    targets = defaultdict(list)
    for target in lexicon.tag_set.counts:
        for source in analogies.sure_sources(target):
            targets[source].append(target)
    found = [
        Observation(lemma, rng.choice(targets[tag]), form)
        for lemma in lexicon.lemmas()
        if targets and not lexicon.in_treebank(lemma)
        for tag, forms in lexicon.paradigm(lemma).items()
        if tag in targets and len(forms) == 1
        for form in forms
    ]
    return rng.sample(found, min(len(found), _MAX_BORROWED))
