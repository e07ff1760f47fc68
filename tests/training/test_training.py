"""Training on the invented language. Nearly all of the dev sentences' lemmas are unseen."""

import os
import subprocess
import sys

import pytest
from notation import rows, tree
from toy_language import treebank

import treesay
from treesay import Word
from treesay.evaluate import evaluate, read_gold
from treesay.training import Monitor


@pytest.mark.parametrize("level", ["full", "hinted", "lean"])
def test_one_model_writes_the_language_from_every_level_of_input(toy, toy_folder, level):
    result = evaluate(toy, read_gold(toy_folder / "dev.conllu"), level=level)
    assert result.coverage(seen=False).words > 200
    assert sum(o.output.text == o.gold.text for o in result.outcomes) >= 95


RELATIVE = (
    "kasot/VERB/Number=Sing|VerbForm=Fin (obj mi/PRON) (punct ?/PUNCT) (nsubj ipek/NOUN/Number=Plur"
    " (det lo/DET/Definite=Def) (acl mesip/VERB/Number=Sing|VerbForm=Fin{} (mark ki/SCONJ)))"
)


def test_a_crossing_arc_an_elision_and_a_clitic_on_an_unseen_host(toy):
    said = toy.realise(tree(RELATIVE.format("")))
    assert said.text == "L'ipekler kasota-mi ki mesipe ?"
    assert said.tokens == ["L'", "ipekler", "kasota", "mi", "ki", "mesipe", "?"]


@pytest.mark.parametrize(("hint", "side"), [("@+1", 1), ("@-1", -1)])
def test_a_lifted_word_s_hint_refers_to_its_own_head(toy, hint, side):
    tokens = [token.lower() for token in toy.realise(tree(RELATIVE.format(hint))).tokens]
    assert side * (tokens.index("mesipe") - tokens.index("ipekler")) > 0


def test_without_lifting_no_arcs_cross(toy_folder):
    model = treesay.train(toy_folder / "train.conllu", epochs=2, lifting=False)
    lemmas = {4: "ipek", 5: "lo", 6: "mesip", 7: "ki"}
    order = model.realise(tree(RELATIVE.format(""))).order
    places = [order.index(word_id) for word_id in lemmas]
    assert max(places) - min(places) == 3


def test_the_same_data_and_seed_give_the_same_file(toy_folder, tmp_path):
    def model_bytes(seed, hash_seed):
        command = ["train", toy_folder / "tiny.conllu", "-o", tmp_path / "m", "--seed", seed]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-m", "treesay", *command], env=environment, check=True)
        return (tmp_path / "m").read_bytes()

    assert model_bytes("5", "1") == model_bytes("5", "2") != model_bytes("6", "1")


def test_the_best_epoch_on_dev_is_kept(toy_folder, monkeypatch):
    class Score:
        def __init__(self, realiser, _, level):
            self.bleu = {1: 50.0, 2: 70.0, 3: 60.0}[realiser.metadata["epoch"]]

    class Listener(Monitor):
        def epoch(self, epoch):
            heard.append((epoch.number, epoch.dev_bleu, epoch.is_best))

    heard = []
    tiny = toy_folder / "tiny.conllu"
    monkeypatch.setattr("treesay.training.trainer.evaluate", Score)
    kept = treesay.train(tiny, dev=tiny, epochs=3, monitor=Listener())
    assert heard == [(1, 50.0, True), (2, 70.0, True), (3, 60.0, False)]
    trees = list(treesay.read(tiny))
    assert list(kept.realise_many(trees)) == list(treesay.train(tiny, epochs=2).realise_many(trees))


def test_one_sentence_is_enough_to_train_on(write):
    path = write(rows("1 Owls owl NOUN _ Number=Plur 2 nsubj", "2 hoot hoot VERB _ _ 0 root"))
    assert treesay.train(path).realise(next(treesay.read(path))).text == "Owls hoot"


def test_typos_are_not_learned(write):
    slip = rows("1 recieve receive VERB _ Typo=Yes 0 root _ CorrectForm=receive")
    unmended = rows("1 teh the DET _ Typo=Yes 0 root")
    model = treesay.train(write((slip + unmended) * 5), epochs=1)
    assert model.forms(Word(1, "receive", "VERB", feats="Typo=Yes")) == ["receive"]
    assert model.forms(Word(1, "the", "DET", feats="Typo=Yes")) == ["the"]


