"""Many sentences as columns of values, so that a feature template is a few array operations.

An *event* is something that happens in a sentence: a word follows others, or takes a dependent.
It names words by their *roles*. A template such as `head.word dep.tag` takes one *atom* of each.
A `Classifier` labels events: words with their tags, or arcs with their relations.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from treesay.core import State
from treesay.learn._kernels import Softmax, hash_texts, keys_of
from treesay.learn.weights import expand, quantise

Array = NDArray[Any]

NOBODY, START, END = range(3)
SENTINELS = ("", "<s>", "</s>")
"""Every column's first values: for a role that no word fills, and for a sentence's two ends."""

_MAX_TEMPLATES = 256
_MAX_TEMPLATE_LENGTH = 256


def checked_templates(templates: list[str]) -> list[str]:
    """A stored model's templates, if few enough: each part costs an array as long as the batch."""
    if len(templates) > _MAX_TEMPLATES or any(len(t) > _MAX_TEMPLATE_LENGTH for t in templates):
        raise ValueError("it has too many templates, or too long a one")
    return templates


class Column:
    """One atom's value in each row, as a number into `values`."""

    def __init__(self, codes: Array, values: Sequence[str]) -> None:
        self.codes, self.values = codes, values

    @classmethod
    def of(cls, cells: Iterable[str]) -> Self:
        numbers = {sentinel: code for code, sentinel in enumerate(SENTINELS)}
        codes = [numbers.setdefault(cell, len(numbers)) for cell in cells]
        return cls(np.array(codes, np.int32), list(numbers))

    def mapped(self, function: Callable[[str], str]) -> "Column":
        """A function of this atom, computed once for each different value."""
        return Column(self.codes, [*SENTINELS, *map(function, self.values[len(SENTINELS) :])])

    def unless(self, condition: Array, other: "Column") -> "Column":
        """This column, but with `other`'s values in the rows where the condition holds."""
        codes = np.where(condition, other.codes + len(self.values), self.codes)
        return Column(codes, [*self.values, *other.values])

    def numbers(self, numbering: Mapping[str, int], absent: int) -> Array:
        return np.array([numbering.get(v, absent) for v in self.values], np.int32)[self.codes]

    @cached_property
    def hashes(self) -> Array:
        hashes: Array = hash_texts(list(self.values))[self.codes]
        return hashes

    @cached_property
    def cells(self) -> list[str]:
        return [self.values[code] for code in self.codes.tolist()]


def binned(numbers: Array) -> Column:
    """A column of sizes or distances: 0 to 4 as they are, then in widening bands."""
    names = ["0", "1", "2", "3", "4", "5-6", "7-10", "11-20", "21+"]
    return Column(np.searchsorted([0, 1, 2, 3, 4, 6, 10, 20], numbers), names)


class Batch:
    """Many sentences as rows: 0 for nobody, then each one's start row, words and end row."""

    def __init__(self, lengths: Sequence[int]) -> None:
        self.size = len(lengths)
        spans = np.array(lengths, np.int64) + 2
        self.ends = np.cumsum(spans)
        self.starts = self.ends - spans + 1
        self.sentence_of = np.concatenate([[0], np.repeat(np.arange(self.size), spans)])
        """Each row's sentence."""
        self.blank = np.full(len(self.sentence_of), len(SENTINELS), np.int32)
        self.blank[0], self.blank[self.starts], self.blank[self.ends] = NOBODY, START, END
        self.words = np.flatnonzero(self.blank == len(SENTINELS))
        """The rows that hold words."""
        self.columns: dict[str, Column] = {}

    def column(self, sentences: Iterable[Iterable[str]]) -> Column:
        """A column from a value for each word of each sentence."""
        cells = Column.of(cell for sentence in sentences for cell in sentence)
        return self.labelled(cells.codes - len(SENTINELS), cells.values[len(SENTINELS) :])

    def labelled(self, numbers: Array, labels: Sequence[str]) -> Column:
        """A column from each word's number into `labels`."""
        codes = self.blank.copy()
        codes[self.words] += numbers
        return Column(codes, [*SENTINELS, *labels])

    def spans(self) -> list[tuple[int, int]]:
        """Each sentence's first word's row, and its end row."""
        return list(zip((self.starts + 1).tolist(), self.ends.tolist(), strict=True))

    def sentences(self, column: Column) -> list[list[str]]:
        cells = column.cells
        return [cells[first:end] for first, end in self.spans()]

    def shifted(self, rows: Array, offset: int) -> Array:
        """The rows this far along, stopping at their sentence's ends."""
        sentence_of = self.sentence_of[rows]
        moved = np.clip(rows + offset, self.starts[sentence_of], self.ends[sentence_of])
        return np.where(rows == NOBODY, NOBODY, moved)

    def windows(self, with_ends: bool = False) -> "Events":
        """An event for each word, `this`. Templates reach its neighbours as `this-1`, `this+2`."""
        rows = np.flatnonzero(self.blank >= END) if with_ends else self.words
        return Events(self, self.sentence_of[rows], {"this": rows})


