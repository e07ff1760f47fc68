"""Choosing and running a model's expanders. Each is opened when it is first needed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from treesay.core import State
from treesay.core._speedups import LEMMA, UPOS, column, field_is_in
from treesay.core.errors import ModelError, TreeError
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.expand.commas import CommaPlacer
from treesay.expand.content import VERB_FEATURES
from treesay.expand.deep import DeepScheme
from treesay.expand.expander import ContentExpander, Expander
from treesay.inflect.inflector import Inflector
from treesay.inflect.lexicon import LISTED

_NO_TAG = frozenset([UNKNOWN])
_OPEN = ("NOUN", "VERB", "ADJ")
_OF_NOUNS = frozenset(["det", "case", "amod", "nummod", "nmod"])
_SUBJECTS = frozenset(["nsubj", "csubj", "expl"])
_OF_VERBS = frozenset(["obj", "iobj", "compound:prt"])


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
        if field_is_in(tree.words, UPOS, _NO_TAG):
            index = Dependents(tree.words)
            tagged = replace(tree, words=[self._tagged(word, index) for word in tree.words])
        seen = self._normalise(tagged)
        full = self.content.expand(seen)
        if seen is tagged or (lemmas := column(tree.words, LEMMA)) == column(seen.words, LEMMA):
            return full
        given = [w._replace(lemma=lemma) for w, lemma in zip(full.words, lemmas, strict=False)]
        return replace(full, words=[*given, *full.words[len(given) :]])

    def _tagged(self, word: Word, index: Dependents) -> Word:
        """The word with its likeliest UPOS. A conjunct has the first one's, if it can."""
        if word.upos != UNKNOWN:
            return word
        first = index.words.get(word.head)
        if first is None or word.deprel != "conj":
            return word._replace(upos=self._upos(word, index.of(word)))
        like = self._upos(first, index.of(first)) if first.upos == UNKNOWN else first.upos
        is_new_clause = like == "NOUN" and index.of(word, "nsubj")
        return word._replace(upos=self._upos(word, index.of(word), None if is_new_clause else like))

    def _upos(self, word: Word, dependents: Sequence[Word], like: str | None = None) -> str:
        """The likeliest UPOS, by a word's lemma, relation, features and dependents."""
        inflector, lower = self._inflector, self._inflector.rules.lower(word.lemma)
        uses: Counter[str] = Counter()
        for tag, forms in inflector.lexicon.paradigm(lower).items():
            if tag.upos != LISTED:
                uses[tag.upos] += sum(forms.values())
            elif "V" in tag.feats.split(";"):
                uses["VERB"] = uses["VERB"] or 1
        may_be_noun = word.lemma != lower and inflector.overrides.language.capitalises_nouns
        fitting = _OPEN if word.lemma == lower else ["NOUN"] * may_be_noun
        uses.update(upos for upos in fitting if lower in inflector.listed_forms(lower, upos, {}))
        is_noun = may_be_noun and ("Definite" in word.feats or uses["NOUN"] > uses["PROPN"])
        by_relation = self._state["content"]["classes"]
        priors = by_relation.get(base_relation(word.deprel)) or by_relation["root"]
        is_name = word.lemma[0].isupper() and not (is_noun or uses["PRON"])

        names = parse_feats(word.feats).keys()
        relations = {name for w in dependents for name in (w.deprel, base_relation(w.deprel))}
        is_clause = not names.isdisjoint([*VERB_FEATURES, "Polarity"])
        may_predicate = uses["VERB"] or uses["ADJ"]
        unlikely = {"NOUN" if is_name else "PROPN"}
        if "Voice" in names:
            unlikely = priors.keys() - {"VERB"}
        elif "Definite" in names:
            unlikely |= priors.keys() - {"NOUN", "PROPN"}
        elif relations & _OF_VERBS and "cop" not in relations:
            unlikely |= {"NOUN", "PROPN"}
        elif relations & _OF_NOUNS or "cop" in relations or ("Number" in names and not is_clause):
            unlikely.add("VERB")
        elif "Number" not in names and (is_clause or (relations & _SUBJECTS and may_predicate)):
            unlikely.add("NOUN")
        if inflector.full_lexicon and uses["ADJ"] and not uses["VERB"] and "Voice" not in names:
            unlikely.add("VERB")
        # A treebank has too few of the nouns to rule one out.
        is_rare_noun = like == "NOUN" and not (uses["ADJ"] or inflector.lexicon.in_treebank(lower))
        is_like = like in _OPEN and not is_name and (uses[like] > 0 or is_rare_noun)

        def rank(upos: str) -> tuple[bool, bool, float]:
            weight = priors[upos] * (uses[upos] + 0.1)
            return upos not in unlikely, is_like and upos == like, weight

        return str(max(priors, key=rank))
