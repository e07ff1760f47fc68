"""Functions that describe phrases. Keywords with a capital, such as `Case="Dat"`, are UD's."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Literal, get_args

from treesay.compose.arguments import (
    check_amount,
    check_choice,
    check_date,
    check_features,
    check_flag,
    check_number,
    check_string,
    check_text,
    is_integer,
    is_number,
    wrong_type,
)
from treesay.compose.parts import innermost
from treesay.compose.phrase import (
    DEFAULT_CONJUNCTION,
    DEFAULT_MARKS,
    DEFAULT_RELATIVE,
    Kind,
    Part,
    Phrase,
    Switches,
    Tense,
    check_size,
)
from treesay.compose.values import Day, Money, Numeral, Quantity, find_unit, rounded_money
from treesay.core.errors import TreeError
from treesay.core.settings import MAX_WORDS

Degree = Literal["comparative", "superlative"]

_TENSES = get_args(Tense)
_WORD_ROLES = ("det", "particle")
_MOST_DECIMALS = 20
_USUAL_TYPES = frozenset([str, bool, type(None)])
_NO_FLAGS = frozenset[str]()
_PLAIN_NUMBER = frozenset(["value"])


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
    lemma, given = check_text("noun", lemma), check_features(features) if features else {}
    if owner is None and det is None:
        modifiers, owner = _without_possessive(modifiers)
    if det is not None and owner is not None:
        raise TreeError(lemma, "it has both det= and owner=", "keep one, or use prep(...)")
    definite = None if definite is None else check_flag("definite=", definite)
    if det is not None and definite is not None:
        raise TreeError(lemma, "it has both det= and definite=", "keep one")
    if plural is not None:
        given["Number"] = "Plur" if check_flag("plural=", plural) else "Sing"
    roles: dict[str, Part] = {} if det is None else {"det": check_text("det=", det)}
    if owner is not None:
        roles["owner"] = check_part("owner=", owner)
    phrase = Phrase("noun", lemma, _parts("noun", modifiers) if modifiers else (), given, roles)
    return phrase if definite is None else phrase.but(definite=definite)


def name(
    text: str,
    *modifiers: "Part | None",
    det: str | None = None,
    plural: bool = False,
    **features: str,
) -> Phrase:
    """A proper name, which is written as given, whether it has one word or several."""
    given = {"Number": "Plur" if check_flag("plural=", plural) else "Sing"} | check_features(
        features
    )
    return _phrase("name", text, modifiers, given, det=det)


def literal(text: str) -> Phrase:
    """Text to write as it is, wherever a noun phrase can go."""
    return name(text).but(flags=frozenset(["literal"]))


def pronoun(lemma: str, **features: str) -> Phrase:
    """A pronoun. Under a language's rules, its place decides its case."""
    return _phrase("pronoun", lemma, (), check_features(features))


def number(
    value: float | Decimal | str, words: bool = False, ordinal: bool = False, grouped: bool = False
) -> Phrase:
    """A numeral: *1250*, `grouped` *1,250*, in `words` *three*, or `ordinal` *3rd*.

    A string, such as `"8%"`, is written as it is.
    """
    options = _flags(words=words, ordinal=ordinal, grouped=grouped)
    if not options and isinstance(value, str):
        return _phrase("number", value)
    if not options:
        return Phrase("number", check_number(value), flags=_PLAIN_NUMBER)
    amount = check_amount("number", value)
    if ordinal and (amount < 1 or amount != (amount := amount.to_integral_value())):
        raise TreeError("number", f"{value!s:.40} has no ordinal", "give a whole number from 1")
    return Phrase("number", f"{amount:f}", value=Numeral(amount, **dict.fromkeys(options, True)))


def quantity(
    value: float | Decimal,
    unit: str,
    short: bool = False,
    *,
    words: bool = False,
    of: "Part | None" = None,
) -> Phrase:
    """An amount in one of CLDR's units, such as `"kilometer-per-hour"`, `"celsius"` or `"percent"`.

    `short` gives the unit's symbol, `words` spells out the number, and `of` is what is measured.
    """
    if len(_flags(short=short, words=words)) > 1:
        raise TreeError("quantity", "it has both short= and words=", "keep one")
    numeral = Numeral(check_amount("quantity", value), bool(words), grouped=True)
    measured = Quantity(numeral, *find_unit(check_text("unit", unit)), bool(short))
    return _phrase("noun", unit, of=of).but(value=measured)


