"""The best-first search against enumeration, its budget, and its two kinds of update."""

import math
import random
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from notation import tree
from strategies import obeys_hints, partial_trees, trees

import treesay
from treesay import Realiser, Tree, Word
from treesay.core.levels import hide
from treesay.evaluate import evaluate, read_gold
from treesay.order.chart import templates
from treesay.order.chart._kernels import (
    Derivation,
    Licences,
    Model,
    learn_best_first,
    sentence_score,
)
from treesay.order.chart.trees import make_problem
from treesay.order.projective import lifted, uncrossed

UNLIMITED = {"steps": math.inf, "chart_size": math.inf}


@pytest.fixture(scope="module")
def model(toy_with):
    return toy_with(search="best-first")


@pytest.fixture(scope="module")
def dev(toy_folder):
    return list(read_gold(toy_folder / "dev.conllu"))


def is_tree(heads):
    return heads.count(-1) == 1 and len(uncrossed(heads)) == len(heads)


def every_score(model, tree):
    """Of every ordered tree with no crossing arcs that agrees with the input, in every form."""
    decoder, words = model._stages.method.decoder, model._stages.method.entries.words(tree)
    size = len(tree.words)
    leaves = [sum(len(entry.spellings) for entry in own) for own in words.readings()]
    given = [
        [-1] if word.deprel == "root" else range(-1, size) if parent is None else [parent]
        for word, parent in zip(tree.words, tree.parents, strict=True)
    ]
    for order, parents in product(permutations(range(size)), product(*given)):
        heads = [order.index(parents[i]) if parents[i] >= 0 else -1 for i in order]
        if not is_tree(heads) or uncrossed(heads) != list(range(size)):
            continue
        if obeys_hints(tree, [tree.words[i].id for i in order]):
            for numbers in product(*(range(leaves[i]) for i in order)):
                derivation = Derivation(make_problem(words), order, numbers, heads)
                yield sentence_score(decoder.model, derivation, decoder.context)


@settings(max_examples=100)
@given(trees(max_words=5))
def test_an_unlimited_search_finds_the_best_sentence(model, tree):
    found = model.with_budget(**UNLIMITED).realise(tree)
    assert found.score == pytest.approx(max(every_score(model, tree)), abs=1e-3)


def test_an_unlimited_search_finds_the_best_sentence_in_the_model_s_own_language(model, dev):
    small = [hide(gold, "lean", random.Random(0))[0] for gold in dev if len(gold.order) <= 5]
    assert any(len(model.forms(word)) > 1 for tree in small for word in tree.words)
    for one in small:
        found = model.with_budget(**UNLIMITED).realise(one)
        assert found.score == pytest.approx(max(every_score(model, one)), abs=1e-3)


@settings(max_examples=30)
@given(partial_trees(max_words=3))
def test_an_unlimited_search_finds_the_best_completion(toy_with, tree):
    state = toy_with(partial=True, search="best-first")._state
    any_arcs = Realiser({**state, "order": {**state["order"], "arcs": []}})
    if any(word.head == 0 or word.deprel == "root" for word in tree.words[1:]):
        return
    found = any_arcs.with_budget(**UNLIMITED).realise(tree)
    assert found.score == pytest.approx(max(every_score(any_arcs, tree)), abs=1e-3)


def test_a_head_may_leave_the_agenda_before_or_after_its_dependent(model):
    """As printed, Algorithm 1 combines only in one of the two cases, and would miss orders."""
    chain = tree("x/VERB!x (obj y/NOUN!y (amod z/ADJ!z))")
    texts = {
        c.text.lower().replace(" ", "") for c in model.with_budget(**UNLIMITED).n_best(chain, 9)
    }
    assert texts == {"xyz", "xzy", "yzx", "zyx"}


@pytest.mark.parametrize("budget", [{"steps": 0}, {"steps": 3}, {"chart_size": 1}, {"timeout": 0}])
@given(tree=trees(max_words=20, several_roots=True))
def test_when_the_budget_runs_out_the_pieces_are_joined(model, budget, tree):
    found = model.with_budget(**budget).realise(tree)
    assert sorted(found.order) == [word.id for word in tree.words]
    assert obeys_hints(tree, found.order)


def test_a_larger_budget_finds_better_sentences(model, dev):
    def total(**budget):
        outcomes = evaluate(model.with_budget(**budget), dev, level="lean").outcomes
        return sum(outcome.output.score for outcome in outcomes)

    assert total(steps=0) < total(steps=2000)


def test_a_timeout_replaces_the_limit_on_steps(model):
    assert model.with_budget(timeout=2).budget.steps == math.inf
    assert model.with_budget(timeout=2, steps=5).budget.steps == 5
    assert model.budget.timeout == math.inf
    wide = Tree([Word(i, f"w{i}", "NOUN", head=min(i - 1, 1), deprel="obj") for i in range(1, 30)])
    assert len(model.with_budget(timeout=0.05, chart_size=math.inf).realise(wide).order) == 29


def test_a_budget_is_refused_where_it_means_nothing(toy, model):
    with pytest.raises(ValueError, match="best-first"):
        toy.with_budget(steps=1)
    with pytest.raises(ValueError, match="at least"):
        model.with_budget(steps=math.nan)


@pytest.mark.parametrize("head_of", [lambda i: i - 1, lambda i: min(i - 1, 1)])
def test_extreme_shapes_are_realised_whole(model, head_of):
    words = [Word(i, f"w{i % 70}", "NOUN", head=head_of(i), deprel="nmod") for i in range(1, 201)]
    assert sorted(model.realise(Tree(words)).order) == list(range(1, 201))


def test_training_makes_both_kinds_of_update_until_it_needs_none(english):
    given = tree(
        "see/VERB/VerbForm=Inf (nsubj owl/NOUN (det a/DET) (amod old/ADJ))"
        " (obj cat/NOUN (det the/DET))"
    )
    words = english._stages.method.entries.words(given)
    fresh = Model({"templates": templates.EXTENDED})

    def learn():
        gold = Derivation(make_problem(words), [2, 3, 1, 0, 5, 4], [0] * 6, [2, 2, 3, -1, 5, 3])
        return learn_best_first(fresh, gold, Licences([]), None, 1000, 6)

    popped, pruned = learn()
    assert popped > 0
    assert pruned > 0
    assert (0, 0) in [learn() for _ in range(40)]


def test_the_templates_are_the_papers():
    def listed(groups):
        return [name for event in groups.values() for group in event for name in group]

    unlabelled = [name for name in listed(templates.ZHANG_2013) if "m.deprel" not in name]
    # Zhang's table, row by row.
    assert len(unlabelled) == sum([3, 12, 8, 1, 1, 4, 9, 2, 8, 6, 4, 6, 10])
    assert len(set(listed(templates.SONG_TABLE_3))) == 18
    assert len(set(listed(templates.SONG_TABLE_2))) == 9
    assert set(listed(templates.PAPER)) < set(listed(templates.EXTENDED))


def test_crossing_arcs_are_undone_by_reordering_or_by_lifting():
    heads = [1, -1, 0]  # The last word hangs from the first, across the root.
    assert uncrossed(heads) == [0, 2, 1]
    assert lifted(heads) == [1, -1, 1]


def test_the_same_seed_gives_the_same_model_and_it_reloads(toy_folder, tmp_path, dev):
    paths = [tmp_path / name for name in "ab"]
    for path in paths:
        model = treesay.train(toy_folder / "tiny.conllu", search="best-first", epochs=2)
        model.save(path)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert evaluate(treesay.load(paths[0]), dev).bleu == evaluate(model, dev).bleu
