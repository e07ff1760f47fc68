"""The builder in each language, by kind of construction: this phrase, this sentence."""

from datetime import date as Date
from functools import cache

import pytest
from phrases import a, command, negated, past, perfect, question, the, the_many

import treesay
from treesay.compose import (
    adjective,
    adverb,
    apposition,
    clause,
    coordinate,
    date,
    entity,
    name,
    noun,
    number,
    paragraph,
    prep,
    pronoun,
    quantity,
    quote,
    relative,
    subordinate,
)

model = cache(treesay.load)


def said(*cases):
    """A test that each phrase gives its text in its language, with no guess."""

    @pytest.mark.parametrize(("code", "phrase", "text"), cases, ids=[case[2] for case in cases])
    def test(code, phrase, text):
        assert " ".join(model(code).say(phrase, strict=True).split()) == text

    return test


test_counts = said(
    ("en", noun("view", "3.4m"), "3.4m views"),
    ("en", the("wall", "3.4m"), "The 3.4m wall"),
    ("fr", noun("client", "entre 10 et 20"), "Entre 10 et 20 clients"),
    ("en", clause("it", "have", noun("fan", "3 lakh")), "It has 3 lakh fans."),
    ("en", clause("it", "have", noun("fan", "10s of")), "It has 10s of fans."),
    ("en", clause("it", "weigh", quantity(5, "metric-ton")), "It weighs 5 metric tons."),
    (
        "fr",
        clause("il", "atteindre", noun("kilomètre par heure", 90)),
        "Il atteint 90 kilomètres par heure.",
    ),
    ("fr", clause("il", "acheter", noun("œuf", "une douzaine")), "Il achète une douzaine d'œufs."),
    ("fr", clause("il", "avoir", noun("abonné", "plus de 100")), "Il a plus de 100 abonnés."),
    (
        "fr",
        clause("il", "avoir", noun("abonné", "des milliers de")),
        "Il a des milliers d'abonnés.",
    ),
    ("es", clause("él", "comprar", noun("huevo", "una docena")), "Él compra una docena de huevos."),
    ("es", clause("él", "subir", noun("por ciento", 5)), "Él sube 5 por ciento."),
    (
        "es",
        clause("él", "tener", noun("seguidor", "más de 100")),
        "Él tiene más de 100 seguidores.",
    ),
    ("es", clause("él", "tener", noun("seguidor", "miles de")), "Él tiene miles de seguidores."),
    ("es", clause("él", "tener", noun("libro", "un par de")), "Él tiene un par de libros."),
    ("it", clause("lui", "salire", prep("di", noun("per cento", 5))), "Lui sale del 5 per cento."),
    ("it", clause("lui", "avere", noun("amico", "circa 100")), "Lui ha circa 100 amici."),
    (
        "it",
        clause("lui", "comprare", noun("uovo", "una dozzina")),
        "Lui compra una dozzina di uova.",
    ),
    ("pt", clause("ele", "subir", noun("por cento", 5)), "Ele sobe 5 por cento."),
    ("pt", clause("ele", "ter", noun("amigo", "cerca de 100")), "Ele tem cerca de 100 amigos."),
    ("pt", clause("ele", "comprar", noun("ovo", "uma dúzia")), "Ele compra uma dúzia de ovos."),
    (
        "de",
        clause("es", "erreichen", noun("Meile pro Stunde", 5)),
        "Es erreicht 5 Meilen pro Stunde.",
    ),
    ("de", clause("wir", "kaufen", noun("Ei", "ein Dutzend")), "Wir kaufen ein Dutzend Eier."),
    (
        "de",
        clause("es", "erreichen", noun("Kilometer pro Stunde", 90)),
        "Es erreicht 90 Kilometer pro Stunde.",
    ),
    (
        "de",
        clause("es", "laufen", prep("mit", noun("Umdrehung pro Minute", 50))),
        "Es läuft mit 50 Umdrehungen pro Minute.",
    ),
    ("de", clause("es", "dauern", noun("Tag", "drei bis fünf")), "Es dauert drei bis fünf Tage."),
    ("de", clause("es", "dauern", noun("Stunde", "anderthalb")), "Es dauert anderthalb Stunden."),
    ("de", clause("es", "haben", noun("Gast", "mehr als 100")), "Es hat mehr als 100 Gäste."),
    ("de", clause("es", "haben", noun("Gast", "Tausende")), "Es hat Tausende Gäste."),
    ("nl", clause("het", "bereiken", noun("graad Celsius", 5)), "Het bereikt 5 graden Celsius."),
    (
        "nl",
        clause("het", "bereiken", noun("kilometer per uur", 50)),
        "Het bereikt 50 kilometer per uur.",
    ),
    ("nl", clause("het", "draaien", prep("op", noun("hertz", 50))), "Het draait op 50 hertz."),
    ("nl", clause("het", "hebben", noun("vierkante meter", 50)), "Het heeft 50 vierkante meter."),
    ("nl", clause("het", "duren", noun("dag", "drie tot vijf")), "Het duurt drie tot vijf dagen."),
    ("nl", clause("het", "hebben", noun("klant", "ruim 100")), "Het heeft ruim 100 klanten."),
    ("nl", clause("wij", "kopen", noun("ei", "een dozijn")), "Wij kopen een dozijn eieren."),
)
test_a_measure_describes_a_noun = said(
    ("fr", clause("il", "avoir", a("retard", noun("minute", 10))), "Il a un retard de 10 minutes."),
    (
        "fr",
        clause("nous", "réserver", a("voyage", noun("jour", "cinq"))),
        "Nous réservons un voyage de cinq jours.",
    ),
    (
        "es",
        clause(None, "haber", a("retraso", noun("minuto", 10))),
        "Hay un retraso de 10 minutos.",
    ),
    (
        "es",
        clause(the("muro"), "ser", adjective("alto", noun("metro", 3))),
        "El muro tiene 3 metros de alto.",
    ),
    ("it", clause(a("ritardo", noun("minuto", 10)), "esserci"), "C'è un ritardo di 10 minuti."),
    ("pt", clause(None, "haver", a("atraso", noun("minuto", 10))), "Há um atraso de 10 minutos."),
    (
        "de",
        clause("es", "geben", a("Verspätung", noun("Minute", 10))),
        "Es gibt eine Verspätung von 10 Minuten.",
    ),
    (
        "nl",
        clause("er", "zijn", a("vertraging", noun("minuut", 10))),
        "Er is een vertraging van 10 minuten.",
    ),
)
test_a_part_agrees_with_its_whole = said(
    ("en", clause(the_many("member", "all"), "vote"), "All the members vote."),
    ("en", clause("it", "be", a("success", "such")), "It is such a success."),
    (
        "en",
        clause(noun("resident", det="most"), "speak", "Spanish"),
        "Most residents speak Spanish.",
    ),
    (
        "fr",
        clause(noun("beaucoup", prep("de", noun("femme", plural=True))), "être", "content"),
        "Beaucoup de femmes sont contentes.",
    ),
    (
        "fr",
        clause(noun("chacun", prep("de", the_many("pompe"))), "être", "cassé"),
        "Chacune des pompes est cassée.",
    ),
    (
        "fr",
        clause(noun("aucun", prep("de", the_many("pompe"))), "être", "cassé"),
        "Aucune des pompes n'est cassée.",
    ),
    (
        "fr",
        clause(noun("certains", prep("de", the_many("pompe"))), "être", "cassé"),
        "Certaines des pompes sont cassées.",
    ),
    (
        "es",
        clause(noun("ninguno", prep("de", the_many("casa"))), "estar", "vacío"),
        "Ninguna de las casas está vacía.",
    ),
    (
        "es",
        clause(noun("mucho", prep("de", the_many("casa"))), "estar", "vacío"),
        "Muchas de las casas están vacías.",
    ),
    (
        "es",
        clause(noun("algunos", prep("de", the_many("casa"))), "estar", "vacío"),
        "Algunas de las casas están vacías.",
    ),
    (
        "it",
        clause(noun("nessuno", prep("di", the_many("casa"))), "essere", "vuoto"),
        "Nessuna delle case è vuota.",
    ),
    (
        "it",
        clause(noun("molti", prep("di", the_many("casa"))), "essere", "vuoto"),
        "Molte delle case sono vuote.",
    ),
    (
        "pt",
        clause(noun("nenhum", prep("de", the_many("casa"))), "estar", "vazio"),
        "Nenhuma das casas está vazia.",
    ),
    (
        "de",
        clause(noun("zwei", owner=the_many("Pumpe")), "sein", "kaputt"),
        "Zwei der Pumpen sind kaputt.",
    ),
    (
        "de",
        clause(noun("ein", prep("von", the_many("Pumpe"))), "sein", "kaputt"),
        "Eine von den Pumpen ist kaputt.",
    ),
    (
        "de",
        clause(noun("keiner", prep("von", the_many("Pumpe"))), "sein", "kaputt"),
        "Keine von den Pumpen ist kaputt.",
    ),
    (
        "nl",
        clause(noun("veel", prep("van", the_many("pomp"))), "lekken"),
        "Veel van de pompen lekken.",
    ),
    (
        "nl",
        clause(noun("sommige", prep("van", the_many("pomp"))), "lekken"),
        "Sommige van de pompen lekken.",
    ),
)
test_reflexives_and_possessives = said(
    (
        "fr",
        clause("elle", "parler", prep("de", pronoun("elle", Reflex="Yes"))),
        "Elle parle d'elle-même.",
    ),
    (
        "fr",
        clause("je", "cuisiner", prep("pour", pronoun("je", Reflex="Yes"))),
        "Je cuisine pour moi-même.",
    ),
    ("fr", clause(the("maison"), "être", pronoun("je", Poss="Yes")), "La maison est à moi."),
    (
        "fr",
        clause("il", "aimer", noun("maison", pronoun("nous", Poss="Yes"))),
        "Il aime notre maison.",
    ),
    (
        "es",
        clause("ella", "hablar", prep("de", pronoun("ella", Reflex="Yes"))),
        "Ella habla de sí misma.",
    ),
    ("es", clause(the("casa"), "ser", pronoun("yo", Poss="Yes")), "La casa es mía."),
    (
        "es",
        clause("yo", "cocinar", prep("para", pronoun("yo", Reflex="Yes"))),
        "Yo cocino para mí mismo.",
    ),
    (
        "es",
        clause("nosotros", "cocinar", prep("para", pronoun("nosotros", Reflex="Yes"))),
        "Nosotros cocinamos para nosotros mismos.",
    ),
    (
        "es",
        clause("ella", "hablar", prep("con", pronoun("ella", Reflex="Yes"))),
        "Ella habla consigo misma.",
    ),
    (
        "it",
        clause("lei", "parlare", prep("di", pronoun("lei", Reflex="Yes"))),
        "Lei parla di se stessa.",
    ),
    (
        "it",
        clause("noi", "cucinare", prep("per", pronoun("noi", Reflex="Yes"))),
        "Noi cuciniamo per noi stessi.",
    ),
    ("it", clause(the("casa"), "essere", pronoun("io", Poss="Yes")), "La casa è mia."),
    (
        "pt",
        clause("ela", "falar", prep("de", pronoun("ela", Reflex="Yes"))),
        "Ela fala de si mesma.",
    ),
    ("de", clause("er", "waschen", pronoun("er", Reflex="Yes")), "Er wäscht sich."),
    (
        "de",
        clause("sie", "sprechen", prep("von", pronoun("sie", Reflex="Yes"))),
        "Sie spricht von sich.",
    ),
    ("de", clause("er", "lesen", noun("Buch", pronoun("wir", Poss="Yes"))), "Er liest unser Buch."),
    (
        "nl",
        clause("wij", "koken", prep("voor", pronoun("wij", Reflex="Yes"))),
        "Wij koken voor onszelf.",
    ),
    ("nl", clause("zij", "zien", pronoun("zij", Reflex="Yes")), "Zij ziet zichzelf."),
    ("nl", clause("ik", "wassen", pronoun("ik", Reflex="Yes")), "Ik was me."),
    ("nl", clause(the("boek"), "zijn", pronoun("ik", Poss="Yes")), "Het boek is van mij."),
)
test_an_adjective_follows_an_indefinite_pronoun = said(
    ("fr", perfect("elle", "voir", noun("rien", "étrange")), "Elle n'a rien vu d'étrange."),
    ("fr", clause("il", "voir", noun("personne", "connu")), "Il ne voit personne de connu."),
    ("de", clause("wir", "suchen", noun("jemand", "neu")), "Wir suchen jemanden Neues."),
    ("nl", clause("wij", "zoeken", noun("iemand", "nieuw")), "Wij zoeken iemand nieuws."),
)
test_joined_clauses_and_correlatives = said(
    (
        "en",
        coordinate(question("she", "sing"), clause("he", "dance")),
        "Does she sing and does he dance?",
    ),
    (
        "en",
        negated("we", "have", coordinate("tea", "milk", conjunction="nor")),
        "We do not have either tea or milk.",
    ),
    (
        "fr",
        coordinate(question("elle", "chanter"), question(None, "danser")),
        "Chante-t-elle et danse-t-elle ?",
    ),
    (
        "fr",
        coordinate(clause("il", "boire"), clause(None, "fumer"), conjunction="ni"),
        "Il ne boit ni ne fume.",
    ),
    (
        "es",
        coordinate(clause("él", "beber"), clause(None, "fumar"), conjunction="ni"),
        "Él no bebe ni fuma.",
    ),
    (
        "it",
        coordinate(clause("lui", "bere"), clause(None, "fumare"), conjunction="né"),
        "Lui non beve né fuma.",
    ),
    (
        "de",
        coordinate(question("sie", "singen"), question(None, "tanzen")),
        "Singt sie und tanzt sie?",
    ),
    (
        "de",
        coordinate(clause("er", "rauchen"), clause(None, "trinken"), conjunction="noch"),
        "Er raucht weder, noch trinkt er.",
    ),
    (
        "de",
        clause(coordinate("Jan", "Eva", conjunction="als auch"), "kommen"),
        "Sowohl Jan als auch Eva kommen.",
    ),
    (
        "nl",
        coordinate(question("zij", "zingen"), question(None, "dansen")),
        "Zingt zij en danst zij?",
    ),
    (
        "nl",
        clause(coordinate("Jan", "Eva", conjunction="als"), "komen"),
        "Zowel Jan als Eva komen.",
    ),
)
test_inner_clauses = said(
    ("en", past("he", "stop", clause(None, "paint")), "He stopped painting."),
    (
        "en",
        past(
            "he", "spend", noun("year", number(10, words=True)), clause(None, "write", the("book"))
        ),
        "He spent ten years writing the book.",
    ),
    ("en", past("he", "want", clause(None, "leave")), "He wanted to leave."),
    ("en", clause(clause(None, "swim"), "be", "fun"), "Swimming is fun."),
    ("en", clause("she", "know", question(None, "do", "what")), "She knows what to do."),
    (
        "fr",
        clause("il", "être", "difficile", subordinate("de", clause("Inès", "dormir"))),
        "Il est difficile pour Inès de dormir.",
    ),
    (
        "de",
        the("Spieler", relative(past(None, "geben", a("Karte"), passive=True))),
        "Der Spieler, dem eine Karte gegeben wurde",
    ),
    (
        "de",
        the("Frau", relative(past(None, "helfen", passive=True))),
        "Die Frau, der geholfen wurde",
    ),
    (
        "de",
        clause("es", "sein", "schwer", subordinate("zu", clause("Ines", "schlafen"))),
        "Es ist schwer für Ines zu schlafen.",
    ),
    (
        "nl",
        clause("het", "zijn", "moeilijk", subordinate("om", clause("Ines", "slapen"))),
        "Het is moeilijk voor Ines om te slapen.",
    ),
)
test_a_name_with_an_article = said(
    ("de", prep("in", name("die Niederlande", plural=True)), "In den Niederlanden"),
    ("fr", perfect(name("la Gambie"), "partir"), "La Gambie est partie."),
    ("fr", clause(name("les Pays-Bas"), "gagner"), "Les Pays-Bas gagnent."),
    ("es", clause(name("los Países Bajos"), "ganar"), "Los Países Bajos ganan."),
    ("it", clause(name("i Paesi Bassi"), "vincere"), "I Paesi Bassi vincono."),
    ("it", clause("lui", "parlare", prep("di", name("il Gambia"))), "Lui parla del Gambia."),
    ("pt", clause(name("os Estados Unidos"), "ganhar"), "Os Estados Unidos ganham."),
    (
        "de",
        clause(noun("Hauptstadt", owner=name("Schweiz", det="die")), "wachsen"),
        "Die Hauptstadt der Schweiz wächst.",
    ),
    ("de", clause("er", "wohnen", prep("in", name("die Schweiz"))), "Er wohnt in der Schweiz."),
)
test_a_noun_of_common_gender = said(
    (
        "fr",
        clause(name("Marie", apposition(the("capitaine")), Gender="Fem"), "être", "content"),
        "Marie, la capitaine, est contente.",
    ),
    (
        "fr",
        paragraph(clause(entity("Marie", Gender="Fem", description=a("journaliste")), "parler")),
        "Marie, une journaliste, parle.",
    ),
    (
        "es",
        clause(the("ciudad"), "tener", noun("habitante", number(1250000, grouped=True))),
        "La ciudad tiene 1.250.000 habitantes.",
    ),
    (
        "es",
        clause(name("Ana", apposition(the("periodista")), Gender="Fem"), "estar", "contento"),
        "Ana, la periodista, está contenta.",
    ),
    (
        "it",
        clause(name("Anna", apposition(the("giornalista")), Gender="Fem"), "essere", "contento"),
        "Anna, la giornalista, è contenta.",
    ),
    (
        "pt",
        clause(name("Ana", apposition(the("jornalista")), Gender="Fem"), "estar", "cansado"),
        "Ana, a jornalista, está cansada.",
    ),
)
test_a_length_of_time_is_no_object = said(
    ("de", clause("er", "helfen", quantity(3, "day")), "Er hilft 3 Tage."),
)
test_english_adverbs = said(
    (
        "en",
        clause(
            None,
            "know",
            the("city"),
            prep("for", noun("cathedral", "Gothic", owner="it")),
            adverb("well", degree="superlative"),
            passive=True,
        ),
        "The city is best known for its Gothic cathedral.",
    ),
    (
        "en",
        clause(
            None,
            "regard",
            "he",
            adverb("widely"),
            prep(
                "as",
                noun(
                    "one", prep("of", the_many("painter", adjective("great", degree="superlative")))
                ),
            ),
            passive=True,
        ),
        "He is widely regarded as one of the greatest painters.",
    ),
    (
        "en",
        past(None, "name", "it", "Byzantium", adverb("originally"), passive=True),
        "It was originally named Byzantium.",
    ),
    ("en", clause("it", "exist", adverb("no longer")), "It no longer exists."),
    (
        "en",
        past("he", "play", adverb("previously"), prep("for", "Ajax")),
        "He previously played for Ajax.",
    ),
    ("en", negated("she", "know", "still"), "She still does not know."),
    ("en", question("she", "know", "still", negated=True), "Does she still not know?"),
    ("en", perfect("she", "win", "still", negated=True), "She has still not won."),
    ("en", negated("she", "win", "usually"), "She does not usually win."),
    ("en", perfect("she", "win", "ever", question=True), "Has she ever won?"),
    ("en", clause("there", "be", "also", a("park")), "There is also a park."),
    ("en", negated("there", "be", "still", a("park")), "There is still not a park."),
    ("en", question("there", "be", "also", a("park")), "Is there also a park?"),
    ("en", question("she", "be", "really", "who"), "Who is she really?"),
    ("en", command(None, "lie", "never"), "Never lie."),
    ("en", command(None, "be", "always", "kind"), "Always be kind."),
    (
        "en",
        clause("she", "promise", subordinate("to", clause(None, "lie", "never"))),
        "She promises never to lie.",
    ),
    ("en", perfect(None, "rebuild", "it", "largely", passive=True), "It has been largely rebuilt."),
    ("en", question("she", "come", adverb("often", "how")), "How often does she come?"),
)
test_english_modifiers_and_verbs = said(
    (
        "en",
        clause("it", "be", adjective("dense", "less", than="water")),
        "It is less dense than water.",
    ),
    (
        "en",
        clause("it", "be", a("element", "chemical", prep("with", the("symbol", name("Fe"))))),
        "It is a chemical element with the symbol Fe.",
    ),
    (
        "en",
        past("he", "take part", prep("in", the("battle"))),
        "He took part in the battle.",
    ),
    (
        "en",
        past("she", "give birth", prep("to", noun("twin", plural=True))),
        "She gave birth to twins.",
    ),
    (
        "en",
        past(the("poet", name("John Keats", Gender="Masc")), "die"),
        "The poet John Keats died.",
    ),
    ("en", clause("it", "be", a("film", "1975", "American")), "It is a 1975 American film."),
    ("en", clause("she", "listen to", "it"), "She listens to it."),
    ("en", past("she", "double check", "it"), "She double checked it."),
    (
        "en",
        clause("it", "be", a("shop", "English", "family-friendly", "cheap", noun("coffee"))),
        "It is a cheap family-friendly English coffee shop.",
    ),
    ("en", clause(the("word", quote("cat")), "be", "short"), 'The word "cat" is short.'),
    ("en", past("it", "open", date(Date(2026, 7, 4))), "It opened on July 4, 2026."),
)


