"""Aligning a corpus of (tree, sentence) pairs, and accounting for those that do not align."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from treesay.align.matching import Cooccurrences, match
from treesay.align.tokens import Token, tokenise
from treesay.core.orthography import shared_prefix
from treesay.core.tree import Sentence, Tree, Word
from treesay.core.ud import has_punctuation_features

_MIN_SUPPORT = 0.25  # Below this, a word and a token were matched only by elimination.
_MAX_PLACES = 3
_WEIGHT = 0.1  # Beside the 1 that it costs to match a word to a token quite unlike it.

_OTHER_LENGTH = "the sentence and the tree have different numbers of words"
_OTHER_WORDS = "the sentence has other words than the tree"
_CROSSING = "the arcs would cross"


@dataclass
class Alignment:
    sentences: list[Sentence] = field(default_factory=list)
    discarded: dict[str, list[Tree]] = field(default_factory=dict)
    """The trees that did not align, by the reason."""

    def summary(self) -> str:
        lost = sum(map(len, self.discarded.values()))
        reasons = [
            f"; {len(trees)} as {reason} ({', '.join(t.place() for t in trees[:_MAX_PLACES])}"
            + (", ...)" if trees[_MAX_PLACES:] else ")")
            for reason, trees in self.discarded.items()
        ]
        total = len(self.sentences) + lost
        return f"aligned {len(self.sentences)} of {total} trees, and discarded {lost}" + "".join(
            reasons
        )


class _Pair(NamedTuple):
    tree: Tree
    tokens: Sequence[Token]
    lemmas: Sequence[str]
    texts: Sequence[str]
    """The tokens' texts. They and the lemmas are in lower case."""


class AlignmentModel:
    """Counts of forms and sides in a first alignment, which settle what it had to guess.

    Most words have only one possible place. They show that *their* is the possessive of *they*, and
    which side of its head a comma takes.
    """

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._counts: Counter[tuple[object, ...]] = Counter()
        for sentence in sentences:
            position = {word.id: at for at, (word, _) in enumerate(sentence.inflected())}
            for at, (word, form) in enumerate(sentence.inflected()):
                is_left = at < position.get(word.head or 0, at)
                events = [*_form_events(word, form.lower()), *_side_events(word, is_left)]
                self._counts.update(events)
                self._counts.update(event[:-1] for event in events)

    def form_cost(self, word: Word, text: str) -> float:
        return self._cost(_form_events(word, text))

    def left_cost(self, word: Word) -> float:
        """How much more the word costs before its head than after it."""
        return self._cost(_side_events(word, True)) - self._cost(_side_events(word, False))

    def _cost(self, events: list[tuple[object, ...]]) -> float:
        probs = [self._counts[event] / (self._counts[event[:-1]] + 1) for event in events]
        return _WEIGHT * (1 - sum(probs) / len(probs))


def align(pairs: Iterable[tuple[Tree, str]]) -> Alignment:
    """Find each word's place and form in its reference. The trees must have all their heads."""
    cuts = []
    for tree, reference in pairs:
        lemmas = [word.lemma.lower() for word in tree.words]
        tokens = tokenise(reference, lemmas, drops_punctuation=has_punctuation_features(tree))
        cuts.append(_Pair(tree, tokens, lemmas, [token.text.lower() for token in tokens]))
    cooccurrences = Cooccurrences(
        (p.lemmas, p.texts) for p in cuts if len(p.lemmas) == len(p.texts)
    )
    first = _align(cuts, cooccurrences, AlignmentModel([]))
    return _align(cuts, cooccurrences, AlignmentModel(first.sentences))


def _align(
    pairs: Iterable[_Pair], cooccurrences: Cooccurrences, model: AlignmentModel
) -> Alignment:
    alignment = Alignment()
    for pair in pairs:
        order = _order(pair, cooccurrences, model)
        if isinstance(order, str):
            alignment.discarded.setdefault(order, []).append(pair.tree)
        else:
            alignment.sentences.append(_sentence(pair.tree, order, pair.tokens))
    return alignment


def _order(pair: _Pair, cooccurrences: Cooccurrences, model: AlignmentModel) -> Sequence[int] | str:
    """The words' order, or the reason that there is none."""
    tree, _, lemmas, texts = pair
    if len(lemmas) != len(texts):
        return _OTHER_LENGTH
    allowed = cooccurrences.supports(lemmas, texts)
    supports = [
        {at: allowed[lemma, text] for at, text in enumerate(texts) if (lemma, text) in allowed}
        for lemma in lemmas
    ]
    costs = [
        {at: 1 - support + model.form_cost(word, texts[at]) for at, support in own.items()}
        for word, own in zip(tree.words, supports, strict=True)
    ]
    parents = [parent for parent in tree.parents if parent is not None]
    order = match(parents, costs, list(map(model.left_cost, tree.words)))
    if order is None:
        found = [max(own.values(), default=0) for own in supports]
    else:
        found = [supports[word][at] for at, word in enumerate(order)]
    if sum(support < _MIN_SUPPORT for support in found) > 1 + len(lemmas) // 3:
        return _OTHER_WORDS
    return _CROSSING if order is None else order


def _sentence(tree: Tree, order: Sequence[int], tokens: Sequence[Token]) -> Sentence:
    return Sentence(tree, order, [t.text for t in tokens], [t.space_after for t in tokens])


def _form_events(word: Word, text: str) -> list[tuple[object, ...]]:
    """The events of a word's having this form, each a context and then an outcome."""
    tag = word.upos, word.xpos, word.feats
    ending = text[shared_prefix(word.lemma.lower(), text) :][-2:]
    return [("form", word.lemma, tag, text), ("ending", tag, ending)]


def _side_events(word: Word, is_left: bool) -> list[tuple[object, ...]]:
    return [("side", word.deprel, word.xpos, is_left), ("lemma", word.deprel, word.lemma, is_left)]
