"""Short content trees in German and Dutch, by the bundled models."""

from itertools import product

import pytest

import treesay
from treesay import Tree, Word
from treesay.compose import clause, noun


@pytest.fixture(scope="module")
def models():
    return {code: treesay.load(code) for code in ("de", "nl")}


def tree(text):
    """From words such as `Arzt 1 obj Definite=Def`, with semicolons between them."""
    rows = [row.split() for row in text.split(";")]
    return Tree(
        [
            Word(
                i, lemma.replace("~", " "), "_", "_", "|".join(sorted(feats)) or "_", int(head), rel
            )
            for i, (lemma, head, rel, *feats) in enumerate(rows, 1)
        ]
    )


@pytest.mark.parametrize(
    ("code", "subject", "verb", "thing"),
    [("de", "du", "einladen", "Nachbar"), ("nl", "jij", "uitnodigen", "kind")],
)
def test_each_comes_out_as_the_builder_says_it(models, code, subject, verb, thing):
    tenses = {"present": "Pres", "past": "Past", "future": "Fut"}
    features = ("Aspect=Perf", "Voice=Pass", "Polarity=Neg", "ClauseType=Int")
    for tense, definite, *values in product(tenses, *[(False, True)] * 5):
        asked = " ".join(f for f, value in zip(features, values, strict=True) if value)
        given = tree(
            f"{verb} 0 root Tense={tenses[tense]} {asked}; {subject} 1 nsubj;"
            f"{thing} 1 obj Definite={'Def' if definite else 'Ind'}"
        )
        switches = dict(zip(("perfect", "passive", "negated", "question"), values, strict=True))
        phrase = clause(subject, verb, noun(thing, definite=definite), tense=tense, **switches)
        assert models[code].say(given, expand=True) == models[code].say(phrase)


@pytest.mark.parametrize(
    ("code", "words", "text"),
    [
        ("de", "helfen 0 root Voice=Pass; Kind 1 obj Definite=Def", "Dem Kind wird geholfen."),
        ("de", "gehen 0 root Aspect=Perf; müssen 1 aux; ich 1 nsubj", "Ich habe gehen müssen."),
        ("de", "müde 0 root Tense=Past Polarity=Neg; ihr 1 nsubj", "Ihr wart nicht müde."),
        ("de", "sich~freuen 0 root Aspect=Perf; wir 1 nsubj", "Wir haben uns gefreut."),
        ("de", "zumachen 0 root Mood=Imp; Tür 1 obj Definite=Def", "Mach die Tür zu."),
        ("de", "warten 0 root; ich 1 nsubj; es 1 obl; auf 3 case", "Ich warte darauf."),
        ("de", "gehen 0 root; wir 1 nsubj; schwimmen 1 xcomp", "Wir gehen schwimmen."),
        (
            "de",
            "glauben 0 root; ich 1 nsubj; abfahren 1 ccomp; Zug 3 nsubj Definite=Def",
            "Ich glaube, dass der Zug abfährt.",
        ),
        (
            "de",
            "jung 0 root; Frau 1 nsubj Definite=Def; helfen 2 acl:relcl; der 3 obj; ich 3 nsubj",
            "Die Frau, der ich helfe, ist jung.",
        ),
        (
            "de",
            "sehen 0 root Polarity=Neg; ich 1 nsubj; er 1 obj; nicht 1 advmod",
            "Ich sehe ihn nicht.",
        ),
        ("de", "sehen 0 root; ich 1 nsubj; er 1 obj; haben 1 aux", "Ich habe ihn gesehen."),
        ("de", "müde 0 root Tense=Past; ich 1 nsubj; sein 1 cop", "Ich war müde."),
        (
            "de",
            "fragen 0 root Aspect=Perf; ich 1 nsubj; werden 1 aux:pass",
            "Ich bin gefragt worden.",
        ),
        ("nl", "komen 0 root Tense=Fut; ik 1 nsubj; zullen 1 aux", "Ik zal komen."),
        ("nl", "lezen 0 root Aspect=Prog; ik 1 nsubj", "Ik ben aan het lezen."),
        (
            "nl",
            "proberen 0 root; hij 1 nsubj; opbellen 1 xcomp; jij 3 obj",
            "Hij probeert jou op te bellen.",
        ),
    ],
)
def test_trees_as_people_write_them(models, code, words, text):
    assert models[code].say(tree(words), expand=True) == text
