"""Portuguese contractions, and the hyphens and sound changes of enclitics."""

import re
from collections.abc import Sequence
from typing import ClassVar

from treesay.core.tree import Word
from treesay.lang.romance.spelling import Spelling, contraction_table

_ARTICLES = ("o", "a", "os", "as")
_DEMONSTRATIVES = """
    este esta estes estas isto esse essa esses essas isso aquele aquela aqueles aquelas aquilo
"""
_THIRD_PERSONS = "ele ela eles elas"
_CLUSTERS = contraction_table("""
    -     o      a      os      as
    me    mo     ma     mos     mas
    te    to     ta     tos     tas
    lhe   lho    lha    lhos    lhas
    lhes  lho    lha    lhos    lhas
    nos   no-lo  no-la  no-los  no-las
    vos   vo-lo  vo-la  vo-los  vo-las
""")
# The future and the conditional take their clitics before the ending: *dar-lhe-ei*.
_FUTURE = re.compile(r"(.+r)(ei|ás|á|emos|eis|ão|ia|ias|íamos|íeis|iam)")
_ACCENTED = {"a": "á", "e": "ê", "o": "ô"}


class PortugueseSpelling(Spelling):
    contractions = (
        contraction_table("""
            -    o     a     os     as     aquele  aquela  aqueles  aquelas  aquilo  onde
            a    ao    à     aos    às     àquele  àquela  àqueles  àquelas  àquilo  aonde
            por  pelo  pela  pelos  pelas  -       -       -        -        -       -
        """)
        | contraction_table("""
            -    mim     ti       si       nós      vós       aqui   aí   ali
            com  comigo  contigo  consigo  conosco  convosco  -      -    -
            de   -       -        -        -        -         daqui  daí  dali
        """)
        | {
            f"{preposition} {form}": start + form
            for preposition, start in [("de", "d"), ("em", "n")]
            for form in (*_ARTICLES, *_DEMONSTRATIVES.split(), *_THIRD_PERSONS.split())
        }
        | _CLUSTERS
    )

    bound_forms: ClassVar = {f"l{form}": form for form in _ARTICLES} | {"no": "o", "na": "a"}

    def is_enclitic(self, host: Word, pronoun: Word, form: str) -> bool:
        """Between an auxiliary and its verb, only *o* leans back: *pode me ver*, *tê-lo visto*."""
        is_hosted = host.id == pronoun.head or (form in _ARTICLES and "Fin" not in host.feats)
        return is_hosted and form in self.clitics and "PronType=Dem" not in pronoun.feats

    def fused(self, host: Word, verb: str, clitics: Sequence[str]) -> str | None:
        """*O* becomes *lo* in place of a last r, s or z, and *no* after a nasal."""
        joined, ending = _CLUSTERS.get(" ".join(clitics)) or "-".join(clitics), ""
        is_future = "Mood=Cnd" in host.feats or ("Tense=Fut" in host.feats and "Ind" in host.feats)
        if is_future and (found := _FUTURE.fullmatch(verb)):
            verb, ending = found[1], f"-{found[2]}"
        if joined in _ARTICLES and verb[-1] in "rsz":
            verb, joined = _without_last(verb), f"l{joined}"
        elif joined in _ARTICLES and verb.endswith(("m", "ão", "õe")):
            joined = f"n{joined}"
        elif verb.endswith("mos") and clitics[0] == "nos":
            verb = verb[:-1]
        return f"{verb}-{joined}{ending}"


class EuropeanSpelling(PortugueseSpelling):
    contractions = (
        PortugueseSpelling.contractions
        | {f"em {article}": f"n{article}" for article in ("um", "uma", "uns", "umas")}
        | {"com nós": "connosco"}
    )

    def is_enclitic(self, host: Word, pronoun: Word, form: str) -> bool:
        """Any clitic leans back on an auxiliary: *tem-me visto*."""
        return form in self.clitics and "PronType=Dem" not in pronoun.feats


def _without_last(verb: str) -> str:
    """A verb without its last consonant, and with the accent that its stress then needs."""
    stem, vowel = verb[:-2], verb[-2]
    if verb.endswith("ns"):
        return stem + "m"
    if verb[-1] == "s":
        return verb[:-1]
    is_hiatus = vowel == "i" and re.search(r"(?:[aeo]|[^gq]u)$", stem)
    return stem + ("í" if is_hiatus else _ACCENTED.get(vowel, vowel))
