"""A part-of-speech tagger in two passes, each of which labels all words at once.

The first pass sees a word alone, and gives its `usual` tag. The second sees its neighbours and
their usual tags. Neither sees letter case, which generators often leave out.
"""

from collections.abc import Sequence

import numpy as np

from treesay.core import State
from treesay.core.tree import UNKNOWN
from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import Batch, Classifier, Column, Events, learn_classifier
from treesay.parse.batch import make_batch

_WORDS_AT_ONCE = 200_000  # This bounds the memory of a large text's keys.

_ALONE = [
    f"this.{atom}"
    for atom in ("word", "shape", "first1", "first3", "last1", "last2", "last3", "last4")
]
_IN_CONTEXT = [
    *_ALONE,
    *[f"this{offset}.{atom}" for offset in ("-2", "-1", "+1", "+2") for atom in ("word", "usual")],
    "this-1.last2",
    "this+1.last2",
    "this-2.usual this-1.usual",
    "this-1.usual this+1.usual",
    "this+1.usual this+2.usual",
    "this-1.usual this.word",
    "this+1.usual this.word",
    "this-1.usual this.last2",
    "this-1.word this.word",
    "this+1.word this.word",
]
_LISTED = ["this.readings", "this.readings this.last2", "this.class", "this.fine"]
_LISTED_IN_CONTEXT = [
    *_LISTED,
    *[f"this{offset}.{atom}" for offset in ("-1", "+1") for atom in ("readings", "fine")],
    "this-1.usual this.readings",
    "this+1.usual this.readings",
    "this-1.word this.readings",
    "this-2.usual this-1.usual this.readings",
    "this-1.usual this.readings this+1.usual",
]


class Tagger:
    def __init__(self, state: State) -> None:
        self._alone, self._in_context = Classifier(state["alone"]), Classifier(state["in_context"])
        self._has_xpos = any("/" in label for label in self._alone.labels)

    def in_own_tagset(self, tags: list[str]) -> list[str]:
        return tags if self._has_xpos else [tag.partition("/")[0] for tag in tags]

    def tag(self, batch: Batch) -> None:
        """Add the atoms `usual`, `tag` and `upos`. A `tag` is the UPOS with any XPOS."""
        batch.columns["usual"] = _label(batch, self._alone)
        set_tags(batch, _label(batch, self._in_context))


def set_tags(batch: Batch, tags: Column) -> None:
    batch.columns |= {"tag": tags, "upos": tags.mapped(lambda tag: tag.partition("/")[0])}


def full_tags(sentence: Tagged) -> list[str]:
    upos = sentence.upos or [UNKNOWN] * len(sentence.words)
    pairs = zip(upos, sentence.xpos or upos, strict=True)
    return [upos if xpos in (UNKNOWN, upos) else f"{upos}/{xpos}" for upos, xpos in pairs]


def learn_tagger(sentences: Sequence[Tagged], seed: int, listed: Batch | None = None) -> State:
    """Train a tagger. `listed` is the sentences with their classes and a lexicon's `readings`."""
    batch = listed or make_batch([sentence.words for sentence in sentences])
    templates = _ALONE + _LISTED * bool(listed), _IN_CONTEXT + _LISTED_IN_CONTEXT * bool(listed)
    answers = [tag for sentence in sentences for tag in full_tags(sentence)]
    if len(set(answers)) > 200:  # An XPOS that spells out morphemes is too fine to be a tag.
        answers = [tag.partition("/")[0] for tag in answers]
    alone = learn_classifier(batch.windows(), templates[0], answers, seed)
    batch.columns["usual"] = _label(batch, Classifier(alone))
    in_context = learn_classifier(batch.windows(), templates[1], answers, seed)
    return {"alone": alone, "in_context": in_context}


def _label(batch: Batch, classifier: Classifier) -> Column:
    slices = np.array_split(batch.words, 1 + len(batch.words) // _WORDS_AT_ONCE)
    chosen = [classifier.choose(Events(batch, batch.sentence_of[s], {"this": s})) for s in slices]
    return batch.labelled(np.concatenate(chosen), classifier.labels)
