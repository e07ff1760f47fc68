"""Trees with unknown heads, relations and tags, down to bags of words."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from notation import rows
from strategies import obeys_hints, partial_trees, renumbered

import treesay
from treesay import Tree, TreeError, Word
from treesay.core.ud import parse_feats
from treesay.evaluate import evaluate, read_gold
from treesay.order.projective import heads_by_position, uncrossed


@pytest.fixture(scope="module", params=["beam", "best-first"])
def model(request, toy_with):
    return toy_with(partial=True, search=request.param)


def bag(text):
    return Tree([Word(i, lemma) for i, lemma in enumerate(text.split(), 1)])


@settings(max_examples=150)
@given(partial_trees(several_roots=True), st.sampled_from([1, 32]))
def test_all_that_is_given_is_kept_and_the_rest_is_supplied(model, tree, beam_size):
    for candidate in model.n_best(tree, 1 if beam_size == 1 else 3, beam_size=beam_size):
        assert sorted(candidate.order) == [word.id for word in tree.words]
        assert obeys_hints(tree, candidate.order)
        for old, new in zip(tree.words, candidate.sentence.tree.words, strict=True):
            assert new.head is not None
            assert new.deprel != "_"
            assert old.head in (None, new.head)
            assert all(getattr(old, c) in ("_", getattr(new, c)) for c in ("upos", "deprel"))
            assert parse_feats(old.feats).items() <= parse_feats(new.feats).items()
            assert new.upos != "_"
            if pin := tree.constraints.forms.get(old.id):
                assert candidate.tokens[candidate.order.index(old.id)] == pin


@given(partial_trees())
def test_the_result_is_one_tree_with_no_crossing_arcs(model, tree):
    said = model.realise(tree).sentence
    assert said.tree.parents.count(-1) == 1
    assert uncrossed(heads_by_position(said.order, said.tree.parents)) == sorted(said.order)


@given(partial_trees(several_roots=True), st.randoms(use_true_random=False))
def test_row_order_and_ids_carry_no_information(model, tree, rng):
    assert model.n_best(renumbered(tree, rng), 3) == model.n_best(tree, 3)


def test_a_wide_beam_reaches_every_order_that_the_known_arcs_allow(toy_with):
    """`b` hangs from `a`, and `c` from `b`. The free `x` may go anywhere, but `a` not between."""
    words = [Word(1, "a", "X", head=0), Word(2, "b", "X", head=1), Word(3, "c", "X", head=2)]
    pins = treesay.Constraints(forms=dict(enumerate("abcx", 1)))
    found = toy_with(partial=True).n_best(Tree([*words, Word(4, "x", "X")], pins), 100)
    allowed = {p for p in map("".join, permutations("abcx")) if p.replace("x", "")[1] != "a"}
    assert {"".join(candidate.tokens).lower() for candidate in found} == allowed


@given(st.lists(st.sampled_from(["lo", "de", ".", "bel", "zz"]), min_size=1, max_size=40))
def test_repeated_words_are_each_said_once(model, lemmas):
    assert sorted(model.realise(bag(" ".join(lemmas))).order) == list(range(1, len(lemmas) + 1))


def test_each_arc_that_is_given_helps(model, toy_folder):
    gold = list(read_gold(toy_folder / "dev.conllu"))
    full, half, none = (evaluate(model, gold, level=x).bleu for x in ("full", "half", "bag"))
    assert full > half > none > 35


def test_relations_are_supplied_rightly(model, toy_folder):
    right = []
    for gold in treesay.read(toy_folder / "dev.conllu"):
        said = model.realise(Tree([word._replace(deprel="_") for word in gold.words]))
        pairs = zip(gold.words, said.sentence.tree.words, strict=True)
        right += [a.deprel == b.deprel for a, b in pairs]
    assert sum(right) > 0.85 * len(right)


def test_a_model_of_whole_trees_says_which_can_take_a_partial_one(english, toy_with):
    for whole in (english, toy_with(search="best-first")):
        with pytest.raises(TreeError, match=r"en-words.*--partial"):
            whole.realise(bag("a b"))


def test_a_bag_past_the_limit_is_refused(model):
    with pytest.raises(TreeError, match="1001 words, and the limit is 1000"):
        model.realise(bag("lo " * 1001))


@pytest.mark.parametrize("search", ["beam", "best-first"])
def test_a_treebank_with_several_roots_can_be_learned(write, search):
    lines = [
        "1 yes yes INTJ _ _ 0 root",
        "2 owls owl NOUN _ _ 0 root",
        "3 here here ADV _ _ 2 advmod",
    ]
    path = write(rows(*lines, "4 now now ADV _ _ 2 advmod") * 60)
    trained = treesay.train(path, partial=True, search=search)
    assert trained.realise(next(treesay.read(path))).text == "yes owls here now"


@pytest.mark.parametrize("upos", ["NOUN", "VERB"])
def test_a_word_with_another_relation_is_not_made_the_root(model, upos):
    said = model.realise(Tree([Word(1, "kor", upos, deprel="nsubj"), Word(2, "lo"), Word(3, ".")]))
    assert said.sentence.tree.words[0].head != 0
