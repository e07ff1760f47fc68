"""The builder: this phrase, this sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import treesay
from treesay import TreeError
from treesay.compose import (
    adjective,
    adverb,
    clause,
    coordinate,
    literal,
    name,
    noun,
    number,
    prep,
    pronoun,
    quote,
    relative,
    subordinate,
    verb,
)


def the(lemma, *modifiers, **options):
    return noun(lemma, *modifiers, det="the", **options)


def a(lemma, *modifiers):
    return noun(lemma, *modifiers, det="a")


def past(*parts, **switches):
    return clause(*parts, tense="past", **switches)


@pytest.mark.parametrize(
    ("switches", "sentence"),
    [
        ({}, "The young team wins a big match."),
        ({"tense": "past"}, "The young team won a big match."),
        ({"tense": "future"}, "The young team will win a big match."),
        ({"perfect": True}, "The young team has won a big match."),
        ({"progressive": True, "tense": "past"}, "The young team was winning a big match."),
        ({"modal": "must"}, "The young team must win a big match."),
        ({"modal": "can", "tense": "past"}, "The young team could win a big match."),
        ({"passive": True}, "A big match is won by the young team."),
        ({"negated": True}, "The young team does not win a big match."),
        ({"negated": True, "perfect": True}, "The young team has not won a big match."),
        ({"question": True, "tense": "past"}, "Did the young team win a big match?"),
        ({"question": True, "negated": True}, "Does the young team not win a big match?"),
        ({"question": True, "passive": True}, "Is a big match won by the young team?"),
        ({"end": "!"}, "The young team wins a big match!"),
        ({"end": ""}, "The young team wins a big match"),
        (
            {"tense": "future", "perfect": True, "passive": True, "negated": True},
            "A big match will not have been won by the young team.",
        ),
    ],
)
def test_switches(english, switches, sentence):
    assert (
        english.say(clause(the("team", "young"), "win", a("match", "big"), **switches)) == sentence
    )


@pytest.mark.parametrize(
    ("phrase", "sentence"),
    [
        (
            past(a("storm", "tropical", "big"), "hit", the("coast")),
            "A big tropical storm hit the coast.",
        ),
        (a("box", "wooden", "old", "lovely"), "A lovely old wooden box"),
        (a("gain", number("8%")), "An 8% gain"),
        (a("summit", name("NATO")), "A NATO summit"),
        (noun("criterion", 2), "2 criteria"),
        (noun("podcast", det="these"), "These podcasts"),
        (the("trial", quote("free")), 'The "free" trial'),
        (noun("union", owner=the("pilot", plural=True)), "The pilots' union"),
        (noun("collar", owner=noun("cat", owner="I")), "My cat's collar"),
        (clause("there", "be", noun("goal", 3)), "There are 3 goals."),
        (past("there", "be", noun("goal", 1), question=True), "Was there 1 goal?"),
        (
            past(the("price", prep("of", the("egg", plural=True))), "be", "low"),
            "The price of the eggs was low.",
        ),
        (clause(coordinate("rain", "fog", "ice"), "be", "likely"), "Rain, fog and ice are likely."),
        (clause(coordinate("Kim", "Lee", conjunction="or"), "sing"), "Kim or Lee sings."),
        (coordinate("Kim"), "Kim"),
        (past("she", "send", "they", a("card")), "She sent them a card."),
        (past("me", "see", coordinate("he", pronoun("she"))), "I saw him and her."),
        (past("we", verb("call", particle="off"), "it"), "We called it off."),
        (past("we", verb("call", particle="off"), the("game")), "We called off the game."),
        (clause("I", "be", "late", question=True), "Am I late?"),
        (
            clause("she", "be", adverb("often"), prep("in", the("garden"))),
            "She is often in the garden.",
        ),
        (clause("I", "be", question=True), "Am I?"),
        (past("who", "win", question=True), "Who won?"),
        (
            past("she", "score", noun("goal", det="how many"), question=True),
            "How many goals did she score?",
        ),
        (past("they", "leave", adverb("why"), question=True), "Why did they leave?"),
        (clause("she", "be", "who", question=True), "Who is she?"),
        (clause("you", "talk", prep("to", "who"), question=True), "To whom do you talk?"),
        (clause(None, "close", the("door"), imperative=True), "Close the door."),
        (clause(None, "be", "late", imperative=True, negated=True), "Do not be late."),
        (
            past("Tuesday", "be", adjective("windy", than="Monday")),
            "Tuesday was windier than Monday.",
        ),
        (the("city", adjective("famous", degree="superlative")), "The most famous city"),
        (a("idea", adjective("good", degree="comparative")), "A better idea"),
        (
            the("guide", relative(clause(None, "speak", "Finnish"), "who")),
            "The guide who speaks Finnish",
        ),
        (the("book", relative(past("she", "write")), plural=True), "The books that she wrote"),
        (
            clause(name("Ann Lee", relative(clause(None, "sing"), "who", commas=True)), "dance"),
            "Ann Lee, who sings, dances.",
        ),
        (
            past("we", "stay", subordinate("because", past("it", "rain"), first=True)),
            "Because it rained, we stayed.",
        ),
        (clause("we", "want", subordinate("to", clause(None, "win"))), "We want to win."),
        (past("he", "say", subordinate("that", past("we", "win"))), "He said that we won."),
        (past("he", "say", quote(past("we", "win"))), 'He said, "We won".'),
        (coordinate(clause("she", "sing"), clause(None, "dance")), "She sings and dances."),
        (clause("it", "cost", literal("12 USD + tax")), "It costs 12 USD + tax."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_phrases(english, phrase, sentence):
    assert english.say(phrase) == sentence


THINGS = st.recursive(
    st.sampled_from(["owl", "she", "Kim", "who", a("egg"), noun("hen", 2), the("ox", "old")]),
    lambda inner: (
        st.builds(coordinate, inner, inner)
        | st.builds(lambda x: noun("nest", owner=x), inner)
        | st.builds(lambda x: the("nest", prep("of", x)), inner)
        | st.builds(lambda x: the("nest", relative(clause(x, "see"))), inner)
        | st.builds(quote, inner)
    ),
    max_leaves=3,
)
FLAGS = ["perfect", "progressive", "negated", "question"]


@given(
    THINGS,
    st.sampled_from(["be", "take"]),
    THINGS,
    st.sampled_from(["present", "past", "future"]),
    st.fixed_dictionaries(dict.fromkeys(FLAGS, st.booleans())),
)
def test_any_clause_is_one_sentence_with_every_word(english, subject, lemma, other, tense, flags):
    phrase = clause(subject, lemma, other, prep("in", "June"), tense=tense, **flags)
    said = english.realise(phrase.tree(english))
    assert sorted(said.order) == [word.id for word in phrase.tree(english).words]
    assert said.tokens[-3:] == ["in", "June", "?" if flags["question"] else "."]
    assert ("not" in said.tokens) == flags["negated"]


def test_a_list_keeps_its_order_and_a_phrase_can_be_reused(english):
    owl = a("owl")
    assert english.say(coordinate("Zoe", owl, "Abe", owl)) == "Zoe, an owl, Abe and an owl"


def test_a_phrase_is_an_ordinary_tree(english):
    tree = past("Kim", "sing").tree(english)
    assert {(w.lemma, w.deprel) for w in tree.words} == {
        ("sing", "root"),
        ("Kim", "nsubj"),
        (".", "punct"),
    }
    assert english.realise(tree).text == english.say(tree) == "Kim sang."


def test_another_language_gets_its_own_order_gender_and_agreement(french_path):
    french = treesay.load(french_path)
    topic = prep("de", noun("projet", det="le"))
    subjects = [noun("maison", "malade", det="le", plural=plural) for plural in (False, True)]
    assert [french.say(clause(subject, "parler", topic)) for subject in subjects] == [
        "La maison malade parle du projet.",
        "Les maisons malades parlent du projet.",
    ]
    with pytest.raises(TreeError, match="negated=: this needs English rules"):
        french.say(clause(subjects[0], "parler", negated=True))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: noun(" "), "a word is empty"),
        (lambda: coordinate(), "the list is empty"),
        (lambda: number(float("nan")), "cannot be said"),
        (lambda: clause("I", "go", tense="yesterday"), "use present, past, future"),
        (lambda: clause("I", noun("go")), "not a verb"),
        (lambda: clause("I", "go", passive=True), "no object"),
        (lambda: clause("I", "go", modal="can", tense="future"), "keep one"),
        (lambda: clause("I", "go", imperative=True, question=True), "an imperative has no"),
        (lambda: clause("I", "give", "a", "b", "c"), "more than two objects"),
        (lambda: noun("owl", clause(None, "go")), "wrap a clause in relative"),
        (lambda: relative(noun("owl")), "needs a clause"),
    ],
)
def test_faults_are_named(english, make, message):
    with pytest.raises(TreeError, match=message):
        english.say(make())


def test_wrong_types_are_named(english):
    with pytest.raises(TypeError, match="unexpected argument number="):
        noun("owl", number="plural")
    with pytest.raises(TypeError, match="not list"):
        noun("owl", ["old"])
    with pytest.raises(TypeError, match="not str"):
        english.say("owl")
