"""The bundled English ranker, on model-written sentences."""

from pathlib import Path

import pytest

import treesay


@pytest.fixture(scope="module")
def ranker():
    return treesay.load_ranker("en")


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("I don't know where she lives.", "I don't know where lives she."),
        ("Please turn it off.", "Please turn off it."),
        ("We bought a very old house.", "We bought a old very house."),
        ("They have finished the report.", "They has finished the report."),
        ("We waited for an hour.", "We waited for a hour."),
        ("He ate an apple.", "He ate a apple."),
        ("It is an Italian pub.", "It is a Italian pub."),
        ("3 files were deleted.", "3 files was deleted."),
        ("The keys to the cabinet are missing.", "The keys to the cabinet is missing."),
        ("Maria sold those old violins.", "Maria sold that old violins."),
        ("The geese have flown away.", "The geese have flew away."),
        ("The ferry left the harbour at noon.", "."),
        ("The ferry left the harbour at noon.", "The ferry left the"),
        ("The ferry left the harbour at noon.", "The ferry left the harbour at."),
        ("The train left the station.", "The the train left the station."),
        ("She wants to go home.", "She wants go home."),
        ("the zorblat was quickly repaired .", "zorblat the was quickly repaired ."),
    ],
)
def test_it_prefers_the_grammatical_sentence(ranker, better, worse):
    assert [text for text, _ in ranker.rank([worse, better])] == [better, worse]


def test_raw_and_tokenised_text_score_alike(ranker):
    first, second = ranker.rank(["I can't (yet) say, Jo.", "I ca n't ( yet ) say , Jo ."])
    assert first.score == second.score


def test_it_is_small_and_carries_its_credit(ranker):
    assert (Path(treesay.__file__).parent / "models/en.ranker").stat().st_size <= 15_000_000
    assert "CC BY-SA" in ranker.metadata["credit"]


def test_rank_reads_what_realise_writes(run, ranker, english):
    trees = Path(__file__).parents[2] / "examples/trees.jsonl"
    lists = run("realise", trees, "--n-best", 10, "--output", "jsonl").stdout
    wanted = [ranker.rerank(english.n_best(tree, 10))[0].text for tree in treesay.read(trees)]
    assert run("rank", input=lists).stdout.splitlines() == wanted


def test_choosing_gives_the_candidate_that_reranking_puts_first(run, ranker, english):
    trees = Path(__file__).parents[2] / "examples/trees.conllu"
    lists = [english.n_best(tree, ranker.n_best) for tree in treesay.read(trees)]
    chosen = ranker.choose(lists)
    assert [best.text for best in chosen] == [ranker.rerank(best)[0].text for best in lists]
    assert all(best in given for best, given in zip(chosen, lists, strict=True))
    assert run("realise", trees, "--ranker", "en").stdout.splitlines() == [c.text for c in chosen]
    with pytest.raises(ValueError, match="at least one candidate"):
        ranker.choose([[]])
    with pytest.raises(TypeError, match="n-best list"):
        ranker.choose(lists[0])


def test_realise_reranks_its_ten_best(run, ranker, english):
    trees = Path(__file__).parents[2] / "examples/trees.conllu"
    wanted = ranker.rerank(english.n_best(next(treesay.read(trees)), 10))[:2]
    said = run("realise", trees, "--ranker", "en", "--n-best", 2).stdout
    assert said.strip().splitlines() == [candidate.text for candidate in wanted]
