"""The kinds of fault that a contrast set's copies have."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from treesay.core.tree import Word
from treesay.core.ud import AGREEMENT, CLOSED_CLASSES, base_relation, parse_feats
from treesay.experiments.contrasts.original import Original, Tokens
from treesay.experiments.contrasts.paradigms import Features, Paradigms, tag_of

Fault = Callable[[Original], Iterator[Tokens]]
"""It gives the copies of a sentence that have one kind of fault, in a random order."""

_ARGUMENTS = ("nsubj", "obj")
_INFLECTED_NOUN = frozenset({"Number", "Case"})
_MIN_USES = 10
_MAX_SHARE = 0.06  # A word rejects a head whose features it has this seldom.
_MAX_PHRASE = 3


class Faults:
    """Makes faulty copies of a treebank's sentences. Each kind of fault is a method."""

    def __init__(
        self, paradigms: Paradigms, originals: Sequence[Original], rng: random.Random
    ) -> None:
        self._paradigms, self._rng = paradigms, rng
        self._uses: Counter[str] = Counter()
        self._peers: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        self._head_features: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._grafts: defaultdict[str, list[tuple[bool, list[str]]]] = defaultdict(list)
        for original in originals:
            for word in original.words:
                self._count(original, word)
        self.in_noun_phrases: list[Fault] = [self.modifier_agreement, self.modified]
        self.in_clauses: list[Fault] = [self.verb_agreement, self.subject, self.form, self.verb]
        self.kinds: list[Fault] = [
            *self.in_noun_phrases,
            *self.in_clauses,
            *(self.irregular_form, self.sound, self.function_word, self.pronoun),
            *(self.dropped, self.added, self.repeated, self.cut_off),
        ]

    def verb_agreement(self, original: Original) -> Iterator[Tokens]:
        """A verb that does not agree: *she sing*."""
        return self._disagreeing(original, ("VERB", "AUX"))

    def modifier_agreement(self, original: Original) -> Iterator[Tokens]:
        """A determiner or an adjective that does not agree: *these dog*."""
        return self._disagreeing(original, ("DET", "ADJ"))

    def subject(self, original: Original) -> Iterator[Tokens]:
        """A subject in another number, where its verb shows the old one: *the dogs barks*."""
        return self._renumbered(original, self._verb_rejects)

    def modified(self, original: Original) -> Iterator[Tokens]:
        """A noun in another number or case, where a modifier shows the old one: *a dogs*."""
        return self._renumbered(original, self._modifier_rejects)

    def form(self, original: Original) -> Iterator[Tokens]:
        """A form that its place does not allow, which another tense would: *has ate*, *me go*."""
        for word in self._shuffled(original, lambda word: word.upos in ("VERB", "AUX", "PRON")):
            allowed = {original.form(word)}
            if "VerbForm=Fin" in word.feats:
                allowed.update(self._paradigms.other_forms(word, AGREEMENT | {"Tense", "Mood"}))
            forms = [f for f in self._paradigms.other_forms(word, None) if f not in allowed]
            if forms:
                yield original.with_form(word, self._rng.choice(forms))

    def irregular_form(self, original: Original) -> Iterator[Tokens]:
        """A form that would pass if its verb were regular: *she eaten*, *the stole car*."""
        for word in self._shuffled(original, lambda word: word.upos == "VERB"):
            for form in self._paradigms.lookalikes(word):
                if form.lower() != original.form(word):
                    yield original.with_form(word, form)

    def sound(self, original: Original) -> Iterator[Tokens]:
        """The wrong one of two forms that the next sound chooses between: *a owl*, *an dog*."""
        for word in self._shuffled(original, lambda word: word.upos in CLOSED_CLASSES):
            pair = self._paradigms.by_sound(word)
            if len(pair) == 2 and original.form(word) in pair:
                yield original.with_form(word, pair[1 - pair.index(original.form(word))])

    def function_word(self, original: Original) -> Iterator[Tokens]:
        """An article, preposition, auxiliary or adverb in place of another."""
        return self._swapped(original, (CLOSED_CLASSES | {"ADV"}) - {"PUNCT", "PRON"})

    def pronoun(self, original: Original) -> Iterator[Tokens]:
        """A pronoun in place of another: *she hurt himself*, *the book who*."""
        return self._swapped(original, {"PRON"})

    def verb(self, original: Original) -> Iterator[Tokens]:
        """Another verb in the same form, which seldom takes the same arguments."""
        return self._swapped(original, {"VERB"})

    def dropped(self, original: Original) -> Iterator[Tokens]:
        """A function word, a head without its dependents, or a whole argument is missing."""
        for word in self._shuffled(original, lambda word: word.upos != "PUNCT"):
            start, end = original.span(word)
            if base_relation(word.deprel) in _ARGUMENTS and self._rng.random() < 0.5:
                yield original.spliced(start, end)
            elif word.upos in CLOSED_CLASSES or end - start > 1:
                yield original.spliced(original.at[word.id], original.at[word.id] + 1)

    def added(self, original: Original) -> Iterator[Tokens]:
        """A function word or an argument too many, taken from a like head elsewhere."""
        for word in self._shuffled(original, lambda word: word.upos in ("VERB", "NOUN", "ADJ")):
            if grafts := self._grafts[word.upos]:
                is_after, forms = self._rng.choice(grafts)
                at = original.at[word.id]
                at = at + 1 if is_after else self._rng.choice([at, original.span(word)[0]])
                yield original.spliced(at, at, forms)

    def repeated(self, original: Original) -> Iterator[Tokens]:
        """A word or a short run of words is said twice."""
        for word in self._shuffled(original, lambda word: word.upos != "PUNCT"):
            at, size = original.at[word.id], self._rng.choice([1, 1, 1, 2, 2, 3, 4])
            yield original.spliced(at, at, [token.form for token in original.tokens[at:][:size]])

    def cut_off(self, original: Original) -> Iterator[Tokens]:
        """The sentence stops inside a phrase or before it starts, with or without its end mark."""
        words, size = original.words, len(original.words)
        stops, reach = [0], 0
        for at, word in enumerate(words[:-1]):
            reach = max(reach, original.at.get(word.head or 0, 0))
            if reach > at:
                stops.append(at + 1)
        self._rng.shuffle(stops)
        for stop in stops:
            keeps_mark = words[-1].upos == "PUNCT" and (not stop or self._rng.random() < 0.5)
            yield original.spliced(stop, size - keeps_mark)

    def _count(self, original: Original, word: Word) -> None:
        form = original.tokens[original.at[word.id]].form
        self._uses[original.form(word)] += 1
        if form[0].isalpha() and (not original.at[word.id] or _is_free(original, word)):
            self._peers[_slot(word)].append(form)
        if (head := original.tree.words.get(word.head)) is None:
            return
        relation = base_relation(word.deprel)
        self._head_features[original.form(word), relation].update(["", *head.feats.split("|")])
        start, end = original.span(word)
        is_graft = relation in _ARGUMENTS or (word.upos in CLOSED_CLASSES and word.upos != "PUNCT")
        if is_graft and end - start <= _MAX_PHRASE and form[0].isalpha():
            forms = [token.form for token in original.tokens[start:end]]
            self._grafts[head.upos].append((start > original.at[head.id], forms))

    def _shuffled(self, original: Original, is_wanted: Callable[[Word], bool]) -> list[Word]:
        words = [w for w in original.words if is_wanted(w) and "Typo=Yes" not in w.feats]
        return self._rng.sample(words, len(words))

    def _swapped(self, original: Original, parts: Collection[str]) -> Iterator[Tokens]:
        """Rarer words are favoured, as each has few other chances to be learned.

        They are favoured on both sides, or a ranker would learn that the rarer word is right.
        """

        def priority(form: str) -> float:
            return self._rng.random() * math.sqrt(self._uses[form.lower()])

        words = self._shuffled(original, lambda word: word.upos in parts)
        for word in sorted(words, key=lambda word: priority(original.form(word))):
            peers = self._peers[_slot(word)]
            drawn = self._rng.choices(peers, k=len(words)) if peers else []
            if others := [form for form in drawn if form.lower() != original.form(word)]:
                yield original.with_form(word, min(others, key=priority))

    def _disagreeing(self, original: Original, parts: Collection[str]) -> Iterator[Tokens]:
        for word in self._shuffled(original, lambda word: word.upos in parts):
            for form in self._paradigms.other_forms(word, AGREEMENT):
                if form.lower() != original.form(word):
                    yield original.with_form(word, form)

    def _renumbered(
        self, original: Original, is_rejected: Callable[[Original, Word, Features], bool]
    ) -> Iterator[Tokens]:
        for noun in self._shuffled(original, lambda word: word.upos == "NOUN"):
            for tag, changed in self._paradigms.other_tags(noun, _INFLECTED_NOUN):
                if is_rejected(original, noun, changed):
                    form = self._paradigms.inflect(noun.lemma, tag)
                    if form.lower() != original.form(noun):
                        yield original.with_form(noun, form)

    def _modifier_rejects(self, original: Original, noun: Word, changed: Features) -> bool:
        for word in original.tree.of(noun, "det", "nummod", "amod"):
            seen = self._head_features[original.form(word), base_relation(word.deprel)]
            if seen[""] >= _MIN_USES and any(seen[f] < _MAX_SHARE * seen[""] for f in changed):
                return True
        return False

    def _verb_rejects(self, original: Original, noun: Word, changed: Features) -> bool:
        head = original.tree.words.get(noun.head)
        if not head or base_relation(noun.deprel) != "nsubj" or original.tree.of(noun, "conj"):
            return False
        if (verb := original.tree.finite_verb(head)) is None:
            return False
        inflect = self._paradigms.inflect
        return any(
            new == changed and inflect(verb.lemma, tag) != inflect(verb.lemma, tag_of(verb))
            for tag, new in self._paradigms.other_tags(verb, AGREEMENT)
        )


def _is_free(original: Original, word: Word) -> bool:
    """Whether the word has a space on each side, as a clitic and its host do not."""
    at = original.at[word.id]
    return original.tokens[at - 1].space and original.tokens[at].space


def _slot(word: Word) -> tuple[str, ...]:
    """What a word shares with those that may be put in its place."""
    if word.upos == "VERB":
        return word.upos, word.xpos, word.feats
    features = parse_feats(word.feats)
    if "Reflex" in features:
        return word.upos, "Reflex"
    if features.get("PronType") in ("Int", "Rel") or word.upos == "SCONJ":
        return ("opens a clause",)
    return word.upos, base_relation(word.deprel)
