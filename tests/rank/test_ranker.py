"""Training and using a ranker, on the toy language."""

import itertools
import json
import random
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import edit_distance
from ranking_data import brackets, json_lines, scrambled_sets, sentences, without_trees
from scipy import sparse
from toy_language import treebank

import treesay
from treesay import CandidateSet
from treesay.evaluate.ranking import evaluate_ranker
from treesay.learn.maxent import Contests, fit
from treesay.lm import train_kneser_ney, write_arpa
from treesay.parse.constituency.phrases import project
from treesay.parse.resources import read_resources
from treesay.rank.ranker import Scores
from treesay.rank.schemas import SCHEMAS, Parsed
from treesay.rank.train.design import distances, make_example
from treesay.rank.train.folds import each_fold
from treesay.rank.train.selection import Reliability, information_gain, select

DEV = scrambled_sets(80, 2)
DEV_SETS = [CandidateSet(s["id"], s["candidates"], s["reference"]) for s in DEV]
TEXTS = [text for s in DEV for text in s["candidates"]]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranking")
    files = {
        "sets": json_lines(scrambled_sets(150, 1)),
        "dev": json_lines(DEV),
        "trees": treebank(150, 1),
        "tags": without_trees(treebank(150, 1)),
        "text": "".join(" ".join(s.words) + "\n" for s in sentences(150, 1)),
        "brackets": brackets(150, 1),
    }
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
    return folder


@pytest.fixture(scope="module")
def ranker(data):
    ranker = treesay.train_ranker(data / "sets", treebank=data / "trees", folds=3)
    ranker.save(data / "ranker")
    return ranker


def train(data, **options):
    return treesay.train_ranker(data / "sets", folds=2, **options)


def accuracy(ranker, system="ranker"):
    return evaluate_ranker(ranker, DEV_SETS).systems[system].pairwise.value


def families(ranker):
    return {group.partition("-")[0] for group in ranker.metadata["settings"]["features"]}


def test_the_ranker_beats_its_language_model_on_new_words(ranker):
    assert accuracy(ranker) > 92
    assert accuracy(ranker) > accuracy(ranker, "lm") + 3


@pytest.mark.parametrize(
    ("resources", "has", "lacks"),
    [
        ({}, "unsuper", "dep"),
        ({"text": "text"}, "unsuper", "prod"),
        ({"treebank": "tags"}, "unsuper", "dep"),
        ({"brackets": "brackets"}, "prod", "dep"),
    ],
)
def test_the_default_features_are_those_that_the_data_allows(data, resources, has, lacks):
    ranker = train(data, **{role: data / name for role, name in resources.items()})
    assert has in families(ranker)
    assert lacks not in families(ranker)
    assert accuracy(ranker) > 85


@pytest.mark.parametrize("features", ["ngram", "unsupervised", "dependency", "constituency"])
def test_each_family_helps_alone(data, features):
    ranker = train(data, treebank=data / "trees", features=features, back_off=False, loss="pairs")
    assert accuracy(ranker) > 70


@pytest.mark.parametrize("selection", ["gain", "gain-indirect", "precision", "recall"])
def test_selected_features_still_help(data, selection):
    options = {"treebank": data / "trees", "features": "unsuper-lex,unsuper-unlex"}
    assert accuracy(train(data, selection=selection, back_off=False, **options)) > 60


@pytest.mark.parametrize(
    ("method", "cut_off", "kept"),
    [
        ("gain", 100, [1, 2, 11, 21, 99]),
        ("gain", 25, [21, 99]),
        ("gain-indirect", 100, [1, 2, 11, 12, 21, 99]),
        ("gain-indirect", 50, [1, 11, 12, 99]),
        ("precision", 50, [2, 21, 99]),
        ("recall", 50, [3, 99]),
    ],
)
def test_what_each_selection_keeps(method, cut_off, kept):
    """Keys 1 to 3 are pairs of tags, 11 to 21 are pairs of words, and 99 is another feature."""
    design = SimpleNamespace(
        keys=np.array([1, 2, 3, 11, 12, 21, 99]),
        tag_pairs=np.array([1, 2, 3, 1, 1, 2, 0]),
        presence=np.array([[8.0, 2], [6, 4], [5, 5], [2, 0], [1, 1], [0, 9], [1, 1]]),
    )
    reliable = {2: Reliability("", 50, 60, 900), 3: Reliability("", 3, 3, 3)}
    chosen = select(design, design.tag_pairs != 0, method, cut_off, 10, reliable)
    assert design.keys[chosen].tolist() == kept


