"""Trees with spaCy's or Stanford's relations."""

import io
import json
import random

import pytest
from notation import rows, tree

import treesay
from treesay import TreesayWarning
from treesay.compose import read_drafts
from treesay.core.levels import hide
from treesay.evaluate import read_gold

pytestmark = pytest.mark.filterwarnings("error::treesay.TreesayWarning")

THREW = rows(
    "1 The the DET DT Definite=Def|PronType=Art 2 det",
    "2 girl girl NOUN NN Number=Sing 3 nsubj",
    "3 threw throw VERB VBD Tense=Past|VerbForm=Fin 0 ROOT",
    "4 the the DET DT Definite=Def|PronType=Art 5 det",
    "5 ball ball NOUN NN Number=Sing 3 dobj",
    "6 over over ADP IN _ 3 prep",
    "7 the the DET DT Definite=Def|PronType=Art 8 det",
    "8 fence fence NOUN NN Number=Sing 6 pobj _ SpaceAfter=No",
    "9 . . PUNCT . _ 3 punct",
)
SAID = "The girl threw the ball over the fence."
LIST = rows(
    "1 Yes yes INTJ UH _ 4 intj _ SpaceAfter=No",
    "2 , , PUNCT , PunctType=Comm 4 punct",
    "3 they they PRON PRP Case=Nom|Number=Plur|Person=3 4 nsubj",
    "4 are be AUX VBP Tense=Pres 0 ROOT",
    "5 old old ADJ JJ Degree=Pos 4 acomp _ SpaceAfter=No",
    "6 , , PUNCT , PunctType=Comm 5 punct",
    "7 slow slow ADJ JJ Degree=Pos 5 conj",
    "8 and and CCONJ CC ConjType=Cmp 7 cc",
    "9 wise wise ADJ JJ Degree=Pos 7 conj",
)
PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"


def node(lemma, deprel, *children, **more):
    return {"lemma": lemma, "deprel": deprel, "children": children, **more}


def test_any_format_is_converted_and_the_output_keeps_the_arcs(run):
    cells = [line.split("\t") for line in THREW.strip().split("\n")]
    conllx = "".join("\t".join([*c[:3], c[4], c[4], "_", *c[6:8], "_", "_"]) + "\n" for c in cells)
    sr2011 = "sentId=1\n" + "".join(f"{c[7]} {c[0]} {c[6]} {c[2]} {c[4]}\n" for c in cells)
    the = node("the", "det")
    over = node("over", "prep", node("fence", "pobj", the))
    words = node("girl", "nsubj", the), node("ball", "dobj", the), over, node(".", "punct")
    lemmas = json.dumps(node("throw", "root", *words, feats={"Tense": "Past"}))
    for text in [THREW, conllx, sr2011.replace("VBD", "VB tense=past"), lemmas]:
        result = run("realise", input=text)
        assert (result.stdout, result.stderr) == (SAID + "\n", "")
    assert "\t6\tpobj\t" in run("realise", "--output", "conllu", input=THREW).stdout


@pytest.mark.parametrize("text", [THREW, LIST])
def test_the_rows_order_decides_nothing(english, text):
    [gold] = read_gold(io.StringIO(text))
    said = {english.say(hide(gold, "full", random.Random(seed))[0]) for seed in range(8)}
    assert said == {gold.text}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("owl/NOUN/Number=Plur (cc and/CCONJ) (conj cat/NOUN/Number=Plur)", "Owls and cats"),
        ("price/NOUN (nn oil/NOUN) (prep in/ADP (pobj May/PROPN))", "Oil price in May"),
        (f"sleep/VERB/{PAST} (neg never/ADV) (nmod bed/NOUN (case in/ADP))", "Never slept in bed"),
    ],
)
def test_coordination_and_the_older_schemes(english, given, said):
    assert english.say(tree(given)).lower() == said.lower()


def test_a_hint_on_a_preposition_moves_its_phrase(english):
    given = f"sleep/VERB/{PAST} (nsubj Ann/PROPN@-1) (prep in/ADP@-2 (pobj Rome/PROPN))"
    assert english.say(tree(given)) == "In Rome Ann slept"


def test_a_hint_that_refers_to_a_preposition_is_obeyed_with_a_note(english):
    with pytest.warns(TreesayWarning, match="'in' cannot be put under 'Rome'"):
        assert "Rome in" in english.say(tree("sleep/VERB (prep in/ADP (pobj Rome/PROPN@-1))"))


def test_a_kept_order_and_unknown_heads_are_taken(run):
    result = run("realise", "--keep-order", input=THREW + LIST)
    assert (result.stdout, result.stderr) == (f"{SAID}\nYes, they are old, slow and wise\n", "")
    partial = run("realise", "-m", "en-words", input=THREW.replace("3\tprep", "_\tprep"))
    assert sorted(partial.stdout.lower().strip(".\n").split()) == sorted(SAID.lower()[:-1].split())


def test_a_draft_is_converted(english):
    [draft] = read_drafts(io.StringIO(THREW))
    assert draft.find(deprel="obj").lemma == "ball"
    assert english.say(draft.remove("fence")) == "The girl threw the ball."


def test_a_draft_of_another_language_is_left_alone():
    [draft] = read_drafts(
        io.StringIO(rows("1 Lies lesen VERB VVIMP _ 0 root", "2 es es PRON PPER _ 1 dobj"))
    )
    assert draft.words[1].deprel == "dobj"


def test_a_model_that_was_trained_on_these_relations_keeps_them(write):
    model = treesay.train(write(5 * THREW), language="en", epochs=2)
    assert model.say(next(treesay.read(io.StringIO(THREW)))) == SAID
