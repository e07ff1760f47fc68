"""Correcting a parser's usual slips by the words' spelling: contractions and pronouns.

The parse has spaCy's relations, and its words are in order and numbered from 1.
"""

import re
from collections.abc import Sequence
from typing import Any

from treesay.core.tree import Word
from treesay.lang.en import word_classes
from treesay.lang.en.closed_class import PRONOUNS
from treesay.lang.en.her import Her

_CLITICS = {
    "'m": ("be", "VBP"),
    "'re": ("be", "VBP"),
    "'ve": ("have", "VBP"),
    "'ll": ("will", "MD"),
    "'s": ("be", "VBZ"),
    "'d": ("would", "MD"),
}
_AUXILIARIES = ("aux", "auxpass")
_ONLY_PERFECT = ("been", "got", "gotten", "had")
_PERFECT_ADVERBS = ("never", "ever", "just", "since")
_PLACES = ("in", "on", "at", "under", "near", "behind", "inside", "outside", "beside", "by")
_INDEPENDENT = {own.independent for own in PRONOUNS.values()} - {"his", "its"}
_NOUN_TAGS = ("NN", "NNS")
_OBJECTS = ("dobj", "prep", "attr")
_SINGULAR_DETERMINERS = ("a", "an", "each", "every", "this")
_MODIFIERS = ("det", "amod", "compound", "poss")


def corrected(words: Sequence[Word], forms: Sequence[str]) -> list[Word]:
    return _Parse(words, forms).corrected()


