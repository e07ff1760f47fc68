"""`treesay symmetric-treebank`"""

import gc
import sys
from typing import get_args

import click

from treesay.cli import _ranking, _reading, options
from treesay.cli._outputs import report
from treesay.experiments import symmetric
from treesay.formats.candidates import jsonl
from treesay.formats.trees.gold import read_gold
from treesay.realiser import load
from treesay.realiser.realiser import MAX_N_BEST


@click.command()
@click.argument("treebank")
@click.option(
    "-m", "--model", help="A realiser that has not seen TREEBANK, to use in place of the folds."
)
@click.option(
    "--contrasts",
    is_flag=True,
    help="In place of n-best lists, write copies with a wrong form or function word, or with "
    "words dropped, added or repeated. Here -m may have seen TREEBANK.",
)
@click.option(
    "--negative",
    type=click.Choice(get_args(symmetric.Negative)),
    help="Write pairs: the nearest candidate, and the furthest or a random other.",
)
@click.option(
    "--n-best", type=click.IntRange(2, MAX_N_BEST), default=symmetric.N_BEST, show_default=True
)
@click.option("--folds", type=click.IntRange(2), default=symmetric.FOLDS, show_default=True)
@click.option("--epochs", type=click.IntRange(1), default=symmetric.EPOCHS, show_default=True)
@_ranking.seed
@_reading.encoding
def symmetric_treebank(
    treebank: str,
    model: str | None,
    contrasts: bool,
    negative: symmetric.Negative | None,
    n_best: int,
    folds: int,
    epochs: int,
    seed: int,
    encoding: str | None,
) -> None:
    """Generate a treebank's sentences again, as sets to train a ranker on.

    Each sentence is realised by a model trained on the other folds, and is its set's reference.
    """
    gc.set_threshold(100_000)
    if contrasts:
        for name in filter(options.was_given, ("n_best", "folds")):
            raise click.UsageError(f"--contrasts has no use for --{name.replace('_', '-')}")
        realiser = load(model) if model else None
        sets = symmetric.contrast(treebank, realiser, epochs=epochs, seed=seed, encoding=encoding)
    elif model:
        sets = symmetric.regenerate(load(model), read_gold(treebank, encoding=encoding), n_best)
    else:
        sets = symmetric.regenerate_by_folds(
            treebank,
            folds=folds,
            epochs=epochs,
            n_best=n_best,
            seed=seed,
            encoding=encoding,
            report=report,
        )
    sys.stdout.writelines(
        map(jsonl.write, symmetric.to_pairs(sets, negative, seed) if negative else sets)
    )
