"""Numbers, quantities, money, dates and appositions in each language: this phrase, this text."""

from datetime import date as Date
from functools import cache, partial

import pytest
from phrases import a, command, man, negated, past, perfect, question, the, the_many, woman

import treesay
from treesay.compose import (
    adjective,
    adverb,
    apposition,
    clause,
    coordinate,
    date,
    money,
    name,
    noun,
    number,
    prep,
    quantity,
    quote,
    relative,
    subordinate,
)

words, grouped = partial(number, words=True), partial(number, grouped=True)
nth, nth_word = partial(number, ordinal=True), partial(number, ordinal=True, words=True)
short, spelled = partial(quantity, short=True), partial(quantity, words=True)

JULY_8, JUNE_1 = date(Date(2025, 7, 8)), date(Date(2024, 6, 1))
FRIDAY, NO_YEAR = date(Date(2025, 4, 11), weekday=True), date(Date(2025, 10, 3), year=False)
FIRST = date(Date(2025, 7, 8), first=True)

CASES = {
    "en": [
        (past(noun("ship", words(42)), "leave"), "Forty-two ships left."),
        (clause(noun("seat", words(1)), "be", "free"), "One seat is free."),
        (noun("mile", words(2.5)), "Two point five miles"),
        (noun("fan", words(1200)), "One thousand two hundred fans"),
        (past("he", "score", noun("goal", nth(112), owner="he")), "He scored his 112th goal."),
        (a("attempt", nth_word(11)), "An eleventh attempt"),
        (the("title", "major", nth_word(21)), "The twenty-first major title"),
        (past("it", "last", quantity(1, "hour")), "It lasted 1 hour."),
        (perfect(quantity(3, "week"), "pass"), "3 weeks have passed."),
        (a("drop", quantity(80, "foot")), "An 80-foot drop"),
        (a("fine", money(80, "USD", decimals=0)), "An $80 fine"),
        (clause("it", "be", adjective("deep", short(12, "meter"))), "It is 12 m deep."),
        (past("we", "buy", noun("rice", quantity(5, "pound"))), "We bought 5 pounds of rice."),
        (
            clause(short(9, "percent", of=the_many("seat")), "be", "free"),
            "9% of the seats are free.",
        ),
        (clause(short(9, "percent", of=the("land")), "be", "dry"), "9% of the land is dry."),
        (noun("game", owner=JULY_8), "The game of July 8, 2025"),
        (noun("day", coordinate(words(2), words(3), conjunction="or")), "Two or three days"),
        (quantity(3, "liter-per-day"), "3 liters per day"),
        (clause("it", "cost", money(1299.995, "GBP")), "It costs £1,300.00."),
        (money(40, "CHF"), "CHF 40.00"),
        (money(1500.4, "JPY"), "¥1,500"),
        (
            past("we", "meet", prep("on", JULY_8), prep("in", "Rome")),
            "We met on July 8, 2025, in Rome.",
        ),
        (past("we", "sign", the("deal"), FRIDAY), "We signed the deal on Friday, April 11, 2025."),
        (past("we", "choose", NO_YEAR), "We chose October 3."),
        (past("it", "snow", FIRST), "On July 8, 2025, it snowed."),
        (question(name("Kim", apposition(the("chef"))), "cook"), "Does Kim, the chef, cook?"),
    ],
    "en_GB": [
        (
            past("we", "meet", prep("on", JULY_8), prep("in", "Rome")),
            "We met on 8 July 2025 in Rome.",
        ),
        (a("race", quantity(100, "meter")), "A 100-metre race"),
        (quantity(2, "liter"), "2 litres"),
    ],
    "fr": [
        (past(noun("équipe", words(31)), "venir"), "Trente et une équipes sont venues."),
        (noun("euro", words(80)), "Quatre-vingts euros"),
        (clause("il", "avoir", noun("abonné", words(3_000_000))), "Il a trois millions d'abonnés."),
        (noun("visiteur", grouped(45000)), "45 000 visiteurs"),
        (
            past("elle", "gagner", noun("médaille", nth_word(1), owner="elle")),
            "Elle a gagné sa première médaille.",
        ),
        (noun("étape", nth_word(11), owner="il"), "Sa onzième étape"),
        (the("édition", nth(1)), "La 1re édition"),
        (prep("à", the("étage", nth(2))), "Au 2e étage"),
        (the("anniversaire", nth_word(200)), "Le deux centième anniversaire"),
        (clause(the("colis"), "peser", quantity(1.5, "kilogram")), "Le colis pèse 1,5 kilogramme."),
        (past(spelled(2, "week"), "passer"), "Deux semaines sont passées."),
        (past("elle", "rester", quantity(2, "hour")), "Elle est restée 2 heures."),
        (prep("de", spelled(1, "hour")), "D'une heure"),
        (a("hausse", short(3, "percent")), "Une hausse de 3 %"),
        (
            clause(the("digue"), "être", adjective("haut", short(50, "meter"))),
            "La digue est haute de 50 m.",
        ),
        (
            clause(the("vitesse"), "être", short(80, "kilometer-per-hour")),
            "La vitesse est de 80 km/h.",
        ),
        (
            clause(short(8, "percent", of=the_many("salle")), "être", "plein"),
            "8 % des salles sont pleines.",
        ),
        (noun("huile", quantity(2, "liter")), "2 litres d'huile"),
        (clause("il", "coûter", money(1200.5, "EUR")), "Il coûte 1 200,50 €."),
        (
            past("elle", "signer", the("contrat"), JUNE_1),
            "Elle a signé le contrat le 1er juin 2024.",
        ),
        (past("elle", "partir", FRIDAY), "Elle est partie le vendredi 11 avril 2025."),
        (prep("à partir de", NO_YEAR), "À partir du 3 octobre"),
        (
            past(name("Zoé", apposition(the("présidente"))), "partir"),
            "Zoé, la présidente, est partie.",
        ),
    ],
    "fr_BE": [(noun("page", words(271)), "Deux cent septante et une pages")],
    "fr_CA": [(question("il", "payer", money(5, "CAD")), "Paie-t-il 5,00 $?")],
    "es": [
        (
            past(noun("persona", words(341)), "venir"),
            "Trescientas cuarenta y una personas vinieron.",
        ),
        (clause("él", "tener", noun("año", words(21))), "Él tiene veintiún años."),
        (noun("euro", words(31_000)), "Treinta y un mil euros"),
        (the("entrada", words(2_000_000)), "Los dos millones de entradas"),
        (noun("gol", nth_word(1), owner="él"), "Su primer gol"),
        (the("jornada", nth_word(23)), "La vigésima tercera jornada"),
        (the("puesto", nth(1)), "El 1.er puesto"),
        (past("ella", "terminar", nth_word(3)), "Ella terminó tercera."),
        (past(the("vuelo"), "durar", quantity(45, "minute")), "El vuelo duró 45 minutos."),
        (past("él", "esperar", quantity(2, "second")), "Él esperó 2 segundos."),
        (a("caída", short(2.5, "percent")), "Una caída del 2,5 %"),
        (
            clause(the("río"), "ser", adjective("ancho", quantity(40, "meter"))),
            "El río tiene 40 metros de ancho.",
        ),
        (clause(the("temperatura"), "ser", short(-3, "celsius")), "La temperatura es de -3 °C."),
        (past("ella", "pagar", money(20.5, "EUR")), "Ella pagó 20,50 €."),
        (
            past("ella", "firmar", the("contrato"), JULY_8),
            "Ella firmó el contrato el 8 de julio de 2025.",
        ),
        (prep("desde", FRIDAY), "Desde el viernes, 11 de abril de 2025"),
        (the("partido", NO_YEAR), "El partido del 3 de octubre"),
        (clause("hoy", "ser", NO_YEAR), "Hoy es 3 de octubre."),
        (
            past("yo", "llamar", name("Zoilo", apposition(the("médico")))),
            "Yo llamé a Zoilo, el médico.",
        ),
    ],
    "es_MX": [(noun("metro", 2.5), "2.5 metros"), (words(2.5), "Dos punto cinco")],
    "it": [
        (past(noun("nave", words(1)), "partire"), "Una nave è partita."),
        (noun("zaino", words(1)), "Uno zaino"),
        (noun("euro", words(3_000_000)), "Tre milioni di euro"),
        (noun("vittoria", nth_word(10), owner="lui"), "La sua decima vittoria"),
        (prep("a", the("minuto", nth(89))), "All'89º minuto"),
        (the("gara", nth_word(1), words(3)), "Le prime tre gare"),
        (past(the("volo"), "durare", quantity(2, "hour")), "Il volo è durato 2 ore."),
        (
            clause(the("torre"), "essere", adjective("alto", quantity(56, "meter"))),
            "La torre è alta 56 metri.",
        ),
        (
            past(the_many("vendita"), "crescere", prep("di", short(11, "percent"))),
            "Le vendite sono cresciute dell'11%.",
        ),
        (a("pausa", spelled(1, "hour")), "Una pausa di un'ora"),
        (past(the("cena"), "costare", money(45, "EUR")), "La cena è costata 45,00 €."),
        (
            past("lei", "firmare", the("contratto"), JULY_8),
            "Lei ha firmato il contratto l'8 luglio 2025.",
        ),
        (past("lei", "partire", FRIDAY), "Lei è partita venerdì 11 aprile 2025."),
        (prep("da", JUNE_1), "Dal 1º giugno 2024"),
        (
            clause(name("Roma", apposition(the("capitale"))), "essere", "antico"),
            "Roma, la capitale, è antica.",
        ),
    ],
    "pt": [
        (past(noun("mulher", words(202)), "votar"), "Duzentas e duas mulheres votaram."),
        (noun("pessoa", words(2_002_000)), "Dois milhões e duas mil pessoas"),
        (noun("real", words(10**9)), "Um bilhão de reais"),
        (prep("por", the("vez", nth_word(2))), "Pela segunda vez"),
        (the("rodada", nth(12)), "A 12ª rodada"),
        (past(the("viagem"), "durar", spelled(2, "week")), "A viagem durou duas semanas."),
        (spelled(500, "gram", of="café"), "Quinhentos gramas de café"),
        (
            clause(the("prédio"), "ser", adjective("alto", short(90, "meter"))),
            "O prédio tem 90 m de altura.",
        ),
        (past("ela", "pagar", money(1500, "BRL")), "Ela pagou R$ 1.500,00."),
        (noun("casa", coordinate(words(1), words(2), conjunction="ou")), "Uma ou duas casas"),
        (prep("em", the("dia", NO_YEAR)), "No dia 3 de outubro"),
        (money(2, "EUR", words=True), "Dois euros"),
        (
            past("ela", "assinar", the("contrato"), JULY_8),
            "Ela assinou o contrato em 8 de julho de 2025.",
        ),
        (past("ela", "sair", prep("em", FRIDAY)), "Ela saiu na sexta-feira, 11 de abril de 2025."),
        (
            clause(name("Lisboa", apposition(the("capital"))), "ser", "lindo"),
            "Lisboa, a capital, é linda.",
        ),
    ],
    "pt_PT": [
        (noun("quilómetro", words(17)), "Dezassete quilómetros"),
        (noun("euro", words(10**9)), "Mil milhões de euros"),
        (past(the("menina"), "levantar-se"), "A menina levantou-se."),
        (past("todos", "levantar-se"), "Todos se levantaram."),
        (negated("ela", "levantar-se"), "Ela não se levanta."),
        (
            clause("ela", "dizer", subordinate("que", clause("ele", "ajudar", "eu"))),
            "Ela diz que ele me ajuda.",
        ),
        (perfect("ele", "ajudar", "eu"), "Ele tem-me ajudado."),
        (
            clause("ela", "dormir", prep("em", a("hotel")), progressive=True),
            "Ela está a dormir num hotel.",
        ),
        (past("nós", "ganhar"), "Nós ganhámos."),
        (command(None, "sentar-se"), "Senta-te."),
    ],
    "de": [
        (past("sie", "kaufen", noun("Tisch", words(1))), "Sie kaufte einen Tisch."),
        (prep("mit", noun("Gast", words(12))), "Mit zwölf Gästen"),
        (prep("vor", noun("Jahr", words(1_000_000))), "Vor einer Million Jahren"),
        (clause(noun("Zuschauer", grouped(12500)), "kommen"), "12.500 Zuschauer kommen."),
        (the("Tag", words(1)), "Der eine Tag"),
        (
            past("er", "schießen", noun("Tor", nth_word(7), owner="er")),
            "Er schoss sein siebtes Tor.",
        ),
        (prep("in", the("Minute", nth(89))), "In der 89. Minute"),
        (prep("an", the("Tag", nth_word(101))), "Am einhundertersten Tag"),
        (past(woman("Eva"), "werden", nth_word(2)), "Eva wurde Zweite."),
        (past("er", "werden", nth_word(2)), "Er wurde Zweiter."),
        (
            the("Stadt", nth_word(2), adjective("alt", degree="superlative")),
            "Die zweitälteste Stadt",
        ),
        (prep("nach", quantity(6, "month")), "Nach 6 Monaten"),
        (prep("bei", quantity(-5, "celsius")), "Bei -5 Grad Celsius"),
        (prep("innerhalb", spelled(1, "week")), "Innerhalb von einer Woche"),
        (a("Strecke", quantity(12, "kilometer")), "Eine Strecke von 12 Kilometern"),
        (perfect("wir", "fliegen", quantity(9, "hour")), "Wir sind 9 Stunden geflogen."),
        (clause("es", "sein", adjective("tief", spelled(1, "meter"))), "Es ist einen Meter tief."),
        (a("Mauer", adjective("hoch", quantity(3, "meter"))), "Eine 3 Meter hohe Mauer"),
        (clause("ich", "kaufen", noun("Milch", quantity(2, "liter"))), "Ich kaufe 2 Liter Milch."),
        (clause(short(9, "percent", of=the_many("Zug")), "fahren"), "9 % der Züge fahren."),
        (clause("es", "kosten", money(1999.9, "EUR")), "Es kostet 1.999,90 €."),
        (prep("mit", money(9, "SEK", words=True)), "Mit neun schwedischen Kronen"),
        (perfect("sie", "ankommen", JULY_8), "Sie ist am 8. Juli 2025 angekommen."),
        (past("wir", "abfahren", FIRST), "Am 8. Juli 2025 fuhren wir ab."),
        (prep("an", FRIDAY), "Am Freitag, 11. April 2025"),
        (prep("an", coordinate(NO_YEAR, JUNE_1)), "Am 3. Oktober und am 1. Juni 2024"),
        (clause("sie", "sein", NO_YEAR), "Sie ist am 3. Oktober."),
        (noun("Tag", coordinate(words(1), words(2), conjunction="oder")), "Ein oder zwei Tage"),
        (prep("um", noun("Uhr", words(1))), "Um ein Uhr"),
        (
            clause("es", "dauern", prep("mehr als", quantity(3, "day"))),
            "Es dauert mehr als 3 Tage.",
        ),
        (prep("bis", NO_YEAR), "Bis zum 3. Oktober"),
        (
            clause(the("Fest"), "fallen", prep("auf", JUNE_1)),
            "Das Fest fällt auf den 1. Juni 2024.",
        ),
        (clause("es", "sein", "heute", NO_YEAR), "Es ist heute der 3. Oktober."),
        (
            past("wir", "danken", man("Jan", apposition(the("Trainer")))),
            "Wir dankten Jan, dem Trainer.",
        ),
        (
            perfect("ich", "sehen", name("Jan", apposition(a("Arzt")))),
            "Ich habe Jan, einen Arzt, gesehen.",
        ),
    ],
    "de_CH": [
        (
            clause(the("Straße"), "heißen", quote(name("Große Gasse"))),
            "Die Strasse heisst «Große Gasse».",
        ),
        (noun("Meter", 2.5), "2.5 Meter"),
    ],
    "nl": [
        (past(noun("schip", words(23)), "zinken"), "Drieëntwintig schepen zonken."),
        (clause(noun("kind", words(1)), "slapen"), "Eén kind slaapt."),
        (the("kind", words(1)), "Het ene kind"),
        (noun("bezoeker", grouped(12500)), "12.500 bezoekers"),
        (noun("doelpunt", nth_word(8), owner="hij"), "Zijn achtste doelpunt"),
        (prep("in", the("minuut", nth(89))), "In de 89e minuut"),
        (clause(the("vlucht"), "duren", quantity(9, "hour")), "De vlucht duurt 9 uur."),
        (a("pauze", quantity(15, "minute")), "Een pauze van 15 minuten"),
        (perfect(the("prijs"), "dalen", quantity(4, "percent")), "De prijs is 4 procent gedaald."),
        (clause(short(9, "percent", of=the_many("trein")), "rijden"), "9% van de treinen rijdt."),
        (clause("het", "zijn", quantity(18, "celsius")), "Het is 18 graden Celsius."),
        (clause("het", "kosten", money(7.5, "EUR")), "Het kost € 7,50."),
        (perfect("zij", "aankomen", JULY_8), "Zij is op 8 juli 2025 aangekomen."),
        (prep("op", FRIDAY), "Op vrijdag 11 april 2025"),
        (past(name("Jan", apposition(the("trainer"))), "vertrekken"), "Jan, de trainer, vertrok."),
    ],
}