class _Parse:
    def __init__(self, words: Sequence[Word], forms: Sequence[str]) -> None:
        self._words = {word.id: word for word in words}
        self._forms = {at: form.lower().replace("’", "'") for at, form in enumerate(forms, 1)}

    def corrected(self) -> list[Word]:
        for i, form in self._forms.items():
            word = self._words[i]
            if form == "n't":
                self._set(word, lemma="not", upos="PART", xpos="RB", feats="Polarity=Neg")
            elif form == "'s" and self._forms.get(i - 1) == "let":
                self._set(word, lemma="we", upos="PRON", xpos="PRP", feats="Case=Acc")
            elif form == "'s" and word.upos not in ("AUX", "VERB"):
                self._read_genitive(word)
            elif form in _CLITICS:
                self._read_clitic(word, form)
            elif form in ("he", "she") and word.deprel != "conj":
                self._read_verb_after(word)
            elif word.xpos == "VB" and self._is_finite(word):
                self._set(word, xpos="VBP")
            elif word.xpos in _NOUN_TAGS and word.deprel == "conj":
                self._read_joined_noun(word)
            elif word.xpos == "NNS" and not word.head:
                self._read_plural(word)
            elif word.xpos == "VBG" and word.deprel == "attr" and self._of(word, "compound"):
                self._read_participle(word)
            elif word.xpos == "VBG" and word.deprel in ("attr", "acomp"):
                self._read_gerund(word)
            elif form in _INDEPENDENT and not self._of(word, *_MODIFIERS):
                if word.upos != "VERB" and word.deprel not in ("compound", "amod"):
                    lemma = "my" if form == "mine" else form[:-1]
                    self._set(word, lemma=lemma, upos="PRON", xpos="PRP", feats="Poss=Yes")
            elif word.deprel == "prep" and form in _PLACES and (verb := self._existential(word)):
                self._words[i] = word._replace(head=verb.id)
            elif form == "her" and word.head:
                self._words[i] = Her(self._words, self._forms, word).corrected()
        return list(self._words.values())

    def _existential(self, preposition: Word) -> Word | None:
        """The verb of *there is a dog in the yard*, where the place hangs from the noun."""
        noun = self._words.get(preposition.head or 0, preposition)
        verb = self._words.get(noun.head or 0, noun)
        return verb if noun.deprel == "attr" and self._of(verb, "expl") else None

    def _is_finite(self, verb: Word) -> bool:
        """Whether a bare verb has a subject of its own, or is joined to a present tense."""
        if (verb.lemma, verb.deprel) == ("do", "aux"):
            return True  # The auxiliary has no infinitive.
        if self._of(verb, *_AUXILIARIES) or verb.deprel in _AUXILIARIES or verb.lemma == "be":
            return False
        if subjects := self._of(verb, "nsubj"):
            subject = self._forms[subjects[0].id]
            return subject in ("i", "we", "they") and verb.deprel != "ccomp"
        return verb.deprel == "conj" and self._tag(verb.head or 0) == "VBP"

    def _read_verb_after(self, subject: Word) -> None:
        """The word after *he* or *she* is its verb, and is in the present only if it ends in s."""
        at = subject.id + 1
        while self._tag(at) == "RB":
            at += 1
        verb, form = self._words.get(at), self._forms.get(at, "")
        if verb is None or not form.isalpha() or self._of(verb, *_AUXILIARIES):
            return
        if verb.xpos in ("VBP", "VBZ") and not form.endswith("s") and form not in ("are", "have"):
            self._set(verb, xpos="VB" if form == "be" else "VBD")
        elif verb.xpos == "NNS" or (verb.xpos == "VBZ" and verb.lemma == form):
            lemma = re.sub("ies$", "y", form) if len(form) > 4 else form
            lemma = re.sub("(?<=ch|sh|ss|zz)es$|(?<=[ox])es$|s$", "", lemma)
            self._set(verb, lemma=lemma, upos="VERB", xpos="VBZ")
            if verb.deprel not in _AUXILIARIES and not self._of(subject):
                self._set(subject, head=verb.id, deprel="nsubj")

    def _read_joined_noun(self, noun: Word) -> None:
        """A bare noun that is joined to a verb, and has its ending, is one: *sing and dance*."""
        tag, form = self._tag(noun.head or 0), self._forms[noun.id]
        own = "VBZ" if noun.xpos == "NNS" else "VBG" if form.endswith("ing") else "VBP"
        has_object = any(w.id < noun.id for w in self._of(self._words[noun.head or 0], *_OBJECTS))
        is_alike = tag == own or (tag, own) == ("VB", "VBP")
        if is_alike and not (has_object or self._of(noun, *_MODIFIERS)):
            self._set(noun, upos="VERB", xpos=tag)

    def _read_plural(self, root: Word) -> None:
        """The last noun of *this bucket leaks* is a verb, as its determiner or its class shows."""
        noun = self._words.get(root.id - 1)
        if not (noun and noun.head == root.id and noun.xpos in ("NN", "NNP", "PRP")):
            return
        is_singular = any(self._forms[w.id] in _SINGULAR_DETERMINERS for w in self._of(root, "det"))
        is_clause = noun.deprel == "nsubj" or noun.xpos == "PRP" or self._of(root, "advcl", "dobj")
        is_sentence = self._forms[len(self._forms)] == "." and self._of(root, "det", "poss")
        if is_singular or is_clause or (is_sentence and word_classes.is_seldom_passive(root.lemma)):
            for word in (word for word in self._of(root, *_MODIFIERS) if word.id < noun.id):
                self._set(word, head=noun.id)
            self._set(noun, deprel="nsubj")
            self._set(root, upos="VERB", xpos="VBZ")

    def _read_gerund(self, verb: Word) -> None:
        """The *raining* of *it's raining* is no adjective."""
        copula = self._words[verb.head or verb.id]
        if copula.lemma == "be" and verb.lemma in word_classes.WEATHER_VERBS:
            for word in self._of(copula):
                self._set(word, head=verb.id)
            self._set(verb, head=copula.head, deprel=copula.deprel)
            self._set(copula, head=verb.id, deprel="aux")

    def _read_participle(self, verb: Word) -> None:
        """In *there is a message waiting*, the noun is the head."""
        for noun in (word for word in self._of(verb, "compound") if word.id == verb.id - 1):
            for word in (word for word in self._of(verb) if word.id < noun.id):
                self._set(word, head=noun.id)
            self._set(noun, head=verb.head, deprel="attr")
            self._set(verb, head=noun.id, deprel="acl")

    def _read_genitive(self, word: Word) -> None:
        """An *'s* whose noun owns a verb or a predicate is itself a verb."""
        host = self._words.get(word.id - 1, word)
        head = self._words.get(host.head or 0, host)
        is_predicate = head.upos == "VERB" or (head.upos == "ADJ" and not head.head)
        is_finite = head.xpos in ("VBZ", "VBP", "VB") or self._of(head, *_AUXILIARIES)
        if word.deprel in _AUXILIARIES:
            self._read_clitic(word, "'s")
        elif is_predicate and head.id > word.id and not (is_finite or head.head):
            self._set(host, deprel="nsubj")
            relation = "cop" if head.upos == "ADJ" else "aux" if head.xpos == "VBG" else "auxpass"
            self._read_clitic(word._replace(head=head.id, deprel=relation), "'s")

    def _read_clitic(self, word: Word, form: str) -> None:
        lemma, tag = _CLITICS[form]
        host = self._words.get(word.id - 1, word)
        if word.deprel == "punct" and host.deprel == "nsubj" and (host.head or 0) > word.id:
            word = word._replace(head=host.head, deprel="aux")
            if self._tag(word.head or 0) == "NN":
                self._set(self._words[word.head or 0], upos="VERB", xpos="VB")
        head = self._words.get(word.head or 0) if word.deprel in _AUXILIARIES else None
        later = [w for w in self._of(head, *_AUXILIARIES) if w.id > word.id] if head else []
        verb = next(iter(later), head)
        if head and verb:
            is_bare, after = self._forms[verb.id] == verb.lemma, self._forms.get(word.id + 1)
            subjects = self._of(head, "nsubj", "nsubjpass")
            is_asked = any(word.id < subject.id for subject in subjects) and verb.xpos != "VBN"
            if form == "'ve":
                tag = "VB" if self._of(head, "aux")[:1] not in ([word], []) else tag
            elif form == "'s" and self._is_perfect(verb):
                lemma = "have"
            elif form == "'s" and is_asked and is_bare and verb.upos == "VERB":
                lemma = "do"
            elif form == "'d" and (verb.xpos == "VBN" or not is_bare or after == "better"):
                lemma, tag = "have", "VBD"
            if lemma == "have" and (verb.xpos == "VBD" or not is_bare):
                self._set(verb, xpos="VBN")
            if lemma != "be":
                word = word._replace(deprel="aux")
                for subject in () if self._is_passive(head, later) else subjects:
                    self._set(subject, deprel="nsubj")
        tag = "VB" if form == "'ve" and host.xpos == "MD" else tag
        upos = "VERB" if lemma == "have" and head is None else "AUX"
        self._set(word, lemma=lemma, upos=upos, xpos=tag)

    def _is_passive(self, head: Word, auxiliaries: Sequence[Word]) -> bool:
        return head.xpos == "VBN" and any(word.deprel == "auxpass" for word in auxiliaries)

    def _is_perfect(self, verb: Word) -> bool:
        """Whether *'s* is *has* before this verb."""
        if self._forms[verb.id] in _ONLY_PERFECT:
            return True
        if verb.xpos not in ("VBN", "VBD") or self._of(verb, "agent"):
            return False
        is_named = verb.lemma in ("call", "name") and verb.id + 1 in self._words
        if is_named and self._words[verb.id + 1].xpos not in ("PRP", "PRP$"):
            return False
        if self._of(verb, "ccomp") and any(w.lemma == "it" for w in self._of(verb, "nsubjpass")):
            return False
        has_adverb = any(word.lemma in _PERFECT_ADVERBS for word in self._of(verb))
        has_object = bool(self._of(verb, "dobj", "dative"))
        return has_object or has_adverb or word_classes.is_seldom_passive(verb.lemma)

    def _tag(self, word_id: int) -> str:
        return self._words[word_id].xpos if word_id in self._words else ""

    def _of(self, head: Word, *relations: str) -> list[Word]:
        own = [word for word in self._words.values() if word.head == head.id]
        return [word for word in own if word.deprel in relations] if relations else own

    def _set(self, word: Word, **fields: Any) -> None:
        self._words[word.id] = word._replace(**fields)