class Events:
    """Events in a batch. `roles` gives each one's rows, and `own` the events' own atoms."""

    def __init__(
        self,
        batch: Batch,
        sentence_of: Array,
        roles: Mapping[str, Array],
        own: Mapping[str, Column] | None = None,
    ) -> None:
        self.batch, self.sentence_of = batch, sentence_of
        self._roles, self._own = dict(roles), own or {}
        self._hashes: dict[str, Array] = {}

    def keys(self, template: str, name: str | None = None) -> Array:
        """A key for each event. Templates that share a `name` share keys, if their values agree."""
        parts = [self._hashed(part) for part in template.split()]
        return keys_of(name or template, parts or [np.zeros(len(self.sentence_of), np.uint64)])

    def key_rows(self, templates: Sequence[str]) -> Array:
        return np.stack([self.keys(template) for template in templates], axis=1)

    def describe(self, template: str, event: int) -> str:
        values = []
        for part in template.split():
            column, rows = self._find(part)
            values.append(column.values[column.codes[event if rows is None else rows[event]]])
        return " ".join(value or "-" for value in values)

    def total(self, values: Array) -> Array:
        """Each sentence's sum, added in an order that the other sentences do not affect."""
        return np.bincount(self.sentence_of, values, self.batch.size)

    def _hashed(self, part: str) -> Array:
        if part not in self._hashes:
            column, rows = self._find(part)
            self._hashes[part] = column.hashes if rows is None else column.hashes[rows]
        return self._hashes[part]

    def _find(self, part: str) -> tuple[Column, Array | None]:
        if part in self._own:
            return self._own[part], None
        role, atom = part.split(".")
        if role not in self._roles:
            self._roles[role] = self.batch.shifted(self._roles[role[:-2]], int(role[-2:]))
        return self.batch.columns[atom], self._roles[role]


_EPOCHS = 5
_MIN_STEPS = 5000
_RATE = 0.3
_DROPOUT = 0.2
_MAX_WEIGHTS = 600_000


class Classifier:
    """A trained multinomial logistic regression over hashed features of events."""

    def __init__(self, state: State) -> None:
        self.labels: list[str] = state["labels"]
        self._templates = checked_templates(state["templates"])
        self._model = Softmax(expand(state["weights"]), len(self.labels))

    def choose(self, events: Events) -> Array:
        """Each event's number into `labels`."""
        return self._model.best(events.key_rows(self._templates))


def learn_classifier(
    events: Events, templates: Sequence[str], answers: Sequence[str], seed: int
) -> State:
    """The state of a `Classifier`, trained by AdaGrad to give each event its answer."""
    labels = sorted(set(answers))
    numbers = {label: number for number, label in enumerate(labels)}
    gold = np.array([numbers[answer] for answer in answers], np.int32)
    rng = np.random.default_rng(seed)
    epochs = max(_EPOCHS, _MIN_STEPS // len(gold))
    order = np.concatenate([rng.permutation(len(gold)) for _ in range(epochs)]).astype(np.int32)
    size = min(len(gold) * len(templates), _MAX_WEIGHTS) + 100 * len(labels) + 1001
    weights = np.zeros(size, np.float32)
    model = Softmax(weights, len(labels))
    model.learn(events.key_rows(templates), gold, order, _RATE, _DROPOUT, seed)
    return {"labels": labels, "templates": list(templates), "weights": quantise(weights)}
