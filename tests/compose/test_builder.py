"""The builder: this phrase, this sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import treesay
from treesay import TreeError
from treesay.compose import (
    Draft,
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
        (past("he", "say", quote(past("we", "win"))), 'He said, "We won."'),
        (coordinate(clause("she", "sing"), clause(None, "dance")), "She sings and dances."),
        (clause("it", "cost", literal("12 USD + tax")), "It costs 12 USD + tax."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_phrases(english, phrase, sentence):
    assert english.say(phrase) == sentence


def said(*cases):
    """A test that each phrase gives its sentence."""

    @pytest.mark.parametrize(("phrase", "sentence"), cases, ids=[text for _, text in cases])
    def test(english, phrase, sentence):
        assert english.say(phrase) == sentence

    return test


SCORER = name("Kim", relative(past(None, "score"), "who", commas=True))

test_only_a_count_sets_its_noun_s_number = said(
    (noun("goal", "3"), "3 goals"),
    (noun("goal", "twenty-one"), "Twenty-one goals"),
    (noun("goal", number("One")), "One goal"),
    (noun("goal", det="two"), "Two goals"),
    (noun("goal", "several", "late", None), "Several late goals"),
    (noun("point", 0.1 + 0.2), "0.3 points"),
    (noun("gain", number("8%"), det="this"), "This 8% gain"),
    (a("lead", number("2-0"), "comfortable"), "A comfortable 2-0 lead"),
    (the("minute", number("89th")), "The 89th minute"),
    (the("season", "2024"), "The 2024 season"),
    (clause("$5", "be", "enough"), "$5 is enough."),
)
test_agreement = said(
    (clause("They", "win"), "They win."),
    (clause("both", "be", "late"), "Both are late."),
    (clause(pronoun("each"), "win"), "Each wins."),
    (clause(noun("people", det="this"), "be", "glad"), "These people are glad."),
    (
        clause(coordinate("Kim", the("boy", plural=True), conjunction="or"), "be", "late"),
        "Kim or the boys are late.",
    ),
    (clause("who", "be", the("winner", plural=True), question=True), "Who are the winners?"),
    (clause("there", "remain", noun("game", 3)), "There remain 3 games."),
    (
        clause("there", "seem", subordinate("to", clause(None, "be", noun("gap", 2)))),
        "There seem to be 2 gaps.",
    ),
    (
        clause(coordinate(the("team", relative(clause(None, "win"))), "Kim"), "meet"),
        "The team that wins and Kim meet.",
    ),
)
test_of_two_marks_that_meet_one_is_written = said(
    (past("we", "meet", SCORER), "We met Kim, who scored."),
    (coordinate(SCORER, "Lee", "Jo"), "Kim, who scored, Lee and Jo"),
    (past("she", "join", name("Acme Inc.")), "She joined Acme Inc."),
    (past("she", "join", name("Acme Inc."), question=True), "Did she join Acme Inc.?"),
    (past("he", "ask", quote(clause("who", "win", question=True))), 'He asked, "Who wins?"'),
    (past("he", "say", quote(clause("it", "rain")), question=True), 'Did he say, "It rains"?'),
    (
        coordinate(past("Kim", "score"), past("Lee", "miss"), conjunction="but"),
        "Kim scored, but Lee missed.",
    ),
)
test_modifiers_places = said(
    (past("it", "rise", adverb("sharply"), prep("in", "May")), "It rose sharply in May."),
    (clause("it", "be", "still", "cold", "today"), "It is still cold today."),
    (clause("it", "be", adjective("warm", "enough")), "It is warm enough."),
    (past("she", "give", "he", a("card"), "yesterday"), "She gave him a card yesterday."),
    (
        past("we", "win", adverb("however", first=True), prep("in", "Leeds", first=True)),
        "However, in Leeds, we won.",
    ),
    (a("player", adjective("good", than="Lee")), "A better player than Lee"),
    (clause("he", "play", adverb("badly", than="Kim")), "He plays worse than Kim."),
    (the("port", adjective("large", degree="superlative"), "second"), "The second largest port"),
    (noun("win", owner=coordinate("Kim", "I")), "Kim's and my win"),
    (past("we", "call off", "it"), "We called it off."),
)
test_verbs_and_inner_clauses = said(
    (past(the("match"), "postpone", passive=True), "The match was postponed."),
    (the("goal", relative(past(None, "disallow", passive=True))), "The goal that was disallowed"),
    (past("she", "win", modal="should"), "She should have won."),
    (clause("she", "win", modal="ought", negated=True), "She ought not to win."),
    (clause("we", "go", imperative=True, negated=True), "Let us not go."),
    (clause("she", verb("win", Tense="Past"), negated=True), "She did not win."),
    (clause("she", "want", subordinate("to", clause("he", "win"))), "She wants him to win."),
    (past("she", "leave", prep("without", clause(None, "score"))), "She left without scoring."),
    (
        past("she", "train", subordinate("in order to", clause(None, "win"))),
        "She trained in order to win.",
    ),
    (
        clause(the("snag"), "be", subordinate("that", clause("they", "leak"))),
        "The snag is that they leak.",
    ),
    (clause("I", "know", clause("she", "live", "where")), "I know where she lives."),
    (clause("I", "know", clause("she", "be", "who")), "I know who she is."),
    (the("man", relative(clause("I", "talk", prep("to", "who")), "who")), "The man to whom I talk"),
)


def to(*parts):
    return subordinate("to", clause(None, *parts))


def that(*parts):
    return subordinate("that", clause(*parts))


@pytest.mark.parametrize(
    ("parts", "sentence"),
    [
        (("she", "want", to("win", "what")), "What does she want to win?"),
        (("she", "want", to("be", "what")), "What does she want to be?"),
        (("we", "hope", to("try", to("go", "where"))), "Where do we hope to try to go?"),
        (
            ("she", "say", that("he", "want", to("win", "what"))),
            "What does she say that he wants to win?",
        ),
        (("you", "think", that("who", "win")), "Who do you think wins?"),
        (
            ("he", "say", that(noun("team", det="which", plural=True), "be", "late")),
            "Which teams does he say are late?",
        ),
        (("who", "want", to("win", "what")), "Who wants to win what?"),
        (("she", "know", to("do", "what")), "Does she know what to do?"),
    ],
)
def test_a_wh_phrase_leaves_its_clause_unless_that_is_a_reported_question(english, parts, sentence):
    assert english.say(clause(*parts, question=True)) == sentence


@pytest.mark.parametrize(
    ("edit", "sentence"),
    [
        ({"lemma": "old"}, "A much older owl"),
        ({"lemma": "ancient"}, "A much more ancient owl"),
        ({"Degree": "Cmp"}, "A much more famous owl"),
    ],
)
def test_more_stays_only_while_its_word_needs_it(english, edit, sentence):
    draft = Draft(a("owl", adjective("famous", "much", degree="comparative")).sentence(english))
    assert english.say(draft.change("famous", **edit)) == sentence


def test_most_takes_the_place_of_more(english):
    draft = Draft(the("owl", adjective("famous", degree="comparative")).sentence(english))
    assert english.say(draft.change("famous", Degree="Sup")) == "The most famous owl"


def test_an_own_form_outweighs_more(english):
    mine = english.with_forms({("fun", "ADJ", "Degree=Cmp"): "funner"})
    game = a("game", adjective("fun", degree="comparative"))
    assert (english.say(game), mine.say(game)) == ("A more fun game", "A funner game")
    assert [m.inflect("fun", "ADJ", Degree="Cmp") for m in (english, mine)] == [
        "more fun",
        "funner",
    ]
    assert mine.inflect("quickly", "ADV", Degree="Sup") == "most quickly"


def test_a_form_in_place_of_a_lemma_gets_a_warning(english):
    with pytest.warns(treesay.TreesayWarning, match="'prices' looks like a form of 'price'"):
        english.say(clause("prices", "rise"))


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
    best = english.realise(phrase.tree(english))
    assert sorted(best.order) == [word.id for word in phrase.tree(english).words]
    assert best.tokens[-3:] == ["in", "June", "?" if flags["question"] else "."]
    assert ("not" in best.tokens) == flags["negated"]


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
    be = verb("être", copula=True)
    assert [french.say(clause(subject, be, "blanc")) for subject in subjects] == [
        "La maison malade est blanche.",
        "Les maisons malades sont blanches.",
    ]
    with pytest.raises(TreeError, match="negated=: this needs a language's rules"):
        french.say(clause(subjects[0], "parler", negated=True))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: noun(" "), "a word is empty"),
        (lambda: coordinate(), "the list is empty"),
        (lambda: number(float("nan")), "cannot be said"),
        (lambda: clause("I", "go", tense="yesterday"), "use present, past, future"),
        (lambda: clause("I", noun("go")), "not a verb"),
        (lambda: clause("she", "is", "late"), "give 'be', and a tense"),
        (lambda: clause("I", "go", modal="have to"), "is not a modal"),
        (lambda: noun("car", det="the", owner="Kim"), "both det= and owner="),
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
    with pytest.raises(TypeError, match="det= takes a string"):
        noun("owl", det=noun("hen"))
    with pytest.raises(TypeError, match="not list"):
        noun("owl", ["old"])
    with pytest.raises(TypeError, match="not str"):
        english.say("owl")


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (noun("owl", definite=True), "The owl"),
        (noun("owl", definite=False), "An owl"),
        (noun("owl", definite=False, plural=True), "Owls"),
        (noun("owl", 3, definite=True), "The 3 owls"),
        (noun("owl", 1, definite=False), "1 owl"),
        (noun("owl", definite=True, owner="she"), "Her owl"),
    ],
)
def test_definite_gives_the_english_article(english, phrase, text):
    assert english.say(phrase) == text


def test_definite_gives_the_treebank_article_without_rules(french_path):
    french = treesay.load(french_path)
    assert french.say(noun("chat", definite=True, plural=True)) == "Les chats"
    with pytest.warns(UserWarning, match="no such article"):
        assert french.say(noun("chat", definite=False)) == "Chat"


def test_definite_that_cannot_be_said_is_refused(english):
    with pytest.raises(TreeError, match="both det= and definite="):
        noun("owl", det="this", definite=True)
    with pytest.raises(TreeError, match="an owner makes"):
        english.say(noun("owl", definite=False, owner="she"))
