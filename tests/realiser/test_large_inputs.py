"""Long sentences for the other searches, large sets for the ranker, and a ranker on threads."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from fuzz.awkward import as_conllu, shaped
from ranking_data import brackets, json_lines, scrambled_sets
from toy_language import treebank

import treesay
from treesay import CandidateSet, InputError

FEW = ["lo", "de", "mi", "ki", "bel"]


def long_tree(shape, size=1000):
    """Its words repeat, or the left-to-right search would spend its whole allowance."""
    return shaped(shape, size, random.Random(0), lambda n: (f"w{n % 40}", "ADJ", "_", "_", "amod"))


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        *[({"search": "best-first"}, s) for s in ["chain", "star", "hinted star"]],
        *[({"search": "best-first", "partial": True}, s) for s in ["bag", "half"]],
        *[({"partial": True}, s) for s in ["star", "hinted star", "forest", "bag"]],
    ],
    ids=str,
)
def test_a_thousand_words_are_each_said_once(toy_with, options, shape):
    model, tree = toy_with(**options), long_tree(shape)
    order = (model.with_budget(steps=5) if model.budget else model).realise(tree).order
    assert sorted(order) == list(range(1, 1001))
    if hints := tree.constraints.hints:
        assert order == sorted(order, key=lambda word: hints.get(word, 0))


def test_a_long_sentence_s_order_does_not_depend_on_its_rows(toy_with):
    model, tree = toy_with(search="best-first").with_budget(steps=5), long_tree("random", 400)
    assert model.realise(tree).text == model.realise(treesay.Tree(tree.words[::-1])).text


def test_a_head_with_999_dependents_can_be_learned_from(write):
    path = write(treebank(20, 1) + as_conllu(shaped("star", 1000, random.Random(0))))
    model = treesay.train(path, search="best-first", epochs=1)
    assert (model.metadata["sentences"], model.knows("w999")) == (21, True)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("large")
    long = [" ".join(random.Random(seed).choices(FEW, k=1000)) for seed in range(2)]
    sets = [*scrambled_sets(30, 1), {"reference": long[0], "candidates": long}]
    files = {"sets": json_lines(sets), "trees": treebank(30, 1), "brackets": brackets(30, 1)}
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
    return folder


@pytest.fixture(scope="module")
def ranker(data):
    """It has all three parsers, and has learned from a candidate of a thousand words."""
    resources = {"treebank": data / "trees", "brackets": data / "brackets"}
    return treesay.train_ranker(data / "sets", folds=2, **resources)


def test_ten_thousand_candidates_and_a_thousand_words(ranker):
    texts = [f"lo w{n}" for n in range(9999)] + [" ".join(FEW * 200)]
    scores = dict(ranker.rank(texts))
    assert len(scores) == 10_000
    assert all(scores[text] == ranker.rank([text])[0].score for text in texts[::3333])


TOO_LARGE = [
    (["a"] * 20_001, "more candidates than the limit of 20,000"),
    (["a", "a " * 3001], "candidate 2 has 3001 words, and the limit is 3000"),
    (["漢" * 3001], "candidate 1 has 3001 words"),
    (["a" * 50_001], "limit of 50,000 characters"),
    (["a " * 1000] * 501, "more words than the limit of 500,000"),
]


@pytest.mark.parametrize(("texts", "fault"), TOO_LARGE, ids=range(len(TOO_LARGE)))
def test_a_set_past_a_limit_is_refused_after_those_before_it(ranker, texts, fault):
    results = ranker.rank_sets([CandidateSet(1, ["lo"]), CandidateSet(2, texts, place="f:2")])
    assert next(results)[0].id == 1
    with pytest.raises(InputError, match=f"f:2: .*{fault}"):
        next(results)


def test_a_set_past_a_limit_can_be_skipped(run, ranker, write, tmp_path):
    ranker.save(tmp_path / "r")
    sets = write(
        json_lines([{"candidates": [text]} for text in ["a", "a " * 3001, "b"]]), "s.jsonl"
    )
    assert run("rank", sets, "-r", tmp_path / "r", "--skip-invalid").stdout == "a\n\nb\n"


def test_training_has_the_same_limits(run, write, tmp_path):
    sets = write(json_lines([{"reference": "a", "candidates": ["a", "a " * 3001]}]), "s.jsonl")
    result = run("train-ranker", sets, "-o", tmp_path / "r")
    assert (result.exit_code, "s.jsonl:1: candidate 2 has 3001" in result.stderr) == (1, True)


def test_threads_that_share_a_ranker_get_the_same_scores(ranker):
    sets = [s["candidates"] for s in scrambled_sets(120, 2)]
    batches = [[text for texts in sets[at::8] for text in texts] for at in range(8)]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(ranker.rank, batches))
    finally:
        sys.setswitchinterval(usual)
    assert together == list(map(ranker.rank, batches))
