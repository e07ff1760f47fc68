"""Which words of an English text refer to the same thing, by structure and agreement alone.

Each pronoun takes the most salient earlier phrase that agrees with it and that binding allows,
after Lappin and Leass (1994). Nothing here knows what the sentence means.
"""

from collections.abc import Iterator, Mapping

from treesay.core.tree import Dependents, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.en import pronouns, word_classes
from treesay.lang.en.closed_class import PRONOUNS, WH_WORDS

_SALIENCE = {"nsubj": 4, "obj": 3, "iobj": 3, "obl": 2}
_SAID_BEFORE, _OWN_SUBJECT, _PER_SENTENCE, _UNLIKELY = 6, 5, 2, 4
# After these, a pronoun for the subject would be reflexive. After *behind* or *with* it need not.
_BINDING_PREPOSITIONS = ("to", "at", "for", "of", "by")
_IMPERSONAL = (*word_classes.WEATHER_VERBS, "o'clock", "noon", "midnight", "time")
# These are said of things too, and of the weather or the hour beside such a word as *outside*.
_AMBIENT = ("cold", "cool", "dark", "dry", "early", "freeze", "hot", "late", "warm", "wet")
_SETTINGS = ("here", "inside", "now", "outside", "there", "today", "tonight", "winter", "summer")
_WEATHER = ("sunny", "cloudy", "windy", "foggy", "rainy", "snowy", "stormy")
_RAISING = ("seem", "appear", "happen", "turn", "matter", "look", "sound", "follow", "occur")
_OWN_INFINITIVE = ("able", "unable", "ready", "likely", "unlikely", "about", "sure", "due", "bound")
_RELATIVES = ("who", "which", "that")
_CLAUSES = ("ccomp", "csubj", "xcomp", "advcl", "acl", "parataxis", "root")
_ANAPHORIC = ("the", "this", "that")


