"""What each family of features adds to the ranker.

    python benchmarks/ranking_ablation.py TRAIN_SETS DEV_SETS TREEBANK [--no-tags]

The sets are analysed once, and the weights are fitted anew for each row, as `train-ranker` fits
them. A row's gain is over the row named beside it, with a paired 95% interval.
"""

import argparse
import sys
from dataclasses import replace

import numpy as np

from treesay import read_sets
from treesay.evaluate.ranking import estimate
from treesay.formats.resources.tagged import Tagged
from treesay.parse.dmv.rules import choose_rules
from treesay.parse.resources import read_resources
from treesay.rank.features import Extractor
from treesay.rank.train.analysers import Plan
from treesay.rank.train.design import GROUPS, Builder, Design, contests, make_example
from treesay.rank.train.fitting import fit_weights
from treesay.rank.train.trainer import FOLDS, Analysed, analyse, parse_features

# Each row's features, and those of the row that it is compared with.
WITHOUT_TREES = {
    "unsupervised": None,
    "lm": None,
    "lm,unsupervised": "lm",
    "lm,ngram": "lm",
    "lm,ngram,unsupervised": "lm,ngram",
}
WITH_TREES = {
    "lm,ngram,unsupervised,dependency": "lm,ngram,unsupervised",
    "lm,ngram,unsupervised,dependency,constituency": "lm,ngram,unsupervised,dependency",
}
PLAIN = "word n-gram model"


def scores(analysed: Analysed, train: Design, dev: Design, features: str) -> np.ndarray:
    groups = parse_features(features.removeprefix(PLAIN + ","))
    kept = np.isin(train.groups, [GROUPS.index(group) for group in groups])
    dense = [at for at, (g, name) in enumerate(train.names) if g in groups or name in features]
    narrowed = replace(train, measures=train.measures[:, dense])
    fitted = fit_weights(narrowed, analysed.examples, analysed.held_out, {100: kept}, "sets")
    weights = np.zeros(len(dev.keys))
    _, ours, theirs = np.intersect1d(train.keys, dev.keys, return_indices=True)
    weights[theirs] = fitted.counted[ours]
    return dev.counts @ weights + dev.measures[:, dense] @ fitted.measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    for name in ("train", "dev", "treebank"):
        parser.add_argument(name)
    parser.add_argument("--no-tags", action="store_true", help="use the treebank's words alone")
    parser.add_argument("--brackets", default=())
    arguments = parser.parse_args()
    resources = read_resources(treebank=arguments.treebank, brackets=arguments.brackets)
    if arguments.no_tags:
        resources = replace(resources, treebank=[Tagged(s.words) for s in resources.treebank])
    rows = {f"{PLAIN},unsupervised": PLAIN, **WITHOUT_TREES}
    rows |= WITH_TREES if resources.trees else {}
    train, dev = (
        list(filter(None, map(make_example, read_sets(file))))
        for file in (arguments.train, arguments.dev)
    )
    plan = Plan(parse_features(list(rows)[-1]), rules=choose_rules(None, resources.tagged))
    analysed = analyse([train], resources, plan, FOLDS, lambda stage: print(stage, file=sys.stderr))
    builder = Builder()
    builder.add(Extractor(analysed.extractor), dev)
    designs = analysed.builder.build(2), builder.build(1)

    pairs = contests(dev, range(len(dev)), "pairs").rows.reshape(-1, 2)
    owner = np.repeat(np.arange(len(dev)), [len(example.texts) for example in dev])[pairs[:, 0]]
    sizes, won = np.bincount(owner), {}
    for features, base in {PLAIN: None, **rows}.items():
        found = designs[1].lm if features == PLAIN else scores(analysed, *designs, features)
        won[features] = np.bincount(owner, np.sign(found[pairs[:, 0]] - found[pairs[:, 1]]) + 1) / 2
        line = f"{features:48}{100 * won[features].sum() / sizes.sum():.1f}"
        if base:
            gain = estimate(won[features] - won[base], sizes)
            line += "  {:+.1f} ({:+.1f} to {:+.1f}) over {}".format(*gain, base)
        print(line, flush=True)


if __name__ == "__main__":
    main()
