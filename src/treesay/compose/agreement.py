"""Which words of a UD tree take their form from a noun."""

from collections.abc import Iterable, Iterator, Mapping

from treesay.features import AGREEING, base_relation, join_feats, parse_feats
from treesay.levels import lean
from treesay.tree import UNKNOWN, Word


class Family:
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

    def followers(self, noun: Word) -> list[Word]:
        """The words that may agree with it. Whether each does is the model's to say."""
        found = self.dependents(noun, "det")
        for modifier in self.dependents(noun, "amod", "acl"):
            subjects = self.dependents(modifier, "nsubj", "csubj", "expl")
            if all(map(_is_relative, subjects)):
                found += self._predicate(modifier)
        first = self.words.get(noun.head, noun) if noun.deprel == "conj" else noun
        if base_relation(first.deprel) == "nsubj" and first.head:
            head = self.words[first.head]
            outer = self._outer_verbs(head)
            inner = [word for word in self._predicate(head) if word not in outer]
            found += outer if first.deprel == "nsubj:outer" else inner
        return [word for word in found if word.upos in AGREEING]

    def cleared(self, word: Word) -> Word:
        """A follower made lean, which is how the model has learned to make words agree.

        The model sees one subject in a clause, so where there are two, a verb is told of its own.
        """
        head = self.words.get(word.head, word) if word.upos == "AUX" else word
        subjects = self.dependents(head, "nsubj", "csubj")
        if len(subjects) < 2 or "VerbForm=Fin" not in word.feats:
            return lean(word)
        is_outer = word in self._outer_verbs(head)
        own = next((s for s in subjects if s.deprel.endswith(":outer") == is_outer), subjects[0])
        given = {"Number": "Sing", "Person": "3"} | parse_feats(own.feats)
        features = parse_feats(word.feats) | {name: given[name] for name in ("Number", "Person")}
        return word._replace(xpos=UNKNOWN, feats=join_feats(features))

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


def _is_relative(word: Word) -> bool:
    return word.upos == "PRON" and "Rel" in parse_feats(word.feats).get("PronType", "")
