"""Trees that are valid but awkward, in other letter case, or in the older CoNLL formats."""

import json
import pickle

import pytest
from notation import rows
from samples import (
    CONLL_2009,
    CONLL_X,
    PLUS,
    SHARED_TASK,
    TASK_2011,
    TREEBANK,
    read_leniently,
    trees,
)

import treesay
from treesay import InputError, Word
from treesay.formats.resources.tagged import read_tagged
from treesay.formats.trees.gold import read_gold
from treesay.formats.trees.reader import read_unparsed
from treesay.training.data import read_data

OWLS, HOOT = "1 Owls owl NOUN NNS Number=Plur 2 nsubj", "2 hoot hoot VERB VBP Tense=Pres 0 root"


def after_hoot(*more):
    """~ is a space inside a cell, and ^ a line break."""
    return rows(OWLS, HOOT, *more).replace("~", " ").replace("^", "\n")


AWKWARD = {
    "range": (rows(OWLS, "2-2 hoot", HOOT), []),
    "empty-nodes": (after_hoot("2.9 x x VERB _ _ _ _ 2:conj", "2.10 y y"), []),
    "spaces": (after_hoot("3 10~000 10~000 NUM CD _ 2 obj _ Gloss=ten~thousand"), ["10 000"]),
    "underscore": (after_hoot("3 _ _ SYM NFP _ 2 obj"), ["_"]),
    "hash": (after_hoot("3 # # SYM NN _ 2 obj"), ["#"]),
    "quotation-mark": (after_hoot('3 " " PUNCT _ _ 2 punct'), ['"']),
    "spreadsheet": (after_hoot('3 """" """" PUNCT _ "Case=Acc,Dat" 2 punct'), ['"']),
    "features": (after_hoot("3 it it PRON _ Case=Acc,Dat|Number[psor]=Sing 2 obj"), ["it"]),
    "roots": (after_hoot("3 hush hush INTJ UH _ 0 root"), ["hush"]),
    "space-token": (after_hoot("3 ~ ~ SPACE _SP _ 2 dep", "4 ! ! PUNCT . _ 3 punct"), ["!"]),
    "line-token": (after_hoot("3 ^ ^ SPACE _SP _ 2 dep", "4 ! ! PUNCT . _ 2 punct"), ["!"]),
    "lines-token": (after_hoot("3 ^^ ^^ SPACE _SP _ 2 dep", "4 ! ! PUNCT . _ 2 punct"), ["!"]),
    "erased-token": (after_hoot("3 ~ ~ SPACE _SP _ 2 dep").replace(" ", ""), []),
    "blank-token": (after_hoot("3 _ _ SPACE _SP _ 2 dep", "4 ~~ ~~ X _ _ 3 dep"), []),
    "columns": (
        "# global.columns = ID LEMMA FORM HEAD DEPREL UPOS FEATS\n"
        "1\towl\tOwls\t2\tnsubj\tNOUN\tNumber=Plur\n2\thoot\thoot\t0\troot\tVERB\t_\n\n",
        [],
    ),
    "more-columns": (
        "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC A:B C:D\n\n"
        + rows(OWLS, HOOT).replace("_\n", "_\t*\t1:x\n"),
        [],
    ),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_conllu_is_read_for_training(write, name):
    text, more = AWKWARD[name]
    found = [list(sentence.forms) for sentence in read_data(write(2 * text)).sentences]
    assert found == [["Owls", "hoot", *more]] * 2


def test_awkward_conllu_is_realised_and_scored(write, run):
    path = write("\ufeff".join(text for text, _ in AWKWARD.values()))

    def said(output):
        return run("realise", path, "--output", output).stdout

    tokens = [json.loads(line)["candidates"][0]["tokens"] for line in said("jsonl").splitlines()]
    wanted = [sorted(["owls", "hoot", *more]) for _, more in AWKWARD.values()]
    assert [sorted(map(str.lower, words)) for words in tokens] == wanted
    assert said("tokens").splitlines() == list(map(" ".join, tokens))
    assert said("text").replace(" ", "").split() == ["".join(t).replace(" ", "") for t in tokens]
    assert [sentence.forms for sentence in read_gold(write(said("conllu"), "said"))] == tokens
    assert json.loads(run("evaluate", path, "--json").stdout)["sentences"] == len(AWKWARD)


def test_an_empty_file_has_no_trees_and_is_no_treebank(write, run):
    paths = [write(text, str(i)) for i, text in enumerate(["", "\ufeff", "\n \n", "# newdoc\n"])]
    for output in ("text", "tokens", "conllu", "jsonl"):
        result = run("realise", *paths, "--output", output)
        assert (result.exit_code, result.output) == (0, "")
    assert "there are no sentences" in run("evaluate", paths[0]).stderr


def test_white_space_hands_on_its_dependents_and_its_gap(write):
    text = rows(f"{OWLS} _ SpaceAfter=No", "2 ~ ~ SPACE _SP _ 0 ROOT", "3 hoot hoot VERB _ _ 1 acl")
    [sentence] = read_gold(write(text.replace("~", " ")))
    assert [(w.id, w.head, w.deprel) for w in sentence.tree.words] == [
        (1, 0, "root"),
        (3, 1, "acl"),
    ]
    assert sentence.text == "Owls hoot"


def test_white_space_is_no_word_in_json(write):
    blank = {"lemma": "\n", "upos": "SPACE", "children": [{"lemma": "owl", "deprel": "nsubj"}]}
    [tree] = treesay.read(write(json.dumps({"lemma": "hoot", "children": [blank, {"lemma": " "}]})))
    assert [(w.id, w.lemma, w.head) for w in tree.words] == [(1, "hoot", 0), (3, "owl", 1)]


@pytest.mark.parametrize(
    ("row", "lemma"),
    [
        ("1 _ New York PROPN _ _ 0 root _ _", "New York"),
        ("1 New York New York PROPN _ _ 0 root _ Gloss=a city", "New York"),
        ("1  New Yorks  New York  PROPN  _  _  0  root  _  _", "New York"),
        ("1\t_\t\tNew York\tPROPN\t_\t_\t0\troot\t_\t_", "New York"),
        (" 1 \t_\t owl \tNOUN _\t_\t0\troot\t_\t_", "owl"),
        ("1\tSPACE\tspace\tNOUN\t_\t_\t0\troot\t_\tGloss=a b", "space"),
    ],
)
def test_spaces_for_tabs_beside_spaces_in_lemmas(write, row, lemma):
    [tree] = treesay.read(write(row))
    assert (tree.words[0].lemma, tree.words[0].head) == (lemma, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 ice creams ice cream NOUN _ _ 0 root _ _", "has no clear lemma; put a tab"),
        ("1\t_\tNew York\tPROPN\t_\t_\t0\troot\t_", "expected 10 tab-separated columns, found 9"),
        ("1 _ New York PROPN _ _ 0 root _", "expected 10 tab-separated columns"),
        ("1;_;owl;NOUN;_;_;0;root;_;_", "expected 10 tab-separated columns, found 1"),
        ("# global.columns = ID LEMMA\n1\towl\tNOUN", "names 2 columns, found 3"),
        ("# global.columns = ID UPOS\n1\tNOUN", "neither FORM nor LEMMA"),
        (2 * rows(OWLS, HOOT)[:-1], "put a blank line between sentences"),
        (rows(OWLS, HOOT) + CONLL_2009, "found 15; .* --format"),
        (rows("1.0 _ owl NOUN _ _ 0 root", HOOT), "'1.0' is not a word id"),
    ],
)
def test_what_is_ambiguous_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        list(treesay.read(write(text)))


