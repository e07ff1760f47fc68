"""Choosing and running a model's expanders. Each is opened when it is first needed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from treesay.core import State
from treesay.core._speedups import LEMMA, UPOS, column
from treesay.core.errors import ModelError, TreeError
from treesay.core.tree import UNKNOWN, Tree, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.expand.commas import CommaPlacer
from treesay.expand.content import VERB_FEATURES
from treesay.expand.deep import DeepScheme
from treesay.expand.expander import ContentExpander, Expander
from treesay.inflect.inflector import Inflector

_OPEN = ("NOUN", "VERB", "ADJ")


class Expanders:
    """`normalise` brings a tree to the convention of the model's treebank."""

    def __init__(
        self, state: State, inflector: Inflector, normalise: Callable[[Tree], Tree]
    ) -> None:
        self._state, self._inflector, self._normalise = state, inflector, normalise

    @cached_property
    def content(self) -> ContentExpander:
        return ContentExpander(self._state["content"], self._inflector.overrides.language)

    @cached_property
    def commas(self) -> CommaPlacer:
        return CommaPlacer(self._state["commas"])

    @cached_property
    def _deep(self) -> Expander:
        return Expander(DeepScheme(self._state["deep"]), self._state["deep"])

    def expand(self, tree: Tree, is_deep: bool) -> Tree:
        """The full tree, but for its commas. The given words keep their indices and lemmas."""
        if None in tree.parents:
            fault = "the word has no head, and only a whole tree can be expanded"
            raise TreeError(tree.place(tree.parents.index(None)), fault, "give it one")
        if is_deep:
            if "deep" not in self._state:
                fault = "the tree is the deep track's, and this model has not learned those"
                raise ModelError(tree.place(), fault, "train one with --deep or --deep-trees")
            return self._deep.expand(tree)
        tagged = tree
        if UNKNOWN in column(tree.words, UPOS):
            tagged = replace(tree, words=list(map(self._tagged, tree.words)))
        seen = self._normalise(tagged)
        full = self.content.expand(seen)
        if seen is tagged or (lemmas := column(tree.words, LEMMA)) == column(seen.words, LEMMA):
            return full
        given = [w._replace(lemma=lemma) for w, lemma in zip(full.words, lemmas, strict=False)]
        return replace(full, words=[*given, *full.words[len(given) :]])

    def _tagged(self, word: Word) -> Word:
        """The word with its likeliest UPOS, by its lemma, its relation and its features."""
        if word.upos != UNKNOWN:
            return word
        inflector, lower = self._inflector, self._inflector.rules.lower(word.lemma)
        uses: Counter[str] = Counter()
        for tag, forms in inflector.lexicon.paradigm(lower).items():
            uses[tag.upos] += sum(forms.values())
        may_be_noun = word.lemma != lower and inflector.overrides.language.capitalises_nouns
        fitting = _OPEN if word.lemma == lower else ["NOUN"] * may_be_noun
        uses.update(upos for upos in fitting if lower in inflector.listed_forms(lower, upos, {}))
        is_noun = may_be_noun and ("Definite" in word.feats or uses["NOUN"] > uses["PROPN"])
        by_relation = self._state["content"]["classes"]
        priors = by_relation.get(base_relation(word.deprel)) or by_relation["root"]
        is_name = word.lemma[0].isupper() and not (is_noun or uses["PRON"])

        names = parse_feats(word.feats).keys()
        unlikely = {"NOUN" if is_name else "PROPN"}
        if "Voice" in names:
            unlikely = priors.keys() - {"VERB"}
        elif "Definite" in names:
            unlikely |= priors.keys() - {"NOUN", "PROPN"}
        elif not names.isdisjoint([*VERB_FEATURES, "Polarity"]) and "Number" not in names:
            unlikely.add("NOUN")

        def weight(upos: str) -> float:
            return float(priors[upos] * (uses[upos] + 0.1))

        return word._replace(upos=max(priors, key=lambda tag: (tag not in unlikely, weight(tag))))
