"""French."""

import re
from collections.abc import Sequence

from treesay.core.function_words import FunctionWords
from treesay.core.ud import parse_feats
from treesay.lang.fr import grammar
from treesay.lang.fr.spelling import CanadianSpelling, FrenchSpelling
from treesay.lang.romance.language import Romance
from treesay.lang.romance.tables import REFLEXIVE
from treesay.lang.und.mass_nouns import MassContexts

_CLITICS = re.compile(r"(se |s')?(y |en )?(.+)")
_PEUX = {"Mood": "Ind", "Number": "Sing", "Person": "1", "Tense": "Pres"}
_VARIABLE = re.compile(r"\w*[^sxz]")


class French(Romance):
    code = "fr"
    function_words = FunctionWords(
        be=("être",),
        have=("avoir",),
        negators=("pas",),
        expletive_negators=("ne",),
        markers=("de", "à", "que"),
        agent=("par",),
        perfect_with_be=True,
    )
    pronouns, nouns, comparison = grammar.PRONOUNS, grammar.NOUNS, grammar.COMPARISON
    numerals = grammar.NUMERALS
    verbs, negation, adverbs = grammar.VERBS, grammar.NEGATION, grammar.ADVERBS
    clauses, spelling_rules = grammar.CLAUSES, FrenchSpelling
    enclitic = re.compile(r"-\w")
    mass_contexts = MassContexts(
        verbs="avoir acheter ajouter apporter boire chercher commander écouter faire falloir "
        "gagner manger mettre prendre trouver vendre verser vouloir",
        counted="une? ",
        uncounted="(?:du |de la |de l')",
        amount="(?:beaucoup|assez|trop|peu) d(?:e |')",
    )

    @classmethod
    def variety(cls, region: str | None) -> type["French"]:
        return CanadianFrench if region == "CA" else cls

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        """*S'en aller* is *aller* with two clitics."""
        reflexive, other, lemma = _CLITICS.findall(dictionary_form)[0]
        return lemma, [REFLEXIVE] * bool(reflexive) + other.split()

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """A noun's plural is marked, though a lexicon may first have an invariable homonym."""
        form = super().form(lemma, tag, is_standard)
        if is_standard and lemma == "pouvoir" and parse_feats(tag[2]).items() >= _PEUX.items():
            return "peux"  # The lexicon first has *puis*, which only precedes *je*.
        if form or not (is_standard and tag[0] == "NOUN" and "Number=Plur" in tag[2]):
            return form
        if self.inflector and _VARIABLE.fullmatch(lemma) and lemma not in self.nouns.cardinals:
            listed, own = self.inflector.listed_forms, parse_feats(tag[2])
            if (plurals := listed(lemma, "NOUN", own))[:1] == [lemma]:
                return next((f for f in (*plurals, *listed(lemma, "ADJ", own)) if f != lemma), None)
        return None


class CanadianFrench(French):
    spelling_rules = CanadianSpelling


LANGUAGE = French