@pytest.mark.parametrize(("code", "verb", "owner"), [("de", "sein", "ich"), ("es", "ver", "yo")])
def test_a_possessive_with_no_noun_to_agree_with_is_refused(code, verb, owner):
    with pytest.raises(treesay.TreeError, match="owner="):
        model(code).say(clause("Ana", verb, pronoun(owner, Poss="Yes")))


test_a_counted_or_plural_noun_is_not_the_function_word_that_it_looks_like = said(
    ("fr", clause(the("club"), "avoir", noun("point", 31)), "Le club a 31 points."),
    ("fr", perfect(noun("personne", 3), "arriver"), "3 personnes sont arrivées."),
    ("fr", clause(noun("personne", "plusieurs"), "venir"), "Plusieurs personnes viennent."),
    ("fr", prep("pour", noun("personne", "âgé", plural=True)), "Pour personnes âgées"),
    ("fr", prep("sans", noun("point", prep("de", "départ"))), "Sans point de départ"),
    ("fr", clause("il", "voir", noun("personne", "nouveau")), "Il ne voit personne de nouveau."),
    ("fr", a("voiture", "neuf"), "Une voiture neuve"),
    ("fr", noun("vélo", 2, "neuf"), "2 vélos neufs"),
    ("fr", noun("vélo", "neuf"), "Neuf vélos"),
    ("es", noun("millón", 3, prep("de", noun("euro", plural=True))), "3 millones de euros"),
    ("de", noun("Million", 3), "3 Millionen"),
    ("de", noun("Dutzend", 2), "2 Dutzend"),
    ("nl", noun("miljoen", 3), "3 miljoen"),
    ("nl", noun("twee", prep("van", the_many("pomp")), plural=True), "Twee van de pompen"),
)

