"""Which words of a UD tree take their form from a noun."""

from collections.abc import Iterable, Iterator, Mapping

from treesay.compose.vocabulary import Vocabulary
from treesay.core.levels import lean
from treesay.core.tree import Word
from treesay.core.ud import AGREEING, AGREEMENT, base_relation, parse_feats

NOMINAL_TAGS = ("NOUN", "PROPN", "PRON")


class Dependents:
    def __init__(self, words: Iterable[Word]) -> None:
        self.words: Mapping[int | None, Word] = {word.id: word for word in words}
        self._dependents: dict[int | None, list[Word]] = {}
        for word in self.words.values():
            self._dependents.setdefault(word.head, []).append(word)

    def dependents(self, word: Word, *relations: str) -> list[Word]:
        """With any relation, if none is named."""
        own = self._dependents.get(word.id, [])
        return [w for w in own if not relations or base_relation(w.deprel) in relations]

    def subtree(self, word: Word) -> list[Word]:
        found = [word]
        for member in found:
            found += self.dependents(member)
        return found

    def ancestry(self, word: Word) -> list[Word]:
        """It, its head, and so on up."""
        found = [word]
        while found[-1].head:
            found.append(self.words[found[-1].head])
        return found

    def finite(self, word: Word) -> Word | None:
        """It or its auxiliary, whichever has the tense."""
        verbs = [*self.dependents(word, "aux", "cop"), word]
        return next((verb for verb in verbs if "VerbForm=Fin" in verb.feats), None)

    def joined(self, word: Word) -> list[Word]:
        """The list that it is in, which may be of it alone."""
        first = self.words.get(word.head, word) if word.deprel == "conj" else word
        return [first, *self.dependents(first, "conj")]

    def is_attribute(self, word: Word) -> bool:
        return base_relation(self.joined(word)[0].deprel) in ("amod", "det")

    def followers(self, noun: Word) -> list[Word]:
        """The words that may agree with it. Whether each does is the model's to say."""
        found = self.dependents(noun, "det")
        for modifier in self.dependents(noun, "amod", "acl"):
            subjects = self.dependents(modifier, "nsubj", "csubj", "expl")
            if all(map(_is_relative, subjects)):
                found += self._predicate(modifier)
        first = self.joined(noun)[0]
        if base_relation(first.deprel) == "nsubj" and first.head:
            head = self.words[first.head]
            outer = self._outer_verbs(head)
            inner = [word for word in self._predicate(head) if word not in outer]
            found += outer if first.deprel == "nsubj:outer" else inner
            # There seems to be a problem.
            above = self.words.get(head.head)
            if head.deprel == "xcomp" and above and self.dependents(above, "expl"):
                found += [above, *self.dependents(above, "aux")]
        return [
            word
            for word in found
            if word.upos in AGREEING and (word.upos == "ADJ" or "VerbForm=Inf" not in word.feats)
        ]

    def _outer_verbs(self, head: Word) -> list[Word]:
        """In *the problem is that it leaks*, the *is*. The words must be in order."""
        own = self.dependents(head)
        if not any(word.deprel.endswith(":outer") for word in own):
            return []
        verbs = self.dependents(head, "aux", "cop")
        return verbs[: next((i + 1 for i, w in enumerate(verbs) if w.deprel == "cop"), 0)]

    def _predicate(self, head: Word) -> Iterator[Word]:
        """It, its auxiliaries, and the predicates that share its subject."""
        waiting = [head]
        for word in waiting:
            yield word
            yield from self.dependents(word, "aux", "cop")
            for other in self.dependents(word, "conj", "xcomp"):
                subjects = self.dependents(other, "nsubj", "csubj", "expl")
                is_of_object = other.deprel == "xcomp" and self.dependents(word, "obj")
                if all(map(_is_relative, subjects)) and not is_of_object:
                    waiting.append(other)


def following(
    word: Word, noun_id: int, now: Dependents, before: Dependents, vocabulary: Vocabulary
) -> Word:
    """A noun's follower, with the values that it must take, or else with none.

    Those left out are the model's to settle. But it may know few of a rare word's forms, or
    misjudge a distant subject, so a word that plainly did agree is given the noun's new values.
    """
    noun, is_attribute = now.words[noun_id], now.is_attribute(word)
    nouns = [noun] if is_attribute else now.joined(noun)
    old_nouns = [before.words[noun_id]] if is_attribute else before.joined(before.words[noun_id])
    own = parse_feats(word.feats)
    new, old = (parse_feats(ns[0].feats) | vocabulary.shared(ns) for ns in (nouns, old_nouns))
    shared = AGREEMENT & own.keys() & old.keys()
    if own.get("VerbForm") != "Fin" and _is_with_have(word, now, vocabulary):
        return word
    if any(own[name] != old[name] for name in shared):
        return lean(word)
    if word.upos == "DET":
        return vocabulary.determining(word, {k: v for k, v in new.items() if k in AGREEMENT})
    if own.get("VerbForm") == "Fin":
        is_left = not shared and ("Tense" not in own or noun.head in (word.id, word.head))
        if is_left or len(nouns + old_nouns) > 2:
            return lean(word)
        new, shared = {"Person": own.get("Person", "3")} | new, shared | {"Number", "Person"}
    elif AGREEMENT & own.keys():
        is_new = word != before.words.get(word.id)
        shared |= {
            name for name in ("Gender", "Number") if is_new or new.get(name) != old.get(name)
        }
    return vocabulary.agreeing(word, {name: new[name] for name in shared if name in new})


def _is_with_have(word: Word, family: Dependents, vocabulary: Vocabulary) -> bool:
    """A participle goes by its subject only after *be*: `sont partis`, but `ont dormi`."""
    helpers = family.dependents(word, "aux", "cop")
    helpers = helpers or family.dependents(family.joined(word)[0], "aux", "cop")
    is_active = word.upos == "VERB" and {helper.deprel for helper in helpers} == {"aux"}
    has_agreement = not AGREEMENT.isdisjoint(parse_feats(word.feats))
    return is_active and has_agreement and vocabulary.copula() not in [w.lemma for w in helpers]


def with_agreement(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """The values that built words take from their nouns, since a model passes over rare forms."""
    family, agreed, is_rich = Dependents(words), {}, vocabulary.adjectives_agree()
    for noun in (word for word in words if word.upos in NOMINAL_TAGS and not _is_relative(word)):
        for word in family.followers(noun):
            is_inside = noun in family.ancestry(word)
            nouns = [noun] if is_inside else family.joined(noun)
            if word != lean(word) or not (is_rich or (is_inside and word.upos != "ADJ")):
                continue
            if word.upos == "DET" and is_rich:
                agreed[word.id] = vocabulary.determining(word, vocabulary.shared(nouns))
            elif word.upos == "ADJ" and not family.is_attribute(word):
                agreed[word.id] = vocabulary.agreeing(word, vocabulary.shared(nouns))
            elif "VerbForm=Fin" in word.feats and all(other.upos != "PRON" for other in nouns):
                values = vocabulary.shared(nouns) | {"Person": "3"}
                agreed[word.id] = vocabulary.agreeing(word, values)
    return [agreed.get(word.id, word) for word in words]


def _is_relative(word: Word) -> bool:
    return word.upos == "PRON" and "Rel" in parse_feats(word.feats).get("PronType", "")
