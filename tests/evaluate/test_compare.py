"""Significance tests, and the command that runs them."""

import json
import random

import pytest
from notation import rows

from treesay.evaluate.metrics import bleu_statistics
from treesay.evaluate.significance import compare, sign_test

WORDS = list("abcdefgh")


def system(error_rate, seed, sentences=150):
    rng = random.Random(seed)
    outputs = [[w if rng.random() > error_rate else "x" for w in WORDS] for _ in range(sentences)]
    return [bleu_statistics(output, WORDS) for output in outputs]


@pytest.mark.parametrize(
    ("wins", "losses", "p"), [(0, 0, 1), (5, 5, 1), (5, 0, 2 / 32), (1, 9, 22 / 1024)]
)
def test_the_sign_test_is_the_two_sided_binomial_one(wins, losses, p):
    assert sign_test(wins, losses) == pytest.approx(p)


def test_the_sign_test_takes_large_counts():
    assert sign_test(50_310, 49_690) == pytest.approx(0.05, abs=0.002)


def test_a_better_system_is_found_better_either_way_round():
    worse, better = system(0.2, 1), system(0.05, 2)
    forward, backward = compare(worse, better, 500), compare(better, worse, 500)
    assert 0 < forward.interval[0] < forward.gain < forward.interval[1]
    assert forward.better > forward.worse
    assert backward.gain == pytest.approx(-forward.gain)
    assert max(forward.sign_p, forward.bootstrap_p, backward.sign_p, backward.bootstrap_p) < 0.01


def test_equally_good_systems_are_seldom_told_apart():
    results = [compare(system(0.1, i, 60), system(0.1, 100 + i, 60), 200) for i in range(1, 61)]
    assert sum(result.sign_p < 0.05 for result in results) <= 7
    assert 1 <= sum(result.bootstrap_p < 0.1 for result in results) <= 13


def test_a_system_does_not_differ_from_itself():
    result = compare(system(0.1, 1), system(0.1, 1), 50)
    assert (result.gain, result.better, result.sign_p, result.bootstrap_p) == (0, 0, 1, 1)


GOLD = rows(
    "# text = Owls don't hoot.",
    "1 Owls owl NOUN _ _ 4 nsubj",
    "2 do do AUX _ _ 4 aux",
    "3 n't not PART _ _ 4 advmod",
    "4 hoot hoot VERB _ _ 0 root",
    "5 . . PUNCT _ _ 4 punct",
)


@pytest.mark.parametrize("reference", [GOLD, "Owls do n't hoot .\n"])
def test_the_command_compares_outputs_with_a_treebank_or_with_lines(run, write, reference):
    files = [
        write(reference * 6, "gold"),
        write("\n" * 6, "a"),
        write("owls do n't hoot .\n" * 6, "b"),
    ]
    result = json.loads(run("compare", *files, "--json", "--samples", 99).stdout)
    assert (result["first_bleu"], result["second_bleu"]) == (0, 100)
    assert (result["better"], result["sign_p"]) == (6, pytest.approx(2 / 64))
    assert "Gain       +100.00" in run("compare", *files, "--samples", 9).stdout


def test_finished_text_is_compared_with_its_case(run, write):
    files = [write(GOLD, "gold"), write("owls don't hoot.", "a"), write("Owls don't hoot.", "b")]
    assert json.loads(run("compare", *files, "--json", "--text", "--samples", 9).stdout)["gain"] > 0


def test_outputs_that_do_not_line_up_are_refused(run, write):
    short = write("a\n", "short")
    result = run("compare", write(GOLD * 2, "gold"), short, short)
    assert result.exit_code == 1
    assert f"{short}: it has 1 lines, and the reference has 2" in result.stderr


def test_json_trees_give_their_text_and_unordered_input_is_refused(run, write):
    output = write("owls do not hoot\n", "output")
    trees = write('{"lemma": "hoot", "text": "Owls do not hoot"}', "gold.jsonl")
    assert "First      BLEU 100.00" in run("compare", trees, output, output, "--samples", 9).stdout
    unordered = write(rows("1 hoot _ VERB _ _ 0 root"))
    assert "give the gold file" in run("compare", unordered, output, output).stderr
