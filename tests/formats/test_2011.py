"""The 2011 shared task: its format, Table 1's rules, and its trees under a model of UD."""

import pytest
from samples import read_leniently

import treesay
from treesay import InputError, TreesayWarning, Word
from treesay.evaluate import read_gold
from treesay.schemes.penn import UPOS

TABLE_4 = """sentId=7
SROOT 1 0 play CPOS=VB tense=pres
  OBJ 2 1 Elianti CPOS=NNP num=sg
  P 3 1 . CPOS=.
  SBJ 4 1 Haag CPOS=NNP num=sg
    TITLE 5 4 Ms. CPOS=NNP num=sg
Ms. Haag plays Elianti .
"""


def forms(english, lemma, pos, attributes="_", subject=None):
    """The candidates of a root, in a tree that is in the 2011 style."""
    words = [Word(1, lemma, UPOS[pos], pos, attributes, 0, "SROOT")]
    words.append(
        Word(2, "owl", "NOUN", "NN", f"num={subject or 'pl'}", 1, "SBJ" if subject else "OBJ")
    )
    return english._stages.method.entries.words(treesay.Tree(words)).entries[0].spellings


@pytest.mark.parametrize(
    ("lemma", "pos", "attributes", "subject", "expected"),
    [
        ("be", "VB", "_", None, "be"),
        ("be", "VBZ", "_", "pl", "is"),
        ("be", "VBG", "_", None, "being"),
        ("be", "VB", "partic=pres", None, "being"),
        ("be", "VBN", "_", None, "been"),
        ("be", "VB", "partic=past", None, "been"),
        ("be", "VBD", "_", "sg", "was"),
        ("be", "VB", "tense=past", "sg", "was"),
        ("be", "VB", "tense=past", "pl", "were"),
        ("be", "VB", "tense=past", None, "was were"),
        ("be", "VBP", "_", "sg", "is"),
        ("be", "VB", "tense=pres", "sg", "is"),
        ("be", "VB", "tense=pres", "pl", "are"),
        ("be", "VB", "tense=pres", None, "am are is"),
        ("grow", "VB", "_", "sg", "grow"),
        ("grow", "VBZ", "_", None, "grows"),
        ("grow", "VBG", "_", None, "growing"),
        ("grow", "VB", "partic=pres", None, "growing"),
        ("grow", "VBN", "_", None, "grown"),
        ("grow", "VB", "partic=past", None, "grown"),
        ("grow", "VBD", "_", None, "grew"),
        ("grow", "VB", "tense=past", "sg", "grew"),
        ("grow", "VBP", "_", "sg", "grows"),
        ("grow", "VB", "tense=pres", "sg", "grows"),
        ("grow", "VB", "tense=pres", "pl", "grew grow growing grown grows"),
        ("grow", "VB", "tense=pres", None, "grew grow growing grown grows"),
        ("a", "DT", "_", None, "a an"),
        ("A", "NNP", "num=sg", None, "A"),
        ("not", "RB", "_", None, "n't not"),
        ("child", "NN", "num=pl", None, "children"),
        ("child", "NN", "num=sg", None, "child"),
        ("child", "NNS", "_", None, "children"),
        ("big", "JJR", "_", None, "bigger"),
    ],
)
def test_each_row_of_table_1(english, lemma, pos, attributes, subject, expected):
    assert sorted(forms(english, lemma, pos, attributes, subject)) == expected.split()


def test_an_auxiliary_of_ud_takes_its_sibling_s_number(english):
    words = [
        Word(1, "old", "ADJ", "JJ", "_", 0, "root"),
        Word(2, "be", "VERB", "VB", "tense=past", 1, "cop"),
        Word(3, "owl", "NOUN", "NN", "num=pl", 1, "nsubj"),
    ]
    assert english._stages.method.entries.words(treesay.Tree(words)).entries[1].spellings == (
        "were",
    )


def test_table_4_is_read(write):
    [tree] = treesay.read(write(TABLE_4, "t.txt"))
    assert tree.id == "7"
    assert tree.words[0] == Word(1, "play", "VERB", "VB", "tense=pres", 0, "SROOT")
    assert tree.parents == (-1, 0, 0, 0, 3)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("CPOS=", ""),
        lambda text: text.replace(" ", "\t").replace("\n", "\r\n"),
        lambda text: "\ufeff\n" + text.replace("\nMs.", "\n\nMs.").rstrip(),
        lambda text: text.replace("Ms. Haag plays Elianti .\n", ""),
        lambda text: text.replace("Ms. Haag plays", "Ms. 3 1 Haag plays"),
    ],
)
def test_other_layouts_and_references_give_the_same_trees(write, change):
    plain, changed = write(TABLE_4 * 2, "a"), write(change(TABLE_4) + "\n" + change(TABLE_4), "b")
    assert list(treesay.read(changed)) == list(treesay.read(plain))


def test_attributes_count_where_there_is_no_tag(english, write):
    [tree] = treesay.read(write("sentId=1\nSROOT 1 0 sleep tense=past\n SBJ 2 1 child num=pl\n"))
    assert english.realise(tree).text == "Children slept"


