"""Training on variants and on silver trees, beside a treebank."""

import pytest
from notation import tree

import treesay
from treesay.training.data import TrainingData
from treesay.training.supplements import Supplements

NOUNS = ["bak", "dun", "fel", "gom", "hiz", "jor", "kep", "lum"]


def treebank(pairs, noun_first, relation="amod", plural="s"):
    def sentence(adjective, noun):
        at, head = (2, 1) if noun_first else (1, 2)
        rows = [
            f"{at}\t{adjective}\t{adjective}\tADJ\t_\t_\t{head}\t{relation}\t_\t_\n",
            f"{head}\t{noun}{plural}\t{noun}\tNOUN\t_\tNumber=Plur\t0\troot\t_\t_\n",
        ]
        return "".join(sorted(rows)) + "\n"

    return "".join(sentence(*pair) for pair in pairs)


def said(model, adjective, relation="amod"):
    return model.realise(tree(f"bak/NOUN/Number=Plur ({relation} {adjective}/ADJ)")).text


@pytest.fixture
def main(write):
    return write(treebank([(a, n) for a in ("red", "old", "big") for n in NOUNS], False), "main")


def test_a_variant_s_relations_are_known_and_ordered_as_it_orders_them(main, write):
    pairs = [(a, n) for a in ("red", "old") for n in NOUNS]
    variant = write(treebank(pairs, True, "amod:post"), "variant")
    model = treesay.train(main, variants=variant, expand=False)
    assert said(model, "big") == "big baks"
    assert said(model, "big", "amod:post") == "baks big"
    assert "amod:post" in model.metadata["relations"]


def test_silver_trees_teach_order_but_not_forms(main, write, run, tmp_path):
    silver = write(treebank([("galore", n) for n in NOUNS] * 20, True, plural="x"), "silver")
    assert said(treesay.train(main, expand=False), "galore") == "galore baks"
    assert run("train", main, "--silver", silver, "-o", tmp_path / "model").exit_code == 0
    model = treesay.load(tmp_path / "model")
    assert (said(model, "galore"), said(model, "red")) == ("baks galore", "red baks")
    assert [source["role"] for source in model.metadata["data"]] == ["train", "silver"]


def test_each_tree_falls_due_equally_often_and_silver_ends_early():
    data = TrainingData([], [], [], [], [], variants=list("ab"), silver=list("vwxyz"))
    supplements = Supplements(data, epochs=12, seed=0)
    due = [list(supplements.between(step / 8, (step + 1) / 8)) for step in range(8)]
    assert "".join(sorted(name for some in due for name, _ in some)) == "aaabbbvwxyz"
    assert not any(is_silver for _, is_silver in due[-1])


@pytest.mark.parametrize(("times", "form"), [(1, "nubs"), (2, "nubq")])
def test_a_variant_s_form_counts_only_if_it_is_repeated(main, write, times, form):
    variant = write(treebank([("red", "nub")] * times, False, plural="q"), "variant")
    model = treesay.train(main, variants=variant, expand=False)
    assert model.realise(tree("nub/NOUN/Number=Plur")).text == form
