"""Italian."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from treesay.core.function_words import FunctionWords
from treesay.lang.it import grammar
from treesay.lang.it.spelling import ItalianSpelling
from treesay.lang.romance.language import Romance
from treesay.lang.romance.rules import Precedent
from treesay.lang.romance.tables import REFLEXIVE

if TYPE_CHECKING:
    from treesay.compose.nodes import Node

_PLURAL_IN_E = re.compile("(?:[aeiou][cg]ia|ista)$")
_CLITICS = re.compile(r"(.+r)(si|sene|ci)")


class Italian(Romance):
    code = "it"
    function_words = FunctionWords(
        be=("essere", "stare", "venire"),
        have=("avere",),
        negators=("non",),
        markers=("di", "che"),
        agent=("da",),
        perfect_with_be=True,
    )
    pronouns, nouns, comparison = grammar.PRONOUNS, grammar.NOUNS, grammar.COMPARISON
    numerals = grammar.NUMERALS
    verbs, negation, adverbs = grammar.VERBS, grammar.NEGATION, grammar.ADVERBS
    clauses, spelling_rules = grammar.CLAUSES, ItalianSpelling

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        """*Andarsene* is *andare* with two clitics, and *porsi* is *porre* with one."""
        if not (found := _CLITICS.fullmatch(dictionary_form)):
            return dictionary_form, []
        lemma = found[1] + ("re" if found[1].endswith(("por", "dur", "trar")) else "e")
        return lemma, {"si": [REFLEXIVE], "sene": [REFLEXIVE, "ne"], "ci": ["ci"]}[found[2]]

    def form(self, lemma: str, tag: tuple[str, str, str], is_standard: bool) -> str | None:
        """The plurals in which lexicons vary: *valigie*, but *piogge*; and *ottimiste*."""
        if tag[0] in ("NOUN", "ADJ") and "Number=Plur" in tag[2] and "Gender=Fem" in tag[2]:
            if lemma.endswith(("ccia", "ggia")):
                return lemma[:-2] + "e"
            if _PLURAL_IN_E.search(lemma):
                return lemma[:-1] + "e"
        return super().form(lemma, tag, is_standard)

    def is_enclitic(self, host: "Node", clitics: Sequence["Node"], after: Precedent) -> bool:
        """The polite imperative is a subjunctive, and has its clitics before it."""
        return super().is_enclitic(host, clitics, after) and host.features.get("Person") != "3"


LANGUAGE = Italian
