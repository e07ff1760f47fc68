"""What `number`, `quantity`, `money`, `date` and `apposition` accept, and what they refuse."""

import datetime
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from treesay import TreeError
from treesay.compose import apposition, clause, date, money, noun, number, quantity

CALLS = [
    lambda value: number(value, words=True),
    lambda value: number(value, ordinal=True),
    lambda value: number(value, grouped=True),
    lambda value: quantity(value, "meter"),
    lambda value: money(value, "EUR"),
]


@pytest.mark.parametrize("call", [*CALLS, date])
@pytest.mark.parametrize("value", [None, [], True, "12", 1j])
def test_a_value_of_the_wrong_type_is_refused(call, value):
    with pytest.raises(TypeError, match="takes"):
        call(value)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("value", [float("nan"), float("inf"), Decimal("NaN"), 10**600])
def test_a_number_that_cannot_be_written_is_refused(call, value):
    with pytest.raises(TreeError, match=r"finite|limit"):
        call(value)


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (number(1250000), "1250000"),
        (number(round(-0.01, 1)), "0.0"),
        (number(10**30 + 1, grouped=True), "1" + ",000" * 9 + ",001"),
        (number(10**30 + 1, ordinal=True), f"{10**30 + 1}st"),
        (number(-0.5, words=True), "Minus zero point five"),
        (number(np.float64(2), ordinal=True), "2nd"),
        (quantity(1.0, "foot"), "1 foot"),
        (quantity(Decimal("1.0"), "foot"), "1.0 feet"),
        (quantity(0.1 + 0.2, "length-meter"), "0.3 meters"),
        (quantity(0.12345, "meter", short=True), "0.12345 m"),
        (quantity(Fraction(1, 4), "mile"), "0.25 miles"),
        (money(2.665, "usd"), "$2.67"),
        (money(-3, "USD"), "-$3.00"),
        (money(0.004, "USD"), "$0.004"),
        (money(1.239, "USD", decimals=3), "$1.239"),
        (date(datetime.datetime(2025, 7, 8, 23, 59)), "July 8, 2025"),
    ],
)
def test_a_value_keeps_its_digits(english, phrase, text):
    assert english.say(phrase) == text


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: quantity(1, "km"), "try 'kilometer'"),
        (lambda: quantity(1, "metres"), "try 'meter'"),
        (lambda: quantity(1, "ter"), "not a unit"),
        (lambda: quantity(1, "meter-per-fortnite"), "not a unit"),
        (lambda: quantity(1, "meter", short=True, words=True), "keep one"),
        (lambda: money(1, "€"), "ISO 4217"),
        (lambda: money(1, "EUR", decimals=-1), "count of decimals"),
        (lambda: money(1.5, "EUR", words=True), "whole sum"),
        (lambda: number(0, ordinal=True), "no ordinal"),
        (lambda: number(2.5, ordinal=True), "no ordinal"),
        (lambda: apposition(clause("it", "rain")), "use relative"),
    ],
)
def test_an_error_says_what_to_do(call, message):
    with pytest.raises(TreeError, match=message):
        call()


def test_a_number_with_no_name_is_refused_when_said(english):
    with pytest.raises(TreeError, match="too large to say in words"):
        english.say(number(10**400, words=True))


def test_an_apposition_needs_a_noun(english):
    with pytest.raises(TreeError, match="needs a noun or a name"):
        english.say(clause("she", "win", apposition(noun("captain"))))


def test_a_model_with_no_language_needs_a_locale(toy):
    with pytest.raises(TreeError, match="with_style"):
        toy.say(money(5, "SEK"))
    assert toy.with_style(locale="sv_SE").say(money(5, "SEK")) == "5,00\xa0kr"


def test_a_plain_sentence_loads_no_locale_data():
    script = """
import sys, treesay
from treesay.compose import noun
treesay.load("de").say(noun("Meter", 2.5))
print([name for name in ("babel", "num2words") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