test_a_name_with_an_article_shows_its_number_and_its_case = said(
    ("de", prep("in", name("die Niederlande")), "In den Niederlanden"),
    ("de", clause(name("die Vereinigten Staaten"), "siegen"), "Die Vereinigten Staaten siegen."),
    ("de", prep("aus", name("USA", det="der")), "Aus den USA"),
    ("de", clause(name("die Stadt Essen"), "zahlen"), "Die Stadt Essen zahlt."),
    ("de", clause(name("der SV Meppen"), "siegen"), "Der SV Meppen siegt."),
    ("de", prep("bei", name("die Deutsche Bahn")), "Bei der Deutschen Bahn"),
    ("de", noun("Chef", owner=name("die Deutsche Bank")), "Der Chef der Deutschen Bank"),
    ("de", prep("für", name("das Vereinigte Königreich")), "Für das Vereinigte Königreich"),
    ("nl", clause(name("de Verenigde Staten"), "winnen"), "De Verenigde Staten winnen."),
    ("nl", clause(name("de Groen", Gender="Masc"), "winnen"), "De Groen wint."),
)

test_a_preposition_may_be_given_with_its_article = said(
    ("fr", prep("jusqu'au", date(Date(2026, 8, 8))), "Jusqu'au 8 août 2026"),
    ("fr", prep("au", "Japon"), "Au Japon"),
    ("es", prep("desde el", date(Date(2026, 8, 8))), "Desde el 8 de agosto de 2026"),
    ("it", prep("dal", date(Date(2026, 8, 8))), "Dall'8 agosto 2026"),
    ("de", prep("bis zum", date(Date(2026, 8, 8))), "Bis zum 8. August 2026"),
    ("de", prep("im", noun("Haus", "groß")), "Im großen Haus"),
    ("de", prep("ins", noun("Kino")), "Ins Kino"),
)

