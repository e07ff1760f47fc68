"""What the builder and a draft take and refuse."""

from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import reduce
from pathlib import Path

import numpy as np
import pytest

from treesay import TreeError, compose
from treesay.compose import Draft, clause, coordinate, noun, number, prep, quote, read_drafts

DRAFT = next(read_drafts(Path(__file__).parents[2] / "examples" / "parsed.conllu"))
NAMES = vars(compose) | {"draft": DRAFT, "rains": clause("it", "rain")}


class Missing:
    """Like pandas.NA: comparing gives itself, and it is neither true nor false."""

    __hash__ = object.__hash__

    def __eq__(self, other):
        return self

    def __bool__(self):
        raise ValueError("ambiguous")


NOT_FINITE = [float("nan"), -np.inf, np.float32("nan"), np.float16("inf"), Decimal("sNaN")]
NEVER = [*NOT_FINITE, b"owl", ["owl"], {"a": "b"}, 1j, np.array([1, 2]), Missing(), np.ma.masked]
NEVER += [np.datetime64("NaT", "s"), np.timedelta64("NaT", "s")]
NO_WORD = [*NEVER, True, np.False_, "x" * 2001, "\ud800", "a\0b", 10**5000, Decimal("1e999999")]

REQUIRED = """
    noun(x); name(x); literal(x); pronoun(x); number(x); adjective(x); adverb(x); verb(x)
    prep(x, 'a'); prep('in', x); coordinate(x); coordinate('a', conjunction=x); quote(x)
    quote('a', x); clause('I', x); clause('I', 'go', tense=x); relative(x); relative(rains, x)
    subordinate(x, rains); subordinate('if', x); noun('a', Case=x); Draft(x); draft.remove(x)
    draft.change(x); draft.add(x, 'a'); draft.add(2, x); draft.find(upos=x); draft.find(deprel=x)
"""
OPTIONAL = """
    noun('a', x); noun('a', det=x); noun('a', owner=x); name('A', x); name('A', det=x)
    adjective('a', x); adjective('a', than=x); adverb('a', degree=x); verb('a', particle=x)
    coordinate('a', x); clause(x, 'go'); clause('I', 'go', x); clause('I', 'go', modal=x)
    clause('I', 'go', end=x); draft.find(x); draft.change(2, x); draft.change(2, Number=x)
    draft.add(2, 'a', conjunction=x)
"""
SWITCHES = """
    noun('a', plural=x); name('A', plural=x); adverb('a', first=x); prep('in', 'a', first=x)
    noun('a', definite=x)
    verb('a', copula=x); relative(rains, commas=x); subordinate('if', rains, first=x)
    clause('I', 'go', perfect=x); clause('I', 'go', progressive=x); clause('I', 'go', passive=x)
    clause('I', 'go', negated=x); clause('I', 'go', question=x); clause('I', 'go', imperative=x)
"""


def calls(table, values):
    return [(call.strip(), values) for call in table.strip().replace("\n", ";").split(";")]


@pytest.mark.parametrize(
    ("call", "values"),
    calls(REQUIRED, [*NO_WORD, None]) + calls(OPTIONAL, NO_WORD) + calls(SWITCHES, [*NEVER, "no"]),
)
def test_what_is_no_word_is_refused_at_once(call, values):
    for value in values:
        with pytest.raises((TypeError, TreeError), match=r" takes |: .*; "):
            eval(call, NAMES | {"x": value})


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (np.int8(3), "3"),
        (np.float64(0.1) + 0.2, "0.3"),
        (np.float32(0.1), "0.1"),
        (np.float32(1e-7), "0.0000001"),
        (np.str_("8%"), "8%"),
        (Decimal("1.50"), "1.50"),
        (Decimal("1E+3"), "1000"),
        (Fraction(1, 2), "1/2"),
        (10**40 + 1, "1" + "0" * 39 + "1"),
    ],
)
def test_numbers_of_any_kind_are_said(english, value, text):
    assert english.say(number(value)) == text


def test_other_libraries_values_work_as_python_s_do(english):
    tense = Enum("Tense", {"PAST": "past"}, type=str).PAST
    owls = noun(np.str_("owl"), np.int64(2), det=np.str_("the"))
    said = english.say(clause(owls, "sing", tense=tense, negated=np.True_, question=np.False_))
    assert said == "The 2 owls did not sing."
    edited = DRAFT.change(np.int64(2), Number=np.str_("Plur"))
    assert english.say(edited) == "These geese don't like an audience."


@pytest.mark.parametrize("value", ["Plur|Case=Gen", "Plur "])
def test_a_feature_has_one_value(value):
    for make in (lambda: noun("owl", Number=value), lambda: DRAFT.change(2, Number=value)):
        with pytest.raises(TreeError, match="is not a feature's value"):
            make()


def test_a_model_is_needed():
    with pytest.raises(TypeError, match=r"takes a model from treesay\.load, not str"):
        noun("owl").sentence("en")
    with pytest.raises(TypeError, match="takes a Sentence"):
        Draft("It rains.")


def boxes(depth):
    return reduce(lambda inner, _: noun("box", prep("in", inner)), range(depth), noun("box"))


def test_deep_phrases_are_said(english):
    assert english.say(boxes(130)) == "Box" + " in box" * 130


@pytest.mark.parametrize(
    "wrap",
    [
        lambda inner: prep("in", inner),
        lambda inner: noun("cat", owner=inner),
        lambda inner: clause(None, "say", inner),
        coordinate,
        quote,
    ],
)
def test_a_phrase_that_is_too_deep_is_named(english, wrap):
    deep = reduce(lambda inner, _: wrap(inner), range(1500), "owl")
    assert repr(deep).startswith("<Phrase: ")
    for what in (deep, DRAFT.add("like", deep)):
        with pytest.raises(TreeError, match="nested too deeply"):
            english.say(what)


def test_too_many_words_are_refused_before_any_model_sees_them():
    assert coordinate(*["owl"] * 1000).size == 1999
    for make in [
        lambda: coordinate(*map(str, range(10_000))),
        lambda: reduce(lambda part, _: coordinate(part, part), range(100), "owl"),
        lambda: reduce(lambda part, _: noun("a", part, owner=part), range(100), noun("owl")),
        lambda: DRAFT.add(2, boxes(600)).add(2, boxes(600)),
    ]:
        with pytest.raises(TreeError, match="the limit is 2,000"):
            make()
