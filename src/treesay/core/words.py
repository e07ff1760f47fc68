"""Words and the constraints on them, and making their fields plain when they come from Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from numbers import Real
from operator import is_
from typing import Any, NamedTuple, cast

from treesay.core._speedups import LEMMA, column, join_feats
from treesay.core.checks import MAX_WORD, check_iterable, check_word, is_missing, shown, wrong_type
from treesay.core.errors import TreeError

UNKNOWN = "_"

_MAX_HINT = 999_999_999
_FIELD_TYPES = [int, str, str, str, str, int, str]


@dataclass(frozen=True, slots=True)
class Constraints:
    """What the user fixes about a sentence, with words named by their ids.

    `hints` order a word among its head's hinted dependents: +2 is the second to the right of the
    head, -1 the nearest to the left. `forms` pin the form that a word takes. The words in `order`
    keep that order, and the others go around them. `standard` asks for plain written language:
    no arcs cross, and a language's rules outweigh the treebank's contractions and slips.
    There a pin gives a word's plain form, which a language's spelling may elide: *le*, *l'*.
    `add_commas` asks for commas wherever the order calls for them, as `expand` does.
    """

    hints: Mapping[int, int] = field(default_factory=dict)
    forms: Mapping[int, str] = field(default_factory=dict)
    order: Sequence[int] = ()
    standard: bool = False
    add_commas: bool = False


class Word(NamedTuple):
    """A node, in CoNLL-U's terms. `head` is a word's id, 0 for a root, or None if unknown."""

    id: int
    lemma: str
    upos: str = UNKNOWN
    xpos: str = UNKNOWN
    feats: str = UNKNOWN
    head: int | None = None
    deprel: str = UNKNOWN


def plain_words(words: tuple[Word, ...], place: str) -> tuple[Word, ...]:
    """The words as `plain_word` gives them, after one quick look at them all."""
    if (
        {*map(type, words)} == {Word}
        and [*map(type, chain.from_iterable(words))] == _FIELD_TYPES * len(words)
        and max(map(len, column(words, LEMMA))) <= MAX_WORD
    ):
        return words
    return tuple(
        plain_word(w, f"{place}, word {getattr(w, 'id', i)}") for i, w in enumerate(words, 1)
    )


def plain_word(word: Word, place: str) -> Word:
    """The word with each field of its declared type, or else `TreeError`.

    Features may be a mapping. None or NaN is an unknown tag, relation or head. A whole number may
    be NumPy's, or a float, as it is in a column that has gaps.
    """
    if not isinstance(word, Word):
        raise wrong_type(place, "a Word", word)
    plain = Word(
        _whole(word.id, place, "the id"),
        _text(word.lemma, place, "the lemma"),
        _label(word.upos, place, "upos"),
        _label(word.xpos, place, "xpos"),
        plain_feats(word.feats, place),
        None if is_missing(word.head) else _whole(word.head, place, "the head"),
        _label(word.deprel, place, "deprel"),
    )
    return word if all(map(is_, plain, word)) else plain


def plain_feats(feats: object, place: str) -> str:
    """The FEATS column, from itself or from a mapping whose missing values are left out."""
    if type(feats) is str or not isinstance(feats, Mapping):
        return _label(feats, place, "feats")
    features = {}
    for name, value in feats.items():
        if not is_missing(value):
            value = str(_whole(value, place, name)) if isinstance(value, Real) else value
            pair = f"{_text(name, place, 'a feature')}={_text(value, place, name)}"
            if pair.count("=") > 1 or "|" in pair or not (name and value):
                raise TreeError(place, f"{pair!r} is not one feature", "give a name and a value")
            features[name] = value
    return join_feats(features)


def plain_constraints(given: Constraints | None, place: str) -> Constraints:
    """The constraints with each field of its declared type, or else `TreeError`."""
    if given is None:
        return Constraints()
    if not isinstance(given, Constraints):
        raise wrong_type(place, "Constraints(hints=..., forms=...) after its words", given)
    if type(given.standard) is not bool and given.standard not in (None, 0, 1):
        raise wrong_type("Constraints(standard=)", "True or False", given.standard)
    if {type(given.hints), type(given.forms)} == {dict} and type(given.order) in (tuple, list):
        numbers = [*given.hints.values(), *given.hints, *given.forms, *given.order]
        is_plain = {*map(type, numbers)} <= {int} and max(map(abs, numbers), default=0) <= _MAX_HINT
        if is_plain and _are_plain_forms(given.forms):
            return given
    hints, forms, order = {}, {}, []
    for i, hint in _items(given.hints, "hints"):
        hints[_whole(i, place, "an id")] = hint = _whole(hint, f"{place}, word {i}", "a hint")
        if abs(hint) > _MAX_HINT:
            fault = f"an order hint is beyond the limit of ±{_MAX_HINT:,}"
            raise TreeError(f"{place}, word {i}", fault, "number the dependents -1, +1, +2...")
    for i, form in _items(given.forms, "forms"):
        forms[_whole(i, place, "an id")] = _text(form, f"{place}, word {i}", "a pinned form")
    if given.order is not None:
        check_iterable("Constraints(order=)", "a list of ids", given.order)
        order = [_whole(i, place, "an id") for i in given.order]
    return replace(given, hints=hints, forms=forms, order=order or ())


def _are_plain_forms(forms: Mapping[int, str]) -> bool:
    return not forms or all(type(form) is str and len(form) <= MAX_WORD for form in forms.values())


def _items(given: Any, name: str) -> list[tuple[Any, Any]]:
    """A mapping's entries, less those whose value is missing."""
    if given is not None and not hasattr(given, "items"):
        raise wrong_type(f"Constraints({name}=)", "a dict by word id", given)
    return [] if given is None else [item for item in given.items() if not is_missing(item[1])]


def _whole(value: Any, place: str, what: str) -> int:
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value).is_integer():
        raise TreeError(place, f"{what} is {shown(value)}", "give a whole number")
    return int(cast(float, value))


def _text(value: object, place: str, what: str) -> str:
    if not isinstance(value, str):
        raise TreeError(place, f"{what} is {shown(value)}", "give a string")
    check_word(place, value)
    return str.__str__(value)  # The kernels take no subclass, such as NumPy's.


def _label(value: object, place: str, what: str) -> str:
    return _text(value, place, what) if type(value) is str or not is_missing(value) else UNKNOWN
