"""The slots of a content tree. Features are obeyed: only labels that say them are allowed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from treesay.core import State
from treesay.core.function_words import FunctionWords
from treesay.core.tree import UNKNOWN, Dependents, Sentence, Word
from treesay.core.ud import base_relation, join_feats, parse_feats
from treesay.expand._kernels import Context, WordType
from treesay.expand.content import FINITENESS, VERB_FEATURES, Reducer
from treesay.expand.slots import NOTHING, Flag, Label, Notes, Scheme, Slot, as_added, select

SLOTS = (
    Slot("auxiliary", VERB_FEATURES),
    Slot("negator", ("Polarity",)),
    Slot("article", ("Definite",)),
    Slot("marker"),
    Slot("stop", ("ClauseType",)),
)
_AUXILIARY, _NEGATOR, _ARTICLE, _MARKER, _STOP = range(len(SLOTS))

_UNMARKED = {"Mood": "Ind", "Tense": "Pres", "Aspect": "Imp", "Voice": "Act"}
_IMPLIED = {
    Flag.PERFECT: ("Aspect", "Perf"),
    Flag.PASSIVE: ("Voice", "Pass"),
    Flag.FUTURE: ("Tense", "Fut"),
    Flag.PAST: ("Tense", "Past"),
}
_MARKS = {"Int": Flag.QUESTION_MARK, "Exc": Flag.EXCLAMATION_MARK}
_MOST_OF_A_KIND = 3
_OPEN_CLASS = 20  # If so many lemmas have a feature themselves, any word of their class can.


class ContentScheme(Scheme):
    slots = SLOTS

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.reducer = Reducer(FunctionWords(**state["function_words"]))
        self._with_article = frozenset(state["with_article"])
        self._inherent = frozenset(map(tuple, state["inherent"]))
        self.articles: dict[str, set[str]] = {}
        """Each article's lemma, with the features that it says."""
        for label in self.labels[_ARTICLE]:
            for word in label.added:
                self.articles.setdefault(word.lemma.lower(), set()).add(label.meaning)
        self.special = self.special.union(
            self.reducer.auxiliaries,
            self.reducer.negators,
            self.reducer.words.markers,
            self._with_article,
            self.articles,
            (lemma for lemma, _, _ in self._inherent if lemma),
        )
        self._meanings = [parse_feats(label.meaning) for label in self.labels[_AUXILIARY]]
        self._has_verb_forms = any(meaning.get("VerbForm") == "Fin" for meaning in self._meanings)
        self._copular = frozenset[str]().union(
            *(
                tags
                for label, tags in zip(self.labels[_AUXILIARY], self.tags[_AUXILIARY], strict=True)
                if any(word.deprel == "cop" for word in label.added)
            )
        )
        self._by_meaning: list[dict[str, list[int]]] = [{} for _ in SLOTS]
        for numbers, labels in zip(self._by_meaning, self.labels, strict=True):
            for number, label in enumerate(labels):
                numbers.setdefault(label.meaning, []).append(number)
        self._fitting = lru_cache(1 << 10)(self._find_fitting)

    @staticmethod
    def tables(sentences: Iterable[Sentence], words: FunctionWords) -> State:
        """What the scheme must know of a treebank, other than its labels."""
        reducer = Reducer(words)
        uses, with_article = Counter[str](), Counter[str]()
        inherent: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for gold in sentences:
            heads = {w.head for w in gold.tree.words if reducer.kind(w) == "article"}
            for word in gold.tree.words:
                if _is_determiner(word) and reducer.kind(word) is None:
                    uses[word.lemma.lower()] += 1
                    with_article[word.lemma.lower()] += word.head in heads
                for name, value in parse_feats(word.feats).items():
                    if name in ("Polarity", "Definite", "Aspect", "Voice"):
                        inherent[word.upos, f"{name}={value}"][word.lemma.lower()] += 1
        return {
            "function_words": words._asdict(),
            "with_article": sorted(w for w, n in with_article.items() if n >= 2 + 0.1 * uses[w]),
            "inherent": sorted(
                [lemma, upos, feature]
                for (upos, feature), lemmas in inherent.items()
                for lemma in ([""] if len(lemmas) >= _OPEN_CLASS else lemmas)
            ),
        }

    def gold_labels(self, word: Word, gold: Dependents, kept: Collection[int]) -> list[Label]:
        full = gold.words[word.id]
        gone = [(self.reducer.kind(w), w) for w in gold.of(full) if w.id not in kept]
        asked, own = parse_feats(word.feats), parse_feats(full.feats)
        labels = []
        for slot in SLOTS:
            words = [w for kind, w in gone if kind == slot.name][:_MOST_OF_A_KIND]
            feats, meaning = select(own, slot.features), select(asked, slot.features)
            # A plain verb has a label too, so that the features that are left out can be chosen.
            is_needed = words or (slot.name == "auxiliary" and meaning != UNKNOWN)
            labels.append(Label(as_added(words, gold), feats, meaning) if is_needed else NOTHING)
        return labels

    def flags(self, word: Word) -> Flag:
        kind, relation, words = (
            self.reducer.kind(word),
            base_relation(word.deprel),
            self.reducer.words,
        )
        if relation in ("nsubj", "csubj", "expl"):
            return Flag.OUTER_SUBJECT if word.deprel.endswith(":outer") else Flag.SUBJECT
        if _is_determiner(word):
            is_article = kind == "article" or word.lemma in self.articles
            return (
                Flag(0) if word.lemma in self._with_article and not is_article else Flag.DETERMINER
            )
        if kind == "auxiliary":
            implied = {
                Flag.PERFECT: word.lemma in words.have and word.deprel != "aux:pass",
                Flag.PASSIVE: word.deprel == "aux:pass",
                Flag.FUTURE: word.lemma in words.future and word.deprel != "aux:pass",
                Flag.PAST: "Tense=Past" in word.feats and "VerbForm=Part" not in word.feats,
            }
            return Flag.AUXILIARY | Flag(sum(flag for flag, is_so in implied.items() if is_so))
        if relation == "aux":
            return Flag.MODAL | (Flag.PASSIVE if word.deprel == "aux:pass" else Flag(0))
        if kind == "negator" and word.lemma in words.negators:
            return Flag.NEGATOR
        return Flag.MARKER if kind == "marker" else super().flags(word)

    def context(self, kind: WordType, flags: int) -> Context:
        lemma, upos, feats, deprel = kind.key
        asked, given = parse_feats(feats), Flag(flags)
        said, unsaid = list[str](), dict[str, str]()

        def saying(slot: int, is_said: bool) -> list[int]:
            """The labels that say the slot's one feature, or that say nothing if none is asked."""
            [name] = SLOTS[slot].features
            meaning = UNKNOWN if is_said else select(asked, [name])
            said.extend([name] * is_said)
            found = self._by_meaning[slot].get(meaning, [])
            if meaning == UNKNOWN:
                usual = self.seen_with(slot, upos, deprel)
                return [n for n in found if n in usual or is_said]
            if self._is_inherent(lemma, upos, meaning) or meaning == "Polarity=Pos":
                return [0, *found]
            unsaid.update({} if found else {name: asked[name]})
            return found or [0]

        if Flag.NEGATOR in given:
            asked.setdefault("Polarity", "Neg")
        if Flag.QUESTION_MARK in given:
            asked.setdefault("ClauseType", "Int")
        verbs = self._verb_groups(kind, asked, given)
        if not verbs:
            wanted = {k: v for k, v in asked.items() if k in VERB_FEATURES}
            if not self._are_inherent(upos, wanted):
                unsaid |= wanted
                verbs = self._verb_groups(kind, {"VerbForm": wanted.get("VerbForm", "Fin")}, given)
        if asked.get("ClauseType") == "Dec":
            said.append("ClauseType")
        clause_type = asked.get("ClauseType", "")
        stops = saying(_STOP, clause_type == "Dec" or bool(given & _MARKS.get(clause_type, 0)))
        if given & Flag.STOP and stops[0] == 0:
            stops = [0]
        elif clause_type == "Dec" or (deprel == "root" and _is_sentence(asked, given)):
            stops = [n for n in stops if n] or stops
        allowed = [
            verbs or [0],
            saying(_NEGATOR, Flag.NEGATOR in given),
            saying(_ARTICLE, Flag.DETERMINER in given),
            [0] if Flag.MARKER in given else self.seen_with(_MARKER, upos, deprel),
            stops,
        ]
        notes = Notes(kind, asked, join_feats(unsaid), tuple(said))
        return Context(map(bytes, allowed), notes)

    def _verb_groups(self, kind: WordType, asked: dict[str, str], given: Flag) -> list[int]:
        """The labels that have all the verb features asked for, and no marked one besides."""
        _, upos, _, deprel = kind.key
        form = asked.get("VerbForm")
        if base_relation(deprel) in ("aux", "cop"):
            return [0]  # Its head settles its form.
        if Flag.AUXILIARY in given:
            is_bare = asked.keys().isdisjoint(VERB_FEATURES)
            if form not in (None, "Fin") or (is_bare and upos != "VERB"):
                return [0]
            for flag, (name, value) in _IMPLIED.items():
                if flag in given and (name != "Aspect" or value not in asked.get(name, "")):
                    is_both = name == "Aspect" and name in asked
                    asked[name] = f"{value},{asked[name]}" if is_both else asked.get(name, value)
        wanted = {k: v for k, v in asked.items() if k in VERB_FEATURES}
        if form is None and Flag.MODAL in given:
            wanted = {k: v for k, v in wanted.items() if k not in FINITENESS}
            forms: tuple[str | None, ...] = ("Inf", "Part")
        elif form is None and (wanted or upos == "VERB") and _is_finite(deprel, wanted, given):
            forms = ("Fin",) if self._has_verb_forms else (None,)
        elif form is None and deprel == "xcomp" and "Aspect" in wanted and self._has_verb_forms:
            forms = ("Inf",)
        else:
            forms = () if form is None else (form,)
        if upos in ("VERB", "AUX"):
            takes_copula = Flag.OUTER_SUBJECT in given
        else:
            takes_copula = bool(wanted or given) or base_relation(deprel) in self._copular
        return self._fitting(upos, join_feats(wanted), forms, takes_copula)

    def _find_fitting(
        self, upos: str, feats: str, forms: tuple[str | None, ...], takes_copula: bool
    ) -> list[int]:
        """The verb groups that say these features, with one of the `forms` if any is named."""
        wanted, found = parse_feats(feats), []
        for n, (label, meaning) in enumerate(zip(self.labels[0], self._meanings, strict=True)):
            if any(word.deprel == "cop" for word in label.added):
                fits = takes_copula
            else:
                is_verbal = upos in ("VERB", "AUX") and bool(label.added)
                fits = n == 0 or is_verbal or upos in self.tags[_AUXILIARY][n]
            if fits and _says(meaning, wanted) and (not forms or meaning.get("VerbForm") in forms):
                found.append(n)
        exact = [n for n in found if self._meanings[n] == wanted]
        return exact if exact and "VerbForm" in wanted and len(wanted) > 1 else found

    def _is_inherent(self, lemma: str, upos: str, feature: str) -> bool:
        return not self._inherent.isdisjoint([("", upos, feature), (lemma, upos, feature)])

    def _are_inherent(self, upos: str, features: Mapping[str, str]) -> bool:
        """Whether a word of this class can have each of these verb features in its own form."""
        plain = [
            meaning.items()
            for label, meaning, tags in zip(
                self.labels[0], self._meanings, self.tags[0], strict=True
            )
            if not label.added and upos in tags
        ]
        form = (
            {"VerbForm": features.get("VerbForm", "Fin")}.items() if self._has_verb_forms else set()
        )
        return all(any({*form, item} <= own for own in plain) for item in features.items())


