"""`with_style`: what it accepts, and what a style goes along with."""

import pickle

import pytest

import treesay
from treesay import TreeError, TreesayWarning


@pytest.fixture(scope="module")
def british(english):
    return english.with_style(locale="en-gb")


def test_a_style_adds_to_the_last_and_leaves_the_model_alone(english, british):
    style = british.with_style(serial_comma=True).style
    assert (style.locale, style.region, style.serial_comma) == ("en_GB", "GB", True)
    assert english.style.locale is None
    assert not british.style.serial_comma


def test_a_style_and_own_forms_are_pickled_together(british):
    own = british.with_forms({("owl", "NOUN", "Number=Plur"): "owlen"})
    copy = pickle.loads(pickle.dumps(own.with_style(contractions=True)))
    assert (copy.style.locale, copy.style.contractions) == ("en_GB", True)
    assert copy.inflect("owl", "NOUN", Number="Plur") == "owlen"


def test_a_model_with_no_language_takes_any_locale_and_saves_it(toy, tmp_path):
    toy.with_style(locale="sv_SE").save(tmp_path / "model")
    assert treesay.load(tmp_path / "model").style.locale == "sv_SE"


@pytest.mark.parametrize("locale", ["", "british", "en_ZZZ", "xx_GB", "en GB", "../en"])
def test_an_unknown_locale_is_refused(english, locale):
    with pytest.raises(TreeError, match="not a known locale"):
        english.with_style(locale=locale)


def test_a_locale_of_another_language_is_refused(english):
    with pytest.raises(TreeError, match="load a model of that language"):
        english.with_style(locale="fr_FR")


@pytest.mark.parametrize("style", [{"locale": 1}, {"serial_comma": "no"}, {"contractions": []}])
def test_a_value_of_the_wrong_type_is_refused(english, style):
    with pytest.raises(TypeError, match="takes"):
        english.with_style(**style)


def test_a_switch_that_the_language_lacks_warns(toy):
    with pytest.warns(TreesayWarning, match="contractions=True changes nothing"):
        assert not toy.with_style(contractions=True).style.contractions
