"""The English builder, by kind of construction: this phrase, this sentence."""

from functools import cache, partial

import pytest
from phrases import past, question

from treesay import TreesayWarning
from treesay.compose import (
    adjective,
    adverb,
    clause,
    coordinate,
    money,
    name,
    noun,
    number,
    prep,
    pronoun,
    quantity,
    quote,
    relative,
    subordinate,
)

the, a, plural = partial(noun, det="the"), partial(noun, det="a"), partial(noun, plural=True)
the_plural, of = partial(the, plural=True), partial(prep, "of")
passive = partial(past, passive=True)


def to(*parts, **switches):
    return subordinate("to", clause(None, *parts, **switches))


def said(*cases, **style):
    """A test that each phrase gives its sentence in a style, and no warning."""

    @pytest.mark.filterwarnings("error")
    @pytest.mark.parametrize(("phrase", "sentence"), cases, ids=[text for _, text in cases])
    def test(styled, phrase, sentence):
        assert styled(**style).say(phrase).replace("\xa0", " ") == sentence

    return test


@pytest.fixture(scope="module")
def styled(english):
    return cache(english.with_style)


test_a_possessor_of_any_shape = said(
    (noun("engine", owner=the("fire truck", plural=True)), "The fire trucks' engine"),
    (noun("CEO", owner="Acme Inc."), "Acme Inc.'s CEO"),
    (noun("toy", owner=the_plural("child")), "The children's toy"),
    (noun("car", owner=the("sister-in-law")), "The sister-in-law's car"),
    (noun("budget", owner="Area 51"), "Area 51's budget"),
)
test_a_unit_inflects_its_head_or_nothing = said(
    (clause("it", "hold", noun("GB", 64)), "It holds 64 GB."),
    (clause("it", "reach", noun("mph", 70)), "It reaches 70 mph."),
    (clause("it", "reach", noun("km/h", 70)), "It reaches 70 km/h."),
    (clause("it", "be", noun("°C", 21)), "It is 21 °C."),
    (clause("we", "buy", noun("TV", 2)), "We buy 2 TVs."),
    (clause("we", "buy", noun("GPU", 2)), "We buy 2 GPUs."),
    (clause("it", "take", noun("ml", 250)), "It takes 250 ml."),
    (clause("it", "draw", noun("W", 60)), "It draws 60 W."),
    (clause("it", "draw", noun("mAh", 600)), "It draws 600 mAh."),
    (clause("it", "cover", noun("sq ft", 600)), "It covers 600 sq ft."),
    (clause("it", "have", noun("horsepower", 300)), "It has 300 horsepower."),
    (clause("it", "run", prep("at", noun("gigahertz", 3))), "It runs at 3 gigahertz."),
    (clause("it", "rise", prep("by", noun("per cent", 3))), "It rises by 3 per cent."),
    (clause("it", "cost", noun("yen", 300)), "It costs 300 yen."),
    (clause("it", "give", noun("lux", 300)), "It gives 300 lux."),
    (noun("mile per gallon", 30), "30 miles per gallon"),
    (noun("foot per second", 30), "30 feet per second"),
    (noun("degree Fahrenheit", 30), "30 degrees Fahrenheit"),
    (noun("pound sterling", 30), "30 pounds sterling"),
    (noun("square metre", 30), "30 square metres"),
    (noun("cubic foot per minute", 30), "30 cubic feet per minute"),
    (noun("beat per minute", 1), "1 beat per minute"),
    (noun("part per million", 400), "400 parts per million"),
    (noun("kilowatt-hour", 4), "4 kilowatt-hours"),
    (noun("light year", 4), "4 light years"),
    (noun("mile an hour", 4), "4 miles an hour"),
    (noun("degree C", 4), "4 degrees C"),
    (noun("degree north", 4), "4 degrees north"),
    (noun("metre above sea level", 4), "4 metres above sea level"),
    (noun("cup of tea", 2), "2 cups of tea"),
)
test_a_measure_before_a_noun = said(
    (a("walk", noun("mile", 8)), "An 8-mile walk"),
    (a("bag", noun("kg", 5)), "A 5 kg bag"),
    (a("rise", noun("percent", 5)), "A 5 percent rise"),
    (the("contract", noun("year", "three"), "new"), "The new three-year contract"),
    (plural("ladder", noun("foot", 6), 2), "2 6-foot ladders"),
    (a("hotel", noun("star", "five"), "expensive"), "An expensive five-star hotel"),
    (a("man", adjective("old", noun("year", 80))), "An 80-year-old man"),
    (a("wall", adjective("high", noun("metre", 3))), "A 3-metre-high wall"),
    (noun("delay", noun("hour", 2), definite=False), "A 2-hour delay"),
    (noun("lead", number("2-0"), definite=False), "A 2-0 lead"),
    (a("delay", quantity(8, "minute")), "An 8-minute delay"),
    (a("bag", quantity(5, "kilogram", short=True)), "A 5 kg bag"),
    (a("fee", money(5, "USD")), "A $5.00 fee"),
    (a("rise", quantity(5, "percent")), "A 5 percent rise"),
    (a("wind", quantity(90, "kilometer-per-hour")), "A 90-kilometer-per-hour wind"),
    (a("tour", quantity(3, "day", words=True)), "A three-day tour"),
)
test_an_amount_as_a_subject_or_an_extent = said(
    (clause(quantity(10, "mile"), "be", "far"), "10 miles is far."),
    (
        clause(quantity(5, "percent", of=the_plural("voter")), "agree"),
        "5 percent of the voters agree.",
    ),
    (clause(money(5, "USD"), "be", "enough"), "$5.00 is enough."),
    (clause("there", "be", quantity(2, "liter", of="milk")), "There are 2 liters of milk."),
    (past("she", "leave", adverb("ago", noun("year", 3))), "She left 3 years ago."),
    (
        past("she", "leave", adverb("early", noun("hour", 2), than="Kim")),
        "She left 2 hours earlier than Kim.",
    ),
    (clause("it", "be", adjective("late", noun("minute", 20))), "It is 20 minutes late."),
    (clause("it", "be", adjective("worth", noun("dollar", 20))), "It is worth 20 dollars."),
    (clause("it", "be", adjective("old", a("year"))), "It is a year old."),
    (clause("it", "be", adjective("wide", noun("inch", 1))), "It is 1 inch wide."),
    (clause("it", "be", adverb("away", noun("mile", 2))), "It is 2 miles away."),
    (question("it", "be", adjective("old", noun("year", 3))), "Is it 3 years old?"),
    (clause("it", "be", adjective("old", noun("year", 3)), negated=True), "It is not 3 years old."),
)
test_what_counts_a_noun = said(
    (noun("user", "1.5M"), "1.5M users"),
    (noun("view", "2bn"), "2bn views"),
    (noun("review", "100+"), "100+ reviews"),
    (noun("week", "2–3"), "2–3 weeks"),
    (noun("egg", "half a dozen"), "Half a dozen eggs"),
    (noun("egg", "two dozen"), "Two dozen eggs"),
    (noun("guest", "a hundred"), "A hundred guests"),
    (noun("day", "a couple of"), "A couple of days"),
    (noun("day", "a few"), "A few days"),
    (a("day", "few"), "A few days"),
    (noun("fan", "thousands of"), "Thousands of fans"),
    (noun("day", "up to 5"), "Up to 5 days"),
    (noun("hour", "one and a half"), "One and a half hours"),
    (noun("hour", "1½"), "1½ hours"),
    (noun("hour", "~3"), "~3 hours"),
    (noun("hour", "between 2 and 4"), "Between 2 and 4 hours"),
    (noun("hour", "2 or more"), "2 or more hours"),
    (noun("hour", "two-three"), "Two-three hours"),
    (noun("hour", det="3-5"), "3-5 hours"),
    (noun("egg", det="a dozen"), "A dozen eggs"),
    (noun("member", "1,200", "new"), "1,200 new members"),
    (noun("member", "10k", "new"), "10k new members"),
    (noun("day", "3-5", "working"), "3-5 working days"),
    (noun("car", "a lot of"), "A lot of cars"),
    (noun("defeat", "1-2", owner="they"), "Their 1-2 defeat"),
    (a("screen", "4K"), "A 4K screen"),
    (the("season", "2019-2020"), "The 2019-2020 season"),
)
test_a_verb_goes_by_the_whole_of_a_part = said(
    (
        clause(noun("half", of(the_plural("file"))), "be", "missing"),
        "Half of the files are missing.",
    ),
    (
        clause(noun("many", of(the_plural("file"))), "be", "missing"),
        "Many of the files are missing.",
    ),
    (clause(noun("both", of("they")), "be", "missing"), "Both of them are missing."),
    (clause(noun("several", of("we")), "be", "missing"), "Several of us are missing."),
    (clause(noun("3", of("we")), "be", "missing"), "3 of us are missing."),
    (clause(noun("40%", of(the_plural("file"))), "be", "missing"), "40% of the files are missing."),
    (
        clause(a("third", of(the_plural("file"))), "be", "missing"),
        "A third of the files are missing.",
    ),
    (clause(the("number", of(plural("file"))), "be", "high"), "The number of files is high."),
    (clause(a("lot", of("water")), "be", "missing"), "A lot of water is missing."),
    (
        clause(noun("a few", of(the_plural("file"))), "be", "missing"),
        "A few of the files are missing.",
    ),
    (clause("there", "be", a("lot", of(plural("file")))), "There are a lot of files."),
)
test_a_mass_noun_is_not_counted = said(
    (clause("we", "buy", a("furniture", "new")), "We buy new furniture."),
    (clause("we", "buy", noun("luggage", definite=False)), "We buy luggage."),
    (clause(noun("evidence", det="these"), "be", "weak"), "This evidence is weak."),
    (clause("we", "have", noun("luggage", 3)), "We have 3 pieces of luggage."),
    (clause("we", "have", a("office equipment")), "We have office equipment."),
    (clause(the("news"), "be", "good"), "The news is good."),
    (clause("we", "make", a("progress")), "We make progress."),
    (clause("we", "order", noun("lemonade", 2)), "We order 2 lemonades."),
)
test_joined_clauses_share_their_auxiliaries = said(
    (
        coordinate(
            question("she", "sing"),
            question(None, "act"),
            question(None, "dance"),
            conjunction="or",
        ),
        "Does she sing, act or dance?",
    ),
    (
        coordinate(question("she", "be", "tall"), question(None, "be", "strong")),
        "Is she tall and strong?",
    ),
    (
        coordinate(question("she", "sing"), question("he", "dance")),
        "Does she sing and does he dance?",
    ),
    (coordinate(question("who", "sing"), question(None, "dance")), "Who sings and dances?"),
    (
        coordinate(clause("she", "sing", negated=True), clause(None, "dance", negated=True)),
        "She does not sing and does not dance.",
    ),
    (coordinate(clause("I", "sing"), clause(None, "be", "happy")), "I sing and am happy."),
    (
        coordinate(past("she", "win"), passive(None, "give", a("cup"))),
        "She won and was given a cup.",
    ),
)
test_correlatives = said(
    (
        coordinate(clause("she", "sing", negated=True), clause(None, "dance"), conjunction="nor"),
        "She does not sing, nor does she dance.",
    ),
    (
        clause("it", "be", coordinate(prep("in", "Rome"), prep("in", "Oslo"), conjunction="nor")),
        "It is neither in Rome nor in Oslo.",
    ),
    (clause(coordinate("Kim", "Lee", conjunction="both and"), "sing"), "Both Kim and Lee sing."),
    (
        clause(coordinate("Kim", "Lee", conjunction="as well as"), "sing"),
        "Kim as well as Lee sings.",
    ),
)
test_reflexives_possessives_and_indefinites = said(
    (clause("they", "blame", pronoun("they", Reflex="Yes")), "They blame themselves."),
    (clause("I", "buy", pronoun("I", Reflex="Yes"), a("hat")), "I buy myself a hat."),
    (clause(the("book"), "be", pronoun("she", Poss="Yes")), "The book is hers."),
    (clause(pronoun("I", Poss="Yes"), "be", "red"), "Mine is red."),
    (clause("I", "like", noun("hat", pronoun("he", Poss="Yes"))), "I like his hat."),
    (clause(the("queen", pronoun("she", Reflex="Yes")), "sing"), "The queen herself sings."),
    (clause("we", "need", noun("someone", "reliable")), "We need someone reliable."),
    (clause("we", "need", noun("anything", "else")), "We need anything else."),
    (clause("we", "go", noun("somewhere", "warm")), "We go somewhere warm."),
    (clause(noun("something", "big", "red"), "move"), "Something big and red moves."),
    (
        clause("we", "want", noun("something", adjective("cheap", "very"), to("eat"))),
        "We want something very cheap to eat.",
    ),
)
test_relative_clauses = said(
    (
        the("man", relative(passive(None, "elect", "president"), "who")),
        "The man who was elected president",
    ),
    (the("book", relative(passive("Kim", "write"))), "The book that was written by Kim"),
    (
        the("man", relative(clause(noun("wife", owner="whose"), "sing"), "whose")),
        "The man whose wife sings",
    ),
    (the("town", relative(clause("she", "be"), "where")), "The town where she is"),
    (the("town", relative(clause("she", "live"), "where")), "The town where she lives"),
    (
        the_plural("dog", relative(coordinate(clause(None, "bark"), clause(None, "bite")))),
        "The dogs that bark and bite",
    ),
)
test_an_infinitive_with_a_subject = said(
    (
        clause("we", "need", a("room", subordinate("to", clause("Kim", "use")))),
        "We need a room for Kim to use.",
    ),
    (
        clause("it", "take", noun("hour", 2), subordinate("to", clause(the("glue"), "dry"))),
        "It takes 2 hours for the glue to dry.",
    ),
    (clause(subordinate("to", clause("he", "win")), "be", "hard"), "For him to win is hard."),
    (
        clause("we", "pay", subordinate("in order to", clause("he", "win"))),
        "We pay in order for him to win.",
    ),
    (clause("we", "let", subordinate("to", clause("he", "go"))), "We let him go."),
    (clause("we", "make", "he", to("go")), "We make him go."),
    (clause("we", "expect", subordinate("to", clause("he", "go"))), "We expect him to go."),
)
test_inner_questions_and_ought = said(
    (question("she", "want", to("be", adjective("tall", "how"))), "How tall does she want to be?"),
    (clause("I", "wonder", question("she", "live", "where")), "I wonder where she lives."),
    (clause("I", "wonder", question("she", "sing")), "I wonder whether she sings."),
    (clause("I", "ask", subordinate("if", question("she", "sing"))), "I ask if she sings."),
    (clause("I", "know", subordinate("to", question(None, "go", "where"))), "I know where to go."),
    (clause("I", "know", clause("she", "be", "who", negated=True)), "I know who she is not."),
    (question("she", "go", modal="ought"), "Ought she to go?"),
    (question("she", "go", modal="ought", negated=True), "Ought she not to go?"),
    (clause("she", "be", "glad", modal="ought", negated=True), "She ought not to be glad."),
    (past("she", "go", modal="ought"), "She ought to have gone."),
    (clause("she", "go", "never", modal="ought"), "She ought never to go."),
    (clause("there", "be", a("law"), modal="ought"), "There ought to be a law."),
    (clause("she", "go", modal="can", negated=True), "She cannot go."),
)
test_capitals = said(
    (clause(name("van Gogh"), "paint"), "Van Gogh paints."),
    (clause(name("de Gaulle"), "speak"), "De Gaulle speaks."),
    (clause(name("al-Jazeera"), "speak"), "Al-Jazeera speaks."),
    (clause(name("eBay Motors"), "grow"), "eBay Motors grows."),
    (clause("we", "visit", name("the Gambia")), "We visit the Gambia."),
    (
        clause("she", "say", subordinate("that", clause("he", "be", quote(a("genius"))))),
        'She says that he is "a genius".',
    ),
    (clause("she", "call", "it", quote(adjective("odd"))), 'She calls it "odd".'),
    (
        clause("she", "say", subordinate("that", clause(quote("jazz"), "be", "dead"))),
        'She says that "jazz" is dead.',
    ),
    (past("she", "say", quote(clause("it", "be", "fine"))), 'She said, "It is fine."'),
)
test_a_form_or_a_noun_given_in_another_place = said(
    (noun("mice", 3), "3 mice"),
    (noun("superhuman", 2), "2 superhumans"),
    (a("pub", "fast food", "expensive"), "An expensive fast food pub"),
    (a("pub", "sushi", "famous"), "A famous sushi pub"),
    (adjective("better", degree="comparative"), "Better"),
)
test_contractions = said(
    (clause("we", "come", modal="can", negated=True), "We can't come."),
    (clause("we", "come", tense="future", negated=True), "We won't come."),
    (clause("I", "be", "late", negated=True), "I'm not late."),
    (question("I", "be", "late", negated=True), "Aren't I late?"),
    (question(the("bus"), "come", negated=True), "Doesn't the bus come?"),
    (question("there", "be", a("bus"), negated=True), "Isn't there a bus?"),
    (question("she", "come", "why", negated=True, tense="past"), "Why didn't she come?"),
    (clause("she", "be", "ready"), "She's ready."),
    (clause("we", "win", perfect=True), "We've won."),
    (clause("we", "have", a("car")), "We have a car."),
    (clause("we", "have", a("car"), negated=True), "We don't have a car."),
    (clause("we", "win", tense="future"), "We'll win."),
    (clause("there", "be", a("bus")), "There's a bus."),
    (clause("I", "know", clause("she", "be", "who")), "I know who she is."),
    (clause("I", "know", clause("it", "be", "who")), "I know who it is."),
    (question("it", "be", "what"), "What is it?"),
    (question(the("time"), "be", "what"), "What's the time?"),
    (clause(coordinate("Kim", "I"), "be", "late"), "Kim and I are late."),
    (clause(the("end", of("it")), "be", "near"), "The end of it is near."),
    (clause("we", "go", imperative=True), "Let's go."),
    (clause(None, "go", imperative=True, negated=True), "Don't go."),
    (clause("we", "go", modal="may", negated=True), "We may not go."),
    (clause("we", "go", modal="must", negated=True), "We mustn't go."),
    (clause("Kim", "be", "late", negated=True, tense="past"), "Kim wasn't late."),
    (clause("there", "be", a("bus"), negated=True), "There isn't a bus."),
    (clause("we", "try", to("lose", negated=True)), "We try not to lose."),
    (clause("we", "want", to("be", "late", negated=True)), "We want not to be late."),
    contractions=True,
)
test_british_spellings = said(
    (past("we", "travel"), "We travelled."),
    (clause("we", "model", "it", progressive=True), "We are modelling it."),
    (past("we", "dial"), "We dialled."),
    (past("we", "fuel", "it"), "We fuelled it."),
    (past("we", "fail"), "We failed."),
    (past("we", "control", "it"), "We controlled it."),
    (past("we", "reveal", "it"), "We revealed it."),
    (past("we", "signal", "it"), "We signalled it."),
    (past("we", "level off"), "We levelled off."),
    (clause("it", "age", progressive=True), "It is ageing."),
    (clause("we", "get", "it", perfect=True), "We have got it."),
    (clause("it", "be", adjective("long", quantity(3, "meter"))), "It is 3 metres long."),
    (a("wall", quantity(3, "meter")), "A 3-metre wall"),
    locale="en_GB",
)
test_the_serial_comma = said(
    (clause("it", "be", coordinate("big", "old", "red")), "It is big, old, and red."),
    (a("box", coordinate("big", "old", "red")), "A big, old, and red box"),
    serial_comma=True,
)


