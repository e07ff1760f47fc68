"""German."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from treesay.core.errors import doubt
from treesay.core.function_words import FunctionWords
from treesay.core.tree import Tree, Word
from treesay.core.ud import parse_feats
from treesay.lang.de.closed_class import ADJECTIVAL_NOUNS, TABLES
from treesay.lang.de.morphology import (
    adjective_form,
    counterparts,
    ending_for,
    imperative,
    past_form,
)
from treesay.lang.de.verbs import PRINCIPAL_PARTS
from treesay.lang.germanic.language import Germanic
from treesay.lang.und.mass_nouns import MassContexts


class German(Germanic):
    code = "de"
    tables = TABLES
    capitalises_nouns = True
    function_words = FunctionWords(
        be=("sein",),
        have=("haben",),
        future=("werden",),
        negators=("nicht",),
        markers=("zu", "dass", "daß"),
        agent=("von",),
        perfect_with_be=True,
    )
    mass_contexts = MassContexts(
        verbs="haben brauchen essen geben hören kaufen machen mögen nehmen spielen sprechen "
        "trinken verdienen verkaufen wollen",
        counted="(?:(?:ich|du|er|es|wir|noch) )?ein(?:e|en)? ",
        uncounted="(?:(?:ich|du|er|es|wir|noch|gerne?) )?",
        amount="(?:viel|wenig|etwas|genug|bisschen) ",
    )

    @classmethod
    def variety(cls, region: str | None) -> type["German"]:
        return SwissGerman if region in ("CH", "LI") else cls

    def to_ud(self, words: list[Word], forms: Sequence[str]) -> list[Word]:
        from treesay.lang.de import tiger

        return tiger.to_ud(words, forms)

    def split_particle(self, infinitive: str) -> tuple[str, str]:
        particle = self.inflector.particle(infinitive) if self.inflector else ""
        return particle, infinitive.removeprefix(particle)

    def is_adjectival(self, noun: str) -> bool:
        """A treebank's lemma for one may be *Angestellter*."""
        if noun.removesuffix("r") in ADJECTIVAL_NOUNS:
            return True
        stem = noun.lower().removesuffix("r").removesuffix("e")
        is_open = noun.endswith(("e", "er")) and not self.listed_forms(noun, "NOUN")
        return is_open and bool(self.listed_forms(stem, "ADJ"))

    def after_pronoun(self, adjective: str, features: Mapping[str, str], case: str) -> str:
        cell = {"Case": case, "Declension": "Strong", "Gender": "Neut"}
        return adjective_form(adjective, {**features, **cell}).capitalize()

    def is_noun(self, word: str) -> bool:
        """The lexicon has nouns such as *Anna*, so only the treebank's count."""
        return word[0].isupper() and self.uses(word, "NOUN") > self.uses(word, "PROPN")

    def gender(self, noun: str, tagged: str | None) -> str | None:
        return (tagged or "Masc") if self.is_adjectival(noun) else super().gender(noun, tagged)

    def with_gender(self, noun: str, gender: str) -> str:
        is_adjectival = self.is_adjectival(noun) and noun != "Beamte"
        if is_adjectival or self.inflector is None or not self.inflector.is_listed(noun, "NOUN"):
            return noun
        for other in (*counterparts(noun, gender), noun):
            if other in self.listed_forms(other, "NOUN", Gender=gender, Number="Sing"):
                return other
        doubt(noun, f"the lexicon does not have it with Gender={gender}", "give another noun")
        return noun

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """Nouns and the tenses of verbs are left to the lexicon."""
        upos, word, features = tag[0], lemma.lower(), parse_feats(tag[2])
        is_declined = "Declension" in features
        if upos in ("VERB", "AUX"):
            if is_declined and features.get("VerbForm") == "Part":
                participle = self._participle(word, features)
                return participle and participle + ending_for(features)
            if word == "wissen":  # Its long vowel keeps the ß that the lexicon's other forms lost.
                listed = self.listed_forms(word, upos, **features)
                is_settled = len(listed) == 1 or (listed and is_standard)
                return listed[0].replace("weiss", "weiß") if is_settled else None
            return self._verb_form(word, features) if is_standard else None
        if upos == "NOUN" and is_declined:
            return adjective_form(word.removesuffix("r"), features)
        if upos == "NOUN":
            return self.plural(word, features)
        if upos not in ("ADJ", "ADV") or not (is_standard or is_declined):
            return None
        if lemma.istitle() and word.endswith("er"):
            return word  # Der Kölner Dom.
        if not is_standard and word in self.listed_forms(word, "VERB", VerbForm="Inf"):
            return None  # A treebank may give a participle that is an adjective its verb's lemma.
        strong = {"Declension": "Strong"} if upos == "ADJ" and "Variant" not in features else {}
        return adjective_form(word, strong | features)

    def _participle(self, verb: str, features: dict[str, str]) -> str | None:
        if features.get("Tense") == "Pres":
            return f"{verb}d"
        listed = self.listed_forms(verb, "VERB", VerbForm="Part")
        past = next((form for form in listed if form != f"{verb}d"), None)
        return self._verb_form(verb, {"VerbForm": "Part"}) or past

    def _verb_form(self, verb: str, features: dict[str, str]) -> str | None:
        particle, root = self.split_particle(verb)
        if features.get("Mood") == "Imp":
            is_open = "Variant" in features or not self.listed_forms(verb, "VERB", **features)
            return self._imperative(verb, features) if is_open and not particle else None
        if verb in PRINCIPAL_PARTS or root not in PRINCIPAL_PARTS:
            particle, root = "", verb
        form = past_form(*PRINCIPAL_PARTS[root], features) if root in PRINCIPAL_PARTS else None
        return form and particle + form

    def _imperative(self, verb: str, features: dict[str, str]) -> str | None:
        if features.get("Person", "2") != "2":
            return "seien" if verb == "sein" else verb
        is_plural = features.get("Number") == "Plur"
        cell = {"Number": "Plur", "Person": "2"} if is_plural else {"Number": "Sing", "Person": "3"}
        for present in self.listed_forms(verb, "VERB", Mood="Ind", Tense="Pres", **cell):
            return present if is_plural else imperative(verb, present)
        return None


class SwissGerman(German):
    tables = replace(TABLES, quotation_marks="«»")

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """There is no *ß*, except in a name."""
        said = zip(order, super().postprocess(tree, order, forms), strict=True)
        return [f if tree.words[i].upos == "PROPN" else f.replace("ß", "ss") for i, f in said]


LANGUAGE = German
