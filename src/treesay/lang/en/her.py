"""Telling the possessive *her* from the object, which parsers often confuse.

It decides between *his* and *him*, and between *their* and *them*. The parse has spaCy's relations.
"""

from collections.abc import Mapping

from treesay.core.tree import UNKNOWN, Dependents, Word
from treesay.lang.en.closed_class import PRONOUNS
from treesay.lang.en.word_classes import (
    is_often_owned,
    is_person,
    is_seldom_passive,
    may_be_mass,
    may_be_person,
    takes_recipient,
)

# What follows a possessive; what may come between; and what never follows one.
_NOUN_TAGS = ("NN", "NNS", "NNP", "NNPS")
_MODIFIER_TAGS = ("JJ", "JJR", "JJS", "CD", "HYPH", "POS")
_BARRED_TAGS = ("DT", "PDT", "PRP", "PRP$", "IN", "TO", "CC", "WRB", "WP", "WDT", ".", ",", ":")
_OBJECT_TAGS = ("DT", "PRP", "PRP$")

_UNOWNED = (
    *("something", "anything", "nothing", "everything", "much", "enough", "how", "why", "so"),
    *("today", "tomorrow", "tonight", "yesterday", "asap", "astray", "beforehand"),
)
_TIMES = ("night", "time", "minute", "hour", "day", "week", "weekend", "month", "year")
_IDIOMS = ("keep company", "do justice", "give credit", "set right", "prove right", "prove wrong")
_FAREWELLS = ("goodbye", "goodnight", "farewell", "adieu")

# Verbs, by what may follow their object.
_BEFORE_INFINITIVE = ("feel", "have", "hear", "help", "let", "make", "notice", "see", "watch")
_BEFORE_GERUND = ("catch", "find", "hear", "keep", "leave", "notice", "see", "watch")
_BEFORE_TITLE = ("appoint", "crown", "elect", "make", "name", "nominate")
_BEFORE_AMOUNT = ("charge", "cost", "fine", "give", "lend", "offer", "owe", "pay", "take")
_BEFORE_HOME = ("bring", "carry", "drive", "follow", "get", "send", "take", "walk", "welcome")
_BEFORE_FAREWELL = ("bid", "hug", "kiss", "tell", "wave", "wish")
_BEFORE_GIFT = (
    *("allow", "assign", "award", "bake", "charge", "deny", "email", "feed", "guarantee", "issue"),
    *("mail", "pay", "prescribe", "provide", "wish"),
)


