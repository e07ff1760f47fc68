"""Dutch verbs and adjectives, which spelling rules and a table of strong verbs give in full."""

import re
from collections.abc import Mapping
from functools import lru_cache

from treesay.lang.germanic.tables import column, rows, words
from treesay.lang.nl import verbs

_V = "aeiouyäëïöüéè"
# A syllable with a full vowel, and the ending: what a particle or a prefix must leave behind.
_ONSET = "(?:[^aeiou]|[bcfgkpv][lr]|[dtw]r|[dktz]w|[kg]n|s?chr?|s[jklmnpt]|s[pt]r|spl|t[hj])?"
_VERB = re.compile(f"{_ONSET}[{_V}].*[eë]n")
_PREFIX = re.compile("[bg]e(?![eiu])|ver|ont|her|er(?=kennen)")
_PARTICLES = sorted(verbs.PARTICLES, key=lambda particle: (-len(particle), particle))
# One vowel letter and one consonant end an open syllable, which is long: lop-en, but loop.
_LONG = re.compile(f"(?:(?<![{_V}])[aeou]|(?<=[iu])[aoë]|(?<=[eou])ë|(?<=[^aeo]u)e)(?=[^{_V}jwx]$)")
_SHORT = re.compile(f"(?<![{_V}])[aeiou](?=[bdfgklmnprst]$)")
_SCHWA = re.compile(f"[{_V}].*[^{_V}]e[lmn]$|[{_V}]{{2}}e[lmn]$")
_VOICELESS = ("t", "k", "f", "s", "p", "x", "c", "ch", "sh", "sj")
_DIAERESIS = {"e": "ë", "i": "ï", "u": "ü"}

_DEGREES = {
    positive: {"Cmp": comparative, "Sup": superlative}
    for positive, comparative, superlative in rows("""
        goed    beter   best
        graag   liever  liefst
        veel    meer    meest
        weinig  minder  minst
        ver     verder  verst
    """)
}
_INVARIABLE = words("""aluminium beige gratis linker meer minder nylon oranje plastic platina prima
    rechter rubber sexy standaard super""")
_UNSTRESSED_EN = re.compile(f"[{_V}].*[^{_V}]en$")
# Materials and participles in -en, and words that end in a vowel or in no letter.
_WITHOUT_E = re.compile(f"{_UNSTRESSED_EN.pattern}|[^{_V}]e$|[aoy]$|[^a-z]$")
_UNSTRESSED_END = re.compile(f"[{_V}].*(?<![eio])(?:e[lmnr]|ig)$(?<!snel)")
_STEMS = dict(
    rows("""
    bijdehand  bijdehant
    anderhalf  anderhalv
    onwel      onwell
    parallel   parallell
    welkom     welkom
    chic       chiqu
    grof       grov
    half       halv
    hees       hes
    heus       heus
    kies       kies
    kuis       kuis
""")
)


@lru_cache(1 << 12)
def split_particle(infinitive: str) -> tuple[str, str]:
    """A verb's separable particle, which may be empty, and the rest of it."""
    whole = (verbs.INSEPARABLE, verbs.UNPREFIXED, verbs.SCHWA_ERS, verbs.PRINCIPAL_PARTS)
    if any(infinitive in table for table in whole):
        return "", infinitive
    for particle in _PARTICLES:
        rest = infinitive.removeprefix(particle).lstrip("-")
        if infinitive.startswith(particle) and _is_verb(rest):
            # Informeren and opereren are Latin, but inleveren is not.
            is_latin = rest.endswith(("eren", "ëren")) and particle in ("in", "op", "na", "af")
            if not is_latin or _is_native(rest) or rest in verbs.AFTER_PARTICLES:
                return particle, rest
    return "", infinitive


def is_strong(verb: str) -> bool:
    """Whether the tables give a verb's principal parts."""
    root = _unprefixed(verb)[1]
    return root in verbs.PRINCIPAL_PARTS or root in verbs.PRESENTS


def verb_form(infinitive: str, features: Mapping[str, str]) -> str | None:
    """The form for these features, or None if they leave it open."""
    particle, verb = split_particle(infinitive)
    is_infinitive = is_strong(verb) or re.search(f"[{_V}].*[eë]n$", verb)
    form = _simple_form(verb, features) if is_infinitive else None
    return form and particle + form


def adjective_form(lemma: str, features: Mapping[str, str]) -> str:
    """An adjective or adverb in its degree, with *-e* if its `Declension` and noun call for it."""
    degree, declension = features.get("Degree", "Pos"), features.get("Declension")
    has_e = declension == "Weak" or (declension is not None and column(features) != "Neut")
    if degree in _DEGREES.get(lemma, ()):
        return _DEGREES[lemma][degree] + "e" * has_e
    if degree == "Cmp":
        stem = f"{lemma}d" if lemma.endswith("r") else _open_stem(lemma)
        # Three unstressed syllables are too many: een tevredener klant.
        return _with_e(stem) + "r" + "e" * (has_e and not _UNSTRESSED_EN.search(lemma))
    if degree == "Sup":
        return lemma + ("t" if lemma.endswith(("s", "sch")) else "st") + "e" * has_e
    is_invariable = lemma in _INVARIABLE or (_WITHOUT_E.search(lemma) and lemma != "verscheiden")
    return _with_e(_open_stem(lemma)) if has_e and not is_invariable else lemma