def test_a_spreadsheet_may_quote_every_cell(write):
    quoted = "\n".join('"' + '"\t"'.join(row.split()) + '"\t"_"\t"_"' for row in (OWLS, HOOT))
    assert trees(write(quoted)) == trees(write(rows(OWLS, HOOT)))


def test_comments_make_a_shared_task_file_conllu_with_a_note(write):
    with pytest.warns(treesay.TreesayWarning, match="--format sr"):
        assert trees(write("# mine\n" + SHARED_TASK))[0][1][1].lemma == "Cafés"


def test_conllu_with_tags_of_its_own_keeps_its_misc(write):
    text = rows("1 _ ugla Subst _ _ 0 root") + rows("1 _ ugla Subst _ _ 0 root 0:root pin=uglan")
    assert trees(write(text)) == trees(write(text), "conllu")


@pytest.mark.parametrize("hint", ['"+2"', "2.0"])
def test_a_json_hint_may_be_written_as_text_or_with_a_point(write, hint):
    [tree] = treesay.read(write(f'{{"lemma": "a", "children": [{{"lemma": "b", "lin": {hint}}}]}}'))
    assert tree.constraints.hints == {2: 2}


def test_bare_features_show_conll_x_beside_universal_tags(write):
    [tree] = treesay.read(write(rows("1 _ we PRON _ pl 2 nsubj", "2 _ go VERB _ past 0 root")))
    assert [word.feats for word in tree.words] == ["Number=Plur", "Tense=Past"]


def test_named_columns_hold_until_the_next_file(write):
    found = trees(write(PLUS + "\ufeff" + rows(OWLS, HOOT)))
    assert [word.lemma for _, words, _ in found for word in words] == [
        *["café", "shut", "#", "owl", "hoot"]
    ]


