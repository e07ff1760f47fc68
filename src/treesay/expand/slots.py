"""Slots and labels: what the expander decides for each word, and what each decision may be.

A *slot* is one decision, such as a word's article. Its *label* is the words that it adds under
that word, and the word's own values of the features that the slot is about. Label 0 adds nothing
and leaves those features as they were given.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntFlag, auto
from functools import lru_cache
from typing import Any, NamedTuple

from treesay.core import State
from treesay.core.levels import lean
from treesay.core.tree import UNKNOWN, Dependents, Word
from treesay.core.ud import CLOSED_CLASSES, base_relation, join_feats, parse_feats
from treesay.expand._kernels import Context, WordType
from treesay.expand.content import CLAUSE_TYPES, COMMAS

MAX_LABELS = 256
PUNCTUATION = COMMAS.union(CLAUSE_TYPES)

_SLIPS = ("Typo", "Abbr", "Style", "Foreign")


class Flag(IntFlag):
    """The kinds of dependent that limit a word's labels."""

    COMMA = 1
    STOP = auto()
    OTHER_PUNCTUATION = auto()
    SUBJECT = auto()
    OUTER_SUBJECT = auto()
    DETERMINER = auto()
    NEGATOR = auto()
    MARKER = auto()
    MODAL = auto()
    AUXILIARY = auto()
    PERFECT = auto()
    PASSIVE = auto()
    FUTURE = auto()
    PAST = auto()
    QUESTION_MARK = auto()
    EXCLAMATION_MARK = auto()


class Added(NamedTuple):
    """A word that a label adds."""

    lemma: str
    upos: str
    feats: str
    deprel: str
    head: int = -1
    """The index of an earlier word of the label, or -1 for the word that is labelled."""


class Label(NamedTuple):
    added: tuple[Added, ...] = ()
    feats: str | None = None
    meaning: str = UNKNOWN
    """The features that ask for this label in a content tree."""
    deprel: str | None = None


NOTHING = Label()


class Slot(NamedTuple):
    name: str
    features: tuple[str, ...] = ()
    reluctance: float = 0.0
    """What is taken off the log odds of label 0. A missing word costs more than a spare one."""


class Notes(NamedTuple):
    """What a context keeps of its word."""

    kind: WordType
    asked: Mapping[str, str]
    """Its features, with those that its given function words imply."""
    unsaid: str = UNKNOWN
    """Those that no label says."""
    said: tuple[str, ...] = ()
    """The names of those that are not the word's own, whatever its labels are."""


class Scheme:
    """One kind of input: its slots, how to read labels off a gold tree, and which are allowed.

    `labels` has each slot's inventory, and `tags` the classes and relations seen with each label.
    """

    slots: Sequence[Slot]

    def __init__(self, state: State) -> None:
        self.special: frozenset[str] = PUNCTUATION
        """The lemmas that a word's type depends on."""
        self.labels = [[_label(*row[:-1]) for row in rows] for rows in state["labels"]]
        self.tags = [[frozenset(row[-1]) for row in rows] for rows in state["labels"]]
        self.seen_with = lru_cache(1 << 12)(self._seen_with)

    def gold_labels(self, word: Word, gold: Dependents, kept: Collection[int]) -> list[Label]:
        """The labels that turn a word of the input into the gold word with its id."""
        raise NotImplementedError

    def context(self, kind: WordType, flags: int) -> Context:
        """The labels allowed for a word whose dependents have these flags."""
        raise NotImplementedError

    def flags(self, word: Word) -> Flag:
        """What a word is to its head."""
        return punctuation_flags(word.lemma, word.deprel)

    def word_type(self, key: tuple[str, str, str, str]) -> WordType:
        lemma, upos, feats, deprel = key
        return word_type(key, self.flags(Word(0, lemma, upos, UNKNOWN, feats, 0, deprel)))

    def _seen_with(self, slot: int, upos: str, deprel: str) -> list[int]:
        """Label 0, and those that training saw with this class and with this relation."""
        wanted = {upos, base_relation(deprel)}
        return [n for n, tags in enumerate(self.tags[slot]) if n == 0 or wanted <= tags]


def punctuation_flags(lemma: str, deprel: str) -> Flag:
    if base_relation(deprel) != "punct":
        return Flag(0)
    if lemma not in CLAUSE_TYPES:
        return Flag.COMMA if lemma in COMMAS else Flag.OTHER_PUNCTUATION
    kinds = {"Int": Flag.QUESTION_MARK, "Exc": Flag.EXCLAMATION_MARK}
    return Flag.STOP | kinds.get(CLAUSE_TYPES[lemma], Flag(0))


def word_type(key: tuple[str, str, str, str], flags: Flag) -> WordType:
    """The atoms of a lemma (empty unless it is special), UPOS, feats and deprel."""
    _, upos, feats, deprel = key
    features, relation = parse_feats(feats), base_relation(deprel)
    atoms = {
        "upos": upos,
        "feats": join_feats(features),
        "deprel": deprel,
        "relation": relation,
        "verb": select(features, ("Tense", "VerbForm")),
    }
    each = [f"{name}={value}" for name, value in sorted(features.items())]
    is_marker = relation in ("case", "mark", "cc") or upos in ("ADP", "SCONJ", "CCONJ")
    return WordType(key, atoms, each, upos in CLOSED_CLASSES or upos == "ADV", is_marker, flags)


def select(features: Mapping[str, str], names: Collection[str]) -> str:
    """The FEATS column of those of the features that have these names."""
    return join_feats({name: value for name, value in features.items() if name in names})


def as_added(words: Sequence[Word], gold: Dependents) -> tuple[Added, ...]:
    """Gold words, and all below them, as a label has them. Their order carries no information."""

    def flattened(word: Word, head: int, at: int) -> Iterator[Added]:
        features = {k: v for k, v in parse_feats(lean(word).feats).items() if k not in _SLIPS}
        yield Added(word.lemma, word.upos, join_feats(features), word.deprel, head)
        size = 1
        for below in gold.of(word):
            for added in flattened(below, at, at + size):
                size += 1
                yield added

    found: list[Added] = []
    for word in sorted(words, key=lambda word: (word.deprel, word.lemma, word.feats)):
        found += flattened(word, -1, len(found))
    return tuple(found)


def _label(added: Sequence[Sequence[Any]], feats: str | None, meaning: str, deprel: str) -> Label:
    return Label(tuple(Added(*word) for word in added), feats, meaning, deprel)
