"""French."""

import re
from collections.abc import Sequence

from treesay.core.function_words import FunctionWords
from treesay.lang.fr import grammar
from treesay.lang.fr.spelling import FrenchSpelling
from treesay.lang.romance.language import Romance
from treesay.lang.romance.tables import REFLEXIVE

_CLITICS = re.compile(r"(se |s')?(y |en )?(.+)")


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
    verbs, negation, adverbs = grammar.VERBS, grammar.NEGATION, grammar.ADVERBS
    clauses, spelling_rules = grammar.CLAUSES, FrenchSpelling
    enclitic = re.compile(r"-\w")

    def split_verb(self, dictionary_form: str) -> tuple[str, Sequence[str]]:
        """*S'en aller* is *aller* with two clitics."""
        reflexive, other, lemma = _CLITICS.findall(dictionary_form)[0]
        return lemma, [REFLEXIVE] * bool(reflexive) + other.split()


LANGUAGE = French
