"""Content trees: what is left of a UD tree without the words that grammar alone calls for.

What those words meant becomes features of their head. docs/content.md has the table.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Literal

from treesay.core.function_words import FunctionWords
from treesay.core.language import get_language, language_codes
from treesay.core.levels import lean
from treesay.core.tree import Constraints, Dependents, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats

Kind = Literal["auxiliary", "article", "negator", "marker", "stop", "comma"]

FINITENESS = ("Mood", "Tense", "VerbForm")
VERB_FEATURES = ("Aspect", *FINITENESS, "Voice")

COMMAS = frozenset(",，、،")
CLAUSE_TYPES = (
    dict.fromkeys(".。।۔", "") | dict.fromkeys("?？؟", "Int") | dict.fromkeys("!！", "Exc")
)
"""The end marks, each with the `ClauseType` that asks for it."""

_LEAST_SHARE = 0.1  # Of its class's uses, for a word to count as a function word.


class Reducer:
    """Takes a language's function words out of trees."""

    def __init__(self, words: FunctionWords) -> None:
        self.words = words
        self.auxiliaries = frozenset([*words.be, *words.have, *words.future, *words.support])
        self.negators = frozenset([*words.negators, *words.expletive_negators])

    def kind(self, word: Word) -> Kind | None:
        """The kind of function word that this is, if it is one."""
        lemma, relation = word.lemma.lower(), base_relation(word.deprel)
        if relation == "punct":
            return "comma" if lemma in COMMAS else "stop" if lemma in CLAUSE_TYPES else None
        if relation == "det":
            features = parse_feats(word.feats)
            is_article = "Definite" in features and features.get("PronType", "Art") == "Art"
            return "article" if is_article else None
        if relation in ("aux", "cop") and lemma in self.auxiliaries:
            is_future = relation == "aux" and lemma in self.words.future
            is_modal = is_future and ("Tense=Past" in word.feats or "Mood=Sub" in word.feats)
            return None if is_modal and word.deprel != "aux:pass" else "auxiliary"
        if relation == "advmod" and lemma in self.negators:
            return "negator"
        return "marker" if relation == "mark" and lemma in self.words.markers else None

    def removable(self, tree: Tree) -> set[int]:
        """The ids of the function words that have a head and no dependents."""
        heads = {word.head for word in tree.words}
        return {w.id for w in tree.words if w.head and w.id not in heads and self.kind(w)}

    def reduce(self, gold: Sentence, removed: Collection[int] | None = None) -> Tree:
        """The sentence's content tree. Its words keep their ids, and are in the gold order."""
        removed = self.removable(gold.tree) if removed is None else removed
        index = Dependents(word for word, _ in gold.inflected())
        heads = {index.words[word_id].head for word_id in removed}
        words = [
            lean(self._absorbing(word, index.of(word), removed) if word.id in heads else word)
            for word in index.words.values()
            if word.id not in removed
        ]
        return replace(gold.tree, words=words, constraints=Constraints(), source=None)

    def _absorbing(self, head: Word, dependents: Sequence[Word], removed: Collection[int]) -> Word:
        """The head, with the features that stand for its removed dependents."""
        features, auxiliaries, has_modal = parse_feats(head.feats), [], False
        for word in dependents:
            kind = self.kind(word) if word.id in removed else None
            if kind == "auxiliary":
                auxiliaries.append(word)
            elif kind == "article":
                features["Definite"] = parse_feats(word.feats)["Definite"]
            elif kind == "negator" and word.lemma.lower() in self.words.negators:
                features["Polarity"] = "Neg"
            elif kind == "stop" and CLAUSE_TYPES[word.lemma]:
                features["ClauseType"] = CLAUSE_TYPES[word.lemma]
            elif kind is None:
                has_modal |= base_relation(word.deprel) == "aux"
        if auxiliaries:
            features = {name: value for name, value in features.items() if name not in FINITENESS}
            features |= self.verb_group(head, auxiliaries, has_modal)
        return head._replace(feats=join_feats(features))

    def verb_group(
        self, head: Word, auxiliaries: Sequence[Word], has_modal: bool
    ) -> dict[str, str]:
        """The features of a verb or a predicate together with its auxiliaries, in their order."""
        first = next((w for w in auxiliaries if "VerbForm=Fin" in w.feats), auxiliaries[0])
        group = {k: v for k, v in parse_feats(first.feats).items() if k in FINITENESS}
        if has_modal or "VerbForm" not in group:
            group = {"VerbForm": "Inf" if has_modal else "Fin"}
        aspects = set()
        for word in auxiliaries:
            lemma = word.lemma.lower()
            if word.deprel == "aux:pass":
                group["Voice"] = "Pass"
            elif base_relation(word.deprel) == "cop":
                pass
            elif lemma in self.words.future:
                is_passive = len(auxiliaries) == 1 and _is_past_participle(head)
                group |= {"Voice": "Pass"} if is_passive else {"Tense": "Fut"}
            elif lemma in self.words.have:
                aspects.add("Perf")
            elif lemma in self.words.be and any(map(_is_ongoing, [head, *auxiliaries])):
                aspects.add("Prog")
            elif lemma in self.words.be and self.words.perfect_with_be:
                aspects |= set() if "VerbForm=Inf" in head.feats else {"Perf"}
        return group | ({"Aspect": ",".join(sorted(aspects))} if aspects else {})


