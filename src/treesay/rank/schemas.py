"""Features of phrase structure: production rules, and Charniak and Johnson's (2005) 13 schemas.

A feature is a line of text that starts with its schema's name.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from treesay.core.orthography import is_punctuation
from treesay.parse.constituency.phrases import Phrase

_BANDS = ("0", "1", "2", "3-4", "3-4", "5-7", "5-7", "5-7", "8+")
_MAX_DEPTH = 4


class Parsed:
    """A tree, with what the schemas need to walk it."""

    def __init__(self, tree: Phrase, words: Sequence[str]) -> None:
        self.tree, self.words = tree, words
        self.phrases: list[tuple[Phrase, str]] = []
        """Each node above the tags, with its parent's label."""
        self.paths: list[tuple[Phrase, ...]] = [()] * len(words)
        """For each word, its tag's node and then its ancestors."""
        waiting: list[tuple[Phrase, ...]] = [(tree,)]
        for path in waiting:
            if children := path[0].children:
                self.phrases.append((path[0], path[1].label if len(path) > 1 else "-"))
                waiting += [(child, *path) for child in children]
            else:
                self.paths[path[0].first] = path
        # Two boundary symbols follow the tags, and serve as indices -1 and -2 too.
        self.tags = [*[path[0].label for path in self.paths], "|", "|"]
        self.is_punct = [*map(is_punctuation, words), False]


def _band(size: int) -> str:
    return _BANDS[min(size, 8)]


def _labels(phrases: Sequence[Phrase]) -> str:
    return " ".join([phrase.label for phrase in phrases])


def _unlexicalised(parsed: Parsed) -> Iterator[str]:
    for phrase, _ in parsed.phrases:
        yield f"rule: {phrase.label} -> {_labels(phrase.children)}"


def _lexicalised(parsed: Parsed) -> Iterator[str]:
    """Production rules in which a preterminal is replaced by its word."""
    for phrase, _ in parsed.phrases:
        slots = [c.label if c.children else parsed.words[c.first] for c in phrase.children]
        yield f"lexical rule: {phrase.label} -> {' '.join(slots)}"


def _conjuncts(parsed: Parsed) -> Iterator[tuple[Phrase, Phrase, bool]]:
    """Neighbouring conjuncts, and whether they are the last two."""
    for phrase, _ in parsed.phrases:
        if phrase.is_coordination:
            parts = [c for c in phrase.children if c.children or c.head == phrase.head]
            for first, second in pairwise(parts):
                yield first, second, second is parts[-1]


def _shape(phrase: Phrase, depth: int) -> object:
    return phrase.label, [_shape(child, depth - 1) for child in phrase.children if depth]


def _co_par(parsed: Parsed) -> Iterator[str]:
    for first, second, _ in _conjuncts(parsed):
        for depth in range(_MAX_DEPTH):
            yield f"CoPar: depth {depth} alike={_shape(first, depth) == _shape(second, depth)}"


def _co_len_par(parsed: Parsed) -> Iterator[str]:
    for first, second, is_last in _conjuncts(parsed):
        gap = (second.end - second.first) - (first.end - first.first)
        yield f"CoLenPar: {'-' if gap < 0 else '+'}{_band(abs(gap))} last={is_last}"


def _right_branch(parsed: Parsed) -> Iterator[str]:
    last = max((at for at in range(len(parsed.words)) if not parsed.is_punct[at]), default=0)
    on = len(parsed.paths[last]) - 1
    yield from ["RightBranch: on"] * on + ["RightBranch: off"] * (len(parsed.phrases) - on)


def _heavy(parsed: Parsed) -> Iterator[str]:
    for phrase, _ in parsed.phrases:
        ending = f"final={phrase.end == len(parsed.words)} mark={parsed.is_punct[phrase.end]}"
        yield f"Heavy: {phrase.label} {_band(phrase.end - phrase.first)} {ending}"


