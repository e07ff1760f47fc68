"""Editing parsed sentences, keeping their order or forms, and the examples that do so."""

import subprocess
import sys
from pathlib import Path

import pytest
import small_french
from notation import rows

import treesay
from treesay import Constraints, Tree, TreeError, Word
from treesay.compose import Draft, noun, prep, read_drafts

EXAMPLES = Path(__file__).parents[2] / "examples"
THIRD = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
UNTIDY = rows(
    "# text = A  DOG in teh yard chases\u00a0a cat ...",
    "1 A a DET DT Definite=Ind|PronType=Art 2 det",
    "2 DOG dog NOUN NN Number=Sing 6 nsubj",
    "3 in in ADP IN _ 5 case",
    "4 teh the DET DT Definite=Def|PronType=Art|Typo=Yes 5 det",
    "5 yard yard NOUN NN Number=Sing 2 nmod",
    f"6 chases chase VERB VBZ {THIRD} 0 root",
    "7 a a DET DT Definite=Ind|PronType=Art 8 det",
    "8 cat cat NOUN NN Number=Sing 6 obj",
    "9 ... ... PUNCT . _ 6 punct",
)


@pytest.fixture
def draft(write):
    return next(read_drafts(write(UNTIDY)))


@pytest.mark.parametrize(
    ("edit", "text"),
    [
        (lambda d: d, "A  DOG in teh yard chases\u00a0a cat ..."),
        (lambda d: d.change(2, Number="Plur"), "Some  DOGS in teh yard chase\u00a0a cat ..."),
        (lambda d: d.change(5, Number="Plur"), "A  DOG in teh yards chases\u00a0a cat ..."),
        (lambda d: d.change(6, Tense="Past"), "A  DOG in teh yard chased\u00a0a cat ..."),
        (lambda d: d.change(d.find("cat"), "owl"), "A  DOG in teh yard chases\u00a0an owl ..."),
        (lambda d: d.add(8, "old"), "A  DOG in teh yard chases\u00a0an old cat ..."),
        (lambda d: d.remove(d.find(deprel="nmod")), "A  DOG chases\u00a0a cat ..."),
        (
            lambda d: d.add(2, noun("fox", det="a"), conjunction="and").remove(5),
            "A  DOG and a fox chase\u00a0a cat ...",
        ),
        (
            lambda d: d.add(6, prep("on", "Monday", first=True)),
            "On Monday, a  DOG in teh yard chases\u00a0a cat ...",
        ),
        (
            lambda d: d.change(2, Number="Plur").change(2, Number="Sing"),
            "A  DOG in teh yard chases\u00a0a cat ...",
        ),
    ],
)
def test_an_edit_changes_only_what_it_must(english, draft, edit, text):
    assert english.say(edit(draft)) == text
    assert english.say(draft) == draft.text


def test_an_edited_sentence_starts_a_new_draft(english, draft):
    plural = Draft(draft.change(2, Number="Plur").sentence(english))
    assert english.say(plural.change(2, Number="Sing")) == draft.text


def test_a_pronoun_follows_its_features(english, write):
    he = "1 He he PRON PRP Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs 2 nsubj"
    [draft] = read_drafts(write(rows(he, f"2 sings sing VERB VBZ {THIRD} 0 root")))
    assert english.say(draft.change(1, Gender="Fem")) == "She sings"
    assert english.say(draft.change(1, Number="Plur")) == "They sing"


def test_each_of_a_clause_s_two_subjects_has_its_own_verb(english, write):
    text = rows(
        "1 The the DET DT Definite=Def|PronType=Art 2 det",
        "2 snag snag NOUN NN Number=Sing 7 nsubj:outer",
        f"3 is be AUX VBZ {THIRD} 7 cop",
        "4 that that SCONJ IN _ 7 mark",
        "5 rain rain NOUN NN Number=Sing 7 nsubj",
        f"6 is be AUX VBZ {THIRD} 7 cop",
        "7 wet wet ADJ JJ Degree=Pos 0 root",
    )
    [draft] = read_drafts(write(text))
    assert english.say(draft.change(2, Number="Plur")) == "The snags are that rain is wet"
    assert english.say(draft.change(5, Number="Plur")) == "The snag is that rains are wet"