def test_the_language_model_decides_only_where_no_feature_differs(data):
    options = {"treebank": data / "trees", "features": "unsuper-unlex"}
    with_it, without = train(data, **options), train(data, back_off=False, **options)
    tied = 0
    for first, second in itertools.combinations(TEXTS[:40], 2):
        sets = [CandidateSet(1, [first, second])]
        backed, plain = (next(r.score_sets(sets))[1] for r in (with_it, without))
        is_tied = plain.total[0] == plain.total[1]
        deciding = backed.lm if is_tied else plain.total
        assert np.sign(np.diff(backed.total)) == np.sign(np.diff(deciding))
        tied += is_tied and backed.lm[0] != backed.lm[1]
    assert tied


@given(
    st.lists(st.sampled_from(TEXTS) | st.text(max_size=12), min_size=1, max_size=6), st.randoms()
)
def test_a_score_depends_on_its_candidate_alone(ranker, texts, rng):
    ranked = ranker.rank(texts)
    assert sorted(text for text, _ in ranked) == sorted(texts)
    assert all(ranker.rank([text])[0].score == score for text, score in ranked)
    assert ranker.rank(rng.sample(texts, len(texts))) == ranked


def test_ties_and_raw_text(ranker):
    spellings = ["lo kamot tamoka .", "lo  kamot tamoka.", " lo kamot tamoka ."]
    for order in itertools.permutations(spellings):
        ranked = ranker.rank(order)
        assert [text for text, _ in ranked] == sorted(spellings)
        assert len({score for _, score in ranked}) == 1


def test_an_explanation_adds_up_to_the_gap_in_score(ranker):
    for candidates in DEV[:10]:
        best, second = ranker.rank(candidates["candidates"])[:2]
        reasons = ranker.explain(best.text, second.text)
        assert sum(reason.weight for reason in reasons) == pytest.approx(best.score - second.score)
    assert any(reason.feature.startswith("projected ") for reason in reasons)


def test_the_same_data_gives_the_same_file_whatever_the_candidates_order(data, ranker, tmp_path):
    sets = [{**s, "candidates": s["candidates"][::-1]} for s in scrambled_sets(150, 1)]
    (tmp_path / "sets").write_text(json_lines(sets))
    arguments = ["train-ranker", tmp_path / "sets", "--treebank", data / "trees", "--folds", "3"]
    subprocess.run([sys.executable, "-m", "treesay", *arguments, "-o", tmp_path / "r"], check=True)
    assert treesay.load_ranker(tmp_path / "r").rank(TEXTS) == ranker.rank(TEXTS)


def test_a_fold_s_sentences_are_kept_from_its_models(data, write):
    examples = [make_example(s) for s in treesay.read_sets(data / "sets")]
    paragraph = f"Before it , {examples[0].reference[:-1]} and then some .\n"
    extra = write(paragraph + "Something else entirely .\n", "text")
    resources = read_resources(extra, data / "trees", data / "brackets")
    folds = list(each_fold([examples], resources, 3))
    assert [e for fold in folds for e in fold.examples[0]] == examples
    for fold in folds:
        held = {example.reference for example in fold.examples[0]}
        seen = [" ".join(words) for words in fold.resources.sentences()]
        seen += [" ".join(w.word for w in t.leaves()).lower() for t in fold.resources.brackets]
        assert held.isdisjoint(seen)
        assert len(fold.resources.treebank) == 150 - len(held)
    assert [len(fold.resources.text) for fold in folds] == [1, 2, 2]


def test_a_user_s_arpa_model_is_a_feature_in_its_own_letter_case(data, tmp_path):
    text = [[word.upper() for word in s.words] for s in sentences(300, 2) + sentences(80, 2)]
    write_arpa(train_kneser_ney(text, 3), tmp_path / "lm.arpa")
    ranker = train(data, arpa=tmp_path / "lm.arpa", features="lm")
    assert accuracy(ranker, "lm") > 98
    assert "ARPA model" in [reason.feature for reason in ranker.explain(*TEXTS[:2])]


def test_a_spreadsheet_of_pairs_is_enough(run, write, tmp_path):
    rows = [(s["reference"], text) for s in scrambled_sets(150, 1) for text in s["candidates"]]
    pairs = write("preferred,dispreferred\n" + "".join(f"{a},{b}\n" for a, b in rows), "p.csv")
    result = run("train-ranker", pairs, "-o", tmp_path / "r")
    assert "150 of" in result.stderr
    assert accuracy(treesay.load_ranker(tmp_path / "r")) > 85


