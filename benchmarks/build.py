"""The CPU time of building a wheel, as a ratio to another commit's in the same run.

    python benchmarks/build.py d8dbc64

Both are built by `pip wheel` from clean exports, the present one from HEAD. The time is that of pip
and all that it starts, user and system. Needs git and a Unix system.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Build(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(commit: str) -> Build:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-xf", "-"], input=archive, cwd=folder, check=True)
        command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", "dist", "."]
        cpu, wall = children_cpu(), time.monotonic()
        subprocess.run(command, cwd=folder, check=True)
        [wheel] = Path(folder, "dist").glob("*.whl")
        return Build(children_cpu() - cpu, time.monotonic() - wall, wheel.stat().st_size / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="the commit to compare with")
    commits = (parser.parse_args().commit, "HEAD")
    other, present = builds = [build(commit) for commit in commits]
    print("| commit | CPU s | wall s | wheel, MB |\n|---|--:|--:|--:|")
    for commit, figures in zip(commits, builds, strict=True):
        print("| {} | {:.0f} | {:.0f} | {:.1f} |".format(commit, *figures))
    print(f"ratio of CPU times: {present.cpu / other.cpu:.2f}")


if __name__ == "__main__":
    main()
