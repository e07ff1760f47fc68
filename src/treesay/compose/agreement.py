"""Which words of a UD tree take their form from a noun."""

from collections.abc import Iterator

from treesay.compose.vocabulary import Vocabulary
from treesay.core.levels import lean
from treesay.core.tree import Dependents, Word
from treesay.core.ud import AGREEING, AGREEMENT, base_relation, parse_feats

NOMINAL_TAGS = ("NOUN", "PROPN", "PRON")


class Targets(Dependents):
    def is_attribute(self, word: Word) -> bool:
        return base_relation(self.conjuncts(word)[0].deprel) in ("amod", "det")

    def followers(self, noun: Word) -> list[Word]:
        """The words that may agree with it. Whether each does is the model's to say."""
        found = self.of(noun, "det")
        for modifier in self.of(noun, "amod", "acl"):
            subjects = self.of(modifier, "nsubj", "csubj", "expl")
            if all(map(_is_relative, subjects)):
                found += self._predicate(modifier)
        first = self.conjuncts(noun)[0]
        if base_relation(first.deprel) == "nsubj" and first.head:
            head = self.words[first.head]
            outer = self._outer_verbs(head)
            inner = [word for word in self._predicate(head) if word not in outer]
            found += outer if first.deprel == "nsubj:outer" else inner
            # There seems to be a problem.
            above = self.words.get(head.head)
            if head.deprel == "xcomp" and above and self.of(above, "expl"):
                found += [above, *self.of(above, "aux")]
        return [
            word
            for word in found
            if word.upos in AGREEING and (word.upos == "ADJ" or "VerbForm=Inf" not in word.feats)
        ]

    def _outer_verbs(self, head: Word) -> list[Word]:
        """In *the problem is that it leaks*, the *is*. The words must be in order."""
        own = self.of(head)
        if not any(word.deprel.endswith(":outer") for word in own):
            return []
        verbs = self.of(head, "aux", "cop")
        return verbs[: next((i + 1 for i, w in enumerate(verbs) if w.deprel == "cop"), 0)]

    def _predicate(self, head: Word) -> Iterator[Word]:
        """It, its auxiliaries, and the predicates that share its subject."""
        waiting = [head]
        for word in waiting:
            yield word
            yield from self.of(word, "aux", "cop")
            for other in self.of(word, "conj", "xcomp"):
                subjects = self.of(other, "nsubj", "csubj", "expl")
                is_of_object = other.deprel == "xcomp" and self.of(word, "obj")
                if all(map(_is_relative, subjects)) and not is_of_object:
                    waiting.append(other)


def following(
    word: Word, noun_id: int, now: Targets, before: Targets, vocabulary: Vocabulary
) -> Word:
    """A noun's follower, with the values that it must take, or else with none.

    Those left out are the model's to settle. But it may know few of a rare word's forms, or
    misjudge a distant subject, so a word that plainly did agree is given the noun's new values.
    """
    noun, is_attribute = now.words[noun_id], now.is_attribute(word)
    nouns = [noun] if is_attribute else now.conjuncts(noun)
    old_nouns = [before.words[noun_id]] if is_attribute else before.conjuncts(before.words[noun_id])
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


def _is_with_have(word: Word, dependents: Targets, vocabulary: Vocabulary) -> bool:
    """A participle goes by its subject only after *be*: `sont partis`, but `ont dormi`."""
    helpers = dependents.of(word, "aux", "cop")
    helpers = helpers or dependents.of(dependents.conjuncts(word)[0], "aux", "cop")
    is_active = word.upos == "VERB" and {helper.deprel for helper in helpers} == {"aux"}
    has_agreement = not AGREEMENT.isdisjoint(parse_feats(word.feats))
    return is_active and has_agreement and vocabulary.copula() not in [w.lemma for w in helpers]


def with_agreement(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """The values that built words take from their nouns, since a model passes over rare forms."""
    dependents, agreed, is_rich = Targets(words), {}, vocabulary.adjectives_agree()
    for noun in (word for word in words if word.upos in NOMINAL_TAGS and not _is_relative(word)):
        for word in dependents.followers(noun):
            is_inside = noun in dependents.path_to_root(word)
            nouns = [noun] if is_inside else dependents.conjuncts(noun)
            if word != lean(word) or not (is_rich or (is_inside and word.upos != "ADJ")):
                continue
            if word.upos == "DET" and is_rich:
                agreed[word.id] = vocabulary.determining(word, vocabulary.shared(nouns))
            elif word.upos == "ADJ" and not dependents.is_attribute(word):
                agreed[word.id] = vocabulary.agreeing(word, vocabulary.shared(nouns))
            elif "VerbForm=Fin" in word.feats and all(other.upos != "PRON" for other in nouns):
                values = vocabulary.shared(nouns) | {"Person": "3"}
                agreed[word.id] = vocabulary.agreeing(word, values)
    return [agreed.get(word.id, word) for word in words]


def _is_relative(word: Word) -> bool:
    return word.upos == "PRON" and "Rel" in parse_feats(word.feats).get("PronType", "")
