"""A constituency parser: a treebank grammar, Markovised as in Klein and Manning (2003).

Each label is annotated with its parent's, and a rule is built from the left, remembering one child.
Tags are chosen in the search, so the best tree's probability is a language model's score too.
Heads are found by what the trees themselves show, since no head rules suit every treebank.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.penn_brackets import TOP, Bracket
from treesay.learn.events import Array
from treesay.parse._charts import MAX_CKY_WORDS, MAX_SYMBOLS, Cky
from treesay.parse.arcs import chunk_bounds
from treesay.parse.batch import PerThread
from treesay.parse.constituency.phrases import Phrase, leaf
from treesay.parse.tokeniser import fold

MAX_TAGS = 6000
"""The limit on tags, counted with their parents' labels. Smoothing takes a table of every two."""

_BEAMS = (5.0, 8.0, 15.0)  # A wider one is tried only if the last found no tree.
_RARE = 2
_FAILURE = -12.0  # The log probability of each word of a sentence that has no parse.
_PARENT, _PART = " ^", "@ "  # No label has a space in it.


class ConstituencyParser:
    def __init__(self, state: State) -> None:
        self._symbols: list[str] = state["symbols"]
        self._labels = [symbol.partition(_PARENT)[0] for symbol in self._symbols]
        rules = [state[name].astype(np.int32) for name in ("binary", "unary")]
        scores = [state[name].astype(np.float32) for name in ("binary_scores", "unary_scores")]
        prior = state["prior"].astype(np.float32)
        if prior.shape != (len(self._symbols),) or not 0 < state["tags"] <= MAX_TAGS:
            raise ValueError("the grammar's symbols do not match, or it has too many tags")
        self._cky = PerThread(lambda: Cky(rules[0], scores[0], rules[1], scores[1], prior))
        self._goal = self._symbols.index(TOP)
        self._seen: dict[str, list[list[int]]] = state["lexicon"]
        self._totals = self._counts("")
        labels = np.unique(self._labels[: state["tags"]], return_inverse=True)[1]
        self._totals = self._totals[: state["tags"]]
        same = labels[:, None] == labels[None, :]
        self._spread = same * self._totals / (same @ self._totals)[:, None]
        self._heads: dict[str, dict[str, float]] = state["heads"]
        self._closed = frozenset(state["closed"])
        self._word_scores = lru_cache(1 << 14)(self._score_word)

    def parse(self, words: Sequence[str]) -> tuple[Phrase, float]:
        """The best tree of some folded words, and its log10 probability."""
        bounds = chunk_bounds(np.array([len(words)]), MAX_CKY_WORDS).tolist()
        children: list[Phrase] = []
        total, cky = 0.0, self._cky.own
        for first, end in pairwise(bounds):
            scores = np.stack([self._word_scores(word) for word in words[first:end]])
            found = next(filter(None, (cky.parse(scores, self._goal, b) for b in _BEAMS)), None)
            if found:
                children += self._build(found[1], first, words)[0].children
            else:
                tags = (scores + np.log(self._totals)).argmax(axis=1).tolist()
                children += [leaf(self._labels[tag], at) for at, tag in enumerate(tags, first)]
            total += found[0] if found else _FAILURE * (end - first)
        return self._phrase(TOP, children, words), total / math.log(10)

    def _counts(self, unit: str) -> Array:
        counts = np.zeros(len(self._symbols))
        for tag, count in self._seen.get(unit, ()):
            counts[tag] = count
        return counts

    def _score_word(self, word: str) -> Array:
        """log p(word | tag), by Bayes's rule from p(tag | word), which backs off to the ending."""
        probs = self._totals / self._totals.sum()
        for unit in [*_endings(word), word]:
            counts = self._counts(unit)[: len(probs)]
            smoothed = 0.7 * counts + 0.3 * counts @ self._spread
            weight = 0.5 if unit == word else 3
            probs = (smoothed + weight * probs) / (counts.sum() + weight)
        scores = np.log(probs * (counts.sum() + 0.5) / self._totals)
        return np.where(probs > 1e-4 * probs.max(), scores, -np.inf).astype(np.float32)

    def _build(self, node: tuple[Any, ...], offset: int, words: Sequence[str]) -> list[Phrase]:
        label = self._labels[node[0]]
        if isinstance(node[1], int):
            return [leaf(label, offset + node[1])]
        children = [phrase for child in node[1:] for phrase in self._build(child, offset, words)]
        return children if label.startswith(_PART) else [self._phrase(label, children, words)]

    def _phrase(self, label: str, children: list[Phrase], words: Sequence[str]) -> Phrase:
        """The phrase, headed by a child of the same label or the most typical open-class one."""
        typical = self._heads.get(label, {})
        content = [child for child in children if child.label not in self._closed] or children
        same = [child for child in content if child.label == label]
        head = same[0] if same else max(content[::-1], key=lambda c: typical.get(c.label, 0))
        functional = (
            child.head
            for child in children
            if child.label in self._closed and words[child.head][0].isalpha()
        )
        return Phrase(
            label,
            children,
            children[0].first,
            children[-1].end,
            head.head,
            next(functional, head.functional_head),
            len(same) > 1 and len(children) > len(same),
        )


