"""Italian articles by the next sound, elision, articulated prepositions and enclitics."""

from collections.abc import Sequence
from typing import ClassVar

from treesay.core.tree import Word
from treesay.lang.romance.spelling import Alternation, Spelling, contraction_table

# The short imperatives, which double the consonant of a clitic: *dimmi*.
_SHORT = {"di'": "di", **{stem + end: stem for stem in ("da", "fa", "sta", "va") for end in "i'"}}


def _by_sound(upos: str, row: str, gender: str) -> Alternation:
    """From the forms before a consonant, before an impure one, and before a vowel."""
    plain, impure, vowel = row.split()
    return Alternation(upos, plain, {"impure": impure, "vowel": vowel}, gender)


def _truncated(upos: str, plain: str, row: str, gender: str = "Masc") -> Alternation:
    """The same, for a word that has a fuller form when it does not precede its noun."""
    consonant, impure, vowel = row.split()
    variants = {"attributive impure": impure, "attributive vowel": vowel, "attributive": consonant}
    return Alternation(upos, plain, variants, gender)


class ItalianSpelling(Spelling):
    sounds: ClassVar = {
        # S before a consonant, and the other starts that take *lo*; and *gli dei*.
        "impure": r"s[^aeiouàèéìòùy]|[zxy]|gn|p[nst]|ts|[ij][aeou]|j[aeou](?!zz|ep|ans)|d[eè]i$",
        "vowel": r"h?[aeiouàèéìòù]|8|11[ºª]|1(?:1|1\.?\d{3})?\b(?!\.\d)",
        "a": r"a(?!d)",
        "e": r"[eè](?!d)",
        "avere": r"h(?:o|ai|a|anno)$|ave[vt]|abbia|avr",
        "essere": r"è$|era(?:no)?$",
        "lo": r"(?:l[oaie']|ne)$",
    }
    unsure = r"[A-Z]{2}|[HJWY]|[hjw]|\W|\d"
    alternations = (
        _by_sound("DET", "il lo l'", "Masc"),
        _by_sound("DET", "la la l'", "Fem"),
        _by_sound("DET", "i gli gli", "Masc"),
        _by_sound("DET", "del dello dell'", "Masc"),
        _by_sound("DET", "della della dell'", "Fem"),
        _by_sound("DET", "dei degli degli", "Masc"),
        _by_sound("DET", "quei quegli quegli", "Masc"),
        _truncated("DET", "quello", "quel quello quell'"),
        _truncated("DET", "quella", "quella quella quell'", "Fem"),
        _truncated("DET NUM", "una", "una una un'", "Fem"),
        *(
            _truncated("DET NUM ADJ", f"{stem}o", f"{stem} {stem}o {stem}")
            for stem in ("un", "alcun", "ciascun", "nessun", "buon")
        ),
        _truncated("ADJ", "bello", "bel bello bell'"),
        _truncated("ADJ", "belli", "bei begli begli"),
    )
    preferences = (
        *(
            Alternation("DET", f"quest{end}", {"impure": f"quest{end}", "vowel": "quest'"})
            for end in "oa"
        ),
        Alternation("DET", "nessuna", {"impure": "nessuna", "vowel": "nessun'"}),
        *(
            Alternation(
                "ADJ", f"{short}e", {"impure": f"{short}e", "attributive singular": short}, "Masc"
            )
            for short in ("miglior", "peggior")
        ),
        *(
            Alternation("NOUN", f"{title}e", {"PROPN": title})
            for title in ("dottor", "ingegner", "professor", "signor")
        ),
        Alternation("ADP", "a", {"a": "ad"}),
        Alternation("CCONJ", "e", {"e": "ed"}),
        Alternation("PRON", "lo", {"avere": "l'"}),
        Alternation("PRON", "la", {"avere": "l'"}),
        Alternation("PRON", "ci", {"lo PRON": "ce", "essere": "c'"}),
        *(Alternation("PRON", f"{letter}i", {"lo PRON": f"{letter}e"}) for letter in "mtsv"),
        Alternation("PRON", "gli", {"lo PRON": "glie"}),
        Alternation("PRON", "le", {"lo PRON": "glie"}),
        Alternation("PRON", "cosa", {"essere": "cos'"}),
        Alternation("ADV", "dove", {"essere": "dov'"}),
        Alternation("ADV", "come", {"essere": "com'"}),
        *(Alternation(upos, "quale", {"essere": "qual"}) for upos in ("PRON", "ADJ")),
    )
    truncated = frozenset(["qual"])
    contractions = contraction_table("""
        -    il   lo     l'     la     i    gli    le
        a    al   allo   all'   alla   ai   agli   alle
        da   dal  dallo  dall'  dalla  dai  dagli  dalle
        di   del  dello  dell'  della  dei  degli  delle
        in   nel  nello  nell'  nella  nei  negli  nelle
        su   sul  sullo  sull'  sulla  sui  sugli  sulle
    """) | {f"glie {clitic}": f"glie{clitic}" for clitic in ("lo", "l'", "la", "li", "le", "ne")}

    def fused(self, host: Word, verb: str, clitics: Sequence[str]) -> str | None:
        """An infinitive loses its last vowel: *vederlo*, *porlo*."""
        if clitics[-1] in ("me", "te", "se"):  # Alone, these are stressed pronouns.
            return None
        joined = "".join(clitics)
        if "VerbForm=Inf" in host.feats:
            verb = verb[:-2] if verb.endswith("rre") else verb.removesuffix("e")
        elif verb in _SHORT and "Mood=Imp" in host.feats:
            verb = _SHORT[verb] + joined[0] * (not joined.startswith("gli"))
        return verb + joined
