"""Dutch."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from treesay.core.function_words import FunctionWords
from treesay.core.tree import Sentence, Tree
from treesay.core.ud import parse_feats
from treesay.lang.germanic.language import Germanic
from treesay.lang.nl import morphology
from treesay.lang.nl.closed_class import TABLES
from treesay.lang.und.mass_nouns import MassContexts

_CELL = ("Number", "Person", "Tense", "VerbForm")
_DECLENSIONS = {"Def": "Weak", "Ind": "Strong"}
_SHORTEST_PART = 3  # Of a compound.
_NOUN_ODDS = 4
_SURE_USES = 8  # In the treebank, all with one gender.
_FIRST_PERSON = {"Number": "Sing", "Person": "1", "Tense": "Pres", "VerbForm": "Fin"}


class Dutch(Germanic):
    code = "nl"
    tables = TABLES
    function_words = FunctionWords(
        be=("zijn", "worden"),
        have=("hebben",),
        future=("zullen",),
        negators=("niet",),
        markers=("te", "dat"),
        agent=("door",),
        perfect_with_be=True,
    )
    mass_contexts = MassContexts(
        verbs="hebben drinken eten gebruiken geven kopen maken nemen spelen spreken verdienen "
        "verkopen willen",
        counted="(?:(?:ik|jij|hij|we|nog) )?een ",
        uncounted="(?:(?:ik|jij|hij|we|nog|graag) )?",
        amount="(?:veel|weinig|genoeg|beetje|hoeveel) ",
    )

    def split_particle(self, infinitive: str) -> tuple[str, str]:
        return morphology.split_particle(infinitive)

    def after_pronoun(self, adjective: str, features: Mapping[str, str], case: str) -> str:
        form = morphology.adjective_form(adjective, {**features, "Variant": "Short"})
        return form if form.endswith(("s", "sch", "x")) else f"{form}s"

    def is_noun(self, word: str) -> bool:
        """The lexicon has *laat* and *goed* as nouns, so the treebank must not gainsay it."""
        is_listed = word in self.listed_forms(word, "NOUN") and not self.listed_forms(word, "ADJ")
        is_usual = self.uses(word, "NOUN") >= _NOUN_ODDS * self.uses(word, "ADJ", "ADV")
        return word.islower() and is_listed and is_usual

    def gender(self, noun: str, tagged: str | None) -> str | None:
        """A compound that the lexicon has with both genders is neuter if its last part is."""
        gender = super().gender(noun, tagged)
        is_open = gender == "Com" and tagged != "Com" and noun not in self.tables.genders
        if is_open and self.listed_forms(noun, "NOUN", Gender="Neut"):
            for at in range(_SHORTEST_PART, len(noun) - _SHORTEST_PART + 1):
                first, last = noun[:at], noun[at:]
                if self._is_singular(last) and self._is_modifier(first):
                    return "Neut" if self._is_surely_neuter(last) else gender
        return gender

    def _is_surely_neuter(self, noun: str) -> bool:
        """A part with a sense in each gender settles nothing: *het doek*, but *de vaatdoek*."""
        paradigm = self.inflector.lexicon.paradigm(noun) if self.inflector else {}
        neuter, common = (
            sum(sum(forms.values()) for tag, forms in paradigm.items() if feature in tag.feats)
            for feature in ("Gender=Neut", "Gender=Com")
        )
        return self.tables.genders.get(noun) == "Neut" or (neuter >= _SURE_USES and not common)

    def _is_singular(self, word: str) -> bool:
        return word in self.listed_forms(word, "NOUN", Number="Sing")

    def _is_modifier(self, part: str) -> bool:
        """Whether this is a noun, with or without a compound's linking letters."""
        return any(self._is_singular(part.removesuffix(link)) for link in ("", "s", "en"))

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """Nouns are left to the lexicon."""
        upos, features = tag[0], parse_feats(tag[2])
        is_graded = features.get("Degree") in ("Cmp", "Sup")
        if upos == "NOUN":
            return self.plural(lemma.lower(), features)
        if upos in ("VERB", "AUX"):
            form = self._verb_form(lemma.lower(), features)
            is_attribute = form and "Declension" in features
            return morphology.adjective_form(form, features) if form and is_attribute else form
        if features.get("Definite") in _DECLENSIONS:
            features.setdefault("Declension", _DECLENSIONS[features["Definite"]])
        is_settled = is_standard or "Declension" in features
        if is_settled and (upos == "ADJ" or (upos == "ADV" and is_graded)):
            return morphology.adjective_form(lemma, features).lower()
        return None

    def postprocess(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sequence[str]:
        """A verb loses its *-t* before *jij*: *heb jij*."""
        mended = list(forms)
        for at, (verb, subject) in enumerate(pairwise(tree.words[i] for i in order)):
            is_inverted = subject.lemma in ("jij", "je") and subject.deprel.startswith("nsubj")
            is_present = "Tense=Pres" in verb.feats and "VerbForm=Fin" in verb.feats
            if is_inverted and is_present and verb.id not in tree.constraints.forms:
                stem = self.tables.verbs.inverted.get(verb.lemma)
                mended[at] = stem or self._verb_form(verb.lemma, _FIRST_PERSON) or forms[at]
        return mended

    def join(self, sentence: Sentence) -> Sentence:
        """A sentence starts *IJs*, *Eén* and *'s Avonds*."""
        forms = [f"IJ{form[2:]}" if form.startswith("Ij") else form for form in sentence.forms]
        forms[0] = forms[0].replace("Één", "Eén")
        if sentence.tree.constraints.standard and forms[0].lower().startswith("'s "):
            forms[0] = f"'s {forms[0][3:].capitalize()}"
        return super().join(replace(sentence, forms=forms))

    def _verb_form(self, lemma: str, features: dict[str, str]) -> str | None:
        """The lexicon shows where a weak verb has its stress, which its spelling does not."""
        form = morphology.verb_form(lemma, features)
        particle, verb = morphology.split_particle(lemma)
        if not form or morphology.is_strong(verb) or form.endswith((verb, f"{verb}d")):
            return form
        cell = {name: features[name] for name in _CELL if name in features}
        if features.get("Mood") == "Imp":
            has_t = features.get("Person") == "3" or features.get("Number") == "Plur"
            cell = _FIRST_PERSON | ({"Person": "2"} if has_t else {})
        if cell.get("VerbForm") != "Part":
            cell["Mood"] = "Ind"
        return next((particle + listed for listed in self.listed_forms(verb, "VERB", **cell)), form)


LANGUAGE = Dutch
