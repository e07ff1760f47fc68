"""What German and Dutch share, by the bundled models: switches, refusals and edits."""

import io
from itertools import product

import pytest

import treesay
from treesay.compose import (
    adverb,
    clause,
    name,
    noun,
    pronoun,
    read_drafts,
    relative,
    subordinate,
)

WORDS = {
    "de": ("wir", "anrufen", "Arzt", "müssen", "weil", "nicht"),
    "nl": ("wij", "opbellen", "dokter", "moeten", "omdat", "niet"),
}
SWITCHES = ("perfect", "passive", "negated", "question")


@pytest.fixture(scope="module")
def models():
    return {code: treesay.load(code) for code in WORDS}


@pytest.mark.parametrize("code", WORDS)
def test_every_combination_of_switches_is_a_sentence_of_its_own(models, code):
    we, call, doctor, must, _, negator = WORDS[code]
    texts = set()
    cases = list(product(("present", "past", "future"), (None, must), *[(False, True)] * 4))
    for tense, modal, *values in cases:
        switches = dict(zip(SWITCHES, values, strict=True))
        phrase = clause(we, call, noun(doctor, definite=True), tense=tense, modal=modal, **switches)
        said = phrase.sentence(models[code])
        finite = ["VerbForm=Fin" in word.feats for word, _ in said.inflected()]
        subject = 2 if switches["passive"] else 1
        assert finite.count(True) == 1
        assert finite.index(True) == (0 if switches["question"] else subject)
        assert (negator in said.forms) == switches["negated"]
        texts.add(said.text)
    assert len(texts) == len(cases)


@pytest.mark.parametrize(
    ("switches", "german", "dutch"),
    [
        ({}, "anrufen", "opbellen"),
        ({"perfect": True}, "angerufen haben", "hebben opgebeld"),
        ({"tense": "future", "perfect": True}, "angerufen haben werden", "zullen hebben opgebeld"),
        ({"passive": True, "perfect": True}, "angerufen worden sind", "zijn opgebeld"),
        ({"modal": True, "passive": True}, "angerufen werden müssen", "moeten worden opgebeld"),
        ({"modal": True, "perfect": True}, "haben anrufen müssen", "hebben moeten opbellen"),
    ],
)
def test_verb_clusters(models, switches, german, dutch):
    for code, cluster in [("de", german), ("nl", dutch)]:
        we, call, _, must, because, _ = WORDS[code]
        inner = clause(we, call, **switches | {"modal": must if "modal" in switches else None})
        said = models[code].say(clause(we, call, subordinate(because, inner)))
        assert said.endswith(f" {because} {we} {cluster}.")


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        (clause("ich", "kommen", modal="can"), "not a modal"),
        (clause("ich", "sehen", pronoun("ihn")), "give 'er'"),
        (clause("ich", "sich freuen", passive=True), "no passive"),
        (clause("er", "kommen", imperative=True), "imperative's subject"),
        (clause(None, "kommen", imperative=True, tense="past"), "no tense"),
        (clause("ich", "hoffen", subordinate("zu", clause("du", "kommen"))), "no subject"),
        (noun("Tür", noun("Haus")), "as one word"),
        (noun("Mann", relative(clause(None, "singen"), "who")), "no relative pronoun"),
        (noun("Haus", det="the"), "no known determiner"),
        (name("Kim", relative(clause(None, "singen"))), "give it a Gender"),
        (clause("du", "kommen", adverb("heute", first=True), question=True), "does nothing"),
    ],
)
def test_what_cannot_be_said_is_refused(models, phrase, message):
    with pytest.raises(treesay.TreeError, match=message):
        models["de"].say(phrase, strict=True)


def draft(text):
    rows = [line.split() for line in text.strip().splitlines()]
    lines = [
        "\t".join([str(i), form, lemma, upos, "_", feats, head, deprel, "_", "_"])
        for i, (form, lemma, upos, feats, head, deprel) in enumerate(rows, 1)
    ]
    return next(read_drafts(io.StringIO("\n".join(lines) + "\n\n")))


PRESENT = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
GERMAN = f"""
    Ein      ein      DET    Case=Nom|Gender=Masc|Number=Sing               3  det
    alter    alt      ADJ    Case=Nom|Degree=Pos|Gender=Masc|Number=Sing    3  amod
    Lehrer   Lehrer   NOUN   Case=Nom|Gender=Masc|Number=Sing               8  nsubj
    den      der      PRON   Case=Acc|Gender=Masc|Number=Sing|PronType=Rel  6  obj
    ich      ich      PRON   Case=Nom|Number=Sing|Person=1|PronType=Prs     6  nsubj
    kenne    kennen   VERB   {PRESENT.replace("3", "1")}                    3  acl:relcl
    hat      haben    AUX    {PRESENT}                                      8  aux
    gelacht  lachen   VERB   VerbForm=Part                                  0  root
"""
DUTCH = """
    Ons      ons      PRON   Person=1|Poss=Yes|PronType=Prs       3  nmod:poss
    oude     oud      ADJ    Degree=Pos                           3  amod
    huis     huis     NOUN   Gender=Neut|Number=Sing              6  nsubj
    dat      dat      PRON   PronType=Rel                         5  nsubj
    lekt     lekken   VERB   Number=Sing|Tense=Pres|VerbForm=Fin  3  acl:relcl
    kraakt   kraken   VERB   Number=Sing|Tense=Pres|VerbForm=Fin  0  root
"""


@pytest.mark.parametrize(
    ("word", "change", "text"),
    [
        ("Lehrer", {"Number": "Plur"}, "Alte Lehrer die ich kenne haben gelacht"),
        ("Lehrer", {"Gender": "Fem"}, "Eine alte Lehrerin die ich kenne hat gelacht"),
        ("Lehrer", {"lemma": "Kind"}, "Ein altes Kind das ich kenne hat gelacht"),
        ("ich", {"Number": "Plur"}, "Ein alter Lehrer den wir kennen hat gelacht"),
        ("lachen", {"Tense": "Past"}, "Ein alter Lehrer den ich kenne hatte gelacht"),
    ],
)
def test_german_edits(models, word, change, text):
    assert models["de"].say(draft(GERMAN).change(word, **change)) == text


@pytest.mark.parametrize(
    ("word", "change", "text"),
    [
        ("huis", {"Number": "Plur"}, "Onze oude huizen die lekken kraken"),
        ("huis", {"lemma": "boot"}, "Onze oude boot die lekt kraakt"),
        ("kraken", {"Tense": "Past"}, "Ons oude huis dat lekt kraakte"),
    ],
)
def test_dutch_edits(models, word, change, text):
    assert models["nl"].say(draft(DUTCH).change(word, **change)) == text
