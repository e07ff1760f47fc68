"""Speed, start-up time and memory of `treesay realise`.

    python benchmarks/speed.py en_ewt-ud-train.conllu

Machines differ, so the main figure is a ratio in one run: the CPU time of the whole command, over
the time that the `conllu` package takes just to parse the same file. Runs alternate, and each
figure is the median. Other options, such as `-m MODEL`, go to `treesay realise`. Needs a
Unix system and the `test` extra.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import conllu

from treesay.evaluate import read_gold
from treesay.levels import hide


class Run(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def unordered(treebank: str) -> Iterator[str]:
    rng = random.Random(0)
    for gold in read_gold(treebank):
        tree, _ = hide(gold, "full", rng)
        rows = [[w.id, "_", *w[1:], "_", "_"] for w in tree.words]
        yield "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


def realise(path: Path, options: list[str]) -> Run:
    command = [sys.executable, "-m", "treesay", "realise", str(path), *options]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("treesay realise failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(
        usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss * unit / 1e6
    )


def parse(path: Path) -> float:
    """Streamed, which is the quicker of the package's two ways."""
    start = time.process_time()
    with path.open(encoding="utf-8") as file:
        for _ in conllu.parse_incr(file):
            pass
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank", help="gold CoNLL-U; its order and forms are hidden first")
    parser.add_argument("--repeat", type=int, default=3)
    arguments, options = parser.parse_known_args()
    sentences = list(unordered(arguments.treebank))
    with tempfile.TemporaryDirectory() as folder:
        whole, one = Path(folder, "whole.conllu"), Path(folder, "one.conllu")
        whole.write_text("".join(sentences), "utf-8")
        one.write_text(sentences[0], "utf-8")
        rounds = [
            (parse(whole), realise(whole, options), realise(one, options))
            for _ in range(arguments.repeat)
        ]
    yardstick = median(parsed for parsed, _, _ in rounds)
    cpu = median(run.cpu for _, run, _ in rounds)
    print(f"sentences             {len(sentences)}")
    print(f"conllu, parse only    {yardstick:.2f} CPU s")
    print(f"treesay realise       {cpu:.2f} CPU s, {len(sentences) / cpu:.0f} sentences a second")
    print(f"ratio                 {cpu / yardstick:.2f}")
    print(f"peak memory           {max(run.megabytes for _, run, _ in rounds):.0f} MB")
    print(f"one sentence, cold    {median(run.wall for _, _, run in rounds):.2f} s")


if __name__ == "__main__":
    main()
