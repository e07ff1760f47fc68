"""Portuguese."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from treesay.core.function_words import FunctionWords
from treesay.core.ud import parse_feats
from treesay.lang.pt import grammar
from treesay.lang.pt.spelling import PortugueseSpelling
from treesay.lang.romance.language import Romance
from treesay.lang.romance.rules import Precedent
from treesay.lang.romance.tables import REFLEXIVE

if TYPE_CHECKING:
    from treesay.compose.nodes import Node

_HIATUS = re.compile("(?:[ao]|[^gq]u)$")
_THIRD_PERSON = ("o", "a", "os", "as")


class Portuguese(Romance):
    code = "pt"
    function_words = FunctionWords(
        be=("ser", "estar"),
        have=("ter", "haver"),
        negators=("não",),
        markers=("que",),
        agent=("por",),
    )
    pronouns, nouns, comparison = grammar.PRONOUNS, grammar.NOUNS, grammar.COMPARISON
    numerals = grammar.NUMERALS
    verbs, negation, adverbs = grammar.VERBS, grammar.NEGATION, grammar.ADVERBS
    clauses, spelling_rules = grammar.CLAUSES, PortugueseSpelling

    @property
    def is_european(self) -> bool:
        """Outside Brazil, the standard is Portugal's."""
        return self.style.region not in (None, "BR")

    @property
    def number_words(self) -> str:
        return "pt" if self.is_european else "pt_BR"

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        lemma = dictionary_form.removesuffix("-se")
        return lemma, [REFLEXIVE] * (lemma != dictionary_form)

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """A vowel in hiatus has an accent only under the stress: *proíbo*, but *proibamos*."""
        stem = grammar.HIATUS_STEMS.get(lemma[:-2])
        if stem and tag[0] == "VERB" and "VerbForm=Fin" in tag[2] and self.inflector:
            own = parse_feats(tag[2])
            is_present = own.get("Tense") == "Pres" or own.get("Mood") == "Imp"
            on_stem = own.get("Number") == "Sing" or own.get("Person") == "3"
            written = stem if is_present and on_stem else lemma
            end = len(stem) - 1  # The last consonant may change: *faísque*.
            for listed in self.inflector.listed_forms(lemma, "VERB", own)[:1]:
                return written[:end] + listed[end:]
        return super().form(lemma, tag, is_standard)

    def verb_form(self, verb: "Node") -> str | None:
        """A verb with two participles has the short one in the passive, and else the regular."""
        own, short = verb.features, grammar.SHORT_PARTICIPLES.get(verb.lemma)
        if own.get("VerbForm") != "Part" or self.inflector is None:
            return None
        ending = ("a" if own.get("Gender") == "Fem" else "o") + "s" * (own.get("Number") == "Plur")
        is_passive = any(child.deprel in ("aux:pass", "cop") for child in verb.children)
        if short and (is_passive or verb.lemma in grammar.ALWAYS_SHORT or not verb.children):
            return short[:-1] + ending if short[-1] == "o" else short + ending[1:]
        stem, is_first = verb.lemma[:-2], verb.lemma.endswith("ar")
        regular = stem + ("ad" if is_first else "íd" if _HIATUS.search(stem) else "id") + ending
        listed = self.inflector.listed_forms(verb.lemma, "VERB", own)
        return regular if short or regular in listed[1:] else None

    def clitic_host(self, chain: Sequence["Node"], clitics: Sequence["Node"]) -> "Node":
        """Brazilian usage: *pode me ver* and *tem me visto*, but *pode vê-lo* and *o tem visto*."""
        is_passive = any(verb.deprel == "aux:pass" for verb in chain)
        if is_passive or any(clitic.pin in _THIRD_PERSON for clitic in clitics):
            return super().clitic_host(chain, clitics)
        return chain[-1]

    def is_enclitic(self, host: "Node", clitics: Sequence["Node"], after: Precedent) -> bool:
        """A clitic cannot start a sentence, and *o* cannot precede an infinitive."""
        if host.features["VerbForm"] != "Fin":
            return any(clitic.pin in _THIRD_PERSON for clitic in clitics)
        return after == "nothing" or super().is_enclitic(host, clitics, after)


LANGUAGE = Portuguese
