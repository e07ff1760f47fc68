"""German."""

from treesay.core.function_words import FunctionWords
from treesay.core.ud import parse_feats
from treesay.lang.de.closed_class import TABLES
from treesay.lang.de.morphology import adjective_form, ending_for, imperative
from treesay.lang.germanic.language import Germanic


class German(Germanic):
    code = "de"
    tables = TABLES
    function_words = FunctionWords(
        be=("sein",),
        have=("haben",),
        future=("werden",),
        negators=("nicht",),
        markers=("zu", "dass", "daß"),
        agent=("von",),
        perfect_with_be=True,
    )

    def split_particle(self, infinitive: str) -> tuple[str, str]:
        particle = self.inflector.particle(infinitive) if self.inflector else ""
        return particle, infinitive.removeprefix(particle)

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """Nouns and the tenses of verbs are left to the lexicon."""
        upos, word, features = tag[0], lemma.lower(), parse_feats(tag[2])
        is_graded = features.get("Degree") in ("Cmp", "Sup")
        if upos == "ADJ" and is_standard and "Variant" not in features:
            features.setdefault("Declension", "Strong")
        if upos == "ADJ" and lemma.istitle() and word.endswith("er"):
            return word  # Der Kölner Dom.
        if "Declension" in features and upos in ("ADJ", "ADV", "NOUN"):
            return adjective_form(word, features)
        if upos in ("ADJ", "ADV") and (is_standard or "Variant" in features):
            return adjective_form(word, features) if is_graded or upos == "ADJ" else None
        if "Declension" in features and features.get("VerbForm") == "Part":
            is_present = features.get("Tense") == "Pres"
            stems = [f"{word}d"] if is_present else self.listed_forms(word, upos, VerbForm="Part")
            return next(
                (s + ending_for(features) for s in stems if is_present or s != f"{word}d"), None
            )
        if features.get("Mood") == "Imp" and is_standard and not self.split_particle(word)[0]:
            return self._imperative(word, features.get("Person", "2"), features.get("Number"))
        return None

    def _imperative(self, verb: str, person: str, number: str | None) -> str | None:
        if person != "2":
            return "seien" if verb == "sein" else verb
        cell = (
            {"Number": "Plur", "Person": "2"}
            if number == "Plur"
            else {"Number": "Sing", "Person": "3"}
        )
        for present in self.listed_forms(verb, "VERB", Mood="Ind", Tense="Pres", **cell):
            return present if number == "Plur" else imperative(verb, present)
        return None


LANGUAGE = German
