"""Entities and aggregation: these clauses, this text."""

import pickle
from functools import cache

import pytest
from phrases import a, future, negated, past, perfect, question, some, the, woman

import treesay
from treesay.compose import (
    clause,
    coordinate,
    entity,
    noun,
    paragraph,
    prep,
    pronoun,
    relative,
    subordinate,
)
from treesay.core.errors import TreeError, TreesayWarning

load = cache(treesay.load)

ana = entity("Ana Ruiz", short="Ruiz", Gender="Fem")
eva = entity("Eva Roth", short="Roth", Gender="Fem")
tom = entity("Tom Berg", short="Berg", Gender="Masc")
sam = entity("Sam Okafor", short="Okafor")
inn = entity("Heron", description=a("inn"))
oslo = entity("Oslo", Gender="Neut")
dog, pup = entity(a("dog", "big")), entity(a("dog", "small"))
teacher, queen, fans = entity(a("teacher")), entity(a("queen")), entity(noun("fan", 3))
voiture, joueuses = entity(a("voiture")), entity(some("joueuse"))
coche, lugo = entity(a("coche")), entity("Lugo", description=a("ciudad"))
hotel, adler = entity(a("Hotel")), entity("Adler", description=a("Hotel"))
casa, wagen = entity(a("casa")), entity(a("Wagen"))
huis, trein, lerares = entity(a("huis")), entity(a("trein")), entity(a("lerares"))


def own(lemma, owner):
    return noun(lemma, owner=owner)


