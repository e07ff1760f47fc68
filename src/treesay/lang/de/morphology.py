"""German forms that rules give: adjectives in each degree and declension, and a few verbs."""

import re
from collections.abc import Mapping

from treesay.lang.de.closed_class import ADJECTIVE_ENDINGS
from treesay.lang.germanic.tables import column, rows, words

_IRREGULAR = {
    positive: {"Cmp": comparative, "Sup": superlative}
    for positive, comparative, superlative in rows("""
        bald   eher    ehest
        gern   lieber  liebst
        gerne  lieber  liebst
        groß   größer  größt
        gut    besser  best
        hoch   höher   höchst
        nah    näher   nächst
        nahe   näher   nächst
        viel   mehr    meist
    """)
}
_WITH_UMLAUT = words("""alt arg arm dumm gesund grob hart jung kalt klug krank kurz lang lange oft
    scharf schwach schwarz stark ungesund warm""")
_UMLAUTS = str.maketrans("aouAOU", "äöüÄÖÜ")
_INVARIABLE = words("extra klasse lila mehr pink prima rosa sexy spitze super türkis weniger")
# An unstressed e before l, or between a diphthong and r, drops before an ending: dunkle, teure.
_SYNCOPE = re.compile(
    r"(?:(?<=[aeiouäöü].)|(?<=[aeiouäöü]..))(?<![aeiou])e(?=l$)|(?<=[ae]u)e(?=r$)"
)
_STRESSED_EL = words("fidel parallel")


def adjective_form(lemma: str, features: Mapping[str, str]) -> str:
    """An adjective or adverb in its degree, with an ending if it has a `Declension`."""
    degree, ending = features.get("Degree", "Pos"), ending_for(features)
    if degree in ("Cmp", "Sup"):
        return _graded(lemma, degree) + ending
    if not ending or lemma in _INVARIABLE or not lemma[-1].isalpha():
        return lemma
    return _stem(lemma) + ending


def ending_for(features: Mapping[str, str]) -> str:
    """An adjective's ending, which is none without a declension, a case, and gender or plural."""
    endings = ADJECTIVE_ENDINGS.get(features.get("Declension", ""), {})
    return endings.get((features.get("Case", ""), column(features)), "")


def imperative(infinitive: str, third_person: str) -> str:
    """The singular imperative, which keeps the present's change of *e* to *i*: *nimm*, *lies*."""
    if infinitive in ("sein", "werden", "wissen"):
        return infinitive[:-1]
    stem = infinitive.removesuffix("n").removesuffix("e")
    vowels = [re.findall("[aeiouäöü]+", form) for form in (stem, third_person)]
    if vowels[0][-1:] == ["e"] and vowels[1][-1:] in (["i"], ["ie"]):
        return third_person if stem.endswith("t") else third_person[:-1]
    if infinitive.endswith(("eln", "ern")):
        return re.sub("el$", "l", stem) + "e"
    needs_e = len(vowels[0]) > 1 or re.search("[dt]$|[^aeiouäöülrmnh][mn]$|ch[mn]$", stem)
    return f"{stem}e" if needs_e and not stem.endswith(("komm", "lass")) else stem


def past_form(past: str, participle: str, features: Mapping[str, str]) -> str | None:
    """The past indicative or the past participle, or None if the features ask for neither."""
    if features.get("VerbForm") == "Part":
        return None if features.get("Tense") == "Pres" else participle
    if features.get("Tense") != "Past" or features.get("Mood", "Ind") != "Ind":
        return None
    is_second, needs_e = features.get("Person") == "2", past.endswith("t")
    if features.get("Number") == "Plur":
        return past + "e" * needs_e + "t" if is_second else f"{past.removesuffix('e')}en"
    return f"{past}st" if is_second else past


def counterparts(noun: str, gender: str) -> list[str]:
    """What a noun for a person may be in the other gender: *Kundin*, *Ärztin*; *Arzt*."""
    if gender == "Fem":
        stem = noun.removesuffix("e")
        return [f"{stem}in", f"{_umlauted(stem)}in"]
    stem = noun.removesuffix("in")
    plain = stem.translate(str.maketrans("äöüÄÖÜ", "aouAOU"))
    return [f"{stem}e", stem, f"{plain}e", plain] if stem != noun and gender == "Masc" else []


def _umlauted(stem: str) -> str:
    return re.sub(
        "(?i)a(?=u[^aou]*$)|[aou](?=[^aou]*$)", lambda v: v[0].translate(_UMLAUTS), stem, count=1
    )


def _stem(lemma: str) -> str:
    if lemma.endswith("hoch"):
        return f"{lemma[:-2]}h"
    lemma = re.sub("^(letzt|erst|nächst|ander|inner|äußer|besonder)er$", r"\1", lemma)
    return lemma if lemma in _STRESSED_EL else _SYNCOPE.sub("", lemma).removesuffix("e")


def _graded(lemma: str, degree: str) -> str:
    if lemma in _IRREGULAR:
        return _IRREGULAR[lemma][degree]
    if lemma in _WITH_UMLAUT:
        lemma = _umlauted(lemma.removesuffix("e"))
    if degree == "Cmp":
        return f"{_stem(lemma)}er"
    is_unstressed = re.search("[aeiouäöü].*(?:isch|end|[td]et|[^i]ert|elt)$", lemma)
    return lemma + ("est" if re.search("(?:[dtsßzx]|sch)$", lemma) and not is_unstressed else "st")