def _neighbours(parsed: Parsed) -> Iterator[str]:
    tags = parsed.tags
    for phrase, _ in parsed.phrases:
        around = f"{tags[phrase.first - 1]} [{phrase.label} {_band(phrase.end - phrase.first)}]"
        yield f"Neighbours: {around} {tags[phrase.end]}"
        yield f"Neighbours: {tags[phrase.first - 2]} {around} {tags[phrase.end]}"


def _rule(parsed: Parsed) -> Iterator[str]:
    for phrase, parent in parsed.phrases:
        children = _labels(phrase.children)
        yield f"Rule: {phrase.label} in {parent} -> {children}"
        yield f"Rule: {phrase.label}({parsed.words[phrase.head]}) -> {children}"


def _n_gram(parsed: Parsed) -> Iterator[str]:
    words = parsed.words
    for phrase, _ in parsed.phrases:
        labels = [c.label + "*" * (c.head == phrase.head) for c in phrase.children]
        marked = [words[child.functional_head] for child in phrase.children]
        for first, second in pairwise(["(", *labels, ")"]):
            yield f"NGram: {phrase.label}: {first} {second}"
        for at in range(1, len(labels)):
            yield f"NGram: {phrase.label}: {labels[at - 1]} {labels[at]}({marked[at]})"
            yield f"NGram: {phrase.label}: {labels[at - 1]}({marked[at - 1]}) {labels[at]}"


def _heads(parsed: Parsed) -> Iterator[str]:
    words, tags = parsed.words, parsed.tags
    for phrase, _ in parsed.phrases:
        head = phrase.head
        for child in phrase.children:
            if (dep := child.head) != head:
                arrow = ">" if dep > head else "<"
                yield f"Heads: {phrase.label}: {tags[head]} {arrow} {tags[dep]}"
                yield f"Heads: {phrase.label}: '{words[head]}' {arrow} '{words[dep]}'"


def _lex_fun_heads(parsed: Parsed) -> Iterator[str]:
    for phrase, _ in parsed.phrases:
        yield f"LexFunHeads: {parsed.tags[phrase.head]} {parsed.tags[phrase.functional_head]}"


def _w_proj(parsed: Parsed) -> Iterator[str]:
    for at, path in enumerate(parsed.paths):
        maximal = [low for low, high in pairwise(path) if low.head != high.head]
        yield f"WProj: {parsed.words[at]} {path[0].label} in {_labels(maximal[:2])}"


def _word(parsed: Parsed) -> Iterator[str]:
    for word, path in zip(parsed.words, parsed.paths, strict=True):
        yield f"Word: {word} in {_labels(path[:2])}"
        yield f"Word: {word} in {_labels(path[:3])}"


def _head_tree(parsed: Parsed) -> Iterator[str]:
    for at, path in enumerate(parsed.paths):
        text = path[0].label
        for low, high in pairwise(path):
            if high.head != at:
                break
            slots = [text if child is low else child.label for child in high.children]
            text = f"({high.label} {' '.join(slots)})"
        if text != path[0].label:
            yield f"HeadTree: {text}"


def _n_gram_tree(parsed: Parsed) -> Iterator[str]:
    for at, (left, right) in enumerate(pairwise(parsed.paths)):
        shared = 1
        while left[-shared - 1] is right[-shared - 1]:
            shared += 1
        up, down = _labels(left[:-shared]), _labels(right[-shared - 1 :: -1])
        joint = f"{up} < {left[-shared].label} > {down}"
        yield f"NGramTree: {joint}"
        yield f"NGramTree: '{parsed.words[at]}' {joint} '{parsed.words[at + 1]}'"


Schema = Callable[[Parsed], Iterator[str]]

SCHEMAS: dict[str, Sequence[Schema]] = {
    "prod-rule-unlex": [_unlexicalised],
    "prod-rule-lex": [_lexicalised],
    "schemas": [
        _co_par,
        _co_len_par,
        _right_branch,
        _heavy,
        _neighbours,
        _rule,
        _n_gram,
        _heads,
        _lex_fun_heads,
        _w_proj,
        _word,
        _head_tree,
        _n_gram_tree,
    ],
}
