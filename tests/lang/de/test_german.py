"""German sentences from the builder, by the bundled model. The answers are model-labelled."""

from functools import partial

import pytest

import treesay
from treesay.compose import (
    adjective,
    adverb,
    clause,
    coordinate,
    name,
    noun,
    prep,
    relative,
    subordinate,
)

the, a = partial(noun, definite=True), partial(noun, definite=False)

SENTENCES = [
    (clause("du", "wissen", "es", question=True), "Weißt du es?"),
    (clause("wir", "zahlen", the("Steuer")), "Wir zahlen die Steuer."),
    (clause("wir", "kommen", prep("mit", a("Keks", plural=True))), "Wir kommen mit Keksen."),
    (clause("wir", "gehen", prep("nach", noun("Haus"))), "Wir gehen nach Hause."),
    (clause("er", "kommen", prep("wegen", "ich")), "Er kommt wegen mir."),
    (clause("er", "kaufen", noun("Uhr", 3)), "Er kauft 3 Uhren."),
    (clause("es", "sein", noun("Uhr", 3)), "Es ist 3 Uhr."),
    (clause("es", "gehen", "du", "wie", question=True), "Wie geht es dir?"),
    (clause("es", "leidtun", "ich"), "Es tut mir leid."),
    (clause("du", "nehmen", the("Bus")), "Du nimmst den Bus."),
    (clause("sie", "sammeln", a("Briefmarke", plural=True)), "Sie sammelt Briefmarken."),
    (clause("du", "schlafen", adverb("lange")), "Du schläfst lange."),
    (clause("ich", "sein", "krank", tense="past"), "Ich war krank."),
    (
        clause(the("Film"), "beginnen", prep("um", noun("Uhr", 8)), tense="past"),
        "Der Film begann um 8 Uhr.",
    ),
    (clause("wir", "besuchen", the("Museum"), tense="future"), "Wir werden das Museum besuchen."),
    (clause("er", "ankommen", tense="future", perfect=True), "Er wird angekommen sein."),
    (
        clause("er", "fahren", prep("nach", name("Bonn")), perfect=True),
        "Er ist nach Bonn gefahren.",
    ),
    (clause("wir", "sein", prep("in", name("Rom")), perfect=True), "Wir sind in Rom gewesen."),
    (clause("ich", "arbeiten", modal="müssen", perfect=True), "Ich habe arbeiten müssen."),
    (clause("wir", "haben", noun("Zeit"), negated=True), "Wir haben keine Zeit."),
    (
        clause("er", "kaufen", a("Blume", "rot", plural=True), negated=True),
        "Er kauft keine roten Blumen.",
    ),
    (clause("er", "sein", a("Arzt"), negated=True), "Er ist kein Arzt."),
    (
        clause("ich", "trinken", adverb("gern"), noun("Kaffee"), negated=True),
        "Ich trinke nicht gern Kaffee.",
    ),
    (
        clause("ich", "lesen", the("Brief"), adverb("noch"), negated=True, perfect=True),
        "Ich habe den Brief noch nicht gelesen.",
    ),
    (
        clause("ich", "haben", noun("Geld"), adverb("mehr"), negated=True),
        "Ich habe kein Geld mehr.",
    ),
    (clause("es", "geben", a("Problem"), negated=True), "Es gibt kein Problem."),
    (clause("wer", "helfen", the("Frau"), question=True), "Wer hilft der Frau?"),
    (clause(the("Bahnhof"), "sein", adverb("wo"), question=True), "Wo ist der Bahnhof?"),
    (clause("du", "sprechen", prep("mit", "wer"), question=True), "Mit wem sprichst du?"),
    (
        clause(the("Laden"), "sein", "offen", question=True, negated=True),
        "Ist der Laden nicht offen?",
    ),
    (
        clause("du", "haben", noun("Kind", det="wie viele"), question=True),
        "Wie viele Kinder hast du?",
    ),
    (clause(None, "helfen", the("Kind"), passive=True), "Dem Kind wird geholfen."),
    (clause("er", "einladen", "ich", passive=True), "Ich werde von ihm eingeladen."),
    (
        clause(None, "geben", the("Gast"), the("Schlüssel"), passive=True),
        "Der Schlüssel wird dem Gast gegeben.",
    ),
    (
        clause("ich", "bestellen", a("Kaffee"), modal="möchten"),
        "Ich möchte einen Kaffee bestellen.",
    ),
    (
        clause("man", "rauchen", adverb("hier"), modal="dürfen", negated=True),
        "Man darf hier nicht rauchen.",
    ),
    (clause("ihr", "sich beeilen", modal="sollen"), "Ihr sollt euch beeilen."),
    (clause(None, "nehmen", the("Bus"), imperative=True), "Nimm den Bus."),
    (clause("ihr", "sein", "leise", imperative=True), "Seid leise."),
    (
        clause(None, "vergessen", the("Pass"), imperative=True, negated=True),
        "Vergiss den Pass nicht.",
    ),
    (clause("Sie", "sich setzen", imperative=True), "Setzen Sie sich."),
    (clause("ihr", "sich beeilen", imperative=True), "Beeilt euch."),
    (clause(None, "zumachen", the("Fenster"), imperative=True), "Mach das Fenster zu."),
    (
        clause("wir", "spielen", prep("mit", the("Kind", plural=True))),
        "Wir spielen mit den Kindern.",
    ),
    (
        clause(the("Firma"), "suchen", a("Angestellte", "neu")),
        "Die Firma sucht einen neuen Angestellten.",
    ),
    (
        clause("wir", "wohnen", prep("in", a("Haus", "hoch", "dunkel"))),
        "Wir wohnen in einem hohen dunklen Haus.",
    ),
    (
        clause(noun("Zimmer", "klein", det="dieser"), "sein", "frei"),
        "Dieses kleine Zimmer ist frei.",
    ),
    (clause(the("Auto", owner=the("Nachbar")), "sein", "rot"), "Das Auto des Nachbarn ist rot."),
    (clause(noun("Zimmer", owner="Sie"), "sein", "fertig"), "Ihr Zimmer ist fertig."),
    (clause("wir", "danken", "Sie"), "Wir danken Ihnen."),
    (clause("ich", "sich waschen", the("Hand", plural=True)), "Ich wasche mir die Hände."),
    (clause("sie", "gehen", prep("zu", the("Schule"))), "Sie geht zur Schule."),
    (
        clause("er", "kommen", prep("wegen", the("Regen")), negated=True),
        "Er kommt wegen des Regens nicht.",
    ),
    (clause("wir", "essen", prep("in", the("Garten"), first=True)), "Im Garten essen wir."),
    (clause("sie", "vorbereiten", the("Essen"), perfect=True), "Sie hat das Essen vorbereitet."),
    (clause("ich", "herunterladen", the("Datei")), "Ich lade die Datei herunter."),
    (
        clause(the("Buch", relative(clause("ich", "lesen"))), "sein", "spannend"),
        "Das Buch, das ich lese, ist spannend.",
    ),
    (
        clause(
            the("Stadt", relative(clause("ich", "wohnen", prep("in", "that")))), "sein", "klein"
        ),
        "Die Stadt, in der ich wohne, ist klein.",
    ),
    (
        clause(
            the("Frau", relative(clause(noun("Auto", owner="that"), "sein", "kaputt"))), "warten"
        ),
        "Die Frau, deren Auto kaputt ist, wartet.",
    ),
    (
        clause(
            the("Zug", relative(clause(None, "abfahren", negated=True)), plural=True),
            "sein",
            "voll",
        ),
        "Die Züge, die nicht abfahren, sind voll.",
    ),
    (
        clause("ich", "wissen", subordinate("ob", clause("er", "mitkommen")), negated=True),
        "Ich weiß nicht, ob er mitkommt.",
    ),
    (
        clause("ich", "versuchen", subordinate("zu", clause(None, "anrufen", "du"))),
        "Ich versuche, dich anzurufen.",
    ),
    (
        clause("wir", "gehen", subordinate("um zu", clause(None, "sich ausruhen"))),
        "Wir gehen, um uns auszuruhen.",
    ),
    (clause("er", "anfangen", subordinate("zu", clause(None, "lachen"))), "Er fängt an zu lachen."),
    (
        clause("ich", "gehen", subordinate("denn", clause("ich", "sein", "müde"))),
        "Ich gehe, denn ich bin müde.",
    ),
    (
        clause(name("Paul"), "sein", adjective("alt", than=noun("Schwester", owner="er"))),
        "Paul ist älter als seine Schwester.",
    ),
    (
        clause(the("Hotel"), "sein", adjective("teuer", than=the("Wohnung"))),
        "Das Hotel ist teurer als die Wohnung.",
    ),
    (clause("sie", "singen", adverb("gut", than="du")), "Sie singt besser als du."),
    (
        clause("das", "sein", the("Weg", adjective("kurz", degree="superlative"))),
        "Das ist der kürzeste Weg.",
    ),
    (clause(coordinate("du", "ich"), "sich treffen"), "Du und ich treffen uns."),
    (
        clause(the("Wetter"), "sein", coordinate("kalt", "nass"), perfect=True),
        "Das Wetter ist kalt und nass gewesen.",
    ),
    (
        clause("er", "sein", "stolz", prep("auf", noun("Sohn", owner="er"))),
        "Er ist stolz auf seinen Sohn.",
    ),
    (clause(the("Essen"), "schmecken", "wir", "gut"), "Das Essen schmeckt uns gut."),
    (clause("du", "arbeiten", prep("bei", name("Siemens"))), "Du arbeitest bei Siemens."),
    (clause(the("Koch"), "empfehlen", the("Fisch")), "Der Koch empfiehlt den Fisch."),
    (
        clause(the("Feuerwehr"), "löschen", the("Feuer"), perfect=True),
        "Die Feuerwehr hat das Feuer gelöscht.",
    ),
    (clause("wir", "vorbereiten", the("Fest"), tense="past"), "Wir bereiteten das Fest vor."),
    (
        clause(the("Bild"), "hängen", prep("an", the("Wand", Case="Dat")), tense="past"),
        "Das Bild hing an der Wand.",
    ),
    (clause(the("Verein"), "gewinnen", the("Spiel"), tense="past"), "Der Verein gewann das Spiel."),
    (
        clause(the("Unfall"), "passieren", adverb("gestern"), perfect=True),
        "Der Unfall ist gestern passiert.",
    ),
    (clause("sie", "telefonieren", perfect=True, tense="past"), "Sie hatte telefoniert."),
    (clause(the("Film"), "gefallen", "ich", perfect=True), "Der Film hat mir gefallen."),
    (clause(the("Kurs"), "anfangen", perfect=True), "Der Kurs hat angefangen."),
    (clause("er", "antworten", the("Lehrer"), negated=True), "Er antwortet dem Lehrer nicht."),
    (clause("sie", "sich freuen", negated=True), "Sie freut sich nicht."),
    (clause("er", "sein", prep("in", name("Bonn")), negated=True), "Er ist nicht in Bonn."),
    (
        clause("das", "sein", noun("Koffer", owner="ich"), negated=True),
        "Das ist nicht mein Koffer.",
    ),
    (clause(the("Zug"), "ankommen", "pünktlich", question=True), "Kommt der Zug pünktlich an?"),
    (clause("du", "sich erinnern", question=True), "Erinnerst du dich?"),
    (clause(the("Buch"), "gehören", "wer", question=True), "Wem gehört das Buch?"),
    (
        clause(
            the("Sturm"),
            "beschädigen",
            the("Dach", plural=True),
            passive=True,
            perfect=True,
            tense="past",
        ),
        "Die Dächer waren vom Sturm beschädigt worden.",
    ),
    (
        clause(None, "informieren", "du", passive=True, tense="future", question=True),
        "Wirst du informiert werden?",
    ),
    (
        clause("wir", "mitkommen", modal="wollen", negated=True, question=True),
        "Wollen wir nicht mitkommen?",
    ),
    (
        clause("sie", "haben", a("Hund"), modal="dürfen", negated=True),
        "Sie darf keinen Hund haben.",
    ),
    (clause(None, "lesen", the("Brief"), imperative=True), "Lies den Brief."),
    (clause(None, "geben", "ich", the("Salz"), imperative=True), "Gib mir das Salz."),
    (clause(None, "sich anziehen", imperative=True), "Zieh dich an."),
    (clause("ihr", "aufräumen", the("Zimmer"), imperative=True), "Räumt das Zimmer auf."),
    (clause("wir", "anfangen", imperative=True), "Fangen wir an."),
    (clause(None, "essen", the("Suppe"), imperative=True), "Iss die Suppe."),
    (clause(None, "halten", the("Tasche"), imperative=True), "Halte die Tasche."),
    (clause(the("Auto"), "haben", noun("Rad", 4)), "Das Auto hat 4 Räder."),
    (clause(the("Museum", plural=True), "öffnen"), "Die Museen öffnen."),
    (clause("ich", "kaufen", noun("Karte", 1)), "Ich kaufe 1 Karte."),
    (clause("wir", "sprechen", prep("mit", a("Leute", "nett"))), "Wir sprechen mit netten Leuten."),
    (
        clause(coordinate(the("Tisch"), the("Stuhl")), "sein", "neu"),
        "Der Tisch und der Stuhl sind neu.",
    ),
    (clause("er", "suchen", noun("Brille", "neu", owner="sie")), "Er sucht ihre neue Brille."),
    (clause(noun("Kind", owner="ihr", plural=True), "spielen"), "Eure Kinder spielen."),
    (clause("ich", "bringen", "Sie", "er"), "Ich bringe ihn Ihnen."),
    (
        clause("ich", "erklären", "ihr", "es", negated=True, perfect=True),
        "Ich habe es euch nicht erklärt.",
    ),
    (
        clause(the("Katze"), "liegen", prep("unter", the("Tisch", Case="Dat"))),
        "Die Katze liegt unter dem Tisch.",
    ),
    (clause("er", "schlafen", prep("während", the("Fahrt"))), "Er schläft während der Fahrt."),
    (
        clause(
            "wir",
            "fahren",
            prep("mit", the("Zug")),
            prep("in", name("Schweiz", det="der", Gender="Fem", Case="Acc")),
        ),
        "Wir fahren mit dem Zug in die Schweiz.",
    ),
    (clause("wir", "fernsehen", perfect=True), "Wir haben ferngesehen."),
    (
        clause(
            the("Frau", relative(clause(None, "wohnen", adverb("hier")))), "sein", noun("Lehrerin")
        ),
        "Die Frau, die hier wohnt, ist Lehrerin.",
    ),
    (
        clause(
            the("Haus", relative(clause(None, "verkaufen", passive=True, tense="past"))),
            "sein",
            "alt",
        ),
        "Das Haus, das verkauft wurde, ist alt.",
    ),
    (
        clause("wir", "suchen", a("Hotel", relative(clause(None, "sein", "ruhig")))),
        "Wir suchen ein Hotel, das ruhig ist.",
    ),
    (
        clause(
            "ich",
            "anrufen",
            the("Arzt", relative(clause(None, "wohnen", prep("in", name("Bonn"))))),
        ),
        "Ich rufe den Arzt an, der in Bonn wohnt.",
    ),
    (
        clause(
            "er",
            "glauben",
            subordinate("dass", clause(None, "absagen", the("Flug"), passive=True, perfect=True)),
        ),
        "Er glaubt, dass der Flug abgesagt worden ist.",
    ),
    (
        clause("wir", "warten", subordinate("bis", clause(the("Zug"), "abfahren"))),
        "Wir warten, bis der Zug abfährt.",
    ),
    (
        clause(
            "er",
            "lachen",
            subordinate("als", clause("er", "sehen", "ich", tense="past"), first=True),
            tense="past",
        ),
        "Als er mich sah, lachte er.",
    ),
    (
        clause("es", "sein", "wichtig", subordinate("dass", clause("ihr", "kommen"))),
        "Es ist wichtig, dass ihr kommt.",
    ),
    (
        clause(the("Sommer"), "sein", adjective("warm", than=the("Frühling"))),
        "Der Sommer ist wärmer als der Frühling.",
    ),
    (
        clause(the("Film"), "sein", adjective("interessant", than=the("Buch")), negated=True),
        "Der Film ist nicht interessanter als das Buch.",
    ),
    (
        clause(the("Tee"), "sein", adjective("gut", "viel", than=the("Kaffee")), tense="past"),
        "Der Tee war viel besser als der Kaffee.",
    ),
    (
        clause("ich", "trinken", adverb("gern", degree="comparative"), noun("Tee")),
        "Ich trinke lieber Tee.",
    ),
    (
        clause(
            "wir",
            "sehen",
            the("Kind", relative(clause(None, "spielen")), plural=True),
            perfect=True,
        ),
        "Wir haben die Kinder gesehen, die spielen.",
    ),
    (
        clause(
            "er",
            "lachen",
            subordinate(
                "weil", clause("er", "kennen", the("Frau", relative(clause("du", "helfen"))))
            ),
        ),
        "Er lacht, weil er die Frau kennt, der du hilfst.",
    ),
]


@pytest.fixture(scope="module")
def model():
    return treesay.load("de")


@pytest.mark.parametrize(("phrase", "text"), SENTENCES, ids=[text for _, text in SENTENCES])
def test_sentences(model, phrase, text):
    assert model.say(phrase, strict=True) == text
