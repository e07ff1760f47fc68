"""Spanish euphony, apocope, contractions and enclitics."""

import re
from collections.abc import Sequence
from typing import ClassVar

from treesay.core.tree import Word
from treesay.lang.romance.spelling import Alternation, Spelling, contraction_table

# A stressed a starts a word if it has an accent, or is the first of two syllables.
_STRESSED_A = r"(?!hache$|árabe$|ácrata$|árbitra$)h?(?:á|a[iu]?[^aeiouáéíóú]+[iu]?[aeo]$)"
_NUCLEUS = re.compile(r"[iuü]*([aeoáéó])[iu]?|[uü]?([íú])|[iuü]?([iuü])")
_ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))
_PLAIN = str.maketrans("áéó", "aeo")


def _apocope(upos: str, plain: str, short: str) -> Alternation:
    return Alternation(upos, plain, {"attributive singular": short}, "Masc")


class SpanishSpelling(Spelling):
    sounds: ClassVar = {
        "a": _STRESSED_A,
        "i": r"h?[ií](?![aeoáéó])",
        "o": r"h?[oó]|8|11\b",
        "lo": r"l[oa]s?$",
    }
    alternations = (
        Alternation("DET", "el", {}, "Masc"),
        Alternation("DET", "la", {"a NOUN": "el"}, "Fem"),
        *(
            row
            for stem, short in [("un", "un"), ("algun", "algún"), ("ningun", "ningún")]
            for row in (
                Alternation("DET NUM ADJ", f"{stem}o", {"attributive": short}, "Masc"),
                Alternation("DET NUM ADJ", f"{stem}a", {"a NOUN": short}, "Fem"),
            )
        ),
        Alternation("NUM", "veintiuno", {"attributive": "veintiún"}),
        _apocope("ADJ", "bueno", "buen"),
        _apocope("ADJ", "malo", "mal"),
        _apocope("ADJ", "primero", "primer"),
        _apocope("ADJ", "tercero", "tercer"),
        Alternation("ADJ", "grande", {"graded": "grande", "attributive singular": "gran"}),
        Alternation("CCONJ", "y", {"i": "e"}),
        Alternation("CCONJ", "o", {"o": "u"}),
    )
    preferences = (
        Alternation("PRON", "le", {"lo PRON": "se"}),
        Alternation("PRON", "les", {"lo PRON": "se"}),
    )
    contractions = contraction_table("""
        -    el   mí       ti       sí
        a    al   -        -        -
        de   del  -        -        -
        con  -    conmigo  contigo  consigo
    """)

    def fused(self, host: Word, verb: str, clitics: Sequence[str]) -> str | None:
        """The verb keeps its stress, and so may gain or lose a written accent: *dámelo*."""
        nuclei = [found.start(found.lastindex or 0) for found in _NUCLEUS.finditer(verb)]
        if not nuclei:
            return None
        is_paroxytone = len(nuclei) > 1 and verb[-1] in "aeiouns"
        stress = next((at for at in nuclei if verb[at] in "áéíóú"), nuclei[-1 - is_paroxytone])
        after = sum(at > stress for at in nuclei) + len(clitics)
        loses_d = verb.endswith("d") and verb != "id" and clitics[0] == "os"
        is_hiatus = loses_d and verb.endswith("id")
        if loses_d or (verb.endswith("mos") and clitics[0] in ("nos", "se")):
            verb = verb[:-1]
        vowel = verb[stress]
        vowel = _ACCENTED.get(vowel, vowel) if after > 1 or is_hiatus else vowel.translate(_PLAIN)
        return verb[:stress] + vowel + verb[stress + 1 :] + "".join(clitics)
