"""German adjectives, imperatives and the tables behind them."""

import pytest

from treesay.core.ud import parse_feats
from treesay.lang.de.closed_class import TABLES
from treesay.lang.de.morphology import adjective_form, counterparts, imperative, past_form


@pytest.mark.parametrize(
    ("lemma", "feats", "form"),
    [
        ("kalt", "Case=Nom|Declension=Mixed|Gender=Masc", "kalter"),
        ("kalt", "Case=Nom|Declension=Weak|Gender=Masc", "kalte"),
        ("kalt", "Case=Dat|Declension=Strong|Gender=Neut", "kaltem"),
        ("kalt", "Case=Gen|Declension=Strong|Number=Plur", "kalter"),
        ("teuer", "Case=Acc|Declension=Weak|Gender=Masc", "teuren"),
        ("dunkel", "Case=Nom|Declension=Weak|Gender=Fem", "dunkle"),
        ("schnell", "Case=Nom|Declension=Weak|Gender=Fem", "schnelle"),
        ("hoch", "Case=Nom|Declension=Mixed|Gender=Neut", "hohes"),
        ("leise", "Case=Dat|Declension=Weak|Gender=Fem", "leisen"),
        ("rosa", "Case=Nom|Declension=Mixed|Gender=Neut", "rosa"),
        ("gesund", "Degree=Cmp", "gesünder"),
        ("laut", "Degree=Cmp", "lauter"),
        ("edel", "Degree=Cmp", "edler"),
        ("gut", "Case=Nom|Declension=Mixed|Degree=Cmp|Gender=Neut", "besseres"),
        ("alt", "Case=Nom|Declension=Weak|Degree=Sup|Gender=Masc", "älteste"),
        ("groß", "Case=Nom|Declension=Weak|Degree=Sup|Gender=Masc", "größte"),
        ("spannend", "Case=Nom|Declension=Weak|Degree=Sup|Gender=Masc", "spannendste"),
    ],
)
def test_adjectives(lemma, feats, form):
    assert adjective_form(lemma, parse_feats(feats)) == form


@pytest.mark.parametrize(
    "forms",
    [
        "nehmen nimmt nimm",
        "lesen liest lies",
        "treten tritt tritt",
        "fahren fährt fahr",
        "warten wartet warte",
        "öffnen öffnet öffne",
        "lernen lernt lern",
        "klingeln klingelt klingle",
        "feiern feiert feiere",
        "werden wird werde",
    ],
)
def test_imperatives(forms):
    infinitive, third_person, form = forms.split()
    assert imperative(infinitive, third_person) == form


def test_a_past_stem_takes_each_ending():
    cells = [{"Tense": "Past", "Number": n, "Person": p} for n in ("Sing", "Plur") for p in "12"]
    assert [past_form("hing", "", c) for c in cells] == ["hing", "hingst", "hingen", "hingt"]
    assert [past_form("backte", "", c) for c in cells][2:] == ["backten", "backtet"]


def test_counterparts_may_have_an_umlaut():
    assert "Ärztin" in counterparts("Arzt", "Fem")
    assert "Bäuerin" in counterparts("Bauer", "Fem")
    assert "Kunde" in counterparts("Kundin", "Masc")


def test_every_determiner_has_sixteen_forms():
    assert {len(determiner.forms) for determiner in TABLES.determiners.values()} == {16}
    assert TABLES.determiners["euer"].forms["Dat", "Masc"] == "eurem"
    assert TABLES.determiners["derselbe"].forms["Acc", "Neut"] == "dasselbe"
