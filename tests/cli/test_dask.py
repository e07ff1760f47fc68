"""The Dask recipe, on two worker processes of this machine."""

import shutil
import subprocess
import sys
from pathlib import Path

import psutil
from distributed import Client, LocalCluster

import treesay

RECIPE = Path(__file__).parents[2] / "examples" / "dask_shards.py"
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": None}


def recipe(*arguments):
    command = [sys.executable, RECIPE, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def test_a_failed_run_is_finished_by_the_next(toy, toy_folder, toy_path, tmp_path):
    sources, targets = tmp_path / "trees", tmp_path / "sentences"
    sources.mkdir()
    for name in ("dev", "train"):
        shutil.copy(toy_folder / f"{name}.conllu", sources)
    whole = (toy_folder / "tiny.conllu").read_text("utf-8")
    (sources / "tiny.conllu").write_text(whole + "1\tcut\n", "utf-8")

    first = recipe(sources, targets, "-m", toy_path, "--workers", "2")
    assert first.returncode == 1
    assert "tiny.conllu failed" in first.stderr
    done = {path.name: path.stat().st_mtime_ns for path in targets.iterdir()}
    assert done.keys() == {"dev.conllu.txt", "train.conllu.txt"}

    (sources / "tiny.conllu").write_text(whole, "utf-8")
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster:
        with Client(cluster) as client:
            assert len(client.nthreads()) == 2
        processes = [psutil.Process(), *psutil.Process().children()]
        sockets = [socket for process in processes for socket in process.net_connections()]
        assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
        second = recipe(sources, targets, "-m", toy_path, "--scheduler", cluster.scheduler_address)
    assert second.returncode == 0
    assert "realised 1 of 1" in second.stderr
    assert all((targets / name).stat().st_mtime_ns == time for name, time in done.items())
    for source in sources.iterdir():
        expected = [sentence.text for sentence in toy.realise_many(treesay.read(source))]
        assert (targets / f"{source.name}.txt").read_text("utf-8").splitlines() == expected
