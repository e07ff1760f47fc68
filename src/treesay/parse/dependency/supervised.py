"""treesay's own supervised dependency parser. It needs no extra, and trains in seconds."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import (
    Array,
    Batch,
    Classifier,
    Column,
    Events,
    checked_templates,
    learn_classifier,
)
from treesay.learn.weights import expand, quantise
from treesay.parse._charts import MAX_EISNER_WORDS, MAX_TAGS, Eisner
from treesay.parse.annotator import Annotator
from treesay.parse.arcs import Forest, chunk_bounds
from treesay.parse.batch import PerThread

_EPOCHS = 5
_MAX_NEGATIVE_WORDS = 40
_MAX_WEIGHTS = 1_500_000

# After McDonald et al. (2005).
_ARCS = [
    "head.word",
    "head.tag",
    "dep.word",
    "dep.tag",
    "head.upos dep.upos",
    "head.tag dep.tag",
    "head.word dep.upos",
    "head.word dep.tag",
    "head.upos dep.word",
    "head.tag dep.word",
    "head.word dep.word",
    "head.usual dep.usual",
    "head.class dep.class",
    "head.last2 head.upos dep.upos",
    "head.upos dep.last2 dep.upos",
    "head.upos head+1.upos dep-1.upos dep.upos",
    "head-1.upos head.upos dep-1.upos dep.upos",
    "head.upos head+1.upos dep.upos dep+1.upos",
    "head-1.upos head.upos dep.upos dep+1.upos",
    "head.upos dep-1.common dep.upos",
    "head.upos dep.upos dep+1.common",
    "head-1.common head.upos dep.upos",
    "head.upos head+1.common dep.upos",
    "head.upos dep-2.upos dep-1.upos dep.upos",
    "head.upos dep.upos dep+1.upos dep+2.upos",
]
_RELATIONS = [
    "side dep.word",
    "side dep.tag",
    "side head.tag dep.tag",
    "side length head.upos dep.upos",
    "side head.word dep.upos",
    "side head.upos dep.word",
    "side head.upos dep.upos marker.common",
    "side head.upos dep.upos marker.upos tail.upos",
    "side head.upos dep.upos sib.upos",
    "side head.upos dep.upos first.common",
    "side grand.upos head.upos dep.upos",
    "side dep.tag dep+1.tag",
    "side dep.tag dep-1.common",
    "side dep.upos head-1.common head.tag",
]


class Parses(NamedTuple):
    forest: Forest
    relations: Column
    scores: Array | None = None
    """Each sentence's score, if the parser gives one."""


class DependencyParser(Protocol):
    def parse(self, batch: Batch) -> Parses:
        """Parse a batch that has been tagged."""


class BuiltinParser:
    def __init__(self, state: State) -> None:
        self._templates, self._tags = checked_templates(state["templates"]), state["tags"]
        weights = expand(state["weights"])
        self._search = PerThread(lambda: Eisner(weights))
        self._labeller = Classifier(state["relations"])

    def parse(self, batch: Batch) -> Parses:
        halves, tags, spans = _encode(batch, self._templates, self._tags)
        heads, scores = self._search.own.parse(halves, tags, spans)
        forest = Forest(batch, heads)
        relations = batch.labelled(self._labeller.choose(forest.arcs), self._labeller.labels)
        return Parses(
            forest, relations, np.bincount(batch.sentence_of[spans[:, 0]], scores, batch.size)
        )


