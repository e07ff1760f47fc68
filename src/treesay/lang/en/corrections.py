"""Correcting a parser's usual slips by the words' spelling: contractions and pronouns.

The parse has spaCy's relations, and its words are in order and numbered from 1.
"""

from collections.abc import Sequence
from typing import Any

from treesay.core.tree import UNKNOWN, Word
from treesay.lang.en import word_classes
from treesay.lang.en.closed_class import PRONOUNS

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

# What follows *her* where it is a possessive; what may come between; and where it never is.
_NOUN_TAGS = ("NN", "NNS", "NNP", "NNPS")
_MODIFIER_TAGS = ("JJ", "JJR", "JJS", "CD", "HYPH", "POS")
_BARRED_TAGS = ("DT", "PDT", "PRP", "PRP$", "IN", "TO", "CC", "WRB", "WP", "WDT", ".", ",", ":")
_NO_NOUNS = ("something", "anything", "nothing", "everything", "much", "enough")
_TIMES = ("night", "time", "minute", "hour", "day", "week", "weekend", "month", "year")
_CAUSATIVES = ("make", "have", "help", "let", "see", "hear", "watch")
_OBJECT_STARTS = ("DT", "PRP", "PRP$")
_MODIFIERS = ("det", "amod", "compound", "poss")
_OBJECTS = ("dobj", "dative", "pobj")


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
            elif word.xpos == "VB" and self._is_finite(word):
                self._set(word, xpos="VBP")
            elif word.xpos == "NN" and word.deprel == "conj" and self._is_joined_verb(word):
                self._set(word, upos="VERB", xpos="VBP")
            elif word.xpos == "VBG" and word.deprel == "attr":
                self._read_participle(word)
            elif form in _INDEPENDENT and not self._of(word, *_MODIFIERS):
                if word.upos != "VERB" and word.deprel not in ("compound", "amod"):
                    lemma = "my" if form == "mine" else form[:-1]
                    self._set(word, lemma=lemma, upos="PRON", xpos="PRP", feats="Poss=Yes")
            elif word.deprel == "prep" and form in _PLACES and (verb := self._existential(word)):
                self._words[i] = word._replace(head=verb.id)
            elif form == "her" and word.head:
                self._read_her(word)
        return list(self._words.values())

    def _existential(self, preposition: Word) -> Word | None:
        """The verb of *there is a dog in the yard*, where the place hangs from the noun."""
        noun = self._words.get(preposition.head or 0, preposition)
        verb = self._words.get(noun.head or 0, noun)
        return verb if noun.deprel == "attr" and self._of(verb, "expl") else None

    def _is_finite(self, verb: Word) -> bool:
        """Whether a bare verb has a subject of its own, or is joined to a present tense."""
        if self._of(verb, *_AUXILIARIES) or verb.deprel in _AUXILIARIES or verb.lemma == "be":
            return False
        if subjects := self._of(verb, "nsubj"):
            subject = self._forms[subjects[0].id]
            return subject in ("i", "we", "they") and verb.deprel != "ccomp"
        return verb.deprel == "conj" and self._tag(verb.head or 0) == "VBP"

    def _is_joined_verb(self, noun: Word) -> bool:
        """Whether it is the *dance* of *we sing and dance*."""
        head = self._words.get(noun.head or 0, noun)
        has_complement = self._of(head, "dobj", "prep", "attr")
        return head.xpos == "VBP" and not (has_complement or self._of(noun, *_MODIFIERS))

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

    def _read_her(self, her: Word) -> None:
        noun, before = self._noun_after(her), self._words.get(her.id - 1, her)
        is_possessive = her.deprel == "poss"
        is_back = before.upos == "ADP" and self._forms.get(her.id + 1) == "back"
        if self._tag(her.id + 1) in _BARRED_TAGS and self._forms[her.id + 1] != "every":
            is_possessive &= self._tag(her.id + 1) == "CC" or self._tag(her.id + 2) == "HYPH"
        elif self._is_own(before, her) or is_back:
            is_possessive = True
        elif noun and before.upos in ("VERB", "AUX", "ADP"):
            is_possessive = self._owns(before, her, noun)
        elif noun is None and is_possessive:
            is_possessive = self._words[her.head or 0].upos not in ("ADV", "PRON")
        if not is_possessive:
            if her.deprel == "poss" and before is not her:
                relation = "pobj" if before.upos == "ADP" else "dative" if noun else "dobj"
                her = her._replace(head=before.id, deprel=relation)
            self._set(her, lemma="she", upos="PRON", xpos="PRP", feats=UNKNOWN)
        else:
            if noun and her.deprel != "poss" and not self._is_under(noun, her):
                her = her._replace(head=noun.id, deprel="poss")
            feats = f"{PRONOUNS['she'].feats}|Poss=Yes|PronType=Prs"
            self._set(her, lemma="her", upos="PRON", xpos="PRP$", feats=feats)

    def _is_own(self, verb: Word, her: Word) -> bool:
        """Whether *she* is the subject of the verb before a noun. Its object would be *herself*."""
        while verb.deprel in ("xcomp", "conj") and not self._of(verb, "nsubj") and verb.head:
            verb = self._words[verb.head]
        is_noun = self._tag(her.id + 1) in ("NN", "VBG", "MD")
        return is_noun and any(word.lemma == "she" for word in self._of(verb, "nsubj"))

    def _noun_after(self, word: Word) -> Word | None:
        """The last noun of a phrase that starts just after a word, and has no determiner."""
        noun, at = None, word.id + 1
        while self._tag(at) in (_NOUN_TAGS if noun else _NOUN_TAGS + _MODIFIER_TAGS):
            if self._tag(at) in _NOUN_TAGS or self._forms[at] in ("own", "best"):
                if noun and self._words[at].deprel == "npadvmod":
                    break
                noun = self._words[at]
            at += 1
        return noun

    def _owns(self, before: Word, her: Word, noun: Word) -> bool:
        """Whether *her* is a possessive, between a verb or a preposition and a noun."""
        first, is_parsed_so = self._words[her.id + 1], her.deprel == "poss"
        if first.lemma == "own" or first.xpos == "JJS":
            return True
        is_timed = first.lemma in ("last", "next") or first.xpos == "CD"
        is_timed &= noun.lemma in _TIMES and self._forms.get(noun.id + 1) not in ("of", "'s")
        if self._forms[first.id] in _NO_NOUNS or is_timed:
            return False
        if before.upos == "ADP":
            return is_parsed_so
        is_bare = noun.xpos == "NNS" or word_classes.may_be_mass(noun.lemma)
        has_second = self._tag(noun.id + 1) in _OBJECT_STARTS
        if before.lemma in _CAUSATIVES and first.id == noun.id and noun.xpos == "NN":
            is_verb = has_second or before.lemma in ("help", "let")
            if is_verb and not word_classes.may_be_person(noun.lemma):
                return False
        if word_classes.may_be_person(first.lemma) and first.xpos in _NOUN_TAGS:
            return is_parsed_so
        if word_classes.takes_recipient(before.lemma) and is_bare and before.lemma != "make":
            others = [w for w in self._of(before, *_OBJECTS) if w.id > noun.id]
            is_given_away = others or has_second or self._forms.get(noun.id + 1) == "to"
            is_owned = noun.xpos == "NNS" and word_classes.is_often_owned(self._forms[noun.id])
            if not (is_given_away or is_owned):
                return is_parsed_so and word_classes.may_be_person(noun.lemma)
        # A count noun needs its determiner.
        is_counted = noun.xpos == "NN" and not is_bare and first.id == noun.id
        return is_parsed_so or (is_counted and before.lemma not in _CAUSATIVES)

    def _is_under(self, word: Word, other: Word) -> bool:
        while word.head and word.id != other.id:
            word = self._words[word.head]
        return word.id == other.id

    def _tag(self, word_id: int) -> str:
        return self._words[word_id].xpos if word_id in self._words else ""

    def _of(self, head: Word, *relations: str) -> list[Word]:
        own = [word for word in self._words.values() if word.head == head.id]
        return [word for word in own if word.deprel in relations] if relations else own

    def _set(self, word: Word, **fields: Any) -> None:
        self._words[word.id] = word._replace(**fields)