def learn_grammar(trees: Sequence[Bracket]) -> State:
    rules: Counter[tuple[str, ...]] = Counter()
    tagged: Counter[tuple[str, str]] = Counter()
    contains: Counter[tuple[str, str]] = Counter()
    for tree in trees:
        for symbol, node in _annotated(tree, TOP):
            if node.children:
                rules.update(_binarised(symbol, node))
                contains.update(dict.fromkeys(((node.label, c.label) for c in node.children), 1))
            else:
                tagged[symbol, fold(node.word)] += 1
    uses: Counter[str] = Counter()
    for key, count in [*rules.items(), *tagged.items()]:
        uses[key[0]] += count
    tags = sorted({tag for tag, _ in tagged})
    symbols = [*tags, *sorted(uses.keys() - set(tags))]
    if len(tags) > MAX_TAGS or len(symbols) > MAX_SYMBOLS:
        fault = (
            f"with their parents' labels they have {len(tags)} tags and {len(symbols)} symbols, "
            f"and the limits are {MAX_TAGS} and {MAX_SYMBOLS}"
        )
        raise InputError("the bracketed trees", fault, "give them coarser labels")
    numbers = {symbol: number for number, symbol in enumerate(symbols)}
    state: State = {"symbols": symbols, "tags": len(tags), "lexicon": _lexicon(tagged, numbers)}
    for name, width in (("binary", 3), ("unary", 2)):
        rows = sorted(
            ([numbers[symbol] for symbol in reversed(rule)], count / uses[rule[0]])
            for rule, count in rules.items()
            if len(rule) == width
        )
        state[name] = np.array([row for row, _ in rows], np.uint32).reshape(-1, width)
        state[f"{name}_scores"] = np.log([prob for _, prob in rows]).astype(np.float16)
    state["prior"] = np.log([uses[symbol] / uses.total() for symbol in symbols]).astype(np.float16)
    return {**state, "heads": _typical_children(contains), "closed": _closed_tags(tagged)}


def _symbol(node: Bracket, parent: str) -> str:
    return f"{node.label}{_PARENT}{parent}" + ("" if node.children else " tag")


def _annotated(node: Bracket, symbol: str) -> Iterator[tuple[str, Bracket]]:
    yield symbol, node
    for child in node.children:
        yield from _annotated(child, _symbol(child, node.label))


def _binarised(symbol: str, node: Bracket) -> Iterator[tuple[str, ...]]:
    children = [_symbol(child, node.label) for child in node.children]
    parent = symbol
    while len(children) > 2:
        rest = f"{_PART}{node.children[len(node.children) - len(children)].label} in {node.label}"
        yield parent, children.pop(0), rest
        parent = rest
    yield parent, *children


def _endings(word: str) -> list[str]:
    """The suffix classes that stand for a rare word, vaguest first, each after a tab."""
    if any(map(str.isdigit, word)):
        return ["\t", "\t0"]
    return ["\t", *[f"\t{word[-size:]}" for size in (1, 2, 3) if size < len(word)]]


def _lexicon(tagged: Counter[tuple[str, str]], numbers: dict[str, int]) -> State:
    """Tag counts for each word, for each ending of the rare words, and in all under ''."""
    words: Counter[str] = Counter()
    for (_, word), count in tagged.items():
        words[word] += count
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (tag, word), count in sorted(tagged.items(), key=lambda item: item[0][::-1]):
        for unit in ["", word, *(_endings(word) if words[word] <= _RARE else ())]:
            counts[unit][numbers[tag]] += count
    return {unit: [list(pair) for pair in seen.items()] for unit, seen in counts.items()}


def _typical_children(contains: Counter[tuple[str, str]]) -> dict[str, dict[str, float]]:
    """How typical each child is of a label: often there, and seldom elsewhere."""
    anywhere: Counter[str] = Counter()
    for (_, child), count in contains.items():
        anywhere[child] += count
    typical: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for (label, child), count in sorted(contains.items()):
        typical[label][child] = round(count * (count / anywhere[child]) ** 2, 2)
    return dict(typical)


def _closed_tags(tagged: Counter[tuple[str, str]]) -> list[str]:
    """The tags that seldom take a new word."""
    words: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (symbol, word), count in tagged.items():
        words[symbol.partition(_PARENT)[0]][word] += count
    once = {tag: list(seen.values()).count(1) / seen.total() for tag, seen in words.items()}
    return sorted(tag for tag, rate in once.items() if rate < 0.02)
