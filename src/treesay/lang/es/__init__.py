"""Spanish."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from treesay.core.function_words import FunctionWords
from treesay.core.ud import parse_feats
from treesay.lang.es import grammar
from treesay.lang.es.people import is_person, takes_a
from treesay.lang.es.spelling import SpanishSpelling
from treesay.lang.romance.language import Romance
from treesay.lang.romance.tables import REFLEXIVE

if TYPE_CHECKING:
    from treesay.compose.nodes import Node


class Spanish(Romance):
    code = "es"
    function_words = FunctionWords(
        be=("ser", "estar"),
        have=("haber",),
        negators=("no",),
        markers=("que",),
        agent=("por",),
    )
    pronouns, nouns, comparison = grammar.PRONOUNS, grammar.NOUNS, grammar.COMPARISON
    numerals = grammar.NUMERALS
    verbs, negation, adverbs = grammar.VERBS, grammar.NEGATION, grammar.ADVERBS
    clauses, spelling_rules = grammar.CLAUSES, SpanishSpelling

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        lemma = dictionary_form.removesuffix("se")
        return lemma, [REFLEXIVE] * (lemma != dictionary_form)

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """A word in *-ón* loses its accent in the plural, where a lexicon may keep it."""
        if lemma.endswith("ón") and "Number=Plur" in tag[2] and self.inflector:
            listed = self.inflector.listed_forms(lemma, tag[0], parse_feats(tag[2]))
            if f"{lemma}es" in listed:
                return f"{lemma[:-2]}ones"
        return super().form(lemma, tag, is_standard)

    def verb_form(self, verb: "Node") -> str | None:
        """*Hay* is the main verb, and *ha* the auxiliary."""
        cell = [verb.features.get(name) for name in ("Mood", "Tense", "Person", "Number")]
        if verb.lemma == "haber" and cell == ["Ind", "Pres", "3", "Sing"]:
            return "ha" if verb.deprel.startswith("aux") else "hay"
        return None

    def is_person(self, noun: str) -> bool:
        return self.inflector is not None and is_person(noun, self.inflector)

    def object_marker(self, verb: str, direct: "Node") -> str | None:
        return "a" if self.inflector and takes_a(verb, direct, self.inflector) else None


LANGUAGE = Spanish
