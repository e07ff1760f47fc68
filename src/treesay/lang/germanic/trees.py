"""The rules for agreement and order, applied to a given tree."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from treesay.compose.nodes import Node
from treesay.core.tree import UNKNOWN, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.germanic.agreement import Agreement
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.ordering import arrange


def prepared(tree: Tree, lexis: Lexis) -> Tree:
    """The tree with the features, forms and hints that grammar settles.

    A head with a hinted dependent keeps just those hints, and a kept order gets none.
    """
    if None in tree.parents:
        return tree
    given = tree.constraints
    nodes, roots = as_nodes(tree.words, given.forms)
    for root in roots:
        for node in root.walk():
            _drop_doubles(node, lexis)
        Agreement(lexis, given.standard).apply(root)
    hints = dict(given.hints)
    if not given.order and len(hints) < len(nodes) - 1:
        for root in roots:
            arrange(root, lexis.tables, given.standard)
        ids = {node: i for i, node in nodes.items()}
        for node in nodes.values():
            if not any(ids[child] in given.hints for child in node.children):
                hints |= {ids[child]: hint for child, hint in node.hints().items()}
    words = [_updated(word, nodes[word.id]) for word in tree.words]
    forms = {i: node.pin for i, node in nodes.items() if node.pin}
    return replace(tree, words=words, constraints=replace(given, hints=hints, forms=forms))


def as_nodes(words: Sequence[Word], pins: Mapping[int, str]) -> tuple[dict[int, Node], list[Node]]:
    """A whole tree's nodes by id, and its roots."""
    nodes = {
        w.id: Node(w.lemma, w.upos, parse_feats(w.feats), pins.get(w.id), w.deprel) for w in words
    }
    roots: list[Node] = []
    for word in words:
        (nodes[word.head].children if word.head else roots).append(nodes[word.id])
    for root in roots:
        _sort(root)
    return nodes, roots


def _sort(top: Node) -> None:
    """Put siblings in an order that their words alone decide, since that of the rows must not."""
    keys: dict[Node, int] = {}
    for node in reversed(list(top.walk())):
        if len(node.children) > 1:
            node.children.sort(key=lambda child: (child.deprel, child.lemma, keys[child]))
        own = f"{node.lemma} {sorted(node.features.items())} {[keys[c] for c in node.children]}"
        keys[node] = zlib.crc32(own.encode())


def _drop_doubles(verb: Node, lexis: Lexis) -> None:
    """Take out of a verb's lemma any *sich* or particle that it also has as a word of its own."""
    if " " in verb.lemma and any(child.deprel == "expl:pv" for child in verb.children):
        verb.lemma = verb.lemma.removeprefix(f"{lexis.tables.reflexive} ")
    particles = [child.lemma for child in verb.children if child.deprel == "compound:prt"]
    if particles and (parts := lexis.split_particle(verb.lemma))[0] in particles:
        verb.lemma = parts[1]


def _updated(word: Word, node: Node) -> Word:
    feats = join_feats(node.features)
    if (feats, node.lemma) == (word.feats, word.lemma):
        return word
    return word._replace(lemma=node.lemma, xpos=UNKNOWN, feats=feats)
