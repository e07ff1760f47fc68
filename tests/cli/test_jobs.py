"""`treesay realise` as a process: on several cores, in pipes, and when things go wrong."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from treesay.jobs import batches, batches_as_they_come, split_by_weight

PATIENCE = 60  # Only so that a failure does not hang.
JOBS = pytest.mark.parametrize("jobs", [1, 2])


def tree(lemma, upos="NOUN"):
    return json.dumps({"lemma": lemma, "upos": upos}) + "\n"


@contextmanager
def realising(*arguments, **options):
    command = [sys.executable, "-m", "treesay", "realise", *map(str, arguments)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()


def realised(*arguments, given=""):
    with realising(*arguments) as process:
        out, err = process.communicate(given, PATIENCE)
    return process.returncode, out, err


def ask(process, text):
    process.stdin.write(text)
    process.stdin.flush()
    return process.stdout.readline()


@pytest.mark.parametrize("options", [[], ["--output", "jsonl", "--n-best", "3", "--ranker", "en"]])
def test_any_number_of_jobs_writes_the_same_bytes(toy_folder, toy_path, options):
    train = toy_folder / "train.conllu"
    one = realised(train, "-m", toy_path, *options)
    assert (one[0], one[1].count("\n")) == (0, 400)
    assert realised(train, "-m", toy_path, "--jobs", 3, *options) == one
    assert realised("-m", toy_path, "-j", "all", *options, given=train.read_text("utf-8")) == one


@JOBS
def test_skipped_sentences_and_notes_come_from_any_job(write, jobs):
    trees = [tree(str(i), "NUM") for i in range(300)]
    trees[150], trees[200] = tree(""), tree("owl", "NUON")
    path = write("".join(trees), "trees.jsonl")
    status, out, err = realised(path, "--skip-invalid", "--jobs", jobs)
    lines = out.splitlines()
    assert (status, lines[149:152], len(lines)) == (0, ["149", "", "151"], 300)
    assert f"{path}:151" in err
    assert "skipped 1 of 300" in err
    assert "did you mean NOUN?" in err
    status, out, err = realised(path, "--jobs", jobs)
    assert (status, out.splitlines()[-1]) == (1, "149")
    assert f"{path}:151" in err


@JOBS
def test_each_tree_is_answered_before_the_next_is_written(jobs):
    with realising("--jobs", jobs) as process:
        assert [ask(process, tree(lemma)) for lemma in ("owl", "cat", "elk")] == [
            "Owl\n",
            "Cat\n",
            "Elk\n",
        ]
        # An error ends it cleanly, though more might still come.
        assert ask(process, tree("")) == ""
        assert process.wait(PATIENCE) == 1
        assert process.stderr.read().count("\n") == 1


@JOBS
def test_a_closed_pipe_ends_it_quietly(jobs):
    with realising("--jobs", jobs) as process:
        assert ask(process, tree("owl")) == "Owl\n"
        process.stdout.close()
        print(tree("cat"), file=process.stdin, flush=True)
        assert process.wait(PATIENCE) == 1
        assert process.stderr.read() == ""


@JOBS
def test_ctrl_c_stops_a_search_that_would_take_minutes(jobs):
    chain = "".join(
        f"{i}\t_\tw{i}\tNOUN\t_\t_\t{max(i - 4, 0)}\tnmod\t_\t_\n" for i in range(1, 2001)
    )
    first = "1\t_\towl\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
    options = ["--jobs", jobs, "--n-best", 1000, "--format", "conllu"]
    with realising(*options) as process:
        assert ask(process, first) == "Owl\n"
        print(chain, file=process.stdin, flush=True)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE / 4) == 130
        assert process.stderr.read() == "interrupted\n"


def test_a_killed_worker_is_reported():
    with realising("--jobs", 2) as process:
        ask(process, tree("owl"))
        for worker in psutil.Process(process.pid).children():
            worker.kill()
        assert ask(process, tree("cat")) == ""
        assert process.wait(PATIENCE) == 1
        assert "a worker was killed" in process.stderr.read()


def test_workers_end_with_a_killed_parent():
    with realising("--jobs", 2) as process:
        ask(process, tree("owl"))
        assert len(psutil.Process(process.pid).children()) >= 2
        process.kill()
        # The pipes close only when the last worker has gone.
        assert process.communicate(timeout=PATIENCE)[0] == ""


def test_an_output_file_is_replaced_only_by_a_whole_one(run, write, tmp_path):
    out = tmp_path / "out" / "sentences.txt"
    out.parent.mkdir()
    assert run("realise", write(tree("owl")), "-o", out).exit_code == 0
    assert run("realise", write(tree("cat") + tree("")), "-o", out).exit_code == 1
    assert [path.read_text() for path in out.parent.iterdir()] == ["Owl\n"]
    assert "use --output jsonl" in run("realise", "-o", "jsonl").stderr


@pytest.mark.parametrize("cut", [batches, batches_as_they_come])
def test_batches_keep_all_that_came_before_an_error(cut):
    def stream():
        yield from range(1000)
        raise KeyError

    taken = []
    with pytest.raises(KeyError):
        taken.extend(item for batch in cut(stream()) for item in batch)
    assert taken == list(range(1000))


def test_a_heavy_item_has_a_batch_to_itself():
    assert list(split_by_weight([1, 2, 9, 3, 2, 1], int, 5)) == [[1, 2], [9], [3, 2], [1]]
