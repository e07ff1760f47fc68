"""Romance rules for content trees.

A short tree that the builder has phrases for is said by the builder. In any other, each clause has
the builder's auxiliaries, and the model settles the rest.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from treesay.compose.nodes import Node, flatten
from treesay.core.errors import TreeError
from treesay.core.expansion import Expansion
from treesay.core.tree import UNKNOWN, Tree, Word
from treesay.core.ud import base_relation, join_feats
from treesay.inflect.tags import Tag
from treesay.lang.romance.agreement import is_bound, is_relative
from treesay.lang.romance.grammar import RomanceGrammar
from treesay.lang.romance.reading import ID, Reader, UnreadableError, switches_of
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.verb_group import auxiliary_chain, finite_form, takes_be

_SHORT = 15  # In content words.
# Grammar fixes the order of a tree that has only these relations.
_CORE = ("root", "nsubj", "obj", "iobj", "expl", "det", "case", "aux", "xcomp")


def expand(tree: Expansion, grammar: RomanceGrammar) -> None:
    """Say a tree's features by rule, in place of what the model chose."""
    if _is_for_builder(tree.given):
        with suppress(UnreadableError, TreeError):
            return _build(tree, grammar)
    for word_id, request in tree.requests.items():
        if request.get("VerbForm") == "Fin":
            with suppress(TreeError):  # What cannot be said stays in `unsaid`, and is reported.
                _add_auxiliaries(tree, grammar.language, tree.words[word_id], request)
    return None


def _is_for_builder(tree: Tree) -> bool:
    """Whether the builder's order is likelier to be the wanted one than the model's.

    A tree with `VerbForm` features comes from a parse of real text, whose order is freer.
    """
    given = tree.constraints
    if len(tree.words) > _SHORT or given.hints or given.forms or given.order:
        return False
    is_parsed = any("VerbForm=Fin" in word.feats for word in tree.words)
    return not is_parsed or all(base_relation(word.deprel) in _CORE for word in tree.words)


def _build(tree: Expansion, grammar: RomanceGrammar) -> None:
    """Put the builder's tree in the expansion's place, if that has each given word where it was."""
    [root, *others] = [word for word in tree.given.words if not word.head]
    reader = Reader(tree, grammar.language)
    if others or not ("VerbForm" in tree.requests.get(root.id, {}) or root.upos == "VERB"):
        raise UnreadableError
    top = grammar.ended(reader.phrase(root), "root")
    given = dict(_matches(tree, reader, grammar.language, top, root))
    if len(given) < len(tree.given.words):
        raise UnreadableError
    grammar.agree(top)
    for node, word in given.items():
        node.features.pop(ID, None)
        if node.lemma != word.lemma and not node.pin:  # *Se lever* has no forms of its own.
            node.pin = _form(grammar, node)
        node.lemma = word.lemma
    tree.discard(list(tree.words.values()))
    ids = {top: root.id}
    for node in top.walk():
        for child in node.children:
            word = given.get(child) or tree.add(
                tree.words[ids[node]], child.lemma, child.upos, UNKNOWN, child.deprel
            )
            ids[child] = word.id
    words, tree.hints, tree.pins = flatten(top, map(ids.__getitem__, top.walk()))
    tree.words |= {word.id: word for word in words}
    tree.requests, tree.unsaid = {}, {}
    tree.is_standard, tree.add_commas = True, False


def _form(grammar: RomanceGrammar, node: Node) -> str:
    tag = Tag(node.upos, UNKNOWN, join_feats(node.features))
    return grammar.realiser.inflector.candidates(node.lemma, tag, is_standard=True)[1][0].spelling


def _matches(
    tree: Expansion, reader: Reader, language: Rules, node: Node, word: Word
) -> Iterator[tuple[Node, Word]]:
    """Each built node that is a given word, with that word. A word has to keep its head."""

    def is_same(node: Node, word: Word) -> bool:
        if ID in node.features:
            return node.features[ID] == str(word.id)
        if is_bound(node) or is_relative(node):
            return word.upos == "PRON" and is_bound(node) == reader.is_reflexive(word)
        if word.upos == "VERB":
            return node.lemma == language.split_verb(word.lemma)[0]
        return node.lemma in (language.nouns.paradigm(word.lemma), word.lemma.split()[0])

    if not is_same(node, word):
        return
    yield node, word
    waiting = [other for other in tree.of(word) if other.id not in tree.added]
    for child in sorted(node.children, key=lambda child: ID not in child.features):
        if twin := next((other for other in waiting if is_same(child, other)), None):
            waiting.remove(twin)
            yield from _matches(tree, reader, language, child, twin)


def _add_auxiliaries(
    tree: Expansion, language: Rules, head: Word, request: Mapping[str, str]
) -> None:
    verbs, own = language.verbs, tree.of(head, "aux", "cop")
    switches, features = switches_of(next(w for w in tree.given.words if w.id == head.id), request)
    if switches.imperative or any(word.id not in tree.added for word in own):
        return
    first, is_compound = finite_form(language, switches, request.get("Mood", "Ind"))
    is_verb = head.upos in ("VERB", "AUX")
    # The model knows best what *ter* says in *ter de*; it can err only where there is a choice.
    if not ((is_compound and verbs.perfect_be) or head.id in tree.unsaid):
        return
    copulas = [word.lemma for word in own if word.deprel == "cop"]
    main = Node(head.lemma if is_verb else next(iter(copulas), verbs.passive), "AUX", deprel="cop")
    reader = Reader(tree, language)
    pronouns = [w for w in tree.of(head, "obj", "iobj", "expl") if w.upos == "PRON"]
    is_reflexive = any(map(reader.is_reflexive, pronouns))
    with_be = takes_be(verbs, main.lemma, bool(tree.of(head, "obj")), is_reflexive)
    switches = replace(switches, perfect=is_compound, passive=switches.passive and is_verb)
    chain = auxiliary_chain(verbs, main, first | features, switches, with_be)
    tree.discard(own)
    said = [
        tree.add(head, node.lemma, node.upos, join_feats(node.features), node.deprel)
        for node in (chain[:-1] if is_verb else chain)
    ]
    tree.set_verb_form(head, main.features if is_verb else {})
    if len(said) > 1:
        tree.arrange(head, said)
    if is_verb or "Voice" not in request:
        tree.unsaid.pop(head.id, None)
