import json
import subprocess
import sys
from pathlib import Path

import conllu
import pytest
from notation import rows

EXAMPLES = Path(__file__).parents[2] / "examples"
GOOD = rows("# sent_id = good", "1 _ owl NOUN _ Number=Plur 0 root")
BAD = rows("1 _ owl NOUN _ _ 7 root")


def test_standard_input_several_files_and_the_alias(run):
    result = run("realize", EXAMPLES / "trees.jsonl", "-", input=GOOD)
    assert result.stdout == "Ms. Haag plays Elianti.\nJohn is an honest and nice friend.\nOwls\n"
    assert (result.exit_code, result.stderr) == (0, "")


def test_an_empty_input_gives_an_empty_output(run):
    result = run("realise", input="")
    assert (result.exit_code, result.output) == (0, "")


def test_jsonl_lists_candidates_with_the_input_s_ids(run):
    result = run("realise", EXAMPLES / "trees.conllu", "--output", "jsonl", "--n-best", 3)
    line = json.loads(result.stdout)
    assert (line["id"], len(line["candidates"])) == ("1", 3)
    best = line["candidates"][0]
    assert best["text"] == "Two old ferries left the harbour."
    assert (best["tokens"][-2:], best["order"]) == (["harbour", "."], [7, 5, 3, 6, 4, 1, 2])
    assert best["score"] > line["candidates"][1]["score"]


def test_a_blank_line_ends_each_n_best_list(run):
    result = run("realise", EXAMPLES / "trees.jsonl", "--n-best", 2, "--output", "tokens")
    lists = [block.split("\n") for block in result.stdout.removesuffix("\n\n").split("\n\n")]
    assert [len(sentences) for sentences in lists] == [2, 2]
    assert lists[0][0] == "Ms. Haag plays Elianti ."


def test_conllu_output_is_valid_and_keeps_the_user_s_heads(run, toy_path, toy_folder, write):
    def arcs(sentence):
        words = {word["id"]: word for word in sentence if isinstance(word["id"], int)}
        lemmas = {0: ""} | {i: word["lemma"] for i, word in words.items()}
        return sorted((w["lemma"], w["deprel"], lemmas[w["head"]]) for w in words.values())

    source = (toy_folder / "dev.conllu").read_text("utf-8")
    output = run("realise", "-m", toy_path, "--output", "conllu", input=source).stdout
    assert [arcs(s) for s in conllu.parse(output)] == [arcs(s) for s in conllu.parse(source)]
    assert "\tdol\t" in output
    skipped = run(
        "realise", "--output", "conllu", "--skip-invalid", "--n-best", 2, input=BAD + GOOD
    )
    validator = [sys.executable, "-m", "udtools.cli", "--lang", "ud", "--level", "2"]
    report = subprocess.run(
        [*validator, write(output + skipped.stdout)], capture_output=True, text=True, check=False
    )
    assert "*** PASSED ***" in report.stdout + report.stderr


def test_conllu_output_marks_a_typo_only_where_one_remains(run):
    text = rows(
        "1 any anyone PRON _ Typo=Yes 3 nsubj",
        "2 one _ X _ _ 1 goeswith",
        "3 nows know VERB VBZ Typo=Yes 0 root _ CorrectForm=knows|Gloss=know",
    )
    [sentence] = conllu.parse(run("realise", "--output", "conllu", input=text).stdout)
    assert [(w["form"], w["lemma"], w["feats"]) for w in sentence] == [
        ("Any", "anyone", {"Typo": "Yes"}),
        ("one", "_", None),
        ("knows", "know", None),
    ]
    assert sentence[2]["misc"] == {"Gloss": "know"}


def test_bad_input_gets_one_line_and_status_1(run, write):
    path = write(GOOD + BAD + GOOD)
    result = run("realise", path, "--jobs", 2)
    assert (result.exit_code, result.stdout) == (1, "Owls\n")
    assert result.stderr == (
        f"{path}:4: head 7 is outside this 1-word sentence;"
        " use a word's id, or 0 for the root (or --skip-invalid)\n"
    )


@pytest.mark.parametrize("jobs", [1, 3])
def test_skipping_keeps_the_output_lined_up(run, jobs):
    text = GOOD + BAD + rows("1 _ owl NOUN") + GOOD
    result = run("realise", "--skip-invalid", "--jobs", jobs, input=text)
    assert (result.exit_code, result.stdout) == (0, "Owls\n\n\nOwls\n")
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        *["<stdin>:4", "<stdin>:6", "skipped 2 of 4 sentences"]
    ]
    lines = run("realise", "--skip-invalid", "--output", "jsonl", input=text).stdout.splitlines()
    assert [len(json.loads(line)["candidates"]) for line in lines] == [1, 0, 0, 1]


def test_a_guessed_layout_is_noted_on_standard_error(run):
    result = run("realise", input=rows("1 owl _ NOUN _ Number=Plur 0 root"))
    assert result.stdout == "Owls\n"
    assert result.stderr.startswith("note: <stdin>: column 3 is empty")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["realise", "absent.conllu"], 1, "absent.conllu: cannot read the file"),
        (["realise", "-m", "xx"], 1, "xx: cannot open the model"),
        (["realise", "-m", EXAMPLES / "trees.jsonl"], 1, "not a treesay model"),
        (["evaluate", EXAMPLES / "trees.conllu"], 1, "no word forms"),
        (["realise", "--n-best", "0"], 2, "--n-best"),
        (["train", "a.conllu"], 2, "--output"),
        (["recite"], 2, "No such command"),
    ],
)
def test_failures(run, arguments, status, message):
    result = run(*arguments, input="")
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_train_then_evaluate_then_info(run, toy_folder, tmp_path):
    tiny, model = toy_folder / "tiny.conllu", tmp_path / "m"
    trained = run("train", tiny, "--dev", tiny, "-o", model, "--epochs", 2, "--credit", "Us")
    assert (trained.exit_code, trained.stdout) == (0, "")
    assert trained.stderr.count("dev BLEU") == 2
    scores = json.loads(run("evaluate", tiny, "-m", model, "--json").stdout)
    info = json.loads(run("info", model).stdout)
    assert (info["credit"], info["dev_bleu"]) == ("Us", scores["bleu"])
    printed = run("evaluate", toy_folder / "dev.conllu", "-m", model, "--errors").stdout
    for part in [
        "Form accuracy",
        "Lemma-order BLEU",
        "NIST",
        "input:full|beam:",
        "Worst sentences",
    ]:
        assert part in printed


def test_an_interrupted_training_run_leaves_the_old_model(run, toy_folder, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    model = write("the old model")
    monkeypatch.setattr("treesay.order.beam.train.OrderLearner.sample", interrupt)
    result = run("train", toy_folder / "tiny.conllu", "-o", model)
    assert (result.exit_code, model.read_text()) == (130, "the old model")


def test_each_answer_comes_before_the_next_tree_is_sent():
    command = [sys.executable, "-m", "treesay", "realise"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(GOOD.encode())
            process.stdin.flush()
            assert process.stdout.readline() == b"Owls\n"


def test_a_closed_pipe_ends_quietly(write):
    command = [sys.executable, "-m", "treesay", "realise", write(GOOD * 5000), "--output", "conllu"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, treesay; print({'numpy', 'click', 'rich', 'nltk'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_info_lists_the_bundled_models_unless_one_is_named(run):
    listing = json.loads(run("info").stdout)
    assert {"en", "en-words"} <= set(listing.pop("bundled_models"))
    assert listing == json.loads(run("info", "en").stdout)
