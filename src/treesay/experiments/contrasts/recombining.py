"""More well-formed sentences, made by giving a treebank's ones other subjects and determiners.

In running text, most subjects are pronouns next to a verb that may not show agreement at all. Here
each verb shows it, the words are no guide, and another noun often stands in between.
"""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence

from treesay.core.tree import Word
from treesay.core.ud import AGREEMENT, base_relation, parse_feats
from treesay.experiments.contrasts.original import Original, Token
from treesay.experiments.contrasts.paradigms import Paradigms, tag_of

Phrase = list[tuple[Word, Token]]

_LOOSE = {"advcl", "appos", "cc", "conj", "discourse", "parataxis", "punct", "vocative"}
_MAX_WORDS = 10
_RECENT = 30  # A subject comes from nearby, so that it is in the same fold as its clause.
_MAX_CLAUSES = 4
_MAX_SENTENCE = 20
_MIN_USES = 10
_OFFSET = 1 << 20  # This keeps the ids of the two sentences apart.


class Recombiner:
    """It is to be shown a treebank's sentences in their order."""

    def __init__(
        self, paradigms: Paradigms, originals: Sequence[Original], rng: random.Random
    ) -> None:
        self._paradigms, self._rng = paradigms, rng
        self._subjects = Counter(
            _agreement(word)
            for original in originals
            for word in original.words
            if _is_subject(word) and _is_third_person(word)
        )
        determiners = Counter(
            Word(1, word.lemma, *tag_of(word))
            for original in originals
            for word in original.words
            if word.deprel == "det" and _agreement(word)
        )
        self._determiners = [
            word
            for word, n in determiners.items()
            if n >= _MIN_USES and not paradigms.by_sound(word)
        ]
        self._recent: defaultdict[tuple[frozenset[str], str], deque[Phrase]]
        self._recent = defaultdict(lambda: deque(maxlen=_RECENT))

    def clauses(self, original: Original) -> Iterator[Original]:
        """The sentence's main clause with other subjects: with more, the rarer its own's number."""
        self._remember(original)
        for subject in filter(_is_subject, original.words):
            if _is_third_person(subject) and (predicate := self._predicate(original, subject)):
                own = _agreement(subject)
                pools = [pool for (needs, _), pool in self._recent.items() if needs <= own]
                count = round(max(self._subjects.values()) / self._subjects[own])
                for pool in self._rng.choices(pools, k=min(count, _MAX_CLAUSES)) if pools else ():
                    yield _joined(original, subject, self._rng.choice(pool), predicate)

    def redetermined(self, original: Original) -> Iterator[Original]:
        """A short sentence again, with a determiner that agrees in place of one of its own."""
        found = [word for word in original.words if word.deprel == "det" and word.head]
        if not found or len(original.words) > _MAX_SENTENCE:
            return
        old = self._rng.choice(found)
        features = _agreement(original.tree.words[old.head])
        if fitting := [word for word in self._determiners if _agreement(word) <= features]:
            new = self._rng.choice(fitting)._replace(id=old.id, head=old.head, deprel=old.deprel)
            words = [new if word is old else word for word in original.words]
            tokens = original.with_form(old, self._paradigms.inflect(new.lemma, tag_of(new)))
            yield Original(words, tokens, original.rules, original.has_capital)

    def _remember(self, original: Original) -> None:
        """Keep the noun phrases that could be subjects, apart by what follows their nouns."""
        for noun in original.words:
            is_caseless = noun.deprel in ("obj", "obl") and "Case" not in noun.feats
            if noun.upos != "NOUN" or not (_is_subject(noun) or is_caseless):
                continue
            markers = original.tree.of(noun, "case")
            start, end = original.span(noun)
            start += len(markers)
            words = original.words[start:end]
            if len(words) > _MAX_WORDS or {*words, *markers} != {*original.tree.subtree(noun)}:
                continue
            is_plain = not any(w in markers or base_relation(w.deprel) in _LOOSE for w in words)
            if is_plain and _agreement(noun) and words[0] is not noun:
                has_clause = any("VerbForm=Fin" in word.feats for word in words)
                shape = "noun" if words[-1] is noun else "clause" if has_clause else "phrase"
                phrase = list(zip(words, original.tokens[start:end], strict=True))
                self._recent[_agreement(noun), shape].append(phrase)

    def _predicate(self, original: Original, subject: Word) -> Phrase:
        """The rest of a short main clause that its subject opens, with a verb that agrees."""
        tree, start = original.tree, original.span(subject)[1]
        head = tree.words.get(subject.head)
        if not head or head.head or tree.of(subject, "conj"):
            return []
        kept = [head]
        for word in tree.of(head):
            relation = base_relation(word.deprel)
            is_fronted = relation in ("obl", "advmod") and original.at[word.id] < start
            if word is not subject and relation not in _LOOSE and not is_fronted:
                kept += tree.subtree(word)
        places = sorted(original.at[word.id] for word in kept)
        verb = tree.finite_verb(head)
        if not verb or places[0] < start or len(places) > _MAX_WORDS:
            return []
        tags = [
            tag_of(verb),
            *(t for t, _ in self._paradigms.other_tags(verb, frozenset({"Tense"}))),
        ]
        for tag in tags:
            retensed = Word(verb.id, verb.lemma, *tag, verb.head, verb.deprel)
            if self._paradigms.other_forms(retensed, AGREEMENT):
                words = [retensed if word is verb else word for word in original.words]
                tokens = original.with_form(verb, self._paradigms.inflect(verb.lemma, tag))
                return [
                    (words[at], tokens[at] if at + 1 in places else tokens[at]._replace(space=True))
                    for at in places
                ]
        return []


def _joined(original: Original, subject: Word, phrase: Phrase, predicate: Phrase) -> Original:
    inside = {word.id for word, _ in phrase}
    words = [
        word._replace(id=word.id + _OFFSET, head=word.head + _OFFSET)
        if word.head and word.head in inside
        else word._replace(id=word.id + _OFFSET, head=subject.head, deprel=subject.deprel)
        for word, _ in phrase
    ]
    words += [word for word, _ in predicate]
    tokens = [token for _, token in phrase + predicate]
    tokens[len(phrase) - 1] = tokens[len(phrase) - 1]._replace(space=True)
    if (last := original.words[-1]).upos == "PUNCT" and last.head == subject.head:
        tokens[-1] = tokens[-1]._replace(space=original.tokens[-2].space)
        words.append(last)
        tokens.append(original.tokens[-1])
    return Original(words, tokens, original.rules, original.has_capital)


def _is_subject(word: Word) -> bool:
    return base_relation(word.deprel) == "nsubj"


def _is_third_person(word: Word) -> bool:
    return parse_feats(word.feats).get("Person", "3") == "3"


def _agreement(word: Word) -> frozenset[str]:
    return frozenset(f for f in word.feats.split("|") if f.partition("=")[0] in AGREEMENT)
