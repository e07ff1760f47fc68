"""The symmetric treebank, and the paper's tables on the toy language."""

import json
import re

import pytest
from ranking_data import brackets, sentences

import treesay
from treesay import CandidateSet
from treesay.experiments import symmetric


def test_pairs_have_the_nearest_candidate_and_a_further_one():
    texts = ["a b c x", "a x x x", "x x x x", "a b x x"]
    sets = [CandidateSet(1, texts, "a b c d"), CandidateSet(2, ["a x", "x b"], "a b")]
    assert [s.texts for s in symmetric.to_pairs(sets, "greatest")] == [["a b c x", "x x x x"]]
    drawn = [next(symmetric.to_pairs(sets, "random", seed)).texts for seed in range(20)]
    assert {tuple(pair) for pair in drawn} == {("a b c x", other) for other in texts[1:]}
    backwards = [CandidateSet(1, texts[::-1], "a b c d")]
    assert [next(symmetric.to_pairs(backwards, "random", s)).texts for s in range(20)] == drawn


@pytest.mark.parametrize("is_plus", [False, True])
def test_no_sentence_is_generated_by_a_realiser_that_saw_it(
    toy, toy_folder, monkeypatch, write, is_plus
):
    seen, text = [], (toy_folder / "tiny.conllu").read_text("utf-8")
    if is_plus:
        text = re.sub(r"(?m)^(\d\S*)\t", r"\1\tx\t", text)
        text = (
            f"# global.columns = ID MY:X FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n{text}"
        )

    def train(path, **options):
        seen.append({tree.id for tree in treesay.read(path)})
        return toy

    monkeypatch.setattr(symmetric, "train", train)
    ids = []
    for candidates in symmetric.regenerate_by_folds(write(text)):
        assert len(seen[-1]) == 20
        assert candidates.id not in seen[-1]
        ids.append(candidates.id)
    assert ids == [f"s{number}" for number in range(30)]


def test_a_symmetric_treebank_keeps_the_realiser_s_scores(run, toy_path, toy_folder, write):
    printed = run("symmetric-treebank", toy_folder / "dev.conllu", "-m", toy_path).stdout
    first = json.loads(printed.splitlines()[0])
    assert first["reference"] in [candidate["text"] for candidate in first["candidates"]]
    assert all(s.realiser_scores for s in treesay.read_sets(write(printed, "sets")))


@pytest.mark.parametrize("has_more", [False, True])
def test_the_nine_tables(run, toy_folder, write, tmp_path_factory, has_more):
    arguments = ["--train", toy_folder / "dev.conllu", "--test", toy_folder / "tiny.conllu"]
    if has_more:
        text = "".join(" ".join(s.words) + "\n" for s in sentences(30, 3))
        arguments += ["--text", write(text, "t"), "--brackets", write(brackets(100, 5), "b")]
    work = tmp_path_factory.getbasetemp() / "motazedi"
    printed = run("reproduce-motazedi", *arguments, "--work", work).stdout
    assert re.findall(r"\*\*Table (\d)", printed) == list("123456789")
    assert ("projected" in printed) != has_more
    assert float(re.search(r"\| C&J[^|]*\| ([\d.]+) \(90.5\)", printed)[1]) > 60
    if has_more:  # The larger text holds the test sentences, so that model must be nearly perfect.
        assert float(re.search(r"\| l-lm4 \| ([\d.]+)", printed)[1]) > 95
