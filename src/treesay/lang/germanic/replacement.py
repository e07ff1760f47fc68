"""Replacing a phrase in a German or Dutch sentence, in the case that the old one had."""

from typing import cast

from treesay.compose.edit.replacement import Replacement
from treesay.compose.nodes import Node
from treesay.compose.parts import NOMINALS
from treesay.compose.phrase import Phrase
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.germanic import syntax
from treesay.lang.germanic.government import governed_case
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.tables import Tables
from treesay.lang.germanic.trees import as_nodes


class GermanicReplacement(Replacement):
    @property
    def _tables(self) -> Tables:
        return cast(Lexis, self.revision.grammar.realiser.language).tables

    def node(self, phrase: Phrase) -> Node:
        node, tables = super().node(phrase), self._tables
        if self.kind not in NOMINALS or node.upos not in syntax.NOMINAL_TAGS:
            return node
        case = self._case()
        is_bare = not syntax.determiners(node) and node.upos != "PROPN"
        if case == "Gen" and base_relation(self.deprel) == "nmod" and phrase is self.phrase:
            if is_bare or not tables.has_case:  # No word could show a genitive.
                return super().node(Phrase("prep", tables.prepositions.of, (phrase,)))
            if node.upos == "PROPN" and not node.children:
                self.revision.grammar.add_possessor(owned := Node("", "NOUN"), phrase)
                return owned.children[0]
        node.features.setdefault("Case", case)
        return node

    def _case(self) -> str:
        """The case that the parse gives the old phrase, or else that the rules do."""
        tree, old = self.tree, self.old
        for word in (old, *tree.of(old, "det")) if old.upos in syntax.NOMINAL_TAGS else ():
            if "," not in (case := parse_feats(word.feats).get("Case", ",")):
                return case
        nodes, _ = as_nodes(list(tree.words.values()), {})
        while old.deprel in ("conj", "appos") and old.head and not tree.of(old, "case", "cop"):
            old = tree.words[old.head]
        return governed_case(nodes[old.id], nodes.get(old.head or 0), self._tables)
