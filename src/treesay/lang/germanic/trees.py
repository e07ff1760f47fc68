"""The rules for agreement and order, applied to a given tree."""

import zlib
from dataclasses import replace

from treesay.compose.nodes import Node
from treesay.core.tree import UNKNOWN, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.germanic import syntax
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
    nodes = {
        w.id: Node(w.lemma, w.upos, parse_feats(w.feats), given.forms.get(w.id), w.deprel)
        for w in tree.words
    }
    roots: list[Node] = []
    for word in tree.words:
        (nodes[word.head].children if word.head else roots).append(nodes[word.id])
    for root in roots:
        _sort(root)
        for node in root.walk():
            _complete_verb(node, lexis)
        Agreement(lexis, given.standard).apply(root)
    hints = dict(given.hints)
    if not given.order and len(hints) < len(nodes) - 1:
        for root in roots:
            arrange(root, lexis.tables, given.standard)
        ids = {node: i for i, node in nodes.items()}
        for node in nodes.values():
            if not any(ids[child] in given.hints for child in node.children):
                hints |= {ids[child]: hint for child, hint in node.hints()}
    words = [_updated(word, nodes[word.id]) for word in tree.words]
    forms = {i: node.pin for i, node in nodes.items() if node.pin}
    return replace(tree, words=words, constraints=replace(given, hints=hints, forms=forms))


def _sort(top: Node) -> None:
    """Put siblings in an order that their words alone decide, since that of the rows must not."""
    keys: dict[Node, int] = {}
    for node in reversed(list(top.walk())):
        node.children.sort(key=lambda child: (child.deprel, child.lemma, keys[child]))
        own = f"{node.lemma} {sorted(node.features.items())} {[keys[c] for c in node.children]}"
        keys[node] = zlib.crc32(own.encode())


def _complete_verb(head: Node, lexis: Lexis) -> None:
    """Give a verb the `VerbForm` that a treebank leaves out, and a lemma without its particle."""
    tables, features = lexis.tables, head.features
    if head.upos not in ("VERB", "AUX") or head.pin:
        return
    if "Mood" in features:
        features.setdefault("VerbForm", "Fin")
    if head.upos == "AUX":
        return
    particle, rest = lexis.split_particle(head.lemma)
    if particle and syntax.whole_lemma(head) == particle + head.lemma:
        head.lemma, particle = rest, ""
    bare_after = (tables.verbs.future, *tables.verbs.modals)
    governors = syntax.dependents(head, "aux")
    is_bare = any(verb.lemma in bare_after and verb.deprel == "aux" for verb in governors)
    if "VerbForm" not in features and governors:
        features["VerbForm"] = "Inf" if is_bare and len(governors) == 1 else "Part"
    # A treebank writes anzurufen as one word, so such a verb has no zu under it.
    has_marker = any(child.lemma == tables.infinitive_marker for child in head.children)
    is_governed = head.deprel in ("xcomp", "advcl", "acl", "ccomp", "csubj") and not is_bare
    is_infinitive = features.get("VerbForm") == "Inf" and is_governed and not has_marker
    if particle and is_infinitive and tables.is_cluster_descending:
        features["InfForm"] = "Zu"


def _updated(word: Word, node: Node) -> Word:
    feats = join_feats(node.features)
    if (feats, node.lemma) == (word.feats, word.lemma):
        return word
    return word._replace(lemma=node.lemma, xpos=UNKNOWN, feats=feats)