def learn_builtin(annotator: Annotator, sentences: Sequence[Tagged], seed: int) -> State:
    """Train the arc-factored parser and its relation labeller.

    Each sentence's tree must also outscore every tree of the sentence with a phrase misplaced. So
    the best tree's score says how well-formed a string is (after Cherry and Quirk 2008).
    """
    sentences = [s for s in sentences if len(s.words) <= MAX_EISNER_WORDS]
    if not sentences:
        fault = f"every tree has over {MAX_EISNER_WORDS} words"
        raise InputError("the treebank", fault, "split them into sentences")
    batch = annotator.annotate([sentence.words for sentence in sentences])
    forest = Forest.of(batch, [sentence.heads or () for sentence in sentences])
    counts = Counter(batch.columns["upos"].cells)
    known = [tag for tag, _ in counts.most_common(MAX_TAGS - 1)]
    halves, tags, spans = _encode(batch, _ARCS, known)
    weights = np.zeros(min(30 * len(tags) + 10_000, _MAX_WEIGHTS), np.float32)
    learner, rng = Eisner(weights), random.Random(seed)
    for epoch in range(_EPOCHS):
        wrong = {at: words for at, s in enumerate(sentences) if (words := _misplace(s, rng))}
        more_halves, more_tags, more_spans = _encode(
            annotator.annotate(list(wrong.values())), _ARCS, known
        )
        negatives = spans.copy()
        negatives[list(wrong)] = more_spans + np.array([len(tags), len(tags), 0])
        steps = np.stack([spans, negatives], axis=1)[rng.sample(range(len(spans)), len(spans))]
        learner.learn(
            np.concatenate([halves, more_halves]),
            np.concatenate([tags, more_tags]),
            steps.reshape(-1, 3),
            np.pad(forest.heads, (0, len(more_tags))).astype(np.longlong),
            epoch / _EPOCHS,
            (epoch + 1) / _EPOCHS,
        )
    learner.average()
    deprels = [deprel for sentence in sentences for deprel in sentence.deprels or ()]
    return {
        "kind": "builtin",
        "templates": _ARCS,
        "tags": known,
        "weights": quantise(weights),
        "relations": learn_classifier(forest.arcs, _RELATIONS, deprels, seed),
    }


def _misplace(sentence: Tagged, rng: random.Random) -> list[str] | None:
    """The words, with one word's phrase moved to another place among its head's dependents."""
    heads, words = [0, *(sentence.heads or ())], ["", *sentence.words]
    moved = rng.randrange(1, len(words))
    head = heads[moved]
    if not head or len(words) > _MAX_NEGATIVE_WORDS:
        return None

    def branch(word: int) -> int:
        """The head itself, its dependent that the word is under, or 0."""
        while word and head not in (word, heads[word]):
            word = heads[word]
        return word

    branches = [branch(word) for word in range(len(words))]
    rest = [word for word in range(1, len(words)) if branches[word] != moved]
    phrase = [word for word in range(1, len(words)) if branches[word] == moved]
    around = [0, *[branches[word] for word in rest], 0]
    boundaries = [at for at in range(len(rest) + 1) if around[at] != around[at + 1]]
    orders = ([words[word] for word in rest[:at] + phrase + rest[at:]] for at in boundaries)
    others = [order for order in orders if order != words[1:]]
    return rng.choice(others) if others else None


def _encode(
    batch: Batch, templates: Sequence[str], tags: Sequence[str]
) -> tuple[Array, Array, Array]:
    rows = np.arange(len(batch.sentence_of))
    events = Events(batch, batch.sentence_of, {"head": rows, "dep": rows})
    halves = np.zeros((len(rows), 2, len(templates)), np.uint64)
    for number, template in enumerate(templates):
        for half, role in enumerate(("head", "dep")):
            parts = " ".join(part for part in template.split() if part.startswith(role))
            halves[:, half, number] = events.keys(parts, template)
    halves[:, 1] <<= np.uint64(1)  # The kernel adds the arc's side.
    bounds = chunk_bounds(batch.ends - batch.starts - 1, MAX_EISNER_WORDS)
    firsts = batch.words[bounds[:-1]]
    spans = np.column_stack([batch.starts[batch.sentence_of[firsts]], firsts, np.diff(bounds)])
    numbers = batch.columns["upos"].numbers({tag: n for n, tag in enumerate(tags)}, len(tags))
    return halves, numbers, spans.astype(np.longlong)
