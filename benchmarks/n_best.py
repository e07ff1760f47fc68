"""How the time of an n-best list grows with its length, on a file's longest trees.

    python benchmarks/n_best.py en_ewt-ud-dev.conllu

Each figure is the least CPU time of several runs of `Realiser.n_best`, with the model loaded. The
command's start-up is the same for any length, so its own ratios are lower.
"""

import argparse
import time

import treesay

LENGTHS = (10, 100, 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trees")
    parser.add_argument("--model", default="en")
    parser.add_argument("--longest", type=int, default=20)
    parser.add_argument("--repeat", type=int, default=5)
    arguments = parser.parse_args()
    realiser = treesay.load(arguments.model)
    trees = sorted(treesay.read(arguments.trees), key=lambda tree: -len(tree.words))
    trees = trees[: arguments.longest]
    print(f"{len(trees)} trees of {len(trees[-1].words)} to {len(trees[0].words)} words")
    seconds = dict.fromkeys(LENGTHS, float("inf"))
    sentences = {}
    for n in LENGTHS * arguments.repeat:
        start = time.process_time()
        sentences[n] = sum(len(realiser.n_best(tree, n)) for tree in trees)
        seconds[n] = min(seconds[n], time.process_time() - start)
    print("| n | sentences | CPU ms a tree |\n|--:|--:|--:|")
    for n in LENGTHS:
        print(f"| {n} | {sentences[n]} | {1000 * seconds[n] / len(trees):.1f} |")
    print(f"1000-best over 100-best: {seconds[1000] / seconds[100]:.1f}")


if __name__ == "__main__":
    main()
