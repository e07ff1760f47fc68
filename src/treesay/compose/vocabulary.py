"""What a model's treebank says about agreement: a noun's gender, and the forms that agree."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING

from treesay.core.levels import lean
from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.inflect.completion import with_inherent_features
from treesay.inflect.lexicon import Paradigm
from treesay.inflect.tags import Tag

if TYPE_CHECKING:
    from treesay.inflect.inflector import Inflector

# With more bare adjectives than this, a language has places where they do not agree, as German has.
_MOST_BARE = 0.1
_WELL_SEEN = 5
_SHORT = 6


class Vocabulary:
    """The builder's and the editor's view of a model's lexicon."""

    def __init__(self, inflector: "Inflector") -> None:
        self._lexicon, self._lower = inflector.lexicon, inflector.rules.lower
        self.case_rules, self._is_listed = inflector.rules, inflector.is_listed

    def resolved(self, nouns: Sequence[Word]) -> dict[str, str]:
        """The gender and number of a noun, or of several that are joined."""
        tags = [with_inherent_features(Tag(*n[2:5]), self._paradigm(n.lemma)) for n in nouns]
        features = [parse_feats(tag.feats) for tag in tags]
        genders = {own["Gender"] for own in features if "Gender" in own}
        gender = max(sorted(genders), key=lambda g: self._count("ADJ", f"Gender={g}"), default="")
        number = "Plur" if len(nouns) > 1 else features[0].get("Number", "")
        return {name: value for name, value in [("Gender", gender), ("Number", number)] if value}

    def adjectives_agree(self) -> bool:
        total = self._count("ADJ", "")
        return total - self._count("ADJ", "Number=") < _MOST_BARE * total

    def agreeing(self, word: Word, values: Mapping[str, str]) -> Word:
        """The word with these values, less any gender that no such word has; or else with none."""
        features = parse_feats(word.feats) | dict(values)
        for left_out in ("", "Gender"):
            feats = join_feats({k: v for k, v in features.items() if k not in (left_out, "Typo")})
            if self._lexicon.tag_set.extensions(Tag(word.upos, UNKNOWN, feats)):
                return word._replace(xpos=UNKNOWN, feats=feats)
        return lean(word)

    def determining(self, determiner: Word, values: Mapping[str, str]) -> Word:
        """The determiner with these values if the treebank has one form for them, else with none.

        A determiner's features vary with its form: `les` has no gender, and `la` has. So where
        several fit the model must choose, but it would pass over a rare one, such as `umas`.
        """
        forms = self.determiners(determiner.lemma, values)
        if not forms and "Number=" in determiner.feats:
            return self.agreeing(determiner, values)
        bare = lean(determiner)
        return bare._replace(feats=forms.popitem()[1]) if len(forms) == 1 else bare

    def determiners(self, lemma: str, values: Mapping[str, str]) -> dict[str, str]:
        """The treebank's forms that have this number and no other gender, with their features."""
        forms: dict[str, str] = {}
        for tag, counts in self._paradigm(lemma).items():
            own = parse_feats(tag.feats)
            fits = all(own.get(name, value) == value for name, value in values.items())
            if tag.upos == "DET" and fits and "Number" in own and "Number" in values:
                forms = dict.fromkeys(counts, tag.feats) | forms
        return forms

    def lacks(self, determiner: str, number: str) -> bool:
        """Whether a determiner has just one form, and that of another number, as `chaque` has."""
        own = {tag: forms for tag, forms in self._paradigm(determiner).items() if tag.upos == "DET"}
        forms = sum(map(Counter, own.values()), Counter[str]())
        numbers = {parse_feats(tag.feats).get("Number", number) for tag in own}
        return len(forms) == 1 and forms.total() >= _WELL_SEEN and number not in numbers

    def article(self, place: Word, definite: str) -> Word | None:
        """The language's article, if it has one, to take another word's place."""
        if lemma := self.article_lemma(definite):
            feats = f"Definite={definite}|PronType=Art"
            return Word(place.id, lemma, "DET", UNKNOWN, feats, place.head, "det")
        return None

    def article_lemma(self, definite: str) -> str | None:
        return self._commonest("DET", f"Definite={definite}")

    def nouns_have(self, feature: str) -> bool:
        return self._count("NOUN", feature) > 0

    def conjunction(self) -> str | None:
        return self._commonest("CCONJ", "")

    def copula(self) -> str | None:
        return self._commonest("AUX", "")

    def uses(self, lemma: str) -> Counter[str]:
        """How often the treebank has a lemma with each UPOS."""
        uses = Counter[str]()
        for tag, forms in self._paradigm(lemma).items():
            uses[tag.upos] += sum(forms.values())
        return uses

    def lemma_of(self, word: Word, endings: str | None) -> str | None:
        """The true lemma, if a word's is only a form. `endings` are letters that it may lose."""
        form, upos = word.lemma, word.upos
        if upos in map(itemgetter(0), self._paradigm(form)) or self._is_listed(form, upos):
            return None
        letters = endings or sorted({lemma[-1:] for lemma in self._lexicon.lemmas()})
        stems = (form[:-cut] + end for cut in (1, 2, 3, 4) for end in ("", *letters))
        for stem in stems:
            if any(t.upos == upos and form in own for t, own in self._paradigm(stem).items()):
                return stem
        return None

    def _paradigm(self, lemma: str) -> Paradigm:
        return self._lexicon.paradigm(self._lower(lemma))

    def _commonest(self, upos: str, feature: str) -> str | None:
        """The commonest lemma of a closed class. Long ones are skipped: unpacking is slow."""
        uses = Counter[str]()
        for lemma in self._lexicon.lemmas():
            for tag, forms in self._paradigm(lemma).items() if len(lemma) <= _SHORT else ():
                if tag.upos == upos and feature in tag.feats:
                    uses[lemma] += sum(forms.values())
        return max(uses, key=uses.__getitem__, default=None)

    def _count(self, upos: str, feature: str) -> int:
        counts = self._lexicon.tag_set.counts
        return sum(n for tag, n in counts.items() if tag.upos == upos and feature in tag.feats)
