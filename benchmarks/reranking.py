"""What reranking the realiser's n-best lists gains in BLEU, what it could gain, and what it costs.

    python benchmarks/reranking.py TREES GOLD MODEL RANKER...

TREES is the realiser's input, and GOLD has the same sentences as a treebank. The oracle takes each
list's candidate with the best sentence BLEU. A gain's 95% interval is by paired resampling. A
ranker's time includes that of making its lists.
"""

import argparse
import time

import numpy as np

import treesay
from treesay.evaluate import read_gold
from treesay.evaluate.metrics import bleu, bleu_statistics
from treesay.evaluate.scoring import scored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    for name in ("trees", "gold", "model"):
        parser.add_argument(name)
    parser.add_argument("rankers", nargs="+")
    parser.add_argument("--n-best", type=int, default=10, help="the oracle's lists")
    arguments = parser.parse_args()
    references = [scored(gold.forms) for gold in read_gold(arguments.gold)]
    realiser = treesay.load(arguments.model)
    trees = list(treesay.read(arguments.trees))
    start = time.process_time()
    lists = [realiser.n_best(tree, arguments.n_best) for tree in trees]
    cost = time.process_time() - start

    def statistics(chosen: list[treesay.Candidate]) -> np.ndarray:
        pairs = zip(chosen, references, strict=True)
        return np.array([bleu_statistics(scored(best.tokens), wanted) for best, wanted in pairs])

    first = statistics([best[0] for best in lists])
    samples = np.random.default_rng(0).integers(len(lists), size=(1000, len(lists)))

    def show(name: str, rows: np.ndarray, seconds: float) -> None:
        gains = [bleu([rows[some].sum(0)]) - bleu([first[some].sum(0)]) for some in samples]
        low, high = np.percentile(gains, [2.5, 97.5])
        gain = f"{bleu(rows) - bleu(first):+.2f} ({low:+.2f} to {high:+.2f})"
        print(
            f"{name:12}BLEU {bleu(rows):.2f}  {gain}  {1000 * seconds / len(lists):.1f} ms a list"
        )

    show("realiser", first, cost)
    oracle = [
        max(best, key=lambda c, wanted=wanted: bleu([bleu_statistics(scored(c.tokens), wanted)]))
        for best, wanted in zip(lists, references, strict=True)
    ]
    show("oracle", statistics(oracle), 0)
    for name in arguments.rankers:
        ranker = treesay.load_ranker(name)
        ranker.rank(["This loads a pretrained model."])
        start = time.process_time()
        chosen = ranker.choose(realiser.n_best(tree, ranker.n_best) for tree in trees)
        show(name, statistics(chosen), time.process_time() - start)


if __name__ == "__main__":
    main()
