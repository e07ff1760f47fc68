"""The base of the four Romance `Language` classes."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from treesay.core import State
from treesay.core.expansion import Expansion
from treesay.core.tree import Sentence, Tree
from treesay.core.ud import parse_feats
from treesay.lang.romance import compounds
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.sides import count_sides
from treesay.lang.romance.tables import words

if TYPE_CHECKING:
    from treesay.compose.discourse.mentions import Discourse
    from treesay.compose.edit.revision import Edits, Revision
    from treesay.compose.grammar import Speaker
    from treesay.lang.romance.grammar import RomanceGrammar
    from treesay.realiser import Realiser


class Romance(Rules):
    """The rules, as a `Language`."""

    labels = words("""
        acl:relcl aux:pass expl:pv expl:subj iobj nsubj:pass obl:agent vocative
        Mood=Imp NumType=Ord Polarity=Neg PronType=Int PronType=Rel Reflex=Yes
    """)
    overgeneration = 2  # "le arbre" and "l'arbre" come out alike.

    def learn(self, text: Iterable[Sequence[str]], treebank: Sequence[Sentence] = ()) -> State:
        return {"code": self.code, "sides": count_sides(self.nouns, self.spelling, text, treebank)}

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        if "Number=Plur" in tag[2] and (plural := self.nouns.plurals.get(f"{lemma} {tag[0]}")):
            return plural
        if tag[0] == "NOUN" and " " in lemma and is_standard and self.inflector:
            return compounds.form_of(lemma.lower(), tag[2], self, self.inflector)
        if tag[0] == "ADJ" and is_standard and lemma in self.nouns.invariable_adjectives:
            return lemma
        if tag[0] == "ADJ" and is_standard and self._is_unlisted_participle(lemma):
            universal = self.nouns.universal  # It has the regular endings.
            form = self.nouns.determiner(universal, parse_feats(tag[2]))
            return lemma[:-1] + form[len(universal) - 1 :]
        if "Mood=Imp" not in tag[2]:
            return None
        own = parse_feats(tag[2])
        return self.verbs.imperatives.get(f"{lemma} {own.get('Person')} {own.get('Number')}")

    def expand(self, expansion: Expansion) -> None:
        from treesay.compose.grammar import Speaker
        from treesay.lang.romance import content

        if self.inflector:
            content.expand(expansion, self.grammar(Speaker(self.inflector, self)))

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        return self.spelling.alternate(tree, order, forms)

    def join(self, sentence: Sentence) -> Sentence:
        return self.spelling.join(sentence)

    def grammar(self, realiser: "Realiser | Speaker") -> "RomanceGrammar":
        from treesay.lang.romance.grammar import RomanceGrammar

        return RomanceGrammar(realiser, self)

    def discourse(self, realiser: "Realiser") -> "Discourse":
        from treesay.compose.discourse.mentions import Discourse
        from treesay.lang.romance.reference import RomanceReference

        return Discourse(RomanceReference(realiser, self))

    def revision(self, realiser: "Realiser", original: Sentence, edits: "Edits") -> "Revision":
        from treesay.lang.romance.edits import RomanceRevision

        return RomanceRevision(original, edits, self.grammar(realiser))

    def _is_unlisted_participle(self, adjective: str) -> bool:
        """Whether an adjective ends as the irregular participles do, which lexicons leave out."""
        is_like = self.nouns.universal[-1] == "o" and adjective.endswith(("to", "so", "cho"))
        return is_like and not (self.inflector and self.inflector.is_listed(adjective, "ADJ"))
