"""The shared tasks' deep track: its reader, and learning it from official or derived trees."""

import random

import pytest
from notation import rows

import treesay
from treesay import InputError, ModelError
from treesay.core.language import get_language
from treesay.evaluate import read_gold
from treesay.expand.content import Reducer
from treesay.expand.deep import derive

DEEP = rows(
    "1 menit _ NOUN _ Number=Sing|Definite=Def 3 AM",
    "2 arak _ NOUN _ Number=Plur 3 A1",
    "3 kopam _ VERB _ ClauseType=Dec 0 ROOT",
    "4 pusot _ NOUN _ Number=Sing 3 A2",
)
ALIGNED = rows(
    "1 purr _ VERB _ Tense=Past|id1=2|original_id=4 3 LIST",
    "2 _ _ PRON _ Number=Sing|id1=177946638|Gender=-|Person=3 1 A1",
    "3 sleep _ VERB _ Tense=Pres|id2=1|id1=5|original_id=2|ClauseType=Dec 0 ROOT",
    "4 Tom _ PROPN _ id1=3|original_id=1|lin=-1 3 NAME",
)


def official(gold_file, reducer):
    """A training file in the task's layout: scrambled, with each word's id in the treebank."""
    rng, blocks = random.Random(0), []
    for gold in read_gold(gold_file):
        words = list(derive(gold, reducer, rng).words)
        rng.shuffle(words)
        ids = {word.id: at for at, word in enumerate(words, 1)} | {0: 0}
        cells = [(w, f"{w.feats}|original_id={w.id}".removeprefix("_|")) for w in words]
        lines = [
            f"{ids[w.id]} {w.lemma} _ {w.upos} _ {f} {ids[w.head]} {w.deprel}" for w, f in cells
        ]
        blocks.append(rows(*lines))
    return "".join(blocks)


def test_the_reader_drops_alignment_and_dummy_subjects(write):
    [tree] = treesay.read(write(ALIGNED))
    assert [(word.lemma, word.feats, word.deprel) for word in tree.words] == [
        ("purr", "Tense=Past", "LIST"),
        ("sleep", "ClauseType=Dec|Tense=Pres", "ROOT"),
        ("Tom", "_", "NAME"),
    ]
    assert tree.constraints.hints == {4: -1}
    assert "original_id" not in repr(tree.source)


def test_a_stray_relation_is_named(write):
    with pytest.raises(InputError, match=r"input.conllu:4: 'obj' is not a relation of the deep"):
        list(treesay.read(write(DEEP.replace("A2", "obj"))))


def test_a_tree_is_derived_as_the_task_describes(write):
    text = rows(
        "1 The the DET _ Definite=Def|PronType=Art 2 det",
        "2 cat cat NOUN _ Number=Sing 7 nsubj",
        "3 that that PRON _ PronType=Rel 4 nsubj",
        "4 purrs purr VERB _ Mood=Ind|Number=Sing|Tense=Pres|VerbForm=Fin 2 acl:relcl",
        "5 may may AUX _ VerbForm=Fin 7 aux",
        "6 have have AUX _ VerbForm=Inf 7 aux",
        "7 slept sleep VERB _ Tense=Past|VerbForm=Part 0 root",
        "8 on on ADP _ _ 10 case",
        "9 door door NOUN _ Number=Sing 10 compound",
        "10 mats mat NOUN _ Number=Plur 7 obl",
        "11 ? ? PUNCT _ _ 7 punct",
    )
    [gold] = read_gold(write(text))
    tree = derive(gold, Reducer(get_language("en").function_words), random.Random(0))
    assert [(word.lemma, word.feats, word.deprel) for word in tree.words] == [
        ("cat", "Definite=Def|Number=Sing", "A1"),
        ("purr", "Tense=Pres", "A1INV"),
        ("sleep", "Aspect=Perf|ClauseType=Int|Mood=Pot|Tense=Pres", "ROOT"),
        ("door", "Number=Sing", "NAME"),
        ("mat", "Number=Plur", "AM"),
    ]
    assert tree.constraints.hints == {9: -1}


@pytest.mark.parametrize("source", ["--deep", "--deep-trees"])
def test_a_trained_model_detects_deep_trees(source, toy, toy_folder, run, write, tmp_path):
    train, model = toy_folder / "train.conllu", tmp_path / "deep.treesay"
    trees = write(official(train, Reducer(toy.function_words)), "deep.conllu")
    run("train", train, source, *[trees] * (source != "--deep"), "--epochs", 2, "-o", model)
    result = run("realise", "-m", model, write(DEEP))
    assert (result.stdout, result.stderr) == ("Araklar dol menit pusot kopamuz.\n", "")


def test_trees_of_another_treebank_are_refused(toy, toy_folder, write):
    reducer, tiny = Reducer(toy.function_words), toy_folder / "tiny.conllu"
    with pytest.raises(InputError, match="100 deep trees, and the treebank has 30"):
        treesay.train(tiny, deep_trees=write(official(toy_folder / "dev.conllu", reducer)))
    shifted = "\n\n".join(reversed(official(tiny, reducer).strip().split("\n\n")))
    with pytest.raises(InputError, match="not that of the treebank's sentence"):
        treesay.train(tiny, deep_trees=write(shifted))
    with pytest.raises(InputError, match="no original_id"):
        treesay.train(tiny, deep_trees=write(DEEP))


def test_a_model_without_the_deep_track_says_so(toy, write):
    with pytest.raises(ModelError, match="--deep or --deep-trees"):
        toy.realise(next(treesay.read(write(DEEP))))
