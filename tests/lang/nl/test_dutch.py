"""Dutch sentences from the builder, by the bundled model. The answers are model-labelled."""

from functools import partial

import pytest

import treesay
from treesay.compose import adjective, adverb, clause, name, noun, prep, relative, subordinate

the, a = partial(noun, definite=True), partial(noun, definite=False)

SENTENCES = [
    (clause("hij", "komen", "laat", negated=True), "Hij komt niet laat."),
    (clause("wij", "varen", prep("op", name("Rijn", det="de"))), "Wij varen op de Rijn."),
    (clause("jij", "werken", prep("in", name("Utrecht"))), "Jij werkt in Utrecht."),
    (clause("hij", "antwoorden", "snel"), "Hij antwoordt snel."),
    (clause("hij", "luisteren", prep("naar", the("radio"))), "Hij luistert naar de radio."),
    (clause("hij", "willen", a("koffie")), "Hij wil een koffie."),
    (clause("wij", "vinden", the("sleutel"), tense="past"), "Wij vonden de sleutel."),
    (clause(the("ober"), "brengen", the("soep"), tense="past"), "De ober bracht de soep."),
    (
        clause("ik", "fietsen", prep("naar", noun("school")), tense="past"),
        "Ik fietste naar school.",
    ),
    (
        clause("hij", "fietsen", prep("naar", name("Delft")), perfect=True),
        "Hij is naar Delft gefietst.",
    ),
    (clause("zij", "betalen", the("rekening"), perfect=True), "Zij heeft de rekening betaald."),
    (clause("ik", "werken", modal="moeten", perfect=True), "Ik heb moeten werken."),
    (clause("wij", "hebben", noun("tijd"), negated=True), "Wij hebben geen tijd."),
    (clause(the("soep"), "zijn", "warm", negated=True), "De soep is niet warm."),
    (
        clause("ik", "drinken", adverb("graag"), "koffie", negated=True),
        "Ik drink niet graag koffie.",
    ),
    (clause("ik", "zien", "hij", adverb("vandaag"), negated=True), "Ik zie hem vandaag niet."),
    (clause("ik", "wachten", prep("op", "het")), "Ik wacht erop."),
    (clause("er", "zijn", a("probleem", plural=True), negated=True), "Er zijn geen problemen."),
    (
        clause("er", "staan", a("auto"), prep("voor", the("deur"))),
        "Er staat een auto voor de deur.",
    ),
    (clause("jij", "zien", "wat", question=True, perfect=True), "Wat heb jij gezien?"),
    (clause("jij", "zijn", adjective("oud", "hoe"), question=True), "Hoe oud ben jij?"),
    (clause(None, "bouwen", the("brug"), passive=True, perfect=True), "De brug is gebouwd."),
    (
        clause(None, "afzeggen", the("concert"), passive=True, tense="past"),
        "Het concert werd afgezegd.",
    ),
    (clause("wij", "opstaan", adverb("vroeg"), modal="moeten"), "Wij moeten vroeg opstaan."),
    (clause("hij", "komen", modal="kunnen", tense="past", negated=True), "Hij kon niet komen."),
    (clause("jullie", "zich haasten", modal="moeten"), "Jullie moeten je haasten."),
    (clause(None, "nemen", the("bus"), imperative=True), "Neem de bus."),
    (clause("u", "binnenkomen", imperative=True), "Komt u binnen."),
    (clause("jullie", "zijn", "stil", imperative=True), "Wees stil."),
    (clause(None, "zich haasten", imperative=True), "Haast je."),
    (clause("wij", "weggaan", imperative=True), "Laten we weggaan."),
    (clause("wij", "zich haasten", imperative=True), "Laten we ons haasten."),
    (clause(the("schip", plural=True), "varen"), "De schepen varen."),
    (clause("hij", "hebben", a("huis", "groot")), "Hij heeft een groot huis."),
    (clause(noun("kamer", "klein", det="die"), "zijn", "vrij"), "Die kleine kamer is vrij."),
    (clause("wij", "kopen", a("kaas", "Frans", "duur")), "Wij kopen een Franse dure kaas."),
    (clause(noun("huis", "nieuw", owner="wij"), "zijn", "groot"), "Ons nieuwe huis is groot."),
    (clause("wij", "helpen", "zij"), "Wij helpen haar."),
    (clause("ik", "denken", prep("aan", "jij")), "Ik denk aan jou."),
    (clause("wij", "eten", prep("in", the("tuin"), first=True)), "In de tuin eten wij."),
    (clause("jij", "werken", adverb("morgen", first=True)), "Morgen werk jij."),
    (clause(noun("ijs"), "smelten"), "IJs smelt."),
    (clause("ik", "invullen", the("formulier")), "Ik vul het formulier in."),
    (clause("ik", "zich aankleden"), "Ik kleed me aan."),
    (
        clause("ik", "kennen", the("man", relative(clause("jij", "opbellen", perfect=True)))),
        "Ik ken de man die jij hebt opgebeld.",
    ),
    (
        clause(the("stad", relative(clause("ik", "wonen", prep("in", "that")))), "zijn", "klein"),
        "De stad waarin ik woon, is klein.",
    ),
    (
        clause(the("trein", relative(clause(None, "aankomen", negated=True))), "zijn", "vol"),
        "De trein die niet aankomt, is vol.",
    ),
    (
        clause("ik", "weten", subordinate("of", clause("hij", "meekomen")), negated=True),
        "Ik weet niet of hij meekomt.",
    ),
    (
        clause("ik", "vragen", clause("hij", "komen", adverb("wanneer"))),
        "Ik vraag wanneer hij komt.",
    ),
    (
        clause(name("Jan"), "zijn", adjective("oud", than=noun("zus", owner="hij"))),
        "Jan is ouder dan zijn zus.",
    ),
    (clause("zij", "zingen", adverb("goed", than="jij")), "Zij zingt beter dan jij."),
    (
        clause(the("tas"), "zijn", adjective("dik", than=the("boek"))),
        "De tas is dikker dan het boek.",
    ),
    (clause("dat", "zijn", noun("schoen", owner="ik", plural=True)), "Dat zijn mijn schoenen."),
    (clause("ik", "lezen", a("boek"), progressive=True), "Ik ben een boek aan het lezen."),
    (clause(the("dokter"), "onderzoeken", the("patiënt")), "De dokter onderzoekt de patiënt."),
    (clause("ik", "wandelen", prep("in", the("bos"))), "Ik wandel in het bos."),
    (clause("ik", "delen", the("taart")), "Ik deel de taart."),
    (clause(the("bakker"), "verkopen", noun("brood"), tense="past"), "De bakker verkocht brood."),
    (clause("hij", "leven", prep("in", name("Parijs")), tense="past"), "Hij leefde in Parijs."),
    (
        clause(the("prijs", plural=True), "stijgen", tense="future", negated=True),
        "De prijzen zullen niet stijgen.",
    ),
    (clause(the("trein"), "aankomen", perfect=True), "De trein is aangekomen."),
    (clause("zij", "veranderen", the("plan"), perfect=True), "Zij heeft het plan veranderd."),
    (clause(the("weer"), "veranderen", perfect=True), "Het weer is veranderd."),
    (clause("wij", "eten", perfect=True), "Wij hebben gegeten."),
    (clause("ik", "eten", noun("vlees"), negated=True), "Ik eet geen vlees."),
    (clause("hij", "zijn", a("leraar"), negated=True), "Hij is geen leraar."),
    (clause("ik", "weten", "het", negated=True), "Ik weet het niet."),
    (clause("hij", "zijn", adverb("thuis"), negated=True), "Hij is niet thuis."),
    (clause(the("winkel"), "zijn", "open", question=True), "Is de winkel open?"),
    (clause("er", "zijn", a("lift"), question=True), "Is er een lift?"),
    (clause("je", "vinden", "het", "leuk", question=True), "Vind je het leuk?"),
    (clause("dat", "kosten", "wat", question=True), "Wat kost dat?"),
    (
        clause(
            the("storm"),
            "beschadigen",
            the("dak", plural=True),
            passive=True,
            perfect=True,
            tense="past",
        ),
        "De daken waren door de storm beschadigd.",
    ),
    (clause(None, "verwachten", "jij", passive=True, question=True), "Word jij verwacht?"),
    (clause("wij", "meedoen", modal="willen", negated=True), "Wij willen niet meedoen."),
    (clause("ik", "zitten", adverb("hier"), modal="mogen", question=True), "Mag ik hier zitten?"),
    (clause(None, "lezen", the("brief"), imperative=True), "Lees de brief."),
    (clause(None, "geven", "ik", the("zout"), imperative=True), "Geef mij het zout."),
    (clause(None, "uitzetten", the("computer"), imperative=True), "Zet de computer uit."),
    (clause(None, "zijn", "bang", imperative=True, negated=True), "Wees niet bang."),
    (clause("hij", "breken", noun("glas", 2)), "Hij breekt 2 glazen."),
    (clause("wij", "kopen", noun("appel", 4)), "Wij kopen 4 appels."),
    (clause(the("raam"), "zijn", "dicht"), "Het raam is dicht."),
    (clause("hij", "lezen", a("boek", "dik")), "Hij leest een dik boek."),
    (
        clause("ik", "kopen", a("trui", "blauw"), prep("voor", the("kind", "boos"))),
        "Ik koop een blauwe trui voor het boze kind.",
    ),
    (clause("hij", "zoeken", noun("bril", "nieuw", owner="zij")), "Hij zoekt haar nieuwe bril."),
    (clause("zij", "bellen", "wij"), "Zij belt ons."),
    (clause("ik", "denken", prep("aan", "het"), adverb("vaak")), "Ik denk er vaak aan."),
    (clause("jij", "rekenen", prep("op", "het"), question=True), "Reken jij erop?"),
    (clause("ik", "zijn", "blij", prep("met", "het")), "Ik ben er blij mee."),
    (clause("hij", "teruggeven", "ik", the("geld"), tense="past"), "Hij gaf mij het geld terug."),
    (clause("ik", "inleveren", the("boek")), "Ik lever het boek in."),
    (clause("ik", "inchecken", perfect=True), "Ik heb ingecheckt."),
    (
        clause(
            "ik", "lezen", the("boek", relative(clause("jij", "kopen", perfect=True)), plural=True)
        ),
        "Ik lees de boeken die jij hebt gekocht.",
    ),
    (
        clause("wij", "zoeken", a("hotel", relative(clause(None, "zijn", "rustig")))),
        "Wij zoeken een hotel dat rustig is.",
    ),
    (
        clause(
            "ik",
            "opbellen",
            the("dokter", relative(clause(None, "wonen", prep("in", name("Ede"))))),
        ),
        "Ik bel de dokter op die in Ede woont.",
    ),
    (
        clause("wij", "wachten", subordinate("tot", clause(the("bus"), "aankomen"))),
        "Wij wachten tot de bus aankomt.",
    ),
    (
        clause(the("zomer"), "zijn", adjective("warm", than=the("lente"))),
        "De zomer is warmer dan de lente.",
    ),
    (
        clause(the("koffer"), "zijn", adjective("zwaar", than=the("tas"))),
        "De koffer is zwaarder dan de tas.",
    ),
    (clause("zij", "zijn", adjective("lief", than="hij")), "Zij is liever dan hij."),
    (
        clause(the("rivier"), "zijn", adjective("breed", than=the("kanaal"))),
        "De rivier is breder dan het kanaal.",
    ),
    (
        clause(the("bus"), "zijn", adjective("goedkoop", than=the("taxi"))),
        "De bus is goedkoper dan de taxi.",
    ),
    (the("sap"), "Het sap"),
    (the("vruchtensap", "vers"), "Het verse vruchtensap"),
    (the("huisnummer"), "Het huisnummer"),
    (the("reisbureau"), "Het reisbureau"),
    (the("sneeuwbal"), "De sneeuwbal"),
    (the("diersoort"), "De diersoort"),
    (the("vaatdoek"), "De vaatdoek"),
    (the("sleutelbos"), "De sleutelbos"),
]


@pytest.fixture(scope="module")
def model():
    return treesay.load("nl")


@pytest.mark.parametrize(("phrase", "text"), SENTENCES, ids=[text for _, text in SENTENCES])
def test_sentences(model, phrase, text):
    assert model.say(phrase, strict=True) == text
