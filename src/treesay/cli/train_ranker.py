"""`treesay train-ranker`"""

import gc
from typing import Any, get_args

import click

from treesay.cli import _ranking, _reading
from treesay.cli._outputs import OUTPUT, check_model_output, report, report_written
from treesay.lm.neural import DEFAULT_MODEL
from treesay.rank.train import trainer
from treesay.rank.train.design import Loss
from treesay.rank.train.selection import Method


@click.command()
@click.argument("sets", nargs=-1, required=True, metavar="SETS...")
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT,
    metavar="RANKER",
    help="The ranker file to write, or -.",
)
@click.option(
    "--weight",
    "weights",
    type=float,
    multiple=True,
    help="How much a file's sets count. Give one for each of SETS, in their order, or none.",
)
@_ranking.text
@click.option(
    "--treebank", multiple=True, metavar="CONLLU", help="Words with tags, and perhaps with trees."
)
@click.option("--brackets", multiple=True, metavar="TREES", help="Constituency trees.")
@click.option("--arpa", metavar="FILE", help="Your own n-gram model, in ARPA's format.")
@click.option(
    "--lexicon", multiple=True, metavar="TABLE", help="Inflected forms, as for `treesay train`."
)
@click.option(
    "--features",
    metavar="LIST",
    callback=_reading.checked_by(trainer.parse_features),
    help="With commas: lm, ngram, unsupervised, dependency, constituency, context,"
    " agreement, neural. [default: all that suit the data, less neural]",
)
@_ranking.parser
@_ranking.rules
@click.option(
    "--select",
    "selection",
    type=click.Choice(get_args(Method)),
    default="none",
    show_default=True,
    help="Keep only the best of the unsupervised parser's features, by this measure.",
)
@click.option(
    "--loss",
    type=click.Choice(get_args(Loss)),
    default="sets",
    show_default=True,
    help="Whether the right candidate competes with its whole set, or with one rival at a time.",
)
@click.option(
    "--back-off/--no-back-off",
    default=True,
    help="Whether the n-gram model decides when no feature differs. On by default.",
)
@click.option(
    "--neural-model",
    default=DEFAULT_MODEL,
    show_default=True,
    metavar="NAME",
    help="For the neural feature: a Hugging Face name, or a folder.",
)
@click.option(
    "--order", type=click.IntRange(1, 8), default=4, show_default=True, help="Of the n-gram model."
)
@click.option("--folds", type=click.IntRange(2, 50), default=trainer.FOLDS, show_default=True)
@_ranking.seed
@click.option(
    "--penalty",
    type=click.FloatRange(1e-6, 1e9),
    help="The prior's precision. [default: tuned on the last fold, which takes longer]",
)
@click.option("--credit", default="", help="The data's authors and licence, to keep in the ranker.")
@_ranking.format
@_reading.encoding
def train_ranker(sets: tuple[str, ...], output: str, **given: Any) -> None:
    """Learn a ranker from candidate sets with references, or from preferred pairs.

    With no --text and no --treebank, the references are the only text. --text, --treebank,
    --brackets and --lexicon may be repeated.
    """
    try:
        trainer.check_weights(given["weights"], len(sets))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--weight") from error
    check_model_output(output)
    gc.set_threshold(100_000)
    ranker = trainer.train_ranker(sets, report=report, **given)
    ranker.save(output)
    if (phrases := ranker.metadata["settings"]["phrases"]) not in (None, "parsed"):
        report(f"note: with no --brackets, the phrases are {phrases}")
    report_written(output)