def is_comma(word: Word) -> bool:
    return word.lemma in COMMAS and word.deprel == "punct" and bool(word.head)


def without_commas(gold: Sentence) -> Sentence:
    """The sentence as the search sees it when its commas are yet to be placed."""
    heads = {word.head for word in gold.tree.words}
    kept = [(w, form) for w, form in gold.inflected() if w.id in heads or not is_comma(w)]
    if len(kept) == len(gold.order):
        return gold
    words, forms = zip(*kept, strict=True)
    return Sentence(Tree(words), range(len(words)), forms, [True] * len(words))


def _is_ongoing(word: Word) -> bool:
    feats = word.feats
    return "VerbForm=Ger" in feats or ("VerbForm=Part" in feats and "Tense=Pres" in feats)


def _is_past_participle(word: Word) -> bool:
    return "VerbForm=Part" in word.feats and not _is_ongoing(word)


def find_function_words(sentences: Iterable[Sentence]) -> FunctionWords:
    """A treebank's function words, for a model that was given no language.

    If they are those of a language that has a folder, its fuller table is returned.
    """
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for gold in sentences:
        for word, parent in zip(gold.tree.words, gold.tree.parents, strict=True):
            if parent is not None and parent >= 0:
                uses[_use(word, gold.tree.words[parent])][word.lemma.lower()] += 1

    def usual(*names: str) -> tuple[str, ...]:
        found = (
            lemma
            for name in names
            for lemma, count in uses[name].most_common()
            if count >= max(2, _LEAST_SHARE * uses[name].total())
        )
        return tuple(dict.fromkeys(found))

    be = usual("copula", "passive")
    # A modal goes with infinitives more than with participles.
    have = [w for w in usual("perfect") if w not in be and uses["perfect"][w] > uses["modal"][w]]
    for code in language_codes():
        known = get_language(code).function_words
        if known and known.be[0] in be and known.have[0] in have:
            return known
    return FunctionWords(
        be=be,
        have=tuple(have),
        negators=usual("negator"),
        markers=usual("complement"),
        agent=usual("agent")[:1],
        perfect_with_be=any(lemma in be for lemma in usual("perfect")),
    )


def _use(word: Word, head: Word) -> str:
    """What a word does for its head, by UD's relations and features alone."""
    relation = base_relation(word.deprel)
    if relation == "aux" and word.deprel != "aux:pass":
        return "perfect" if _is_past_participle(head) else "modal"
    if relation == "advmod" and "Polarity=Neg" in word.feats and "PronType" not in word.feats:
        return "negator"
    if relation == "mark" and base_relation(head.deprel) in ("ccomp", "xcomp"):
        return "complement"
    if relation == "case" and head.deprel == "obl:agent":
        return "agent"
    return {"cop": "copula", "aux": "passive"}.get(relation, "")
