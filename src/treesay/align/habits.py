"""What a first alignment shows of the language, to settle what it had to guess.

Most words have only one possible place. They show that *their* is the possessive of *they*, and
which side of its head a comma takes.
"""

from collections import Counter
from collections.abc import Iterable

from treesay.script import shared_prefix
from treesay.tree import Sentence, Word

_WEIGHT = 0.1  # Beside the 1 that it costs to match a word to a token quite unlike it.


class Habits:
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
        """How much more it costs before its head than after it."""
        return self._cost(_side_events(word, True)) - self._cost(_side_events(word, False))

    def _cost(self, events: list[tuple[object, ...]]) -> float:
        chances = [self._counts[event] / (self._counts[event[:-1]] + 1) for event in events]
        return _WEIGHT * (1 - sum(chances) / len(chances))


def _form_events(word: Word, text: str) -> list[tuple[object, ...]]:
    """Each is a context, and then an outcome."""
    tag = word.upos, word.xpos, word.feats
    ending = text[shared_prefix(word.lemma.lower(), text) :][-2:]
    return [("form", word.lemma, tag, text), ("ending", tag, ending)]


def _side_events(word: Word, is_left: bool) -> list[tuple[object, ...]]:
    return [("side", word.deprel, word.xpos, is_left), ("lemma", word.deprel, word.lemma, is_left)]
