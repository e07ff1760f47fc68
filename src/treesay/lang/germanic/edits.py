"""Edits of German and Dutch sentences: what else must change with a noun's number or gender."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from treesay.compose.agreement import Agreement
from treesay.compose.edit.revision import Edits, Revision, with_features
from treesay.compose.edit.transformation import Transformation
from treesay.compose.grammar import Grammar
from treesay.compose.vocabulary import Vocabulary
from treesay.core.levels import lean
from treesay.core.tree import UNKNOWN, Dependents, Sentence, Word
from treesay.core.ud import parse_feats
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.replacement import GermanicReplacement
from treesay.lang.germanic.transform.clause import GermanicClause
from treesay.lang.germanic.transform.negation import set_negated
from treesay.lang.germanic.transform.slips import normalise
from treesay.lang.germanic.transform.tense import set_tense
from treesay.lang.germanic.trees import as_nodes
from treesay.lang.und.transform import Transformer
from treesay.lang.und.transform.wording import Wording

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class _Targets(Agreement):
    """Finds the words that agree with a noun, and clears them for the rules to fill in."""

    def __init__(self, vocabulary: Vocabulary, presentatives: frozenset[str]) -> None:
        super().__init__(vocabulary)
        self._presentatives = presentatives

    def targets(self, noun: Word, dependents: Dependents) -> list[Word]:
        found = super().targets(noun, dependents)
        found += [w for w in dependents.of(noun, "nmod") if "Poss=Yes" in w.feats]
        if any(w.lemma in self._presentatives for w in dependents.of(noun, "nsubj")):
            found += dependents.of(noun, "aux", "cop")  # Das sind Bücher.
        for clause in dependents.of(noun, "acl"):
            members = dependents.of(clause)
            found += [w for w in members if w.upos == "PRON" and "Rel" in w.feats]
        return found

    def after_edit(self, word: Word, noun_id: int, now: Dependents, before: Dependents) -> Word:
        if word.upos == "PRON":
            return with_features(word, {"Gender": None, "Number": None})
        return lean(word)


class GermanicRevision(Revision):
    replacement = GermanicReplacement
    periphrastic = ("Aspect", "Polarity", "Tense", "Voice")

    def __init__(self, original: Sentence, edits: Edits, grammar: Grammar, lexis: Lexis) -> None:
        super().__init__(original, edits, grammar)
        self._lexis, self.tables = lexis, lexis.tables
        grammar.agreement = _Targets(grammar.vocabulary, lexis.tables.presentatives)

    def transformed(self, realiser: "Realiser", wanted: Transformation) -> Sentence:
        nodes, _ = as_nodes(list(self.words.values()), {})
        wording = Wording(realiser, self._original, nodes, partial(normalise, self.tables))
        rules = Transformer(partial(GermanicClause, wording), set_tense, set_negated)
        return rules.transformed(wording, wanted)

    def prepare(self) -> None:
        for word in list(self.words.values()):
            old = parse_feats(self.before.get(word.id, word).feats)
            new = {k: v for k, v in parse_feats(word.feats).items() if old.get(k) != v}
            if word.upos == "PRON" and word != self.before.get(word.id):
                self._change_pronoun(word, new)
            elif word.upos == "NOUN" and "Gender" in new:
                self.update(word, self._lexis.with_gender(word.lemma, new["Gender"]))
        super().prepare()

    def recount(self, noun: Word, number: str) -> None:
        """*Ein* has no plural, and a singular cannot do without an article."""
        tables, own = self.tables, self.premodifiers(noun)
        counts = [word for word in own if word.deprel == "nummod"]
        determiners = [word for word in own if word.deprel.startswith(("det", "nmod:poss"))]
        if number == "Plur":
            ones = [w for w in counts + determiners if w.lemma in {tables.indefinite, *tables.one}]
            self.drop([below for word in ones for below in self.dependents().subtree(word)])
            return
        known = [(word, tables.determiners.get(word.lemma)) for word in determiners]
        plurals = {word: kind for word, kind in known if kind and kind.is_plural}
        if noun.upos == "NOUN" and len(plurals) == len(determiners):
            is_definite = any(kind.is_definite for kind in plurals.values())
            lemma = tables.definite if is_definite else tables.indefinite
            modifiers = [word for word in own if word.deprel in ("det", "nummod", "amod")]
            inside = {below.id for w in modifiers for below in self.dependents().subtree(w)}
            start = next(i for i in self.words if i in inside or i == noun.id)
            self.put(Word(0, lemma, "DET", UNKNOWN, UNKNOWN, noun.id, "det"), start)
        self.drop([w for word in (*counts, *plurals) for w in self.dependents().subtree(word)])

    def possessives(self, controllers: Mapping[int, int]) -> Iterator[tuple[int, list[str]]]:
        """None are in doubt, since each has a lemma of its own."""
        return iter(())

    def _change_pronoun(self, word: Word, new: Mapping[str, str]) -> None:
        """Give a personal pronoun the lemma that its new features call for, and its reflexives."""
        tables = self.tables
        given = tables.pronoun(word.lemma, parse_feats(word.feats))
        if given is None:
            return
        own = {"Person": given.person, "Number": given.number, "Gender": given.gender}
        wanted = own | dict(new)
        alike = [
            pronoun
            for pronoun in (given, *tables.pronouns)
            if (pronoun.person, pronoun.number) == (wanted["Person"], wanted["Number"])
        ]
        pronoun = next((p for p in alike if p.gender == wanted["Gender"]), next(iter(alike), given))
        self.update(word, pronoun.nominative, Person=pronoun.person, Number=pronoun.number)
        if word.deprel.startswith("nsubj") and word.head:
            for other in self.dependents().of(self.words[word.head]):
                if "Reflex=Yes" in other.feats or other.deprel == "expl:pv":
                    self.update(
                        other, tables.reflexive, Person=pronoun.person, Number=pronoun.number
                    )
