"""Functions that describe phrases. Keywords with a capital, such as `Case="Dat"`, are UD's."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from numbers import Number
from typing import Literal, get_args

from treesay.compose.grammar import innermost
from treesay.compose.phrase import (
    DEFAULT_CONJUNCTION,
    DEFAULT_RELATIVE,
    Kind,
    Part,
    Phrase,
    Switches,
    Tense,
)
from treesay.core.errors import TreeError

Degree = Literal["comparative", "superlative"]


def noun(
    lemma: str,
    *modifiers: "Part | None",
    det: str | None = None,
    plural: bool | None = None,
    owner: "Part | None" = None,
    definite: bool | None = None,
    **features: str,
) -> Phrase:
    """A noun phrase. Among the modifiers, a string is an adjective, and a number counts it.

    `definite` asks for the language's own definite or indefinite article.
    """
    given = check_features(features)
    if det is not None and owner is not None:
        raise TreeError(lemma, "it has both det= and owner=", "keep one, or use prep(...)")
    if not isinstance(definite, bool | None):
        raise TypeError(f"definite= takes True or False, not {type(definite).__name__}")
    if det is not None and definite is not None:
        raise TreeError(lemma, "it has both det= and definite=", "keep one")
    if plural is not None:
        given["Number"] = "Plur" if plural else "Sing"
    phrase = _phrase("noun", lemma, modifiers, given, det=det, owner=owner)
    return replace(phrase, definite=definite)


def name(
    text: str,
    *modifiers: "Part | None",
    det: str | None = None,
    plural: bool = False,
    **features: str,
) -> Phrase:
    """A proper name, which is written as given, whether it has one word or several."""
    given = {"Number": "Plur" if plural else "Sing"} | check_features(features)
    return _phrase("name", text, modifiers, given, det=det)


def literal(text: str) -> Phrase:
    """Text to write as it is, wherever a noun phrase can go."""
    return replace(name(text), flags=frozenset(["literal"]))


def pronoun(lemma: str, **features: str) -> Phrase:
    """A pronoun. Under a language's rules, its place decides its case."""
    return _phrase("pronoun", lemma, (), check_features(features))


def number(value: float | str) -> Phrase:
    """A numeral. A string, such as `"8%"`, is written as it is."""
    if isinstance(value, bool) or (isinstance(value, float) and not math.isfinite(value)):
        raise TreeError("number", f"{value} cannot be said as a number", "give a finite one")
    if isinstance(value, float):
        # Without the noise of binary fractions, and never with an exponent.
        value = format(Decimal(repr(float(f"{value:.15g}"))), "f")
    return _phrase("number", str(value), flags=["value"] * (not isinstance(value, str)))


def adjective(
    lemma: str,
    *modifiers: "Part | None",
    degree: Degree | None = None,
    than: "Part | None" = None,
    **features: str,
) -> Phrase:
    """An adjective phrase. Among the modifiers, a string is an adverb. `than` compares it."""
    return _phrase("adjective", lemma, modifiers, _graded(degree, than, features), than=than)


def adverb(
    lemma: str,
    *modifiers: "Part | None",
    degree: Degree | None = None,
    than: "Part | None" = None,
    first: bool = False,
    **features: str,
) -> Phrase:
    """An adverb phrase. `first` puts it at the start of its clause, with a comma."""
    given = _graded(degree, than, features)
    return _phrase("adverb", lemma, modifiers, given, ["first"] * first, than=than)


def verb(
    lemma: str, *, particle: str | None = None, copula: bool = False, **features: str
) -> Phrase:
    """A verb that needs more than its lemma. A language's rules know its own copula."""
    flags = ["copula"] * copula
    return _phrase("verb", lemma, (), check_features(features), flags, particle=particle)


def prep(preposition: str, complement: Part, *, first: bool = False) -> Phrase:
    """A prepositional phrase. `first` puts it at the start of its clause, with a comma."""
    return _phrase("prep", preposition, [complement], flags=["first"] * first)


def coordinate(*items: "Part | None", conjunction: str = DEFAULT_CONJUNCTION) -> Phrase:
    """A list, in the order given. It may have just one item."""
    if all(item is None for item in items):
        raise TreeError("coordinate", "the list is empty", "give at least one item")
    return _phrase("coordination", conjunction, items)


def quote(quoted: Part, marks: str = '""') -> Phrase:
    """A phrase in quotation marks. `marks` are the opening and the closing one."""
    if len(marks) != 2:
        raise TreeError("quote", f"{marks!r} is not a pair of marks", 'give two, such as "“”"')
    return _phrase("quotation", marks, [quoted])