def money(
    value: float | Decimal, currency: str, *, decimals: int | None = None, words: bool = False
) -> Phrase:
    """A sum in a currency such as `"EUR"`, rounded to the currency's `decimals` or to those given.

    `words` spells out the number and the currency.
    """
    code, amount = check_text("currency", currency).upper(), check_amount("money", value)
    if decimals is not None and not (is_integer(decimals) and 0 <= decimals <= _MOST_DECIMALS):
        remedy = f"give a whole number from 0 to {_MOST_DECIMALS}"
        raise TreeError("decimals=", "it is not a count of decimals", remedy)
    amount = rounded_money(amount, code, None if decimals is None else int(decimals))
    if check_flag("words=", words) and amount != (amount := amount.to_integral_value()):
        raise TreeError("money", "only a whole sum can be said in words", "give decimals=0")
    return Phrase("noun", code, value=Money(Numeral(amount, bool(words), grouped=True), code))


def date(
    value: datetime.date, weekday: bool = False, *, year: bool = True, first: bool = False
) -> Phrase:
    """A day, with its month in words. By itself in a clause, it says when.

    `first` puts it at the start of that clause.
    """
    day = Day(check_date(value), check_flag("weekday=", weekday), check_flag("year=", year))
    return Phrase("name", str(day.date), (), {"Number": "Sing"}, {}, _flags(first=first), value=day)


def apposition(phrase: Part) -> Phrase:
    """A noun phrase that says, between commas, who or what a noun or a name is."""
    given = _phrase(
        "apposition", ",", [check_part("apposition", phrase)], flags=_flags(commas=True)
    )
    inner = innermost(phrase).kind if isinstance(phrase, Phrase) else "noun"
    if inner in ("clause", "relative", "subordinate", "verb", "apposition"):
        remedy = "give a noun phrase; for a clause, use relative(..., commas=True)"
        raise TreeError("apposition", f"it cannot be a phrase of the kind {inner!r}", remedy)
    return given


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
    return _phrase("adverb", lemma, modifiers, given, _flags(first=first), than=than)


def verb(
    lemma: str, *, particle: str | None = None, copula: bool = False, **features: str
) -> Phrase:
    """A verb that needs more than its lemma. A language's rules know its own copula."""
    flags = _flags(copula=copula)
    return _phrase("verb", lemma, (), check_features(features), flags, particle=particle)


def prep(preposition: str, complement: Part, *, first: bool = False) -> Phrase:
    """A prepositional phrase. `first` puts it at the start of its clause, with a comma."""
    flags = _NO_FLAGS if first is False else _flags(first=first)
    return Phrase(
        "prep", check_text("prep", preposition), _parts("prep", [complement]), flags=flags
    )


def coordinate(*items: "Part | None", conjunction: str = DEFAULT_CONJUNCTION) -> Phrase:
    """A list, in the order given. It may have just one item."""
    if all(item is None for item in items):
        raise TreeError("coordinate", "the list is empty", "give at least one item")
    return _phrase("coordination", conjunction, items)


def quote(quoted: Part, marks: str = DEFAULT_MARKS) -> Phrase:
    """A phrase in quotation marks. `marks` are the opening and the closing one."""
    if len(check_text("marks=", marks)) != 2:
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
    options = tense, perfect, progressive, modal, passive, negated, question, imperative, end
    is_usual = _USUAL_TYPES.issuperset(map(type, options))
    switches = (_usual_switches if is_usual else _switches)(*options)
    head = Phrase("verb", check_text("verb", verb)) if isinstance(verb, str) else verb
    if not isinstance(head, Phrase) or head.kind != "verb":
        remedy = "give a lemma or verb(...); to join verbs, coordinate their clauses"
        raise TreeError("clause", "its second argument is not a verb", remedy)
    roles = {} if subject is None else {"subject": check_part("subject=", subject)}
    roles["verb"] = head
    return Phrase("clause", head.word, _parts("clause", parts), {}, roles, switches=switches)