test_lie_takes_the_forms_of_its_sense = said(
    ("en", past("he", "lie"), "He lied."),
    ("en", perfect("he", "lie", "never", prep("to", "we")), "He has never lied to us."),
    ("en", past("he", "lie", prep("on", the("bed"))), "He lay on the bed."),
    ("en", perfect("it", "lie", "here"), "It has lain here."),
    ("en", past("it", "lie", prep("to", the("north"))), "It lay to the north."),
)

test_a_code_follows_its_noun = said(
    ("en", noun("order", name("#A-7"), owner="you"), "Your order #A-7"),
    ("en", prep("at", noun("gate", name("12"))), "At gate 12"),
    ("en", a("flight", name("10:30")), "A 10:30 flight"),
)


def test_esserci_agrees_with_what_there_is():
    assert model("it").say(clause(None, "esserci", noun("posto", 3))) == "Ci sono 3 posti."


def test_a_length_of_time_after_bleiben_is_accusative():
    stay = clause("er", "bleiben", quantity(1, "day", words=True))
    assert model("de").say(stay) == "Er bleibt einen Tag."


@pytest.mark.parametrize(
    ("code", "phrase", "word"),
    [
        ("fr", coordinate("Paul", "Marie", conjunction="or"), "or"),
        ("es", the("hombre", relative(clause(None, "cantar"), "who")), "who"),
        ("it", noun("gatto", det="a"), "a"),
        ("pt", prep("with", "Ana"), "with"),
        ("de", clause("ich", "gehen", subordinate("because", clause("es", "regnen"))), "because"),
        ("nl", coordinate("thee", "koffie", conjunction="nor"), "nor"),
    ],
)
def test_an_english_function_word_is_not_said_in_silence(code, phrase, word):
    with pytest.raises(treesay.TreeError, match=f"^{word}: it is English"):
        model(code).say(phrase, strict=True)