def test_odd_sets_line_up_with_the_output(run, data, ranker):
    words = ["lo", "kamot", "de", "l'", "irek", "bel", "tamoka", "."]
    huge = [" ".join(order) for order in itertools.islice(itertools.permutations(words), 10_000)]
    sets = [[], ["only one"], ["b a", "b a"], ["", "x", " "], ["two\nlines"], [huge[0] * 90], huge]
    given = json_lines({"candidates": texts} for texts in sets)
    result = run("rank", "-r", data / "ranker", "--output", "jsonl", input=given)
    ranked = [json.loads(line)["candidates"] for line in result.stdout.splitlines()]
    assert [sorted(c["text"] for c in found) for found in ranked] == list(map(sorted, sets))
    assert all(np.isfinite(c["score"]) for found in ranked for c in found)
    assert "set 1 has no candidates" in result.stderr
    printed = run(
        "rank", "-r", data / "ranker", input=json_lines({"candidates": t} for t in sets[:5])
    )
    assert printed.stdout == "\nonly one\nb a\nx\ntwo lines\n"


def test_rank_reads_no_reference_and_answers_the_sets_before_a_fault(run, data, ranker):
    misled = [{**s, "reference": s["candidates"][0]} for s in DEV]
    printed = run("rank", data / "dev", "-r", data / "ranker").stdout
    result = run("rank", "-r", data / "ranker", input=json_lines(misled) + "{oops\n")
    assert (result.exit_code, result.stdout) == (1, printed)


def test_rank_answers_a_waiting_pipe(data, ranker):
    command = [sys.executable, "-m", "treesay", "rank", "-r", data / "ranker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as p:
        for candidates in DEV[:2]:
            print(json.dumps(candidates), file=p.stdin, flush=True)
            assert p.stdout.readline() == ranker.rank(candidates["candidates"])[0].text + "\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--features", "lm,trigram"], 2, "'trigram' is not a feature"),
        (["--parser", "stanford"], 2, "is not a parser"),
        (["--features", "dependency"], 1, "there are no trees"),
        (["--select", "recall"], 1, "no trees to judge by"),
        (["--text", "missing.txt"], 1, "cannot read the file"),
    ],
)
def test_training_refuses_clearly(run, data, tmp_path, arguments, status, message):
    result = run("train-ranker", data / "sets", "-o", tmp_path / "r", *arguments)
    assert (result.exit_code, message in result.stderr) == (status, True)


@pytest.mark.parametrize(
    ("sets", "message"),
    [
        ('{"candidates": ["a", "b"]}', ":1: the set has no reference"),
        ('{"candidates": ["a", "a"], "reference": "a"}', "no set has one candidate that is nearer"),
        ('{"candidates": ["a b", "b a"], "reference": "a b"}', "give more different sentences"),
    ],
)
def test_sets_that_teach_nothing(run, tmp_path, sets, message):
    result = run("train-ranker", "-", "-o", tmp_path / "r", input=sets)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_models_of_other_kinds_are_refused(run, toy_path):
    assert "this is a realiser; give a ranker" in run("rank", "-r", toy_path, input="a\n").stderr


def test_reranking_weighs_the_realiser_s_score(toy, toy_folder, ranker):
    best = toy.n_best(next(treesay.read(toy_folder / "dev.conllu")), 5)
    reranked = ranker.rerank(best)
    assert sorted(c.order for c in reranked) == sorted(c.order for c in best)
    assert [c.score for c in reranked] == sorted((c.score for c in reranked), reverse=True)
    last = reranked[-1]
    sure = [treesay.Candidate(c.text, 1000 * (c.text == last.text), c.sentence) for c in best]
    assert ranker.rerank(sure)[0].text == last.text


def test_the_realiser_s_weight_is_learned_and_serves_only_its_own_lists(write):
    def trained(score):
        sets = scrambled_sets(150, 1)
        for s in sets:
            listed = [(text, score * (text == s["reference"])) for text in s["candidates"]]
            s["candidates"] = [{"text": text, "realiser_score": value} for text, value in listed]
        return treesay.train_ranker(write(json_lines(sets), "sets"), features="lm", folds=2)

    trusting, doubting = trained(1), trained(-1)
    assert trusting.rank(TEXTS) == doubting.rank(TEXTS)
    weights = [r.explain("a", "a", [1, 0])[0].weight for r in (trusting, doubting)]
    assert weights[0] > 1 > 0.01 > weights[1]


def test_a_rare_choice_of_form_is_learned(write):
    sets = scrambled_sets(150, 1)
    for s in sets:
        s["candidates"].append(s["reference"].replace("l' ", "lo "))
    ranker = treesay.train_ranker(write(json_lines(sets), "sets"), features="lm,ngram", folds=2)
    right = [s["reference"] for s in DEV if "l' " in s["reference"]]
    won = [ranker.rank([text, text.replace("l' ", "lo ")])[0].text == text for text in right]
    assert np.mean(won) > 0.9


