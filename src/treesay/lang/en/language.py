"""English, as a `Language`."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from treesay.core import State
from treesay.core._speedups import Memo, positions_in
from treesay.core.expansion import Expansion
from treesay.core.function_words import FunctionWords
from treesay.core.tree import Sentence, Tree, Word
from treesay.core.ud import parse_feats
from treesay.inflect.tags import Tag
from treesay.lang.en import clearnlp, content, spelling, syntax, word_classes
from treesay.lang.en.closed_class import PLURAL_DETERMINERS, PRONOUNS, finite_be, pronoun_for
from treesay.lang.en.exceptions import USUAL
from treesay.lang.en.morphology import Morphology, Slot, british, syllables
from treesay.lang.en.sounds import PLAIN_CONSONANT, takes_an
from treesay.lang.und import Universal

if TYPE_CHECKING:
    from treesay.compose.discourse.mentions import Discourse
    from treesay.compose.edit.revision import Edits, Revision
    from treesay.lang.en.grammar import EnglishGrammar
    from treesay.realiser import Realiser

_BY_XPOS: dict[str, Slot] = {
    "NNS": "plural",
    "NNPS": "plural",
    "VBZ": "third",
    "VBD": "past",
    "VBN": "participle",
    "VBG": "gerund",
    **dict.fromkeys(["JJR", "RBR"], "comparative"),
    **dict.fromkeys(["JJS", "RBS"], "superlative"),
}
_GRADERS: dict[Slot, str] = {"comparative": "more", "superlative": "most"}
_OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
_MODALS = ("can", "could", "may", "might", "must", "ought", "shall", "should", "will", "would")
_POSSESSORS = {own.possessive: lemma for lemma, own in PRONOUNS.items()}
_PLAIN_WORD = re.compile(r"[\w -]+")
_AMERICAN = (None, "US", "AS", "GU", "MP", "PH", "PR", "UM", "VI")
# A treebank has a few of these, but a pair or a sentence must not mix them with straight ones.
_STRAIGHT = {"“": '"', "”": '"', "‘": "'"} | {
    form.replace("'", "’"): form for form in ("'", "n't", "'s", "'re", "'m", "'ll", "'ve", "'d")
}
_FITTED = frozenset(["a", "an", "'s", "'", *_STRAIGHT])


class English(Universal):
    code = "en"
    function_words = FunctionWords(
        be=("be",),
        have=("have",),
        future=("will",),
        support=("do",),
        negators=("not",),
        markers=("to", "that"),
        agent=("by",),
        perfect_with_be=True,
        modals=(
            *((modal, "Pot") for modal in ("can", "could", "may", "might")),
            *((modal, "Nec") for modal in ("should", "must", "shall")),
            ("would", "Cnd"),
        ),
    )
    style_switches = ("serial_comma", "contractions")
    overgeneration = 3  # "a owl" and "an owl" come out alike.

    def __init__(self, state: State | None = None) -> None:
        state = state or {"exceptions": {}, "short": (), "with_er": (), "sounds": ()}
        short = frozenset(state["short"])
        self.morphology = Morphology(state["exceptions"], short, word_classes.is_lookalike)
        self._with_er = frozenset(state["with_er"])
        self._odd_starts = {word[:3] for word in dict(state["sounds"])}
        self._sounds: Memo[str, int | None] = Memo(
            partial(takes_an, exceptions=dict(state["sounds"])), 1 << 14
        )

    def learn(self, text: Iterable[Sequence[str]], treebank: Sequence[Sentence] = ()) -> State:
        from treesay.lang.en.lexicons import learn_english

        return learn_english(text)

    def to_ud(self, words: list[Word], forms: Sequence[str]) -> list[Word]:
        # A pipeline trained on UD has neither Penn's tags nor these relations.
        is_ud = any(word.deprel in ("obj", "obl", "cop") for word in words)
        return words if is_ud else clearnlp.to_ud(words, forms)

    def standardise(self, tree: Tree, known: Collection[str] = ()) -> Tree:
        return clearnlp.standardise(tree, known)

    def grammar(self, realiser: "Realiser") -> "EnglishGrammar":
        from treesay.lang.en.grammar import EnglishGrammar

        return EnglishGrammar(realiser, self.morphology)

    def discourse(self, realiser: "Realiser") -> "Discourse":
        from treesay.compose.discourse.mentions import Discourse
        from treesay.lang.en.reference import EnglishReference

        return Discourse(EnglishReference(realiser))

    def revision(self, realiser: "Realiser", original: Sentence, edits: "Edits") -> "Revision":
        from treesay.lang.en.edits import EnglishRevision

        return EnglishRevision(original, edits, self.grammar(realiser))

    def expand(self, expansion: Expansion) -> None:
        content.expand(expansion, self.degree_word)

    def prepare(self, tree: Tree) -> Tree:
        return syntax.prepared(tree)

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        upos, word = tag[0], lemma.lower()
        features, slot, is_open = _read_tag(tag)
        is_plain = is_open and (lemma.isalpha() or _PLAIN_WORD.fullmatch(lemma))
        is_marked = lemma in PRONOUNS and not features.keys().isdisjoint(("Poss", "Reflex"))
        if not (is_standard or is_plain or is_marked):
            return None
        if upos in ("PRON", "DET"):
            # A lean word's tag was completed at a guess, so its lemma counts for more.
            own = {} if is_standard else parse_feats(PRONOUNS[lemma].feats)
            return _closed_form(lemma, {**features, **own})
        if word == "be" and upos in ("VERB", "AUX"):
            if features.get("VerbForm") == "Fin":
                return finite_be(features)
            return {"participle": "been", "gerund": "being"}.get(slot or "", word)
        if slot is None or features.get("Number") == "Ptan" or (upos == "AUX" and word in _MODALS):
            return word
        if upos == "PROPN" and slot == "plural":
            # Names do not change their spelling, and a treebank's lemma may be plural already.
            is_known = self.inflector and self.inflector.lexicon.in_treebank(word[:-1])
            is_lemma = is_standard and not is_known
            if self.morphology.looks_inflected(word, "noun") and not is_lemma:
                return word
            plural = word + ("es" if re.search("(?:[sxz]|[cs]h)$", word) else "s")
            return plural if is_standard else None
        before, head, after = self.morphology.split(word, slot)
        overrides = self.inflector.overrides if self.inflector and head != word else None
        if overrides and (given := overrides.own_form(head, Tag(*tag))):
            return before + given.lower() + after
        form = self.morphology.inflect(lemma, slot)
        return form if self.style.region in _AMERICAN else british(lemma, form)

    def degree_word(self, lemma: str, tag: tuple[str, str, str]) -> str | None:
        word, slot = lemma.lower(), _read_tag(tag)[1]
        if slot not in _GRADERS or word in USUAL[slot] or self.morphology.is_inflected(word, "adj"):
            return None
        if syllables(word) == 1:
            return _GRADERS[slot] if word in ("fun", "real", "right", "wrong", "like") else None
        is_like_happy = tag[0] == "ADJ" and syllables(word) == 2 and word.endswith("y")
        return None if is_like_happy or word in self._with_er else _GRADERS[slot]

    def sound(self, spelling: str) -> int | None:
        if PLAIN_CONSONANT.match(spelling) and spelling[:3].lower() not in self._odd_starts:
            return False
        return self._sounds.get(spelling)

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """The forms in the model's style, and fitted to their neighbours."""
        if self.style.region not in _AMERICAN and not tree.constraints.standard:
            forms = [
                self._british(tree, tree.words[i], f) for i, f in zip(order, forms, strict=True)
            ]
        if self.style.contractions and not tree.constraints.order:
            forms = spelling.contracted(tree, order, forms)
        return self._fitted(tree, order, forms)

    def join(self, sentence: Sentence) -> Sentence:
        return spelling.joined(sentence)

    def _british(self, tree: Tree, word: Word, form: str) -> str:
        """A form from the treebank as Britain spells it, unless it is the user's own."""
        is_own = self.inflector and self.inflector.overrides.has_own(word.lemma.lower(), form)
        is_kept = is_own or word.id in tree.constraints.forms or word.upos not in ("VERB", "ADJ")
        return form if is_kept or form == word.lemma else british(word.lemma, form)

    def _fitted(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """The forms, with straight quotes, *a* fitted to the next sound, *'s* to the last word."""
        fitted = list(forms)
        for at in positions_in(forms, _FITTED):
            word = tree.words[order[at]]
            if word.id in tree.constraints.forms:
                continue
            if word.lemma.isascii():
                fitted[at] = _STRAIGHT.get(forms[at], forms[at])
            if word.lemma == "a" and word.upos == "DET":
                for is_vowel in map(self.sound, forms[at + 1 :]):
                    if is_vowel is not None:
                        fitted[at] = "an" if is_vowel else "a"
                        break
            elif word.lemma == "'s" and word.deprel == "case" and at:
                if not forms[at - 1].endswith("s"):
                    fitted[at] = "'s"
                elif "Number=Plur" in tree.words[order[at - 1]].feats:
                    fitted[at] = "'"
        return fitted


@lru_cache(maxsize=1 << 10)
def _read_tag(tag: tuple[str, str, str]) -> tuple[Mapping[str, str], Slot | None, bool]:
    """A tag's features, its paradigm slot, and whether its words inflect by the usual rules."""
    upos, xpos, feats = tag
    features = parse_feats(feats)
    is_open = upos in _OPEN_CLASSES and "Abbr" not in features
    return features, _slot(upos, features) or _BY_XPOS.get(xpos), is_open


def _slot(upos: str, features: Mapping[str, str]) -> Slot | None:
    if upos in ("NOUN", "PROPN"):
        return "plural" if features.get("Number") == "Plur" else None
    if upos in ("ADJ", "ADV"):
        degrees: dict[str, Slot] = {"Cmp": "comparative", "Sup": "superlative"}
        return degrees.get(features.get("Degree", ""))
    if upos not in ("VERB", "AUX"):
        return None
    is_past = features.get("Tense") == "Past"
    if features.get("VerbForm") in ("Part", "Ger"):
        return "participle" if is_past else "gerund"
    is_third = (features.get("Person"), features.get("Number")) == ("3", "Sing")
    is_indicative = features.get("Mood", "Ind") == "Ind" and features.get("VerbForm") != "Inf"
    return "past" if is_past else "third" if is_third and is_indicative else None


def _closed_form(lemma: str, features: Mapping[str, str]) -> str:
    if lemma in PRONOUNS or (lemma in _POSSESSORS and features.get("Case") == "Gen"):
        subject = pronoun_for(_POSSESSORS.get(lemma, lemma), features)
        if features.get("Poss") == "Yes":
            return PRONOUNS[subject].possessive
        if features.get("Reflex") == "Yes":
            is_plural_you = subject == "you" and features.get("Number") == "Plur"
            return "yourselves" if is_plural_you else PRONOUNS[subject].reflexive
        return PRONOUNS[subject].accusative if features.get("Case") == "Acc" else subject.lower()
    is_plural = features.get("Number") == "Plur"
    return PLURAL_DETERMINERS.get(lemma, lemma.lower()) if is_plural else lemma.lower()