def test_a_mass_noun_stays_singular_with_a_warning_unless_it_is_given_a_plural(english):
    with pytest.warns(TreesayWarning, match="no plural"):
        assert english.say(clause(the_plural("software"), "work")) == "The software works."
    mine = english.with_forms({("software", "NOUN", "Number=Plur"): "softwares"})
    assert mine.say(clause(the_plural("software"), "work")) == "The softwares work."


def test_an_own_form_holds_inside_a_compound(english):
    mine = english.with_forms({("mouse", "NOUN", "Number=Plur"): "mouses"})
    assert mine.say(noun("USB mouse", 4)) == "4 USB mouses"
    assert mine.say(noun("mouse of the year", 2)) == "2 mouses of the year"


def test_a_name_of_unknown_kind_takes_which_with_a_warning(english):
    aside = relative(clause(None, "win"), commas=True)
    assert english.say(name("Kim", aside, Gender="Fem")) == "Kim, who wins"
    with pytest.warns(TreesayWarning, match="taken for no person"):
        assert english.say(name("Leeds", aside)) == "Leeds, which wins"


def test_an_infinitive_that_cannot_ask_gets_a_warning(english):
    with pytest.warns(TreesayWarning, match="cannot be a question"):
        said = english.say(clause("I", "want", subordinate("to", question("he", "go"))))
    assert said == "I want him to go."