REFERENCES = [
    ("en", [past(ana, "beat", eva), past(ana, "wave")], "Ana Ruiz beat Eva Roth. Ruiz waved."),
    (
        "en",
        [past(ana, "beat", tom), past(tom, "hug", ana)],
        "Ana Ruiz beat Tom Berg. He hugged her.",
    ),
    (
        "en",
        [past(ana, "beat", eva), past(eva, "hug", own("son", eva))],
        "Ana Ruiz beat Eva Roth. Roth hugged her son.",
    ),
    ("en", [past(ana, "see", woman("Lea")), past(ana, "wave")], "Ana Ruiz saw Lea. Ruiz waved."),
    (
        "en",
        [past(ana, "win"), past(the("judge"), "thank", ana)],
        "Ana Ruiz won. The judge thanked her.",
    ),
    (
        "en",
        [past(ana, "win"), past(the("judge"), "nod"), past(ana, "bow")],
        "Ana Ruiz won. The judge nodded. Ruiz bowed.",
    ),
    (
        "en",
        [past(ana, "win"), "Rain fell.", None, "Night came.", past(ana, "bow")],
        "Ana Ruiz won. Rain fell. Night came. Ruiz bowed.",
    ),
    ("en", [past(ana, "blame", ana)], "Ana Ruiz blamed herself."),
    ("en", [past(tom, "take", the("key"), prep("with", tom))], "Tom Berg took the key with him."),
    (
        "en",
        [past(ana, "ask", tom, subordinate("to", clause(None, "help", ana)))],
        "Ana Ruiz asked Tom Berg to help her.",
    ),
    (
        "en",
        [past(ana, "ask", tom, subordinate("to", clause(None, "wash", tom)))],
        "Ana Ruiz asked Tom Berg to wash himself.",
    ),
    (
        "en",
        [past(ana, "bow", subordinate("when", past(ana, "win"), first=True))],
        "When Ana Ruiz won, she bowed.",
    ),
    ("en", [past(own("son", ana), "call", ana, passive=True)], "Ana Ruiz was called by her son."),
    (
        "en",
        [past(coordinate(ana, tom), "sing"), past(coordinate(ana, tom), "bow")],
        "Ana Ruiz and Tom Berg sang. They bowed.",
    ),
    (
        "en",
        [past(sam, "win"), past(sam, "thank", own("team", sam))],
        "Sam Okafor won. Okafor thanked their team.",
    ),
    (
        "en",
        [past(ana, "buy", inn), clause(inn, "be", "full")],
        "Ana Ruiz bought Heron, an inn. It is full.",
    ),
    (
        "en",
        [clause(inn, "open"), clause(own("roof", inn), "leak"), clause(own("door", inn), "creak")],
        "Heron, an inn, opens. Its roof leaks. Its door creaks.",
    ),
    ("en", [clause(own("roof", inn), "leak")], "The roof of Heron, an inn, leaks."),
    (
        "en",
        [past(ana, "like", oslo), past(ana, "stay", prep("in", oslo))],
        "Ana Ruiz liked Oslo. She stayed in Oslo.",
    ),
    (
        "en",
        [past(dog, "meet", pup), past(pup, "growl")],
        "A big dog met a small dog. The small dog growled.",
    ),
    ("en", [past(teacher, "come"), past(teacher, "sit")], "A teacher came. The teacher sat."),
    ("en", [past(queen, "come"), past(queen, "sit")], "A queen came. She sat."),
    ("en", [past(fans, "come"), past(tom, "greet", fans)], "3 fans came. Tom Berg greeted them."),
    (
        "fr",
        [past(ana, "battre", tom), past(tom, "saluer", ana)],
        "Ana Ruiz a battu Tom Berg. Il l'a saluée.",
    ),
    (
        "fr",
        [past(ana, "laver", voiture), clause(voiture, "briller")],
        "Ana Ruiz a lavé une voiture. La voiture brille.",
    ),
    (
        "fr",
        [past(ana, "laver", voiture), past(ana, "vendre", voiture)],
        "Ana Ruiz a lavé une voiture. Elle l'a vendue.",
    ),
    (
        "fr",
        [past(ana, "voir", tom), past(tom, "saluer", own("mère", ana))],
        "Ana Ruiz a vu Tom Berg. Il a salué la mère de Ruiz.",
    ),
    (
        "fr",
        [past(ana, "blesser", ana), clause(ana, "douter", prep("de", ana))],
        "Ana Ruiz s'est blessée. Elle doute d'elle-même.",
    ),
    (
        "fr",
        [past(joueuses, "arriver"), past(joueuses, "partir")],
        "Des joueuses sont arrivées. Elles sont parties.",
    ),
    (
        "fr",
        [past(ana, "voir", tom), clause("on", "aider", tom)],
        "Ana Ruiz a vu Tom Berg. On aide Berg.",
    ),
    (
        "de",
        [clause("es", "geben", hotel), clause(hotel, "sein", "alt")],
        "Es gibt ein Hotel. Es ist alt.",
    ),
    (
        "de",
        [past(adler, "öffnen"), clause(adler, "sein", "voll")],
        "Adler, ein Hotel, öffnete. Es ist voll.",
    ),
    ("nl", [past(ana, "wassen", ana)], "Ana Ruiz waste zich."),
    ("es", [past(ana, "llegar"), clause(ana, "estar", "cansado")], "Ana Ruiz llegó. Está cansada."),
    (
        "es",
        [past(ana, "ver", tom), past(tom, "saludar", ana)],
        "Ana Ruiz vio a Tom Berg. Él la saludó.",
    ),
    (
        "es",
        [past(ana, "lavar", coche), clause(coche, "brillar")],
        "Ana Ruiz lavó un coche. El coche brilla.",
    ),
    (
        "es",
        [past(tom, "visitar", lugo), past(tom, "hablar", prep("de", lugo))],
        "Tom Berg visitó Lugo, una ciudad. Habló de Lugo.",
    ),
    (
        "it",
        [past(tom, "comprare", casa), past(tom, "vendere", casa)],
        "Tom Berg ha comprato una casa. L'ha venduta.",
    ),
    ("it", [past(ana, "arrivare"), past(ana, "ripartire")], "Ana Ruiz è arrivata. È ripartita."),
    (
        "pt",
        [past(ana, "chegar"), past(ana, "dizer", clause(ana, "estar", "cansado"))],
        "Ana Ruiz chegou. Ela disse que está cansada.",
    ),
    (
        "de",
        [past(ana, "kaufen", wagen), past(ana, "waschen", wagen)],
        "Ana Ruiz kaufte einen Wagen. Sie wusch ihn.",
    ),
    ("de", [past(ana, "fallen"), past(tom, "helfen", ana)], "Ana Ruiz fiel. Tom Berg half ihr."),
    (
        "de",
        [past(tom, "danken", own("Mutter", tom)), past(tom, "waschen", tom)],
        "Tom Berg dankte seiner Mutter. Er wusch sich.",
    ),
    (
        "nl",
        [past(tom, "kopen", huis), past(tom, "verven", huis)],
        "Tom Berg kocht een huis. Hij verfde het.",
    ),
    ("nl", [clause(trein, "komen"), clause(trein, "stoppen")], "Een trein komt. Hij stopt."),
    (
        "nl",
        [clause(lerares, "komen"), clause(lerares, "zien", lerares)],
        "Een lerares komt. Ze ziet zichzelf.",
    ),
]

