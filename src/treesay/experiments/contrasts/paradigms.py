"""The other forms that a treebank's word could have had."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from treesay.core.errors import TreeError
from treesay.core.tree import Word
from treesay.experiments.contrasts.original import Original
from treesay.inflect.tags import Tag
from treesay.realiser import Realiser

Features = frozenset[str]

_MIN_SHARE = 0.002  # Of its part of speech. A rarer tag is likely to be a slip.
_SAMPLE = 9


class Paradigms:
    """A realiser's forms, for the tags that a treebank often uses."""

    def __init__(self, realiser: Realiser, originals: Sequence[Original]) -> None:
        self._realiser = realiser
        self.inflect = lru_cache(1 << 16)(self._inflect)
        tags: defaultdict[str, Counter[Tag]] = defaultdict(Counter)
        lemmas: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for original in originals:
            for word in original.words:
                tags[word.upos][tag_of(word)] += 1
                lemmas[word.upos][word.lemma] += 1
        self._rarest = {
            upos: [lemma for lemma, _ in counts.most_common()[-_SAMPLE:]]
            for upos, counts in lemmas.items()
        }
        self._tags = {
            upos: [tag for tag, n in counts.most_common() if n > _MIN_SHARE * counts.total()]
            for upos, counts in tags.items()
        }

    def other_tags(self, word: Word, free: Features | None) -> Iterator[tuple[Tag, Features]]:
        """The tags that differ from the word's only in the `free` features, with their new ones."""
        for tag in self._tags[word.upos]:
            names, changed = _difference(word.feats, tag.feats)
            if names and "Typo" not in names and (free is None or names <= free):
                yield tag, changed

    def other_forms(self, word: Word, free: Features | None) -> list[str]:
        """The different forms of those tags, less the word's own."""
        forms = dict.fromkeys(self.inflect(word.lemma, t) for t, _ in self.other_tags(word, free))
        return [form for form in forms if form != self.inflect(word.lemma, tag_of(word))]

    def lookalikes(self, word: Word) -> list[str]:
        """Its forms in the cells that regular words spell like its own: *ate*, for *eaten*."""
        own, inflect, sample = tag_of(word), self.inflect, self._rarest[word.upos]
        return [
            inflect(word.lemma, tag)
            for tag, _ in self.other_tags(word, None)
            if inflect(word.lemma, tag) != inflect(word.lemma, own)
            if 2 * sum(inflect(lemma, tag) == inflect(lemma, own) for lemma in sample) > len(sample)
        ]

    def by_sound(self, word: Word) -> list[str]:
        """The forms that the next word's sound chooses between, such as *a* and *an*."""
        forms = self._realiser.inflector.candidates(word.lemma, tag_of(word))[1]
        return [form.text for form in forms if form.choice and form.choice.goes_by_sound]

    def _inflect(self, lemma: str, tag: Tag) -> str:
        try:
            return self._realiser.forms(Word(1, lemma, *tag))[0]
        except TreeError:
            return lemma


def tag_of(word: Word) -> Tag:
    return Tag(word.upos, word.xpos, word.feats)


@lru_cache(1 << 14)
def _difference(old: str, new: str) -> tuple[Features, Features]:
    """The names of the features that differ, and the features that only `new` has."""
    before, after = set(old.split("|")), set(new.split("|"))
    return frozenset(f.partition("=")[0] for f in before ^ after), frozenset(after - before)