def _open_stem(adjective: str) -> str:
    """An adjective as it is spelled before a vowel: *rod-*, *witt-*, *liev-*."""
    if adjective in _STEMS:
        return _STEMS[adjective]
    if _UNSTRESSED_END.search(adjective):
        return adjective
    if _SHORT.search(adjective):
        return adjective + adjective[-1]
    # Adjectives of places, which have a capital, keep their s: Chinese.
    stem = _voiced(adjective) if adjective.islower() else adjective
    stem = re.sub("(?<=[ieë])[eë]e(?=.$)", "ë", stem)
    return re.sub(f"([aeou])\\1(?=[^{_V}]$)", r"\1", stem)


def _voiced(stem: str) -> str:
    return re.sub(f"(?<=[{_V}j])[fs]$", lambda end: {"f": "v", "s": "z"}[end[0]], stem)


def _with_e(stem: str) -> str:
    return f"{stem}ë" if re.search("[eio]e$", stem) else f"{stem.removesuffix('e')}e"


def _simple_form(verb: str, features: Mapping[str, str]) -> str | None:
    kind, number = features.get("VerbForm"), features.get("Number")
    tense, person = features.get("Tense"), features.get("Person")
    if kind == "Inf":
        return verb
    if kind == "Part":
        return f"{verb}d" if tense == "Pres" else _principal_parts(verb)[2]
    if features.get("Mood") == "Imp":
        stem, has_t = _present(verb)[3], person == "3" or number == "Plur"  # Gaat u zitten.
        return stem if not has_t else "weest" if verb == "zijn" else _present(verb)[1]
    if features.get("Mood") == "Sub" or not number:
        return None
    if tense == "Past":
        return _principal_parts(verb)[number == "Plur"]
    if tense != "Pres":
        return None
    return verb if number == "Plur" else _present(verb)[int(person) - 1] if person else None


def _is_verb(letters: str) -> bool:
    return letters in verbs.PRINCIPAL_PARTS or bool(_VERB.fullmatch(letters))


def _is_native(verb: str) -> bool:
    root = _unprefixed(verb)[1]
    return root in verbs.SCHWA_ERS or bool(re.fullmatch(f"[^{_V}]*eren", root))


def _unprefixed(verb: str) -> tuple[str, str]:
    """A verb's unstressed prefixes, which may be empty, and its root."""
    if verb in verbs.UNPREFIXED or verb in verbs.PRINCIPAL_PARTS:
        return "", verb
    if verb in verbs.INSEPARABLE:
        prefix = next(particle for particle in _PARTICLES if verb.startswith(particle))
    else:
        prefix = found[0] if (found := _PREFIX.match(verb)) else ""
    if not prefix or not _is_verb(verb[len(prefix) :]):
        return "", verb
    more, root = _unprefixed(verb[len(prefix) :])
    return prefix + more, root


def _stem(verb: str) -> str:
    prefix, root = _unprefixed(verb)
    body = root[:-2]
    is_schwa = root in verbs.SCHWA_ERS or (_SCHWA.search(body) and root not in verbs.STRESSED_ELS)
    if verb in verbs.STEMS:
        return verbs.STEMS[verb]
    if re.search(f"([^{_V}])\\1$", body):
        body = body[:-1]
    elif not is_schwa:
        body = _LONG.sub(lambda vowel: vowel[0] + vowel[0].replace("ë", "e"), body)
    body = re.sub("(?<=[iu])ëe", "ee", body)
    return prefix + re.sub("[vz]$", lambda end: {"v": "f", "z": "s"}[end[0]], body)


def _present(verb: str) -> tuple[str, ...]:
    prefix, root = _unprefixed(verb)
    if root in verbs.PRESENTS and not (prefix and root in ("mogen", "willen")):
        return tuple(prefix + form for form in verbs.PRESENTS[root])
    stem = _stem(verb)
    with_t = stem if stem.endswith("t") else f"{stem}t"
    return stem, with_t, with_t, stem


def _principal_parts(verb: str) -> tuple[str, ...]:
    prefix, root = _unprefixed(verb)
    if root in verbs.PRINCIPAL_PARTS and verb not in verbs.WEAK_COMPOUNDS:
        singular, plural, participle = verbs.PRINCIPAL_PARTS[root]
        if prefix and root not in ("genezen", "genieten"):
            participle = participle.removeprefix("ge")
        return prefix + singular, prefix + plural, prefix + participle
    stem, dental = _stem(verb), "t" if verb[:-2].endswith(_VOICELESS) else "d"
    participle = stem if stem.endswith(dental) else stem + dental
    if not prefix:
        first = stem[0] if stem.startswith(("ij", "ui")) else _DIAERESIS.get(stem[0], stem[0])
        participle = f"ge{first}{participle[1:]}"
    return f"{stem}{dental}e", f"{stem}{dental}en", participle