JOINED = [
    (
        "en",
        [past(ana, "sing"), past(eva, "sing"), past(tom, "sing")],
        "Ana Ruiz, Eva Roth and Tom Berg sang.",
    ),
    (
        "en",
        [clause(inn, "be", "old"), clause(inn, "be", "cheap"), clause(inn, "sell", "beer")],
        "Heron, an inn, is old and cheap and sells beer.",
    ),
    (
        "en",
        [clause(ana, "be", a("nurse")), clause(tom, "be", a("nurse"))],
        "Ana Ruiz and Tom Berg are nurses.",
    ),
    (
        "en",
        [past(ana, "play", prep("in", "Rome")), past(ana, "play", prep("in", "Bern"))],
        "Ana Ruiz played in Rome and Bern.",
    ),
    (
        "en",
        [past(tom, "build", inn, passive=True), clause(ana, "own", inn, passive=True)],
        "Heron, an inn, was built by Tom Berg and is owned by Ana Ruiz.",
    ),
    ("en", [clause(ana, "swim", modal="can"), clause(ana, "run")], "Ana Ruiz can swim and runs."),
    (
        "en",
        [past(ana, v) for v in ("come", "sit", "eat", "pay", "go")],
        "Ana Ruiz came, sat, ate and paid. She went.",
    ),
    ("fr", [past(ana, "arriver"), past(eva, "arriver")], "Ana Ruiz et Eva Roth sont arrivées."),
    (
        "fr",
        [clause(ana, v, modal="pouvoir") for v in ("lire", "écrire")],
        "Ana Ruiz peut lire et écrire.",
    ),
    (
        "es",
        [clause(ana, "ayudar", tom), clause(ana, "ayudar", eva)],
        "Ana Ruiz ayuda a Tom Berg y a Eva Roth.",
    ),
    (
        "es",
        [clause(ana, "ser", a("abogada")), clause(eva, "ser", a("abogada"))],
        "Ana Ruiz y Eva Roth son abogadas.",
    ),
    ("it", [past(ana, "cantare"), past(ana, "partire")], "Ana Ruiz ha cantato ed è partita."),
    ("pt", [past(ana, "acordar"), past(ana, "levantar-se")], "Ana Ruiz acordou e se levantou."),
    ("de", [perfect(ana, "singen"), perfect(ana, "tanzen")], "Ana Ruiz hat gesungen und getanzt."),
    (
        "de",
        [perfect(ana, "singen"), perfect(ana, "gehen")],
        "Ana Ruiz hat gesungen und ist gegangen.",
    ),
    (
        "de",
        [clause(ana, "sein", "jung"), clause(ana, "sein", "klug")],
        "Ana Ruiz ist jung und klug.",
    ),
    ("nl", [future(ana, "zingen"), future(ana, "dansen")], "Ana Ruiz zal zingen en dansen."),
]

APART = [
    [past(ana, "score", noun("goal", 2)), past(tom, "score", noun("goal", 2))],
    [past(ana, "thank", own("son", ana)), past(tom, "thank", own("son", ana))],
    [past(a("man"), "come"), past(a("man"), "leave")],
    [past(ana, "win", prep("in", "May", first=True)), past(ana, "retire")],
    [past(ana, "say", clause("it", "rain")), past(ana, "leave")],
    [question(ana, "sing"), question(ana, "dance")],
    [past(ana, "sing", end="!"), past(ana, "leave")],
    [perfect(ana, "score"), past(ana, "leave")],
    [past("we", "sing"), past("they", "sing")],
    [past(ana, "sing"), "Rain fell.", past(ana, "leave")],
]