def test_a_numeral_that_may_be_an_adjective_is_not_taken_in_silence():
    with pytest.warns(treesay.TreesayWarning, match="adjective"):
        assert model("fr").say(the("vélo", "neuf")) == "Les neuf vélos"


def test_a_verb_with_no_ending_is_not_joined_to_one_with_an_auxiliary():
    def joined(who):
        facts = clause(who, "swim", modal="can"), clause(who, "like", "fish")
        return model("en").say(paragraph(*facts, aggregate=True))

    assert joined("they") == "They can swim. They like fish."
    assert joined("she") == "She can swim and likes fish."


def test_a_time_is_not_listed_with_a_place():
    def joined(*words):
        facts = (past("Kim", "win", prep("in", word)) for word in words)
        return model("en").say(paragraph(*facts, aggregate=True))

    assert joined("Oslo", "March") == "Kim won in Oslo and won in March."
    assert joined("March", "May") == "Kim won in March and May."


def test_an_infinitive_does_not_repeat_its_entity():
    kim = entity("Kim", Gender="Fem")
    wish = clause(kim, "want", subordinate("to", clause(kim, "win")))
    assert model("en").say(wish) == "Kim wants to win."


def test_a_firm_that_is_called_by_a_noun_for_a_person_is_a_rival_for_it():
    one, other = entity("Acme Ltd"), entity("Zed Ltd", short=the("rival"))
    facts = past(one, "grow"), past(other, "object"), past(one, "reply")
    assert model("en").say(paragraph(*facts)).endswith("Zed Ltd objected. Acme Ltd replied.")


def test_an_ordinal_too_large_for_words_is_refused():
    with pytest.raises(treesay.TreeError, match="too large"):
        model("es").say(number(10**12, ordinal=True, words=True))


def test_an_english_adjective_or_adverb_leaves_the_model_no_choice_of_degree():
    tree = clause("it", "be", "here", adjective("zany")).tree(model("en"))
    words = {word.lemma: word for word in tree.words}
    assert words["zany"].feats == "Degree=Pos"
    assert tree.constraints.forms[words["here"].id] == "here"


def test_a_name_with_a_word_for_a_firm_is_a_thing():
    firm = entity("Zorbex Ltd.", short="Zorbex")
    said = model("en").say(paragraph(past(firm, "grow"), past(firm, "hire")), strict=True)
    assert said == "Zorbex Ltd. grew. It hired."


def test_subjects_are_joined_if_a_quantity_holds_of_each():
    def joined(part):
        facts = (past(who, "finish", part) for who in ("Kim", "Lee"))
        return model("en").say(paragraph(*facts, aggregate=True))

    assert joined(prep("in", quantity(3, "hour"))) == "Kim and Lee finished in 3 hours."
    assert joined(noun("lap", 3)) == "Kim finished 3 laps. Lee finished 3 laps."