def clause(
    subject: "Part | None",
    verb: Phrase | str,
    *parts: "Part | None",
    tense: Tense = "present",
    perfect: bool = False,
    progressive: bool = False,
    modal: str | None = None,
    passive: bool = False,
    negated: bool = False,
    question: bool = False,
    imperative: bool = False,
    end: str | None = None,
) -> Phrase:
    """A clause. Its parts are objects, adverbs, prepositional phrases and other clauses.

    None is skipped. Of two objects, the first is indirect. `end` is the end punctuation, or "".
    """
    _check_choice("tense", tense, get_args(Tense))
    _check_strings(modal=modal, end=end)
    switches = Switches(
        tense, perfect, progressive, modal, passive, negated, question, imperative, end
    )
    head = _phrase("verb", verb) if isinstance(verb, str) else verb
    if not isinstance(head, Phrase) or head.kind != "verb":
        remedy = "give a lemma or verb(...); to join verbs, coordinate their clauses"
        raise TreeError("clause", "its second argument is not a verb", remedy)
    given = _phrase("clause", head.word, parts, subject=subject)
    return replace(given, roles={**given.roles, "verb": head}, switches=switches)


def relative(about: Phrase, pronoun: str = DEFAULT_RELATIVE, *, commas: bool = False) -> Phrase:
    """A noun's relative clause. The noun is its subject if it has none, and else its object."""
    _check_clause("relative", about)
    return _phrase("relative", pronoun, [about], flags=["commas"] * commas)


def subordinate(conjunction: str, inner: Phrase, *, first: bool = False) -> Phrase:
    """A subordinate clause. `first` puts it at the start of its clause, with a comma."""
    _check_clause("subordinate", inner)
    return _phrase("subordinate", conjunction, [inner], flags=["first"] * first)


def _phrase(
    kind: Kind,
    word: str,
    parts: Sequence["Part | None"] = (),
    features: dict[str, str] | None = None,
    flags: Sequence[str] = (),
    **roles: "Part | None",
) -> Phrase:
    if not isinstance(word, str):
        raise TypeError(f"a {kind} needs a string, not {type(word).__name__}")
    _check_strings(det=roles.get("det"), particle=roles.get("particle"))
    named = {role: check_part(kind, part) for role, part in roles.items() if part is not None}
    checked = tuple(check_part(kind, part) for part in parts if part is not None)
    if not checked and kind in ("prep", "quotation"):
        raise TypeError(f"a {kind} needs a phrase, a string or a number, not None")
    return Phrase(kind, check_text(kind, word), checked, features or {}, named, frozenset(flags))


def check_part(kind: str, part: Part) -> Part:
    if isinstance(part, Phrase):
        return part
    if isinstance(part, str):
        return check_text(kind, part)
    if isinstance(part, int | float | Number):
        return number(part)
    hint = "; spread it with *" if isinstance(part, list | tuple) else ""
    raise TypeError(f"a {kind} takes phrases, strings and numbers, not {type(part).__name__}{hint}")


def check_text(kind: str, text: str) -> str:
    if not text.strip():
        raise TreeError(kind, "a word is empty", "give it, or leave it out")
    return unicodedata.normalize("NFC", " ".join(text.strip().replace("\t", " ").splitlines()))


def check_features(features: dict[str, str]) -> dict[str, str]:
    for key, value in features.items():
        if not key[0].isupper() or not isinstance(value, str):
            raise TypeError(f"unexpected argument {key}={value!r}; a feature is like Case='Dat'")
    return dict(features)


def _graded(degree: Degree | None, than: "Part | None", features: dict[str, str]) -> dict[str, str]:
    degree = degree or (None if than is None else "comparative")
    if degree is None:
        return check_features(features)
    _check_choice("degree", degree, get_args(Degree))
    return {"Degree": "Cmp" if degree == "comparative" else "Sup"} | check_features(features)


def _check_strings(**options: object) -> None:
    for option, value in options.items():
        if not isinstance(value, str | None):
            raise TypeError(f"{option}= takes a string, not {type(value).__name__}")


def _check_choice(option: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise TreeError(option, f"{value!r} is not known", f"use {', '.join(allowed)}")


def _check_clause(place: str, inner: Phrase) -> None:
    if not isinstance(inner, Phrase) or innermost(inner).kind != "clause":
        raise TreeError(place, "it needs a clause", "give it clause(...)")
