"""Commas, which are placed once a sentence is in order, since they depend on that order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.levels import lean
from treesay.core.tree import (
    UNKNOWN,
    Constraints,
    Sentence,
    Tree,
    Word,
    new_constraints,
    new_word,
    trusted_tree,
)
from treesay.expand import templates
from treesay.expand._kernels import Context, GapLabeller, Nodes, WordType
from treesay.expand.content import is_comma
from treesay.expand.network import Size, fit_network
from treesay.expand.slots import PUNCTUATION, Flag, punctuation_flags, word_type

_SIZE = Size(32, 20_000, 5)
_RELUCTANCE = 0.5
_RISING_KEENNESS = (-4.5, -2.0, 0.0, 2.0, 4.5, 9.5)  # Added to a comma's log odds.
_MOST_KINDS = 3
_CLASHES = int(Flag.COMMA | Flag.STOP)  # No comma goes beside such a word.


class CommaPlacer:
    """Says where an ordered tree has commas, and which words they depend on."""

    def __init__(self, state: State) -> None:
        self._kinds = [(str(lemma), str(upos)) for lemma, upos in state["kinds"]]
        self._gaps = GapLabeller(state["network"], _context(len(self._kinds)))
        self._types = Memo(_word_type, 1 << 14)

    def place(
        self, trees: tuple[Tree, Tree], order: Sequence[int], forms: Sequence[str]
    ) -> tuple[tuple[Tree, Tree], Sequence[int], Sequence[str]]:
        """The same with commas. `trees` are one tree as it was given, and as the model saw it."""
        given, seen = trees
        found = self._gaps.label(Nodes(seen, self._types, PUNCTUATION), list(order), _CLASHES)
        first_id = max(seen.words).id + 1 if found else 0
        commas, order, forms = list[Word](), list(order), list(forms)
        for count, (at, kind, head) in enumerate(found):
            lemma, upos = self._kinds[kind - 1]
            commas.append(
                new_word(
                    first_id + count, lemma, upos, UNKNOWN, UNKNOWN, seen.words[head].id, "punct"
                )
            )
            order.insert(at + count + 1, len(seen.words) + count)
            forms.insert(at + count + 1, lemma)
        full = _with_commas(given, commas)
        return (
            (full, full if seen is given else _with_commas(seen, commas) if commas else seen),
            order,
            forms,
        )

    def redistribute(
        self, tree: Tree, order: Sequence[int], forms: Sequence[str]
    ) -> tuple[Sequence[int], Sequence[str]]:
        """The sentence with its commas in the likeliest gaps, whatever words they depend on.

        It stays as it is if the caller has fixed a comma's place, or if there are too few gaps.
        """
        heads, fixed = set(tree.parents), {*tree.constraints.hints, *tree.constraints.order}
        commas = [i for i in order if is_comma(tree.words[i]) and i not in heads]
        rest = [i for i in order if i not in commas]
        if fixed.isdisjoint(tree.words[i].id for i in commas):
            gaps: dict[int, None] = {}
            nodes = Nodes(tree, self._types, PUNCTUATION)
            for keenness in _RISING_KEENNESS:
                found = self._gaps.label(nodes, rest, _CLASHES, keenness)
                gaps |= dict.fromkeys(at for at, *_ in found if at < len(rest) - 1)
            if len(gaps) >= len(commas):
                for at, comma in sorted(zip(gaps, commas, strict=False), reverse=True):
                    rest.insert(at + 1, comma)
                form_of = dict(zip(order, forms, strict=True))
                return rest, [form_of[i] for i in rest]
        return order, forms


def _with_commas(tree: Tree, commas: Sequence[Word]) -> Tree:
    """The tree with these commas after its other words, and asking for no more."""
    words, old = [*tree.words, *commas], tree.constraints
    added = tree.added.union([comma.id for comma in commas]) if commas else tree.added
    constraints = new_constraints(old.hints, old.forms, old.order, old.standard, False)
    return trusted_tree(words, constraints, tree.id, tree.source, added)


def learn_commas(sentences: Sequence[Sentence], seed: int) -> State:
    """The state of a `CommaPlacer`."""
    seen = Counter(w[1:3] for gold in sentences for w in gold.tree.words if is_comma(w))
    tags = {lemma: upos for (lemma, upos), _ in reversed(seen.most_common())}
    kinds = sorted(tags, key=lambda lemma: -seen[lemma, tags[lemma]])[:_MOST_KINDS]
    types, examples = Memo(_word_type, 1 << 30), []
    for gold in sentences:
        tree = replace(gold.tree, words=list(map(lean, gold.tree.words)), constraints=Constraints())
        heads, order, answers = set(tree.parents), list[int](), {}
        for i in gold.order:
            word = tree.words[i]
            if is_comma(word) and word.lemma in kinds and i not in heads:
                answers[len(order) - 1] = kinds.index(word.lemma) + 1, tree.parents[i]
            else:
                order.append(i)
        examples.append((Nodes(tree, types, PUNCTUATION), order, _CLASHES, answers))
    network = fit_network(
        lambda state: GapLabeller(state, _context(len(kinds))),
        GapLabeller.learn_sentence,
        {"templates": templates.GAPS, "reluctance": [_RELUCTANCE, 0.0]},
        [len(kinds) + 1, 3],
        examples,
        _SIZE,
        seed,
    )
    return {"kinds": [[lemma, tags[lemma]] for lemma in kinds], "network": network}


def _word_type(key: tuple[str, str, str, str]) -> WordType:
    return word_type(key, punctuation_flags(key[0], key[3]))


def _context(kinds: int) -> Context:
    """A gap may have any of so many kinds of comma, or none; and any attachment."""
    return Context([bytes(range(kinds + 1)), bytes(range(3))])