CASED = (
    "# {sent_id} = a\n"
    "1 A a {DET} {DT} {Definite=Ind|PronType=Int,Rel|lin=-1} 2 {det:predet} _ {SpaceAfter=No}\n"
    "2 b b {NOUN} {NNS} {ExtPos=ADP|Number[psor]=Sing|NumType=Card} 3 {nsubj} _ {pin=}x\n"
    "3 c c {VERB} {VBD} {Mood=CndPot|Tense=Past|VerbForm=Fin} 0 {root} _ _\n"
)


def recased(change):
    head, *parts = CASED.split("{")
    return head + "".join(change(p.partition("}")[0]) + p.partition("}")[2] for p in parts)


@pytest.mark.parametrize("change", [str.lower, str.upper, str.title, str.swapcase])
def test_labels_may_be_in_any_letter_case(write, change):
    [found], [wanted] = (read_gold(write(recased(how), how.__name__)) for how in (change, str))
    assert (found, found.tree.id) == (wanted, "a")
    assert trees(write(recased(change))) == trees(write(recased(str)))


def test_json_keys_and_labels_may_be_in_any_letter_case(write):
    given = {"Lemma": "Owl", "UPOS": "noun", "DepRel": "ROOT", "FEATS": {"number": "plur"}}
    [tree] = treesay.read(write(json.dumps(given)))
    assert tree.words == (Word(1, "Owl", "NOUN", "_", "Number=Plur", 0, "root"),)


@pytest.mark.filterwarnings("ignore:.*aligned 2 of 2")
@pytest.mark.parametrize("change", [str.lower, str.upper])
def test_the_shared_tasks_labels_may_be_in_any_letter_case(write, change):
    def words(text):
        return [w._replace(lemma="") for s in read_gold(write(text)) for w in s.tree.words]

    assert words(change(TASK_2011)) == words(TASK_2011)
    assert words(change(SHARED_TASK)) == words(SHARED_TASK)


def test_labels_of_other_schemes_keep_their_case(write):
    text = rows("# a", "1 _ a Subst ncn gram=X|num=pl 2 SBJ", "2 _ b VERB in tense=past 0 ROOT")
    [tree] = treesay.read(write(text))
    assert [word[2:] for word in tree.words] == [
        ("Subst", "ncn", "gram=X|num=pl", 2, "SBJ"),
        ("VERB", "in", "tense=past", 0, "ROOT"),
    ]


@pytest.mark.parametrize(("text", "format"), [(CONLL_X, "conllx"), (CONLL_2009, "conll2009")])
def test_older_english_is_detected_and_realised(write, run, text, format):
    path = write(text)
    assert trees(path) == trees(path, format) == trees(write(CONLL_X, "x"))
    assert trees(path)[0][1][1] == Word(2, "café", "NOUN", "NNS", "Number=Plur", 3, "SBJ")
    result = run("realise", path, "--format", format)
    assert (result.stdout, result.stderr) == (2 * "The cafés were waiting for owls.\n", "")
    assert json.loads(run("evaluate", path, "--json").stdout)["exact_match"] == 100
    assert next(read_tagged(path)).heads == [2, 3, 0, 3, 4, 5, 3]


@pytest.mark.parametrize("width", [8, 10])
def test_conll_x_with_no_lemmas_is_not_the_shared_task(write, width):
    text = rows("1 Owls _ NNS NNS _ 2 nsubj", "2 hoot _ VBP VBP _ 0 ROOT")
    [tree] = treesay.read(write(text.replace("\t_\t_\n", "\n") if width == 8 else text))
    assert tree.constraints.forms == {1: "Owls", 2: "hoot"}
    assert [(word.upos, word.deprel) for word in tree.words] == [
        ("NOUN", "nsubj"),
        ("VERB", "root"),
    ]


def test_conll_x_has_bare_features_and_a_second_head(write):
    text = rows("1 Eulen Eule N NN Nom|Pl|stark _ _ 2 SB", "2 rufen rufen V VVFIN 3|Pl 0 ROOT 1 X")
    [tree] = treesay.read(write(text))
    assert tree.words == (
        Word(1, "Eule", "N", "NN", "Case=Nom|Number=Plur|stark=Yes", 2, "SB"),
        Word(2, "rufen", "V", "VVFIN", "Number=Plur|Person=3", 0, "ROOT"),
    )


@pytest.mark.parametrize("text", [TREEBANK, CONLL_2009, PLUS, TASK_2011, '{"lemma": "a"}\n{]\n'])
def test_unparsed_sentences_can_go_to_another_process(write, text):
    path = write(text)
    items = pickle.loads(pickle.dumps(list(read_unparsed(path))))
    assert len(items) == 2
    assert [repr(item.parse()) for item in items] == list(map(repr, read_leniently(path)))
