"""Files that were saved in format 1, which every later release must open whole.

They were trained on 40 sentences of the toy language. Never train them again or replace their
expected output: a failure here means that users' files would break too.
"""

import json
from pathlib import Path

import pytest
from notation import tree

import treesay

FROZEN = Path(__file__).parents[1] / "frozen" / "1"
CREDIT = "The invented language of treesay's tests. MIT."


def expected(name):
    results = list(map(json.loads, (FROZEN / name).read_text("utf-8").splitlines()))
    for result in results:
        for candidate in result["candidates"]:
            candidate["score"] = pytest.approx(candidate["score"], abs=1e-3)
    assert len(results) == 8
    return results


def printed(run, *arguments):
    return list(map(json.loads, run(*arguments, "--output", "jsonl").stdout.splitlines()))


@pytest.mark.parametrize("name", ["beam", "pipeline", "partial"])
def test_a_model_says_what_it_said_also_once_saved_again(run, tmp_path, name):
    frozen, again = FROZEN / f"{name}.treesay", tmp_path / "again"
    treesay.load(frozen).save(again)
    for model in (frozen, again):
        said = printed(run, "realise", FROZEN / "trees.conllu", "-m", model)
        assert said == expected(f"{name}.jsonl")


def test_a_ranker_gives_the_scores_that_it_gave_also_once_saved_again(run, tmp_path):
    frozen, again = FROZEN / "toy.ranker", tmp_path / "again"
    treesay.load_ranker(frozen).save(again)
    for ranker in (frozen, again):
        ranked = printed(run, "rank", FROZEN / "sets.jsonl", "-r", ranker)
        assert ranked == expected("ranked.jsonl")


def test_a_model_keeps_its_rules_exceptions_and_its_own_forms():
    model = treesay.load(FROZEN / "rules.treesay")
    assert model.inflect("goose", "NOUN", Number="Plur") == "geese"
    assert model.inflect("octopus", "NOUN", Number="Plur") == "octopodes"
    assert model.say(tree("heir/NOUN (det a/DET@-1)")) == "An heir"


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("beam.treesay", {"method": "joint", "search": "beam", "partial": False}),
        ("pipeline.treesay", {"method": "order-first", "search": "best-first"}),
        ("partial.treesay", {"partial": True}),
        ("toy.ranker", {"parser": "builtin", "phrases": "parsed", "folds": 2}),
    ],
)
def test_a_file_keeps_its_settings_data_and_credit(run, name, settings):
    info = json.loads(run("info", FROZEN / name).stdout)
    assert info["settings"].items() >= settings.items()
    assert "toy.conllu" in [source["name"] for source in info["data"]]
    assert info["credit"] == CREDIT
