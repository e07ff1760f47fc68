"""Speed and memory of ranking, and of training a 4-gram model.

    python benchmarks/ranking_speed.py SETS TEXT RANKER...

Each figure is for a whole process, start-up included. Machines differ, so each is also given as a
ratio to a yardstick timed in the same run: NLTK's word tokeniser on the same text. Needs Unix.
"""

import argparse
import os
import subprocess
import sys
import time

from nltk.tokenize import NLTKWordTokenizer

from treesay import read_sets
from treesay.formats.resources.raw_text import read_lines_of_text

TRAIN = (
    "import sys, treesay.lm, treesay.formats.resources.raw_text as text;"
    "treesay.lm.train_kneser_ney(text.read_text(sys.argv[1]), 4)"
)


def measure(*arguments: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def yardstick(texts: list[str]) -> float:
    start = time.process_time()
    NLTKWordTokenizer().tokenize_sents(texts)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sets")
    parser.add_argument("text")
    parser.add_argument("rankers", nargs="+")
    arguments = parser.parse_args()
    texts = [text for candidates in read_sets(arguments.sets) for text in candidates.texts]
    for ranker in arguments.rankers:
        cpu, peak = measure("-m", "treesay", "rank", arguments.sets, "-r", ranker)
        rate, ratio = len(texts) / cpu, cpu / yardstick(texts)
        print(f"{ranker}: {rate:.0f} candidates a CPU second, ratio {ratio:.1f}, {peak:.0f} MB")
    cpu, peak = measure("-c", TRAIN, arguments.text)
    ratio = cpu / yardstick(list(read_lines_of_text(arguments.text)))
    print(f"4-gram training: {cpu:.1f} CPU s, ratio {ratio:.1f}, {peak:.0f} MB")


if __name__ == "__main__":
    main()