def test_a_last_node_with_no_attributes_is_no_reference(write):
    [tree] = treesay.read(write("sentId=1\nSROOT 1 0 go\n P 2 1 !\n"))
    assert [word.lemma for word in tree.words] == ["go", "!"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("num=sg\n  P", "num=two\n  P", ":3: num cannot be 'two'"),
        ("tense=pres", "tens=pres", ":2: 'tens=pres' is not an attribute"),
        ("tense=pres", "tense=pres tense=past", ":2: the word has tense twice"),
        ("P 3 1 .", "P three 1 .", ":4: .* is not a node"),
        ("TITLE 5 4", "TITLE 5 9", ":6: head 9 is outside"),
        ("Ms. CPOS=NNP num=sg\nMs. Haag plays Elianti .", "", ":6: .* is not a node"),
    ],
)
def test_faults_are_located_and_spoil_one_sentence(write, old, new, message):
    path = write(TABLE_4.replace(old, new) + TABLE_4)
    with pytest.raises(InputError, match=message):
        list(treesay.read(path))
    assert [type(item) for item in read_leniently(path)] == [treesay.TreeError, treesay.Tree]


@pytest.mark.parametrize(
    "last",
    [
        "\tOBJ 3 7 cat NN",
        "\tOBJ 3 1 cat Number=Plur",
        "OBJ 3 1 New York NNP",
        "OBJ 3 cat NN",
        " cat",
    ],
)
def test_a_faulty_last_node_is_not_taken_for_the_reference(write, last):
    with pytest.raises(InputError, match=":4: "):
        list(treesay.read(write(f"sentId=1\nSROOT 1 0 chase VB\n\tSBJ 2 1 dog NN\n{last}\n")))


def test_two_subjects_that_differ_in_number_settle_nothing(english):
    subjects = [
        Word(i, "owl", "NOUN", "NN", f"num={n}", 1, "SBJ") for i, n in [(2, "sg"), (3, "pl")]
    ]
    words = [Word(1, "be", "VERB", "VB", "tense=past", 0, "SROOT"), *subjects]
    assert len(english._stages.method.entries.words(treesay.Tree(words)).entries[0].spellings) == 2


def test_arcs_that_cannot_be_turned_round_are_noted(english, write):
    [tree] = treesay.read(write(TABLE_4))
    with pytest.warns(TreesayWarning) as notes:
        english.realise(treesay.Tree(tree.words, treesay.Constraints({3: 1})))
    assert "cannot be turned into UD" in str(notes[0].message)


def test_the_bundled_model_realises_table_4_and_keeps_its_arcs(english, write):
    [tree] = treesay.read(write(TABLE_4.replace("Ms. Haag plays", "Not read :")))
    said = english.realise(tree)
    assert said.text == "Ms. Haag plays Elianti."
    assert said.sentence.tree.words == tree.words


def test_function_words_that_head_their_phrases_are_turned_round(english, write):
    text = """sentId=1
    SROOT 1 0 have CPOS=VB tense=pres
    VC 2 1 be CPOS=VB partic=past
    PRD 3 2 happy CPOS=JJ
    SBJ 4 1 owner CPOS=NN num=sg
    NMOD 5 4 the CPOS=DT
    NMOD 6 4 of CPOS=IN
    PMOD 7 6 cat CPOS=NN num=pl
    COORD 8 7 and CPOS=CC
    CONJ 9 8 dog CPOS=NN num=pl
    P 10 1 . CPOS=.
    """
    [tree] = treesay.read(write(text))
    assert english.realise(tree).text == "The owner of cats and dogs has been happy."


def test_marks_given_as_attributes_are_noted_and_left_out_of_the_alignment(write):
    text = TABLE_4.replace("num=sg\n  P", "num=sg quoted=d1\n  P").replace(
        "Elianti .", "`` Elianti . ''"
    )
    with pytest.warns(TreesayWarning) as notes:
        [gold] = read_gold(write(text))
    assert gold.forms == ["Ms.", "Haag", "plays", "Elianti", "."]
    assert "quotation marks" in str(notes[0].message)


def clause(number, noun, num, verb, tense, reference):
    return (
        f"sentId={number}\nSROOT 1 0 {verb} CPOS=VB tense={tense}\n P 2 1 . CPOS=.\n"
        f" SBJ 3 1 {noun} CPOS=NN num={num}\n  NMOD 4 3 the CPOS=DT\n{reference}\n\n"
    )


@pytest.mark.parametrize("search", ["beam", "best-first"])
def test_a_model_learns_from_the_task_s_files(run, write, tmp_path, search):
    nouns, verbs = ["owl", "cat", "hen", "ram", "eel"], ["jump", "walk", "look", "call", "wait"]
    endings = {("sg", "pres"): "s", ("pl", "pres"): "", ("sg", "past"): "ed", ("pl", "past"): "ed"}
    text = "".join(
        clause(1, noun, num, verb, tense, f"The {noun}{'s' * (num == 'pl')} {verb}{ending} .")
        for noun in nouns
        for verb in verbs
        for (num, tense), ending in endings.items()
        if (noun, verb) != ("owl", "jump")
    )
    text += clause(2, "owl", "sg", "jump", "pres", "The jumps owl .")
    model = tmp_path / "model"
    trained = run("train", write(text), "-o", model, "--search", search, "--epochs", 2)
    assert "aligned 96 of 97 trees, and discarded 1; 1 as the arcs would cross" in trained.stderr
    given = "".join(clause(1, "owl", num, "jump", tense, "") for num, tense in endings)
    assert run("realise", "-m", model, input=given).stdout.splitlines() == [
        "The owl jumps .",
        "The owls jump .",
        "The owl jumped .",
        "The owls jumped .",
    ]