@pytest.mark.parametrize(("code", "clauses", "text"), REFERENCES)
def test_references(code, clauses, text):
    assert load(code).say(paragraph(*clauses), strict=True) == text


@pytest.mark.parametrize(("code", "clauses", "text"), JOINED)
def test_aggregation(code, clauses, text):
    assert load(code).say(paragraph(*clauses, aggregate=True), strict=True) == text


@pytest.mark.parametrize("clauses", APART)
def test_clauses_stay_apart_where_joining_would_change_their_sense(english, clauses):
    assert english.say(paragraph(*clauses, aggregate=True)) == english.say(paragraph(*clauses))


def test_negated_objects_are_not_listed(english):
    joined = paragraph(negated(ana, "like", "tea"), negated(ana, "like", "milk"), aggregate=True)
    assert "tea and milk" not in english.say(joined)


def test_a_lone_clause_resolves_its_entities(english):
    singer = entity("Kim", description=relative(clause(None, "sing"), "who"), Gender="Fem")
    assert english.say(past(singer, "lose", own("hat", singer))) == "Kim, who sings, lost her hat."


def test_equal_names_are_one_entity_and_equal_nouns_are_two(english):
    names = [past(entity("Kim", Gender="Fem"), verb) for verb in ("come", "go")]
    assert english.say(paragraph(*names)) == "Kim came. She went."
    cats = [past(entity(a("cat")), verb) for verb in ("come", "go")]
    assert english.say(paragraph(*cats)) == "A cat came. A cat went."


def test_a_shared_surname_is_not_used(english):
    sister = entity("Eva Ruiz", short="Ruiz", Gender="Fem")
    said = english.say(paragraph(past(ana, "beat", sister), past(sister, "leave")))
    assert said == "Ana Ruiz beat Eva Ruiz. Eva Ruiz left."


def test_a_guess_is_not_silent(english):
    one, other, firm = entity(a("cat")), entity(a("cat")), entity("Zorblat", Gender=None)
    with pytest.warns(TreesayWarning, match="cannot tell them apart"):
        english.say(paragraph(past(one, "meet", other), past(one, "hiss")))
    with pytest.raises(TreeError, match="taken for a thing"):
        english.say(paragraph(past(firm, "grow"), past(firm, "fail")), strict=True)


def test_a_paragraph_survives_pickling_and_reuse(english):
    text = paragraph(past(dog, "bark"), past(dog, "run"))
    copy = pickle.loads(pickle.dumps(text))
    assert (
        english.say(text) == english.say(text) == english.say(copy) == "A big dog barked. It ran."
    )


def test_a_model_with_no_rules_names_each_mention(french_path):
    marie = entity("Marie Roux", short="Roux", Gender="Fem")
    said = treesay.load(french_path).say(paragraph(*[clause(marie, "dormir")] * 2))
    assert [sentence.split()[0] for sentence in said.split(". ")] == ["Marie", "Roux"]


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (paragraph, TreeError, "no sentences"),
        (lambda: paragraph(None), TreeError, "no sentences"),
        (lambda: paragraph([]), TypeError, r"spread it with \*"),
        (lambda: paragraph(""), TreeError, "paragraph: a word is empty"),
        (lambda: paragraph("Hi.", aggregate="no"), TypeError, "True or False"),
        (lambda: entity(None), TypeError, "a name or a noun phrase"),
        (lambda: entity("Kim", short=""), TreeError, "short=: a word is empty"),
        (lambda: entity("Kim", Gender="F"), TreeError, "use Masc, Fem"),
        (lambda: entity(ana), TreeError, "an entity already"),
        (lambda: entity(pronoun("I")), TreeError, "kind 'pronoun'"),
        (lambda: entity(coordinate(ana, tom), description="fans"), TreeError, "one name or noun"),
    ],
)
def test_bad_arguments(make, error, message):
    with pytest.raises(error, match=message):
        make()
