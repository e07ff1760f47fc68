"""Where phrases land in a text, and that text as HTML."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from phrases import a, past, the

import treesay
from treesay.compose import (
    clause,
    entity,
    literal,
    locate,
    money,
    noun,
    paragraph,
    prep,
    relative,
    verb,
)
from treesay.core.errors import TreeError

ana = entity("Ana Ruiz", short="Ruiz", Gender="Fem")


def found(located, phrase):
    return [located.text[span.start : span.end] for span in located.find(phrase)]


def test_each_mention_has_a_span_without_the_description(english):
    kim = entity("Kim Lee", short="Lee", description=the("captain"), Gender="Fem")
    prize = money(5, "EUR")
    text = paragraph(past(kim, "beat", ana), past(kim, "give", noun("son", owner=kim), prize))
    located = locate(english, text)
    assert located.text == english.say(text)
    assert found(located, kim) == ["Kim Lee", "Lee", "her"]
    assert [span.is_pronoun for span in located.find(kim)] == [False, False, True]
    assert found(located, the("captain")) == ["the captain"]
    assert found(located, prize) == ["€5.00"]
    assert found(located, verb("give")) == ["gave"]
    assert found(located, a("stranger")) == []


def test_a_span_is_of_the_phrase_and_not_of_the_same_letters(english):
    located = locate(english, clause(noun("fish", det="the"), "eat", "fish"))
    assert [span[:2] for span in located.find("fish")] == [(14, 18)]


def test_joined_clauses_keep_their_spans(english):
    first, second = past(ana, "buy", a("pen")), past(ana, "leave")
    located = locate(english, paragraph(first, second, aggregate=True))
    assert found(located, first) + found(located, second) == ["Ana Ruiz bought a pen", "left"]


def test_elided_and_fused_words():
    text = paragraph(past(ana, "parler", prep("de", the("train"))), clause("il", "aider", ana))
    located = locate(treesay.load("fr"), text)
    assert found(located, the("train")) + found(located, ana) == ["du train", "Ana Ruiz", "l'"]


def test_a_phrase_whose_words_are_apart_has_a_span_for_each_part():
    doctor = the("Arzt", relative(clause(None, "helfen")))
    located = locate(treesay.load("de"), clause(ana, "anrufen", doctor))
    assert found(located, doctor) == ["den Arzt", "der hilft"]


def test_html_nests_elements_and_marks_pronouns_only_if_asked(english):
    first = past(ana, "sing")
    located = locate(english, paragraph(first, past(ana, "bow")))
    assert located.html({ana: "b", first: "i"}) == "<i><b>Ana Ruiz</b> sang</i>. She bowed."
    assert located.html({ana: "b"}, pronouns=True) == "<b>Ana Ruiz</b> sang. <b>She</b> bowed."


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


@given(st.text("<>&\"'/=;#ab ", min_size=1).filter(str.strip))
def test_users_text_stays_text(english, text):
    shop = literal(text)
    located = locate(english, clause("we", "like", shop))
    page = Page(located.html({shop: ("a", {"title": text, "href": None})}))
    assert (page.text, page.tags) == (located.text, [("a", [("title", text)])])


@pytest.mark.parametrize("element", ["<b>", "a href=x", ("a", {"x y": 1}), "script", ""])
def test_html_refuses_what_is_no_element(english, element):
    with pytest.raises(TreeError, match="html: "):
        locate(english, ana).html({ana: element})


def test_wrong_types(english):
    located = locate(english, ana)
    calls = (
        lambda: locate(ana, english),
        lambda: locate("en", ana),
        lambda: located.find(None),
        lambda: located.html([ana]),
        lambda: located.html({ana: None}),
    )
    for call in calls:
        with pytest.raises(TypeError, match=" takes "):
            call()