def relative(about: Phrase, pronoun: str = DEFAULT_RELATIVE, *, commas: bool = False) -> Phrase:
    """A noun's relative clause. The noun is its subject if it has none, and else its object."""
    _check_clause("relative", about)
    return _phrase("relative", pronoun, [about], flags=_flags(commas=commas))


def subordinate(conjunction: str, inner: Phrase, *, first: bool = False) -> Phrase:
    """A subordinate clause. `first` puts it at the start of its clause, with a comma."""
    _check_clause("subordinate", inner)
    return _phrase("subordinate", conjunction, [inner], flags=_flags(first=first))


def _phrase(
    kind: Kind,
    word: str,
    parts: Sequence["Part | None"] = (),
    features: dict[str, str] | None = None,
    flags: frozenset[str] = _NO_FLAGS,
    **roles: "Part | None",
) -> Phrase:
    word = check_text(kind, word)
    named: dict[str, Part] = {}
    for role, part in roles.items():
        if part is not None:
            named[role] = (check_text if role in _WORD_ROLES else check_part)(f"{role}=", part)
    return Phrase(kind, word, _parts(kind, parts) if parts else (), features, named, flags)


def _parts(kind: Kind, parts: Sequence["Part | None"]) -> tuple[Part, ...]:
    if len(parts) > MAX_WORDS:
        check_size(kind, sum(part is not None for part in parts))
    checked: list[Part] = []
    for part in parts:
        if type(part) is Phrase:
            checked.append(part)
        elif part is not None or kind in ("prep", "quotation"):
            checked.append(check_part(kind, part))
    return tuple(checked)


def _switches(
    tense: Tense,
    perfect: bool,
    progressive: bool,
    modal: str | None,
    passive: bool,
    negated: bool,
    question: bool,
    imperative: bool,
    end: str | None,
) -> Switches:
    switches = Switches(
        tense=check_choice("tense", tense, _TENSES),
        perfect=check_flag("perfect=", perfect),
        progressive=check_flag("progressive=", progressive),
        modal=None if modal is None else check_string("modal=", modal),
        passive=check_flag("passive=", passive),
        negated=check_flag("negated=", negated),
        question=check_flag("question=", question),
        imperative=check_flag("imperative=", imperative),
        end=None if end is None else check_string("end=", end),
    )
    if switches.end and switches.end.isspace():
        raise TreeError("end=", "it is only white space", 'give punctuation, or "" for none')
    return switches


_usual_switches = lru_cache(1 << 8)(_switches)


def check_part(place: str, part: "Part | None") -> Part:
    """A phrase or a word. A number becomes a phrase."""
    if isinstance(part, Phrase):
        return part
    if isinstance(part, str):
        return check_text(place, part)
    if type(part) is int or is_number(part):
        return Phrase("number", check_number(part), flags=_PLAIN_NUMBER)
    error = wrong_type(place, "a phrase, a string or a number", part)
    raise TypeError(f"{error}; spread it with *") if isinstance(part, list | tuple) else error


def _without_possessive(
    modifiers: tuple["Part | None", ...],
) -> tuple[tuple["Part | None", ...], Phrase | None]:
    """A noun's other modifiers, and the possessive pronoun among them, which is its owner."""
    for part in modifiers:
        if isinstance(part, Phrase) and part.kind == "pronoun" and "Poss" in part.features:
            return tuple(other for other in modifiers if other is not part), part
    return modifiers, None


def _flags(**flags: bool) -> frozenset[str]:
    return frozenset([flag for flag, value in flags.items() if check_flag(f"{flag}=", value)])


def _graded(degree: Degree | None, than: "Part | None", features: dict[str, str]) -> dict[str, str]:
    if degree is not None:
        degree = check_choice("degree", degree, get_args(Degree))
    elif than is None:
        return check_features(features)
    return {"Degree": "Sup" if degree == "superlative" else "Cmp"} | check_features(features)


def _check_clause(place: str, inner: Phrase) -> None:
    if not isinstance(inner, Phrase) or innermost(inner).kind != "clause":
        raise TreeError(place, "it needs a clause", "give it clause(...)")