def test_a_placeholder_lemma_teaches_no_edits(write):
    numbers = "".join(rows(f"1 {n * 37} @card@ NUM _ _ 0 root") for n in range(1, 20))
    model = treesay.train(write(numbers), epochs=1)
    assert model.forms(Word(1, "1984", "NUM")) == ["1984"]
    assert not model.knows("@card@")


def test_a_word_list_in_its_own_notation_supplies_irregular_forms(toy, toy_folder, write):
    plurals = {
        (word.lemma, form.lower())
        for gold in read_gold(toy_folder / "train.conllu")
        for word, form in zip(gold.tree.words, gold.forms, strict=True)
        if (word.upos, word.feats) == ("NOUN", "Number=Plur")
    }
    table = "".join(f"{a}\t{b}\tN;PL\n" for a, b in [*sorted(plurals), ("tuvak", "tvaaki")])
    model = treesay.train(toy_folder / "train.conllu", lexicon=write(table, "forms.tsv"), epochs=2)
    irregular = tree("tuvak/NOUN/Number=Plur")
    assert (toy.realise(irregular).text, model.realise(irregular).text) == ("Tuvaklar", "Tvaaki")


def test_raw_text_supplies_casing_and_evidence_of_order(write):
    """Two adjectives come in an order that only the text shows, and the test's pair is new."""
    pairs = [(f"x{n}y", f"x{n + 1}y")[:: 1 if n % 3 else -1] for n in range(0, 400, 2)]
    sentences = [
        rows(f"1 {a} {a} ADJ _ _ 3 amod", f"2 {b} {b} ADJ _ _ 3 amod", "3 owl owl NOUN _ _ 0 root")
        for a, b in pairs[:160]
    ]
    text = "".join(f"we saw {a} {b} owl in NATO\n" for a, b in pairs) * 2
    model = treesay.train(write("".join(sentences)), text=write(text, "text.txt"), epochs=3)
    for a, b in pairs[160:]:
        assert model.realise(tree(f"owl/NOUN (amod {a}/ADJ) (amod {b}/ADJ)")).text == f"{a} {b} owl"
    assert model.forms(Word(1, "nato", "PROPN")) == ["NATO"]


def test_the_model_holds_no_training_sentence(toy, toy_folder):
    stored = repr(toy._state)
    assert not any(gold.text in stored for gold in read_gold(toy_folder / "train.conllu"))


@pytest.mark.parametrize(
    ("role", "content", "fault"),
    [
        ("lexicon", "owl owls\n", ":1: expected a lemma, a form and tags"),
        ("lexicon", treebank(1, 0), ":3: expected a lemma, a form and tags"),
        ("lexicon", "", "empty"),
        ("lexicon", "DET\tlo\tlo\n", "none of its lemmas and forms is in the treebank"),
        ("text", "\n\n", "empty"),
    ],
    ids=["spaces", "a treebank", "no rows", "other columns", "no words"],
)
def test_bad_resources_are_refused(toy_folder, write, role, content, fault):
    with pytest.raises(treesay.InputError, match=fault):
        treesay.train(toy_folder / "tiny.conllu", **{role: write(content)})


def test_a_contraction_follows_the_register_of_a_distant_word(write):
    def sentence(verb, adjective, noun, modal, negator):
        return rows(
            f"1 {modal} can AUX _ _ 3 aux",
            f"2 {negator} not PART _ _ 3 advmod",
            f"3 {verb} {verb} VERB _ _ 0 root",
            f"4 {adjective} {adjective} ADJ _ _ 5 amod",
            f"5 {noun} {noun} NOUN _ _ 3 obj",
        )

    styles = [("cool", "stuff", "ca", "n't"), ("lawful", "goods", "can", "not")]
    text = "".join(sentence(f"v{n}", *style) for n in range(200) for style in styles)
    model = treesay.train(write(text), expand=False)
    for adjective, noun, *forms in styles:
        shape = "see/VERB (aux can/AUX) (advmod not/PART) (obj {}/NOUN (amod {}/ADJ))"
        assert model.realise(tree(shape.format(noun, adjective))).tokens[:2] == forms