class Fixed:
    """A ranker whose score is a text's first digit, and whose structure is its second."""

    def score_sets(self, sets):
        for candidates in sets:
            assert candidates.reference is None
            total, structure = np.array([[int(t[0]), int(t[1])] for t in candidates.texts]).T
            yield candidates, Scores(total, -total, structure)


def test_metrics_share_out_ties():
    sets = [
        CandidateSet(1, ["51a", "30b", "31c"], "51a"),
        CandidateSet(2, ["51a", "50b", "71c"], "51a"),
        CandidateSet(3, ["51a"], "51a"),
    ]
    result = evaluate_ranker(Fixed(), sets)
    assert (result.sets, result.skipped, result.pairs, result.effective_pairs) == (2, 1, 4, 2)
    values = {name: [m.value for m in metrics] for name, metrics in result.systems.items()}
    assert values["ranker"] == pytest.approx([62.5, 50, 100 * (1 + (1 / 2 + 1 / 3) / 2) / 2, 75])
    assert values["chance"] == pytest.approx([50, 100 / 3, 100 * (1 + 1 / 2 + 1 / 3) / 3, 50])
    assert result.systems["ranker"].pairwise[1:] == (25, 100)


@given(*[st.lists(st.sampled_from("abc"), max_size=9)] * 2)
def test_the_distance_from_the_reference_counts_whole_words(first, second):
    text, reference = (" ".join(3 * letter for letter in words) for words in (first, second))
    assert distances(CandidateSet(1, [text], reference)) == [edit_distance(first, second)]


def test_without_its_reference_a_set_s_nearest_candidates_are_right():
    example = make_example(CandidateSet(1, ["c b a", "A b x", "a x c", "a x c"], "a b c"))
    assert (example.texts, example.winners) == (["A b x", "a x c", "c b a"], 2)


def test_maximum_entropy_matches_the_observed_odds():
    rng = random.Random(0)
    wins = [
        won for _ in range(4000) for first in [rng.random() < 0.75] for won in (first, not first)
    ]
    pairs = Contests(np.arange(8000), np.arange(0, 8000, 2), np.array(wins), np.ones(4000))
    feature = np.array([[1.0], [0.0]] * 4000)
    odds = np.log(sum(wins[::2]) / sum(wins[1::2]))
    assert fit(sparse.csr_array(feature), feature[:, :0], pairs, 1e-3) == pytest.approx(
        [odds], abs=0.01
    )
    assert fit(sparse.csr_array((8000, 0)), feature, pairs, 1.0) == pytest.approx([odds], abs=0.01)


def test_information_gain_and_reliability_follow_the_paper():
    gains = information_gain(np.array([[10.0, 0], [4, 4], [5, 0]]), 10)
    assert gains == pytest.approx([1, 0, 1 - 0.75 * 0.9183], abs=1e-4)
    assert Reliability("VB TO", 1520, 3000, 6593).recall == 1520 / 6613
    assert Reliability("VB TO", 1520, 3000, 6593).precision == 1520 / 3020


def test_all_thirteen_schemas_describe_a_tree():
    words = ["the", "cats", "and", "dogs", "ran", "."]
    tags = ["DET", "NOUN", "CCONJ", "NOUN", "VERB", "PUNCT"]
    tree = project(tags, [2, 5, 4, 2, 0, 5], ["det", "nsubj", "cc", "conj", "root", "punct"])
    lines = [
        line for schemas in SCHEMAS.values() for s in schemas for line in s(Parsed(tree, words))
    ]
    assert len({line.partition(":")[0] for line in lines}) == 13 + 2
    assert {
        "rule: VERBP-root -> NOUNP-nsubj VERB PUNCT",
        "lexical rule: NOUNP-nsubj -> the cats NOUNP-conj",
        "CoLenPar: +1 last=True",
        "Heavy: NOUNP-nsubj 3-4 final=False mark=False",
        "LexFunHeads: NOUN DET",
        "Heads: VERBP-root: 'ran' < 'cats'",
        "NGramTree: NOUN < NOUNP-nsubj > NOUNP-conj CCONJ",
    } <= set(lines)


def test_ranking_loads_no_heavy_library(data, ranker):
    code = (
        f"import sys, treesay.cli.rank; treesay.load_ranker({str(data / 'ranker')!r}).rank(['a']);"
        "print({'scipy', 'torch', 'nltk', 'spacy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