# Numerals that are given as text, and nouns that are more than a lemma.
NOUN_PHRASES = {
    "fr": [
        (noun("habitant", "2,5 millions"), "2,5 millions d'habitants"),
        (noun("semaine", "2 à 4"), "2 à 4 semaines"),
        (a("défaite", number("0-2")), "Une défaite 0-2"),
        (past("Brest", "battre", "Metz", "2-0"), "Brest a battu Metz 2-0."),
        (the("année", 2024), "L'année 2024"),
        (noun("an", 2000), "2000 ans"),
        (noun("carte bancaire", 2), "2 cartes bancaires"),
        (the("salle de bain", "petit"), "La petite salle de bain"),
        (the_many("premier ministre"), "Les premiers ministres"),
        (the_many("chiffre d'affaires"), "Les chiffres d'affaires"),
        (noun("client", "plusieurs"), "Plusieurs clients"),
        (past(noun("un", prep("de", the_many("porte"))), "tomber"), "Une des portes est tombée."),
        (
            past(the("plupart", prep("de", the_many("fille"))), "partir"),
            "La plupart des filles sont parties.",
        ),
        (noun("rien", "grave"), "Rien de grave"),
        (
            clause("il", "être", coordinate("riche", "pauvre", conjunction="ni")),
            "Il n'est ni riche ni pauvre.",
        ),
        (past("elle", "téléphoner", noun("matin", det="ce")), "Elle a téléphoné ce matin."),
        (
            past("elle", "passer", noun("semaine", det="ce"), prep("à", "Nice")),
            "Elle a passé cette semaine à Nice.",
        ),
        (
            clause("il", "partir", adverb("tôt", noun("heure", 2), degree="comparative")),
            "Il part 2 heures plus tôt.",
        ),
    ],
    "es": [
        (noun("km/h", 120), "120 km/h"),
        (noun("tarjeta amarilla", 3), "3 tarjetas amarillas"),
        (the("fin de semana", "próximo"), "El próximo fin de semana"),
        (the("mes", 6, "último"), "Los últimos 6 meses"),
        (
            past("él", "vender", the("coche"), the("año", "pasado")),
            "Él vendió el coche el año pasado.",
        ),
        (
            clause("yo", "beber", coordinate("té", "café", conjunction="ni")),
            "Yo no bebo ni té ni café.",
        ),
        (noun("algo", relative(clause(None, "brillar"))), "Algo que brilla"),
    ],
    "it": [
        (noun("persona", "trecentoventi"), "Trecentoventi persone"),
        (past("lei", "nascere", prep("in", 1990)), "Lei è nata nel 1990."),
        (noun("squadra", det="entrambi"), "Entrambe le squadre"),
        (the("dottore", name("Neri")), "Il dottor Neri"),
        (
            past("lei", "arrivare", the("settimana", "scorso")),
            "Lei è arrivata la settimana scorsa.",
        ),
    ],
    "pt": [
        (noun("dois", prep("de", the_many("loja"))), "Duas das lojas"),
        (noun("cartão vermelho", 2), "2 cartões vermelhos"),
        (noun("loja", "vários"), "Várias lojas"),
    ],
    "de": [
        (prep("in", noun("Woche", "2-4")), "In 2-4 Wochen"),
        (noun("Fan", "1,5 Millionen"), "1,5 Millionen Fans"),
        (noun("kWh", 7), "7 kWh"),
        (prep("mit", noun("Gast", "viele")), "Mit vielen Gästen"),
        (prep("in", 1990), "Im Jahr 1990"),
        (prep("in", noun("Mai", 1990)), "Im Mai 1990"),
        (prep("an", "Montag"), "Am Montag"),
        (a("Flasche", noun("Wein", "rot")), "Eine Flasche roter Wein"),
        (clause(noun("drei", prep("von", "wir")), "kommen"), "Drei von uns kommen."),
        (prep("mit", noun("etwas", "neu")), "Mit etwas Neuem"),
        (
            clause("ich", "trinken", coordinate("Tee", "Kaffee", conjunction="noch")),
            "Ich trinke weder Tee noch Kaffee.",
        ),
    ],
    "nl": [
        (noun("fan", "1,5 miljoen"), "1,5 miljoen fans"),
        (a("nederlaag", number("0-2")), "Een nederlaag met 0-2"),
        (noun("glas", 2, noun("wijn")), "2 glazen wijn"),
        (noun("niets", "nieuw"), "Niets nieuws"),
        (clause(noun("euro", 10), "zijn", "genoeg"), "10 euro is genoeg."),
    ],
}


@cache
def model(locale):
    return model(locale[:2]).with_style(locale=locale) if "_" in locale else treesay.load(locale)


@pytest.mark.parametrize(
    ("locale", "phrase", "text"),
    [(code, *case) for table in (CASES, NOUN_PHRASES) for code in table for case in table[code]],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_phrase_is_said_with_no_guess(locale, phrase, text):
    assert " ".join(model(locale).say(phrase, strict=True).split()) == text