def _says(meaning: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    """Whether a label's meaning has the wanted features. Unmarked ones go without saying."""
    for name, usual in _UNMARKED.items():
        has, wants = meaning.get(name), wanted.get(name)
        if name == "Tense" and wants is None and meaning.get("VerbForm") != "Fin":
            continue
        if name == "Mood" and wants is None and "Tense" not in wanted:
            continue
        if (has or usual) != (wants or usual) or (name == "Tense" and wants and not has):
            return False
    return True


def _is_finite(deprel: str, wanted: Mapping[str, str], given: Flag) -> bool:
    is_tensed = "Tense" in wanted or "Mood" in wanted
    has_subject = Flag.SUBJECT in given
    return (has_subject or bool(wanted)) if deprel == "root" else is_tensed and has_subject


def _is_sentence(asked: Mapping[str, str], given: Flag) -> bool:
    """Whether a root is that of a whole sentence, which has no punctuation to end it."""
    is_finite = asked.get("VerbForm", "Fin") == "Fin" and not asked.keys().isdisjoint(FINITENESS)
    return (is_finite or Flag.SUBJECT in given) and Flag.OTHER_PUNCTUATION not in given


def _is_determiner(word: Word) -> bool:
    return base_relation(word.deprel) == "det" or word.deprel == "nmod:poss"
