"""Portuguese."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from treesay.core.function_words import FunctionWords
from treesay.core.ud import parse_feats
from treesay.lang.pt import grammar
from treesay.lang.pt.spelling import EuropeanSpelling, PortugueseSpelling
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
    number_words = "pt_BR"

    @classmethod
    def variety(cls, region: str | None) -> type["Portuguese"]:
        """Outside Brazil, the standard is Portugal's."""
        return cls if region in (None, "BR") else EuropeanPortuguese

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


class EuropeanPortuguese(Portuguese):
    verbs = replace(grammar.VERBS, progressive="estar a")
    clauses = replace(grammar.CLAUSES, addressees=("tu", "vocês"), quotation_marks="«»")
    spelling_rules, number_words = EuropeanSpelling, "pt"

    def verb_form(self, verb: "Node") -> str | None:
        """An accent tells the past *falámos* from the present."""
        cell = [verb.features.get(name) for name in ("Mood", "Tense", "Person", "Number")]
        is_regular = verb.lemma.endswith("ar") and verb.lemma not in ("dar", "estar")
        if is_regular and cell == ["Ind", "Past", "1", "Plur"]:
            return f"{verb.lemma[:-2]}ámos"
        return super().verb_form(verb)

    def clitic_host(self, chain: Sequence["Node"], clitics: Sequence["Node"]) -> "Node":
        """*Pode ver-me*, and *tem-me visto*."""
        return Romance.clitic_host(self, chain, clitics)

    def is_enclitic(self, host: "Node", clitics: Sequence["Node"], after: Precedent) -> bool:
        """A clitic follows its verb, unless a word before that attracts it: *ela viu-me*."""
        if host.features["VerbForm"] != "Fin":
            return True
        return after == "nothing"

    def attracts_clitics(self, word: "Node") -> bool:
        """All do but a subject that neither asks, denies nor counts."""
        own = [word, *(child for child in word.children if child.deprel in ("det", "advmod"))]
        return not word.deprel.startswith("nsubj") or any(
            one.lemma in grammar.ATTRACTORS or one.features.get("PronType") == "Int" for one in own
        )


LANGUAGE = Portuguese
