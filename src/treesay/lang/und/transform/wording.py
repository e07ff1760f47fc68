"""A parsed sentence as a row of nodes that rules can change, and writing it out again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import count, pairwise
from typing import TYPE_CHECKING

from treesay.compose.edit.overlay import overlaid
from treesay.compose.edit.steps import place_of
from treesay.compose.nodes import Node
from treesay.core.tree import UNKNOWN, Constraints, Multiword, Sentence, Tree, Word
from treesay.core.ud import join_feats

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class Wording:
    """The nodes in order. Each has its plain form as its pin: in lower case, and not elided."""

    def __init__(
        self,
        realiser: "Realiser",
        original: Sentence,
        nodes: Mapping[int, Node],
        normalise: Callable[["Wording"], None],
    ) -> None:
        """`normalise` may correct the nodes. That shows only in the words that later change."""
        self.realiser, self.language = realiser, realiser.language
        self.place, self._original = place_of(original), _with_small_verbs(original)
        self.nodes = [nodes[word.id] for word, _ in original.inflected()]
        self.heads = {child: node for node in self.nodes for child in node.children}
        self.tokens: dict[Node, Multiword] = {}
        """The new multiword tokens, by their first words."""
        self.written: dict[Node, str] = {}
        self._words: dict[Node, Word] = {}
        for node, (word, form) in zip(self.nodes, self._original.inflected(), strict=True):
            node.id, node.lemma = word.id, word.lemma
            node.pin = realiser.inflector.rules.lower(form).replace("’", "'")
            self.written[node], self._words[node] = form, word
        inside = {at + i for at, (size, _) in original.multiwords.items() for i in range(1, size)}
        inside |= {at for at, has_space in enumerate(original.spaces, 1) if not has_space}
        self._glued = {node for at, node in enumerate(self.nodes) if at in inside}
        self._ids = count(max(nodes) + 1)
        self._changed: set[Node] = set()
        self._opening = {
            left
            for left, right in pairwise(self.nodes)
            if left.upos == "PUNCT" and left not in self._glued and right in self._glued
            if right.upos != "PUNCT"
        }
        self._clitics = {
            (left, right)
            for left, right in pairwise(self.nodes)
            if right in self._glued and left.upos == right.upos == "PRON"
        }
        normalise(self)
        self._usual = dict(zip(self.nodes, self._spelled(), strict=True))

    def at(self, node: Node) -> int:
        return self.nodes.index(node)

    def before(self, node: Node) -> list[Node]:
        """The words before this one, nearest first."""
        return self.nodes[: self.at(node)][::-1]

    def after(self, node: Node) -> list[Node]:
        return self.nodes[self.at(node) + 1 :]

    def is_glued(self, node: Node) -> bool:
        """Whether a word was written on to the one before it, in the text or by a change."""
        return node in self._glued or ((node.pin or "").startswith("-") and len(node.pin or "") > 1)

    def start_of(self, word: Node) -> Node:
        """The word, or the quotation mark or bracket that opens just before it."""
        return next((mark for mark in self.before(word)[:1] if mark in self._opening), word)

    def span(self, head: Node) -> list[Node]:
        """A word and all that depends on it, in order."""
        inside = set(head.walk())
        return [node for node in self.nodes if node in inside]

    def write(self, node: Node, form: str) -> None:
        """Give a word its form, after a change of its lemma or features."""
        node.pin = form
        self._changed.add(node)

    def add(self, node: Node, head: Node, beside: Node, *, after: bool = False) -> Node:
        """Add a word, which has its pin and its relation, before or after another."""
        node.id, self.heads[node] = next(self._ids), head
        head.children.append(node)
        self.nodes.insert(self.at(beside) + after, node)
        self._changed.add(node)
        return node

    def attach(self, node: Node, head: Node) -> None:
        if node in self.heads and head not in node.walk():
            self.heads[node].children.remove(node)
            self.heads[node] = head
            head.children.append(node)

    def move(self, node: Node, beside: Node, *, after: bool = False) -> None:
        if node is not beside:
            self.nodes.remove(node)
            self.nodes.insert(self.at(beside) + after, node)

    def remove(self, nodes: Iterable[Node]) -> None:
        """Remove words. Their dependents go to their heads."""
        for node in list(nodes):
            head = self.heads.pop(node)
            self.nodes.remove(node)
            head.children.remove(node)
            head.children += node.children
            self.heads |= dict.fromkeys(node.children, head)

    def sentence(self) -> Sentence:
        """The sentence. A word whose spelling no change bears on keeps the one that it had."""
        original, rules = self._original, self.realiser.inflector.rules
        text, forms, changed = original.text, self._spelled(), set[int]()
        apostrophe = "’" if text.count("’") > text.count("'") else "'"
        for at, node in enumerate(self.nodes):
            if node in self._changed or forms[at] != self._usual[node]:
                form = forms[at].replace("'", apostrophe)
                forms[at] = (
                    rules.upper(form) if text.isupper() and node not in self._words else form
                )
                changed.add(node.id)
            else:
                forms[at] = self.written[node]
        pairs = zip(pairwise(self.nodes), pairwise(forms), strict=True)
        spaces = [self._has_space(*nodes, *own) for nodes, own in pairs] + [True]
        tokens = {self.at(node): token for node, token in self.tokens.items()}
        tree = Tree([self._word(node, node in self._changed) for node in self.nodes])
        said = Sentence(tree, range(len(forms)), forms, spaces, tokens)
        laid = overlaid(original, said, changed, self.language.enclitic, rules)
        # A clitic that only changes its form stays on its host: *glielo*, *gliel'ho*.
        stays = [
            pair in self._clitics and pair[0].id not in changed for pair in pairwise(self.nodes)
        ]
        spaces = [a and not b for a, b in zip(laid.spaces, [*stays, False], strict=True)]
        return replace(laid, spaces=spaces)

    def _has_space(self, left: Node, right: Node, first: str, second: str) -> bool:
        """Whether a space parts two words that have become neighbours."""
        is_elided = first[-1] in "'’" and (left.pin or "")[-1] != "'"
        if right.upos == "PUNCT":
            return right not in self._glued
        return not (is_elided or second[0] == "-" or left in self._opening)

    def _spelled(self) -> list[str]:
        """The forms that the words take beside each other."""
        tree = Tree([self._word(node, True) for node in self.nodes], Constraints(standard=True))
        forms = [node.pin or UNKNOWN for node in self.nodes]
        return list(self.language.postprocess(tree, range(len(forms)), forms))

    def _word(self, node: Node, as_read: bool) -> Word:
        """The word with the labels that the rules read into it, or else with those it came with."""
        head = self.heads[node].id if node in self.heads else 0
        if not as_read:
            return self._words[node]._replace(head=head)
        feats = join_feats(node.features)
        return Word(node.id, node.lemma, node.upos, UNKNOWN, feats, head, node.deprel)


def _with_small_verbs(sentence: Sentence) -> Sentence:
    """The sentence with its verbs' lemmas in lower case, so that none keeps a first capital."""
    words = [
        word._replace(lemma=word.lemma.lower()) if word.upos in ("VERB", "AUX") else word
        for word in sentence.tree.words
    ]
    return replace(sentence, tree=replace(sentence.tree, words=words))
