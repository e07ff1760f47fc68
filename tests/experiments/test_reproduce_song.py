"""The command that reruns Song et al.'s experiments, and the baseline that it measures against."""

from itertools import permutations, product

import pytest
from notation import rows

import treesay
from treesay.evaluate import evaluate, read_gold
from treesay.experiments.song._ngram_beam import best_order
from treesay.experiments.song.style import in_2011_style
from treesay.lm import train_kneser_ney


def test_the_tables_have_the_scores_that_the_saved_models_get(run, toy_folder, tmp_path):
    tiny = toy_folder / "tiny.conllu"
    parts = ["--part", "methods", "--part", "partial"]
    result = run(
        "reproduce-song", tiny, tiny, "--test", tiny, "-o", tmp_path, "--epochs", 1, *parts
    )
    tables = {t.splitlines()[0]: t for t in (tmp_path / "tables.md").read_text().split("## ")[1:]}
    assert all(table.strip() in result.stdout for table in tables.values())
    for title in ["Table 5", "Table 6", "Lean input"]:
        assert sum(name.startswith(title) for name in tables) == 2
    assert {"Table 7", "Unseen words", "Partial trees"} <= {name.split(":")[0] for name in tables}
    model = treesay.load(tmp_path / "best-first-order-first.treesay")
    scores = evaluate(model, read_gold(tiny))
    row = f"order-first | {scores.form_accuracy:.2f} | {scores.order_bleu:.2f} | {scores.bleu:.2f}"
    assert row in tables["Table 5: dev, best-first search"]
    assert (tmp_path / "figure-3.png").read_bytes().startswith(b"\x89PNG")


def test_the_2011_style_keeps_only_coarse_tags_and_three_attributes(write):
    text = rows("1 Owls owl NOUN NNS Number=Plur 2 nsubj", "2 hoot hoot VERB VBP Person=3 0 root")
    [gold] = read_gold(write(text))
    assert [word[2:5] for word in in_2011_style(gold).tree.words] == [
        ("NOUN", "NN", "num=pl"),
        ("VERB", "VB", "tense=pres"),
    ]


def test_the_2011_style_is_refused_for_another_language(run, toy_folder, tmp_path):
    tiny = toy_folder / "tiny.conllu"
    result = run("reproduce-song", tiny, tiny, "-o", tmp_path, "--style", "2011")
    assert result.exit_code == 1
    assert "English only" in result.stderr


def test_a_wide_ngram_beam_finds_the_likeliest_sentence():
    lines = ["the owl sees the cat", "a cat sees an owl", "the cats see the old owl", "owls see"]
    ngrams = train_kneser_ney([line.split() for line in lines], 4)
    words = [["cat", "cats"], ["old"], ["owl", "owls"], ["see", "sees"], ["the"], ["the"]]
    best = max(ngrams.score(forms) for order in permutations(words) for forms in product(*order))
    said = best_order(ngrams.scorer, [[(form, 0.0) for form in word] for word in words], 2000)
    assert sorted(i for i, _ in said) == list(range(6))
    assert ngrams.score([form for _, form in said]) == pytest.approx(best, abs=1e-4)