def test_french_articles_fuse_elide_and_take_the_new_noun_s_gender(french_path):
    french = treesay.load(french_path)
    [draft] = read_drafts(EXAMPLES / "parsed-fr.conllu")
    assert french.say(draft.change(7, Number="Plur")) == "L'enfant malade parle des projets."
    assert french.say(draft.change(7, "maison")) == "L'enfant malade parle de la maison."
    assert french.say(draft.change(7, "école")) == "L'enfant malade parle de l'école."
    assert french.say(draft.change(2, "chat")) == "Le chat malade parle du projet."


def test_french_determiners_and_predicates_follow(french_path, write):
    french = treesay.load(french_path)
    his, _, their, _, each = read_drafts(write("".join(small_french.predications())))
    assert french.say(his.change(2, Number="Plur")) == "Ses chats sont blancs."
    assert french.say(their.change(2, Number="Plur")) == "Leurs projets sont blancs."
    assert french.say(their.change(2, "maison")) == "Leur maison est blanche."
    assert french.say(each.change(2, Number="Plur")) == "Les écoles sont blanches."


def test_a_noun_keeps_its_writer_s_spelling(english, write):
    [draft] = read_drafts(write(rows("1 wk week NOUN NN Number=Sing 0 root")))
    assert english.say(draft.change("week", Number="Plur")) == "wks"


def test_a_verb_s_own_features_outweigh_its_subject_s(english, draft):
    edited = draft.change("dog", Number="Plur").change("chases", Number="Sing")
    assert english.say(edited) == "Some  DOGS in teh yard chases\u00a0a cat ..."


def test_impossible_edits_are_named(draft):
    for edit, message in [
        (lambda: draft.find("owl"), "no word is owl"),
        (lambda: draft.change(12, Number="Plur"), "no word 12"),
        (lambda: draft.remove(6), "every word"),
        (lambda: draft.remove(2).change(1, "the"), "no word 1"),
    ]:
        with pytest.raises(TreeError, match=message):
            edit()


def test_a_kept_order_holds_even_where_arcs_cross(toy, toy_folder, run, toy_path):
    dev = toy_folder / "dev.conllu"
    kept = run("realise", dev, "-m", toy_path, "--keep-order", "--output", "conllu").stdout
    lemmas = [
        [line.split("\t")[2] for line in text.splitlines() if line.split("\t")[0].isdigit()]
        for text in (kept, dev.read_text("utf-8"))
    ]
    assert "ki" in lemmas[0]
    assert lemmas[0] == lemmas[1]


def test_the_command_keeps_the_order_the_forms_or_both(run):
    given = rows(
        "1 Barkz bark VERB _ Tense=Past 0 root",
        "2 _ dog NOUN _ _ 1 nsubj",
        "3 teh the DET _ _ 2 det",
    )
    assert run("realise", "--keep-order", input=given).stdout == "Barked dog the\n"
    assert run("realise", "--keep-forms", input=given).stdout == "Teh dog barkz\n"
    assert run("realise", "--keep-order", "--keep-forms", input=given).stdout == "Barkz dog teh\n"
    both = run("realise", "--keep-order", "--keep-forms", input=UNTIDY)
    assert both.stdout == "A  DOG in teh yard chases\u00a0a cat ...\n"
    assert "no order or forms" in run("realise", "--keep-order", input='{"lemma": "a"}').stderr


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        (Constraints(order=[1, 1]), "twice"),
        (Constraints(order=[2]), "not kept"),
        (Constraints({2: 1}, order=[1]), "whose order is kept"),
    ],
)
def test_a_kept_order_is_checked(constraints, message):
    with pytest.raises(TreeError, match=message):
        Tree([Word(1, "a", head=0), Word(2, "b", head=1)], constraints)


def test_the_french_example(french_path):
    command = [sys.executable, "french.py", "parsed-fr.conllu", french_path]
    assert subprocess.check_output(command, cwd=EXAMPLES, encoding="utf-8").splitlines()[:3] == [
        "L'enfant malade parle du projet.",
        "Les enfants malades parlent du projet.",
        "L'enfant malade parlait du projet.",
    ]
