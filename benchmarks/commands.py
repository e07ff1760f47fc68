"""What the benchmarks of `treesay realise` share: its input, and a measured run of it."""

import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from treesay.core.levels import hide
from treesay.core.tree import Tree
from treesay.evaluate import read_gold
from treesay.evaluate.scoring import hide_content
from treesay.expand.content import Reducer

_PARSE = """
import sys, time, conllu
start = time.process_time()
for _ in conllu.parse_incr(open(sys.argv[1], encoding="utf-8")):
    pass
print(time.process_time() - start)
"""
# A process's peak memory starts at its parent's, so a small parent has to stand in between.
_MEASURE = """
import os, subprocess, sys
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(status != 0)
"""


class Run(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    """Of the largest process."""


def unordered(treebank: str, reducer: Reducer | None = None) -> Iterator[Tree]:
    """The treebank's trees; with a reducer, its content trees."""
    rng = random.Random(0)
    if reducer:
        return (hide_content(gold, reducer, rng)[0] for gold in read_gold(treebank))
    return (hide(gold, "full", rng)[0] for gold in read_gold(treebank))


def as_conllu(tree: Tree) -> str:
    rows = [[word.id, "_", *word[1:], "_", "_"] for word in tree.words]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


def realise(path: Path, options: Sequence[object] = ()) -> Run:
    """The sentences go to the input's name with the suffix .txt."""
    command = [sys.executable, "-m", "treesay", "realise", path, "-o", path.with_suffix(".txt")]
    start = time.perf_counter()
    cpu, memory = _python(_MEASURE, *command, *options).split()
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(float(cpu), time.perf_counter() - start, int(memory) * unit / 1e6)


def parse(path: Path) -> float:
    """The `conllu` package's CPU time. Streamed, which is the quicker of its two ways."""
    return float(_python(_PARSE, path))


def _python(program: str, *arguments: object) -> str:
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
