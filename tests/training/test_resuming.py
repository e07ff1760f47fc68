"""Training that is stopped goes on from its last epoch, and gives the same model."""

import errno
import os
import signal
import subprocess
import sys

import pytest
from toy_language import treebank

import treesay
from treesay import ModelError, TreesayWarning
from treesay.store import modelfile
from treesay.training import Checkpoint, Monitor, trainer
from treesay.training.trainer import SharedComponents


class Listener(Monitor):
    def __init__(self, stop_after=None):
        self.stop_after, self.resumed, self.epochs = stop_after, None, []

    def resume(self, epoch):
        self.resumed = epoch

    def epoch(self, epoch):
        self.epochs.append(epoch)
        if epoch.number == self.stop_after:
            raise KeyboardInterrupt


@pytest.fixture(scope="module")
def learn_forms():
    """Forms take most of a small model's time, and no checkpoint holds them."""
    known = {}

    def once(data, seed, monitor):
        key = repr(data.sources), len(data.sentences), seed
        if key not in known:
            known[key] = SharedComponents(data, seed, monitor)
        return known[key]

    return once


@pytest.fixture
def tiny(tmp_path, monkeypatch, learn_forms):
    monkeypatch.setattr(trainer, "SharedComponents", learn_forms)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny").write_text(treebank(16, 3), "utf-8")
    (tmp_path / "dev").write_text(treebank(8, 4), "utf-8")
    return tmp_path / "tiny"


def train(treebank, monitor, **options):
    with Checkpoint("m.checkpoint") as checkpoint:
        options = {"epochs": 3, **options}
        treesay.train(treebank, monitor=monitor, checkpoint=checkpoint, **options).save("m")
    return treebank.with_name("m").read_bytes()


def stop(treebank, after, **options):
    with pytest.raises(KeyboardInterrupt):
        train(treebank, Listener(after), **options)


def files(folder):
    return {path.name for path in folder.iterdir()} - {"tiny", "dev"}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"dev": "dev"},
        {"search": "best-first"},
        {"partial": True, "dev": "dev"},
        {"partial": True, "search": "best-first"},
        {"method": "order-first"},
        {"method": "inflect-first", "search": "best-first"},
    ],
    ids=str,
)
def test_a_run_that_is_stopped_twice_gives_the_same_bytes(tiny, monkeypatch, options):
    # Pruning breaks ties by the tables' layout, so that must be restored too.
    monkeypatch.setattr("treesay.order.chart.best_first._MAX_FEATURES", 500)
    unbroken, resumed = Listener(), Listener()
    treesay.train(tiny, epochs=3, monitor=unbroken, **options).save("whole")
    stop(tiny, 1, **options)
    stop(tiny, 2, **options)
    assert train(tiny, resumed, **options) == tiny.with_name("whole").read_bytes()
    assert (resumed.resumed, resumed.epochs) == (2, unbroken.epochs[2:])
    assert files(tiny.parent) == {"m", "whole"}


def test_the_best_epoch_survives_though_it_came_before_the_stop(tiny, monkeypatch):
    class Score:
        def __init__(self, realiser, _, level):
            self.bleu = {1: 70.0, 2: 50.0, 3: 60.0}[realiser.metadata["epoch"]]

    monkeypatch.setattr(trainer, "evaluate", Score)
    whole = train(tiny, Listener(), dev="dev")
    stop(tiny, 2, dev="dev")
    assert train(tiny, Listener(), dev="dev") == whole
    assert treesay.load("./m").metadata["epoch"] == 1


@pytest.mark.parametrize(
    ("options", "differs"),
    [({"seed": 1}, "seed"), ({"epochs": 2}, "epochs"), ({"dev": "dev"}, "data")],
)
def test_another_run_s_checkpoint_is_not_used(tiny, options, differs):
    stop(tiny, 1)
    with pytest.warns(TreesayWarning, match=f"differs in {differs}; training starts afresh"):
        train(tiny, listener := Listener(), **options)
    assert (listener.resumed, listener.epochs[0].number) == (None, 1)


def test_data_from_a_pipe_is_told_apart_by_its_contents(tiny, run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    def stopped(text):
        return run("train", "-", "-o", "m", "--epochs", 3, input=text)

    monkeypatch.setattr("treesay.cli.train._Display.epoch", interrupt)
    first = stopped(tiny.read_text())
    assert first.exit_code == 130
    assert "epoch 1 is kept in m.checkpoint; run the same command" in first.stderr
    assert "resuming after epoch 1" in stopped(tiny.read_text()).stderr
    assert "differs in data" in stopped(tiny.read_text().replace("\tgran\t", "\tgrun\t")).stderr


def test_a_file_that_is_no_checkpoint_is_left_alone(tiny, run):
    (notes := tiny.with_name("m.checkpoint")).write_text("my notes")
    result = run("train", tiny, "-o", "m", "--epochs", 1)
    assert (result.exit_code, "cannot resume from this" in result.stderr) == (1, True)
    assert run("train", tiny, "-o", "m", "--epochs", 1, "--no-checkpoint").exit_code == 0
    assert notes.read_text() == "my notes"


@pytest.mark.parametrize(
    "change",
    [
        lambda progress: progress.pop("random"),
        lambda progress: progress.update(order=progress["order"][1:]),
        lambda progress: progress["learner"]["arcs"]["table"].update(size=3),
        lambda progress: progress["learner"]["networks"].pop(),
    ],
)
def test_a_malformed_checkpoint_is_refused(tiny, change):
    stop(tiny, 1)
    state = modelfile.read("m.checkpoint")
    change(state["progress"])
    modelfile.write("m.checkpoint", state)
    with pytest.raises(ModelError, match=r"m\.checkpoint: .*remove it"):
        train(tiny, Listener())


@pytest.mark.parametrize(("writes", "kept"), [(1, 1), (3, 3)])
def test_a_full_disk_costs_no_epoch_that_was_kept(tiny, run, monkeypatch, writes, kept):
    room = iter(range(writes))

    def fill(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    whole, command = train(tiny, Listener()), ["train", tiny, "-o", "new", "--epochs", 3]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill)
        failed = run(*command)
    assert (failed.exit_code, files(tiny.parent)) == (1, {"m", "new.checkpoint"})
    assert ("cannot keep epoch 2 (No space left" in failed.stderr) == (kept == 1)
    assert f"resuming after epoch {kept}" in run(*command).stderr
    assert tiny.with_name("new").read_bytes() == whole


KILLED_IN_THE_SECOND_WRITE = """
import os, signal
from treesay.cli import main
fates = iter([0, signal.SIGKILL])
os.fsync = lambda file: os.kill(os.getpid(), next(fates))
main()
"""


def test_a_kill_while_writing_leaves_the_epoch_before(tiny, run):
    whole, command = train(tiny, Listener()), ["train", "tiny", "-o", "m", "--epochs", "3"]
    killed = subprocess.run([sys.executable, "-c", KILLED_IN_THE_SECOND_WRITE, *command])
    assert killed.returncode == -signal.SIGKILL
    assert tiny.with_name("m").read_bytes() == whole
    assert "resuming after epoch 1" in run(*command).stderr
    assert (tiny.with_name("m").read_bytes(), files(tiny.parent)) == (whole, {"m"})