class Coreference:
    """The referent of each word, as the id of its first mention.

    With `unites`, a reading that makes one person of like pronouns outweighs a noun's salience.
    """

    def __init__(
        self, words: Mapping[int, Word], written: Mapping[int, str], unites: bool = False
    ) -> None:
        self._unites = unites
        self._tree = tree = Dependents(words.values())
        self._words, self._at = words, {i: at for at, i in enumerate(words)}
        found = {i: pronouns.read(word, written, tree) for i, word in words.items()}
        self.pronouns = {i: pronoun for i, pronoun in found.items() if pronoun}
        self._speech = dict(_quotations(words, written))
        roots = [i for i, word in words.items() if not word.head]
        self._sentence = {i: roots.index(tree.path_to_root(w)[-1].id) for i, w in words.items()}
        self._referents: dict[int, int] = {}
        self.rivals: dict[int, list[Word]] = {}
        """For a pronoun that no structure decides, the nouns that it may mean, likeliest first."""
        self._taken: dict[int, str] = {}  # The pronoun that each referent has had.
        # A name may be anything, so *he* and *she* have the first claim to it.
        late = {i for i, own in self.pronouns.items() if own.lemma in ("it", "they")}
        for word in sorted(words.values(), key=lambda word: word.id in late):
            if (antecedent := self._antecedent(word)) and self._referent(antecedent) != word.id:
                self._referents[word.id] = self._referent(antecedent)
            if word.id in self.pronouns:
                self._taken[self._referent(word)] = self.pronouns[word.id].lemma

    def mentions(self, word: Word) -> list[Word]:
        """The other words that refer to the same thing."""
        own = self._referent(word)
        return [w for w in self._words.values() if w != word and self._referent(w) == own]

    def subject(self, predicate: Word) -> Word | None:
        """A predicate's subject, also where it is shared, understood or a relative pronoun's."""
        tree, head = self._tree, self._words.get(predicate.head or 0)
        own = [w for w in tree.of(predicate, "nsubj") if w.deprel != "nsubj:outer"]
        relation = base_relation(predicate.deprel)
        if own and not (relation == "acl" and own[-1].lemma in _RELATIVES):
            return own[-1]
        if head is None or relation == "acl":
            return head
        if relation == "xcomp" and head.lemma != "promise":
            return next(iter(tree.of(head, "obj", "iobj")), None) or self.subject(head)
        return self.subject(head) if relation in ("conj", "advcl", "xcomp") else None

    def _referent(self, word: Word) -> int:
        first = word.id
        while first in self._referents:
            first = self._referents[first]
        return first

    def _antecedent(self, word: Word) -> Word | None:
        earlier = [w for w in self._words.values() if self._at[w.id] < self._at[word.id]]
        if (pronoun := self.pronouns.get(word.id)) is None:
            return self._same_noun(word, earlier) if word.upos in ("NOUN", "PROPN") else None
        if pronoun.features["Person"] != "3":
            same = (w for w in earlier if w.id in self.pronouns and self._agrees(word, w))
            return next(same, None)
        if pronoun.use == "reflexive" and (binder := self.binder(word)):
            return binder
        if self._is_expletive(word):
            return None
        barred = {self._referent(other) for other in self._disjoint(word)} | {word.id}
        scores = {
            other: self._salience(word, other)
            for other in [*self._awaited(word), *reversed(earlier)]
            if self._agrees(word, other) and self._referent(other) not in barred
        }
        if self._unites and not any(other.id in self.pronouns for other in scores):
            alike = [self._words[i] for i in self.pronouns if self._agrees(word, self._words[i])]
            parted = {other for pronoun in alike for other in self._disjoint(pronoun)}
            scores = {other: scores[other] for other in scores if other not in parted} or scores
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        close = [other for other in ranked if scores[other] >= scores[ranked[0]] - 2]
        if len(set(map(self._referent, close))) > 1 and close[0].id not in self.pronouns:
            self.rivals[word.id] = close
        return next(iter(ranked), None)

    def _same_noun(self, noun: Word, earlier: list[Word]) -> Word | None:
        """An earlier mention of a name, or of a definite noun that adds no new modifier."""
        own = {w.lemma for w in self._tree.of(noun, "amod", "compound", "nmod", "nummod", "flat")}
        is_definite = any(word.lemma in _ANAPHORIC for word in self._tree.of(noun, "det"))
        for other in reversed(earlier) if is_definite or noun.upos == "PROPN" else ():
            is_alike = (other.lemma, _number(other)) == (noun.lemma, _number(noun))
            is_heard = self._speech[other.id] == self._speech[noun.id]
            if is_alike and is_heard and other.deprel != "compound":
                return other if own <= {word.lemma for word in self._tree.of(other)} else None
        return None

    def _agrees(self, word: Word, other: Word) -> bool:
        """Whether the pronoun `word` could stand for another word."""
        lemma = self.pronouns[word.id].lemma
        if other.id in self.pronouns:
            is_same = self.pronouns[other.id].lemma == lemma and not self._is_expletive(other)
            return is_same and self._speech[other.id] == self._speech[word.id]
        is_indefinite = other.upos == "PRON" and other.lemma.endswith(("one", "body", "thing"))
        is_nominal = other.upos in ("NOUN", "PROPN") or is_indefinite or other.lemma == "this"
        is_referring = base_relation(other.deprel) not in ("compound", "flat", "det", "appos")
        is_predicate = self._tree.of(other, "cop") and not self._tree.of(other, "case")
        if not (is_nominal and is_referring) or is_predicate:
            return False
        is_taken = self._taken.get(self._referent(other), lemma) != lemma
        if is_taken or self._speech[other.id] != self._speech[word.id] != 0:
            return False
        is_person = word_classes.is_person(other.lemma)
        is_person |= is_indefinite and not other.lemma.endswith("thing")
        if _number(other) == "Plur" or lemma == "they":
            return lemma == "they" and (_number(other) == "Plur" or is_person)
        if lemma == "it":
            return not is_person
        wanted = parse_feats(PRONOUNS[lemma].feats)["Gender"]
        may_be = is_person or other.upos == "PROPN" or word_classes.may_be_person(other.lemma)
        return may_be and word_classes.gender(other.lemma) in (wanted, None)

    def _salience(self, word: Word, other: Word) -> int:
        pronoun, first = self.pronouns[word.id], self._tree.conjuncts(other)[0]
        score = _SALIENCE.get(base_relation(first.deprel), 1)
        score -= _PER_SENTENCE * (self._sentence[word.id] - self._sentence[other.id])
        if other.id in self.pronouns:
            return score + _SAID_BEFORE + 2 * _SAID_BEFORE * (pronoun.lemma in ("he", "she"))
        if pronoun.use == "possessive" and other == self._local_subject(word):
            score += _OWN_SUBJECT
            if self._is_parallel(word, other):
                score += 3 * _SAID_BEFORE
        is_list = pronoun.lemma != "they" and len(self._tree.conjuncts(other)) > 1
        is_singular_they = pronoun.lemma == "they" and _number(other) != "Plur"
        is_named_thing = pronoun.lemma == "it" and other.upos == "PROPN"
        return score - _UNLIKELY * (is_list or is_singular_they) - 2 * is_named_thing

    def _is_parallel(self, word: Word, subject: Word) -> bool:
        """Whether it is the second *his* of *Tom lost his key, and Bob found his*."""
        if self._words[subject.head or subject.id].deprel not in ("conj", "root"):
            return False
        earlier = [self._words[i] for i in self.pronouns if self._at[i] < self._at[word.id]]
        alike = [other for other in earlier if self._agrees(word, other)]
        if any(self._at[other.id] > self._at[subject.id] for other in alike):
            return False
        is_bound = all(self.pronouns[w.id].use in ("possessive", "reflexive") for w in alike)
        return is_bound or word_classes.gender(subject.lemma) is not None

    def _local_subject(self, word: Word) -> Word | None:
        """The subject of the nearest clause, unless the word is inside that subject."""
        path = self._tree.path_to_root(word)
        for above in path[1:]:
            if self._tree.of(above, "nsubj") or base_relation(above.deprel) in _CLAUSES:
                subject = self.subject(above)
                return None if subject in path[: path.index(above)] else subject
        return None

    def binder(self, reflexive: Word) -> Word | None:
        """What a reflexive must refer to: the noun that it stresses, or its clause's subject."""
        head = self._words.get(reflexive.head or 0)
        is_nominal = head is not None and head.upos in ("NOUN", "PROPN", "PRON")
        is_stressing = is_nominal and not self._tree.of(reflexive)
        binders = [head if is_stressing else None, self._local_subject(reflexive)]
        return next((word for word in binders if word and self._agrees(reflexive, word)), None)

    def _awaited(self, word: Word) -> Iterator[Word]:
        """The later subject that a fronted phrase looks to: *when he left, the driver waved*."""
        for above in self._tree.path_to_root(word)[1:]:
            if base_relation(above.deprel) in ("advcl", "obl") and above.head:
                head = self._words[above.head]
                for subject in self._tree.of(head, "nsubj"):
                    # In *when he left, his son waved*, the two pronouns are rather one person.
                    others = [*self._tree.of(subject), *self._tree.of(head, "obj", "iobj")]
                    is_other = any(w.id in self.pronouns and self._agrees(word, w) for w in others)
                    is_later = self._at[subject.id] > self._at[word.id]
                    if is_later and not (is_other or subject.id in self.pronouns):
                        yield subject

    def _disjoint(self, word: Word) -> Iterator[Word]:
        """The words that a pronoun cannot refer to, by the binding principles."""
        tree, use = self._tree, self.pronouns[word.id].use
        if use == "possessive" and word.head:
            yield self._words[word.head]
        first = tree.conjuncts(word)[0]
        yield from (other for other in tree.conjuncts(word) if other != word)
        predicate, relation = self._words.get(first.head or 0), base_relation(first.deprel)
        if predicate is None or use not in ("subject", "accusative"):
            return
        if use == "accusative" and relation == "nsubj" and predicate.deprel == "ccomp":
            predicate, relation = self._words[predicate.head or 0], "obj"  # He made him cry.
        prepositions = [case.lemma for case in tree.of(first, "case")]
        is_bound = relation == "obl" and any(p in _BINDING_PREPOSITIONS for p in prepositions)
        if use == "accusative" and (is_bound or relation in ("obj", "iobj")):
            yield from filter(None, [self.subject(predicate)])
        if is_bound or relation in ("obj", "iobj", "nsubj"):
            yield from (w for w in tree.of(predicate, "obj", "iobj") if w.id not in self.pronouns)

    def _is_expletive(self, word: Word) -> bool:
        """Whether it is the *it* of *it rains*, *it is hard to say why* or *it seems that*."""
        tree = self._tree
        if word.deprel == "expl":
            return True
        if word.lemma.lower() != "it" or base_relation(word.deprel) != "nsubj" or not word.head:
            return False
        head = self._words[word.head]
        if any(w.lemma in (*_IMPERSONAL, *_WEATHER) for w in (head, *tree.of(head, "xcomp"))):
            return True
        is_too_late = head.lemma in ("early", "late") and head.deprel in ("conj", "root")
        states = (head, *tree.of(head, "xcomp"))
        has_setting = any(w.lemma in _SETTINGS for state in states for w in tree.of(state))
        if any(state.lemma in _AMBIENT for state in states) and (has_setting or is_too_late):
            return True
        is_linked = head.upos in ("ADJ", "NOUN") or word.deprel == "nsubj:pass"
        if tree.of(head, "ccomp", "csubj"):
            return is_linked or head.lemma in _RAISING
        takes_infinitive = head.upos in ("ADJ", "NOUN") or head.lemma == "take"
        if head.lemma in _OWN_INFINITIVE or not takes_infinitive:
            return False
        # An infinitive that lacks its object has *it* for that: it is easy to use.
        infinitives = [w for w in tree.of(head, "xcomp", "advcl") if w.xpos == "VB"]
        return any(
            tree.of(verb, "obj", "ccomp", "xcomp", "cop")
            or any(word.lemma in WH_WORDS for word in tree.of(verb))
            or word_classes.is_seldom_passive(verb.lemma)
            for verb in infinitives
        )


def _number(word: Word) -> str:
    return "Plur" if parse_feats(word.feats).get("Number") in ("Plur", "Ptan") else "Sing"


def _quotations(words: Mapping[int, Word], written: Mapping[int, str]) -> Iterator[tuple[int, int]]:
    """Each word with 1 if it is inside quotation marks, where *I* is another speaker; else 0."""
    is_inside = False
    for i in words:
        form = written.get(i, "")
        is_inside = not is_inside if form == '"' else (is_inside or form == "“") and form != "”"
        yield i, int(is_inside)
