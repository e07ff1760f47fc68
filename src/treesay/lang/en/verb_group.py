"""The English verb group: its auxiliaries, their order and forms, *do*, *not* and inversion."""

from typing import Literal, NamedTuple

from treesay.lang.en.closed_class import PAST_MODALS

Form = Literal["finite", "imperative", "infinitive", "gerund"]

_BARE = {"VerbForm": "Inf"}
_GERUND = {"Tense": "Pres", "VerbForm": "Part"}
_PARTICIPLE = {"Tense": "Past", "VerbForm": "Part"}
_FIRST_FORMS = {
    "imperative": {"Mood": "Imp", "VerbForm": "Fin"},
    "infinitive": _BARE,
    "gerund": _GERUND,
}
_TENSES = {"present": "Pres", "past": "Past"}
MODALS_WITHOUT_PAST = ("must", "ought", "should")


class Member(NamedTuple):
    """A word of a verb group, in UD's terms. The main verb has no `deprel`."""

    lemma: str
    upos: str
    features: dict[str, str]
    deprel: str | None


def verb_group(
    lemma: str,
    *,
    tense: str = "present",
    modal: str | None = None,
    perfect: bool = False,
    progressive: bool = False,
    passive: bool = False,
    negated: bool = False,
    inverted: bool = False,
    form: Form = "finite",
) -> list[Member]:
    """The words that say a main verb, in their order: *has not been signed*.

    `tense` is present, past or future. In a finite group the first word is the operator: it is
    the one to agree with the subject, and to go before it if `inverted` (see `inverts`).
    """
    is_finite = form in ("finite", "imperative")
    modal = "will" if tense == "future" else modal
    if modal and tense == "past":
        perfect = perfect or modal in MODALS_WITHOUT_PAST
        modal = PAST_MODALS.get(modal, modal)
    # Each auxiliary, with the form that it gives the next verb.
    chain = [(modal, "aux", _BARE)] if modal and is_finite else []
    chain += [("have", "aux", _PARTICIPLE)] * perfect
    chain += [("be", "aux", _GERUND)] * progressive
    chain += [("be", "aux:pass", _PARTICIPLE | {"Voice": "Pass"})] * passive
    has_operator = (chain or lemma == "be") and form != "imperative"
    if (negated or inverted) and is_finite and not has_operator:
        chain.insert(0, ("do", "aux", _BARE))

    if form != "finite":
        features = _FIRST_FORMS[form]
    elif modal:
        features = {"VerbForm": "Fin"}
    else:
        features = {"Mood": "Ind", "Tense": _TENSES[tense], "VerbForm": "Fin"}
    group = []
    for auxiliary, deprel, governed in chain:
        group.append(Member(auxiliary, "AUX", dict(features), deprel))
        features = governed
    group.append(Member(lemma, "VERB", dict(features), None))

    if group[0].lemma == "ought":
        group.insert(1, Member("to", "PART", {}, "mark"))
    if negated:  # Has not won, but not having won.
        group.insert(int(is_finite), Member("not", "PART", {"Polarity": "Neg"}, "advmod"))
    return group


def inverts(*, question: bool, has_subject: bool, subject_asks: bool) -> bool:
    """Whether the operator goes before the subject: *Did she win?*, but *Who won?*"""
    return question and has_subject and not subject_asks