class Her:
    """One *her*. The words must be in order and numbered from 1; `forms` are in lower case."""

    def __init__(self, words: Mapping[int, Word], forms: Mapping[int, str], word: Word) -> None:
        self._words, self._forms, self._word = words, forms, word
        self._tree = Dependents(words.values())
        self._before, self._noun = words.get(word.id - 1), self._noun_after()

    def corrected(self) -> Word:
        word, before, noun = self._word, self._before, self._noun
        if self._is_possessive():
            if noun and word.deprel != "poss" and word not in self._tree.path_to_root(noun):
                word = word._replace(head=noun.id, deprel="poss")
            feats = f"{PRONOUNS['she'].feats}|Poss=Yes|PronType=Prs"
            return word._replace(lemma="her", upos="PRON", xpos="PRP$", feats=feats)
        if word.deprel == "poss" and before and word not in self._tree.path_to_root(before):
            relation = "pobj" if before.upos == "ADP" else "dative" if noun else "dobj"
            word = word._replace(head=before.id, deprel=relation)
        return word._replace(lemma="she", upos="PRON", xpos="PRP", feats=UNKNOWN)

    def _is_possessive(self) -> bool:
        word, before, noun = self._word, self._before, self._noun
        is_parsed_so, after = word.deprel == "poss", self._form(word.id + 1)
        if after in _UNOWNED or not after:
            return False
        if self._tag(word.id + 1) in _BARRED_TAGS and after != "every":
            has_noun = self._tag(word.id + 1) == "CC" or self._tag(word.id + 2) == "HYPH"
            return is_parsed_so and has_noun
        if before is None or before.upos in ("CCONJ", "PUNCT"):
            return is_parsed_so or word.deprel.startswith("nsubj")
        if self._is_subjects_own(before) or (before.upos, after) == ("ADP", "back"):
            return True
        if before.lemma in _BEFORE_GERUND and after.endswith("ing") and not is_often_owned(after):
            return False
        if noun and before.upos in ("VERB", "AUX", "ADP"):
            return self._owns(before, noun)
        return is_parsed_so and self._words[word.head or word.id].upos not in ("ADV", "PRON")

    def _is_subjects_own(self, verb: Word) -> bool:
        """Whether *she* is the subject of the verb before a noun. Its object would be *herself*."""
        while verb.deprel in ("xcomp", "conj") and not self._tree.of(verb, "nsubj") and verb.head:
            verb = self._words[verb.head]
        is_noun = self._tag(self._word.id + 1) in ("NN", "VBG", "MD", "JJS")
        return is_noun and any(word.lemma == "she" for word in self._tree.of(verb, "nsubj"))

    def _noun_after(self) -> Word | None:
        """The last noun of a phrase that starts just after *her*, and has no determiner."""
        noun, at = None, self._word.id + 1
        while self._tag(at) in (_NOUN_TAGS if noun else _NOUN_TAGS + _MODIFIER_TAGS):
            if self._tag(at) in _NOUN_TAGS or self._forms[at] in ("own", "best"):
                if noun and self._words[at].deprel == "npadvmod":
                    break
                noun = self._words[at]
            at += 1
        return noun

    def _owns(self, before: Word, noun: Word) -> bool:
        """Whether it is a possessive, between a verb or a preposition and a noun."""
        first, is_parsed_so = self._words[self._word.id + 1], self._word.deprel == "poss"
        if first.lemma == "own" or first.xpos == "JJS":
            return True
        if self._is_adverbial(first, noun):
            return False
        if before.upos == "ADP":
            return is_parsed_so
        if self._is_complement(before.lemma, first, noun):
            return False
        if may_be_person(first.lemma) and first.xpos in _NOUN_TAGS:
            return is_parsed_so
        is_bare = noun.xpos == "NNS" or may_be_mass(noun.lemma)
        if is_bare and self._is_given(before, noun):
            return is_parsed_so and may_be_person(noun.lemma)
        # A count noun needs its determiner.
        is_counted = noun.xpos == "NN" and not is_bare and first == noun
        return is_parsed_so or (is_counted and before.lemma not in _BEFORE_INFINITIVE)

    def _is_adverbial(self, first: Word, noun: Word) -> bool:
        """Whether the words are like *last week*, *two days ago* or *face to face*."""
        after = self._form(noun.id + 1)
        is_counted = first.lemma in ("last", "next") or first.xpos == "CD"
        is_time = is_counted and noun.lemma in _TIMES and after not in ("of", "'s")
        return is_time or (after == "to" and self._form(noun.id + 2) == self._form(first.id))

    def _is_complement(self, verb: str, first: Word, noun: Word) -> bool:
        """Whether the words after *her* are what this verb takes after an object."""
        form = self._forms[first.id]
        if f"{verb} {form}" in _IDIOMS or (first.xpos == "CD" and verb in _BEFORE_AMOUNT):
            return True
        if first == noun and form == "home":
            return verb in _BEFORE_HOME
        if first == noun and form in _FAREWELLS:
            return verb in _BEFORE_FAREWELL
        has_object = self._tag(noun.id + 1) in _OBJECT_TAGS
        if is_person(noun.lemma):
            is_office = not (is_often_owned(self._forms[noun.id]) or has_object)
            return verb in _BEFORE_TITLE and noun.xpos in ("NN", "NNP") and is_office
        if verb not in _BEFORE_INFINITIVE or first.xpos != "NN":
            return False
        has_verb = self._tag(noun.id + 1) in ("VB", "VBG", "VBN", "JJ")
        if first == noun and (has_object or (verb in ("help", "let") and not has_verb)):
            return True
        is_verb = is_seldom_passive(form) and not is_often_owned(form)
        return first == noun and is_verb and verb != "have"

    def _is_given(self, verb: Word, noun: Word) -> bool:
        """Whether a noun that needs no determiner is the second of two objects."""
        has_two = takes_recipient(verb.lemma) or verb.lemma in _BEFORE_GIFT
        objects = [w for w in self._tree.of(verb, "dobj", "dative") if w.id > noun.id]
        is_given_away = self._tag(noun.id + 1) in _OBJECT_TAGS or self._form(noun.id + 1) == "to"
        is_owned = is_often_owned(self._forms[noun.id])
        is_kept = is_owned and (noun.xpos == "NNS" or verb.lemma == "pay")
        return has_two and verb.lemma != "make" and not (objects or is_given_away or is_kept)

    def _tag(self, word_id: int) -> str:
        return self._words[word_id].xpos if word_id in self._words else ""

    def _form(self, word_id: int) -> str:
        return self._forms.get(word_id, "")
