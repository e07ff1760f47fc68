"""A full disk or a kill leaves no half-written file in place of a good one."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from ranking_data import json_lines, scrambled_sets
from toy_language import treebank

from treesay.experiments.song.figure import plot_times
from treesay.lm import train_kneser_ney, write_arpa

COMMANDS = {
    "train": ["train", "trees", "--epochs", "1", "-o", "out"],
    "train-ranker": ["train-ranker", "sets", "--folds", "2", "--features", "lm", "-o", "out"],
    "train-parser": ["train-parser", "trees", "--iterations", "1", "-o", "out"],
    "explain": ["explain", "trees", "--svg", "out"],
}
ROOM = 200  # Bytes in any one file. The system fails a longer write, or kills the writer.


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trees").write_text(treebank(4, 1), "utf-8")
    (tmp_path / "sets").write_text(json_lines(scrambled_sets(12, 1)), "utf-8")
    (tmp_path / "out").write_text("the good file")
    return tmp_path


def launch(arguments, fate, prelude=""):
    script = f"""
import resource, signal
from treesay.cli import main
{prelude}
signal.signal(signal.SIGXFSZ, signal.{fate})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, ({ROOM}, {ROOM}))
main()
"""
    command = [sys.executable, "-B", "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_full_disk(folder, name):
    done = launch(COMMANDS[name], "SIG_IGN")
    assert (done.returncode, (folder / "out").read_text()) == (1, "the good file")
    assert done.stderr.splitlines()[-1].startswith("out: ")
    assert {path.name for path in folder.iterdir()} == {"trees", "sets", "out"}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_kill_in_the_middle_of_the_write(folder, name):
    done = launch([*COMMANDS[name], *["--no-checkpoint"] * (name == "train")], "SIG_DFL")
    assert (done.returncode, (folder / "out").read_text()) == (-signal.SIGXFSZ, "the good file")
    assert [part.stat().st_size for part in folder.glob(".out.*.part")] == [ROOM]


def test_the_experiments_tables(folder):
    (folder / "tables.md").write_text("the good file")
    long_table = (
        "from treesay.cli import reproduce_song as c; from treesay.experiments.song.bench import *;"
        "c.run = lambda *_: [Table('Long', ['a'], [[0]] * 99)]"
    )
    done = launch(["reproduce-song", "trees", "trees", "-o", "."], "SIG_IGN", long_table)
    assert done.stderr.startswith("tables.md: ")
    assert (folder / "tables.md").read_text() == "the good file"


def test_a_figure_and_an_arpa_file(folder, monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(OSError, match=r"No space.*'out'"):
        plot_times({"joint": [1.0, 2.0]}, Path("out"))
    with pytest.raises(OSError, match=r"No space.*'out'"):
        write_arpa(train_kneser_ney([["an", "owl"]], 2), "out")
    assert (folder / "out").read_text() == "the good file"
