"""Content trees of the invented language, which has no folder: all is learned from its treebank."""

import json
import random
from dataclasses import replace

import pytest
from notation import rows, tree

import treesay
from treesay import ModelError, TreeError, TreesayWarning, Word
from treesay.core.levels import hide
from treesay.core.tree import Sentence
from treesay.evaluate import evaluate, read_gold
from treesay.expand.content import Reducer

PLAIN = "kopam/VERB/VerbForm=Fin (nsubj arak/NOUN/Number=Plur) (obj menit/NOUN/Number=Sing)"
DEFINITE = (
    "kopam/VERB/ClauseType=Int|VerbForm=Fin (nsubj arak/NOUN/Definite=Def|Number=Plur)"
    " (obj menit/NOUN/Definite=Def|Number=Sing)"
)
DEFINITE_ROWS = rows(
    "1 _ kopam VERB _ ClauseType=Int|VerbForm=Fin 0 root",
    "2 _ arak NOUN _ Definite=Def|Number=Plur 1 nsubj",
    "3 _ menit NOUN _ Definite=Def|Number=Sing 1 obj",
)


@pytest.fixture(scope="module")
def content_trees(toy, toy_folder):
    reducer = Reducer(toy.function_words)
    return [reducer.reduce(gold) for gold in read_gold(toy_folder / "dev.conllu")]


def test_features_become_words(toy):
    assert toy.say(tree(PLAIN), expand=True) == "Araklar menit kopamuz."
    assert toy.say(tree(DEFINITE), expand=True) == "L'araklar lo menit kopamuz ?"


def test_added_words_can_be_told_from_given_ones(toy):
    given = tree(DEFINITE)
    full = toy.expand(given)
    assert [(w.id, w.lemma, w.head) for w in full.words if w.id not in full.added] == [
        (w.id, w.lemma, w.head) for w in given.words
    ]
    added = sorted((w.lemma, w.head) for w in full.words if w.id in full.added)
    assert added == [("?", 1), ("lo", 2), ("lo", 3)]
    assert not any("ClauseType" in word.feats for word in full.words)
    assert toy.say(full) == toy.say(given, expand=True)


def test_nothing_is_added_unless_it_is_asked_for(toy):
    assert toy.realise(tree(PLAIN)).added == []


def test_a_full_tree_gains_nothing(toy, toy_folder):
    for full in treesay.read(toy_folder / "dev.conllu"):
        assert not toy.expand(full).added


def test_a_given_article_is_not_doubled(toy):
    given = tree("menit/NOUN/Definite=Def|Number=Sing (det lo/DET/Definite=Def)")
    assert toy.realise(given, expand=True).tokens.count("Lo") == 1
    assert "lo" not in toy.realise(given, expand=True).tokens


def test_ids_and_rows_carry_no_information(toy, content_trees):
    for given in content_trees[:40]:
        as_sentence = Sentence(given, range(len(given.words)), (), ())
        texts = {
            toy.say(hide(as_sentence, "full", random.Random(seed))[0], expand=True)
            for seed in range(3)
        }
        assert len(texts) == 1


def test_n_best_lists_keep_hints_and_pins(toy):
    given = tree(DEFINITE.replace("Number=Sing)", "Number=Sing@+1!MENIT)"))
    best = toy.n_best(given, 4, expand=True)
    assert len({candidate.text for candidate in best}) == 4
    for candidate in best:
        assert candidate.order.index(3) > candidate.order.index(1)
        assert "MENIT" in candidate.tokens


@pytest.mark.parametrize("feature", ["Polarity=Neg", "Voice=Pass", "Definite=Ind", "Tense=Fut"])
def test_a_feature_that_cannot_be_said_is_reported(toy, feature):
    given = tree(PLAIN.replace("VerbForm=Fin", f"{feature}|VerbForm=Fin"))
    with pytest.warns(TreesayWarning, match=f"cannot say .*{feature}"):
        toy.expand(given)
    with pytest.raises(TreeError, match=feature):
        toy.say(given, expand=True, strict=True)


def test_a_partial_tree_is_refused(toy):
    given = tree(PLAIN)
    with pytest.raises(TreeError, match="no head"):
        toy.expand(replace(given, words=[*given.words, Word(9, "arak", "NOUN")]))


def test_the_content_level_is_scored(toy, toy_folder, run, toy_path):
    result = evaluate(toy, read_gold(toy_folder / "dev.conllu"), level="content")
    assert result.bleu > 90
    assert all(len(o.given.words) < len(o.gold.order) for o in result.outcomes)
    gold = toy_folder / "dev.conllu"
    printed = run("evaluate", gold, "-m", toy_path, "--level", "content", "--errors", "--json")
    assert json.loads(printed.stdout)["bleu"] == round(result.bleu, 2)


def test_every_output_shows_what_was_added(run, toy_path, write, tmp_path):
    def realised(*options):
        return run("realise", "--expand", "-m", toy_path, write(DEFINITE_ROWS), *options).stdout

    assert realised() == "L'araklar lo menit kopamuz ?\n"
    assert json.loads(realised("--output", "jsonl"))["candidates"][0]["added"] == [0, 2, 5]
    marked = [row for row in realised("--output", "conllu").splitlines() if "Added=Yes" in row]
    assert [row.split("\t")[2] for row in marked] == ["lo", "lo", "?"]
    svg = tmp_path / "tree.svg"
    report = run("explain", "--expand", "-m", toy_path, write(DEFINITE_ROWS), "--svg", svg).stdout
    assert report.count("[added]") == svg.read_text("utf-8").count('class="added"') == 3


def test_a_model_that_cannot_expand_says_how_to_get_one(run, toy_folder, tmp_path, write):
    model = tmp_path / "plain.treesay"
    run("train", toy_folder / "tiny.conllu", "--no-expand", "--epochs", 1, "-o", model)
    with pytest.raises(ModelError, match="cannot add function words; train one"):
        treesay.load(model).expand(tree(PLAIN))
    result = run("realise", "--expand", "--skip-invalid", "-m", model, write(DEFINITE_ROWS))
    assert (result.exit_code, result.stdout) == (1, "")


@pytest.mark.parametrize(
    ("code", "content", "sentence"),
    [
        ("es", "alto/ADJ (nsubj niño/NOUN/Definite=Def|Number=Plur)", "Los niños son altos."),
        ("de", "müde/ADJ (nsubj Kind/NOUN/Definite=Def|Number=Plur)", "Die Kinder sind müde."),
    ],
)
def test_a_predicate_with_a_subject_gets_its_copula(code, content, sentence):
    assert treesay.load(code).say(tree(content), expand=True) == sentence
