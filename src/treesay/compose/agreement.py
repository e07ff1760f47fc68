"""Which words of a UD tree take their form from a noun."""

from collections.abc import Iterable, Iterator, Mapping

from treesay.features import AGREEING, AGREEMENT, base_relation, join_feats, parse_feats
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

    def following(self, word: Word, noun: Word | None, before: Word) -> Word:
        """A follower of `noun`, which was `before`, with its agreement features cleared.

        The model then makes it agree. But where it plainly did agree, it takes the noun's new
        values, since the model may know few of a rare word's forms or misjudge a distant subject.
        """
        own, old = parse_feats(word.feats), parse_feats(before.feats)
        new = parse_feats(noun.feats) if noun else {}
        shared = AGREEMENT & own.keys() & old.keys()
        did_agree = shared and all(own[name] == old[name] and name in new for name in shared)
        # A determiner's features vary with its form: `les` has no gender, and `la` has.
        if not noun or not did_agree or word.upos == "DET" or self._is_coordinated(noun):
            return lean(word)
        return word._replace(xpos=UNKNOWN, feats=join_feats(own | {n: new[n] for n in shared}))

    def _is_coordinated(self, noun: Word) -> bool:
        return noun.deprel == "conj" or bool(self.dependents(noun, "conj"))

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
