"""Replacing a phrase in an English sentence: a pronoun's case, possessors and reflexives."""

from treesay.compose.edit.replacement import Replacement
from treesay.compose.nodes import Node
from treesay.compose.parts import NOMINALS
from treesay.compose.phrase import Phrase
from treesay.core.tree import Word
from treesay.lang.en import pronouns
from treesay.lang.en.counting import Counting
from treesay.lang.en.referral import reflect


class EnglishReplacement(Replacement):
    def stays(self, word: Word) -> bool:
        """A possessor's *'s* goes by the possessor."""
        return super().stays(word) and not (word.deprel == "case" and self.deprel == "nmod:poss")

    def node(self, phrase: Phrase) -> Node:
        grammar = self.revision.grammar
        pronoun = pronouns.read(self.old, self.revision.written, self.tree)
        is_owner = pronoun and pronoun.use == "independent"
        if is_owner and self.kind == "pronoun" and (named := pronouns.spelled(phrase.word)):
            form = named[0]._replace(use="independent").form
            return Node(form, "PRON", {"Poss": "Yes", "PronType": "Prs"}, form)
        if self.old.deprel == "nmod:poss" or (is_owner and self.kind == "name"):
            grammar.add_possessor(owned := Node("", "NOUN"), phrase)
            return owned.children[0]
        if self.kind not in NOMINALS or self.deprel in ("det", "nummod"):
            return super().node(phrase)
        is_subject = pronouns.is_subject(self.tree.conjuncts(self.old)[0], self.tree)
        return grammar.build(phrase, "nsubj" if is_subject else "obj")

    def fit(self, head: Word) -> None:
        if head.deprel.startswith("nsubj"):
            reflect(self.revision, head)
        elif head.deprel == "nummod" and head.head:
            Counting(self.revision).drop_article(self.revision.words[head.head])
