"""What the commands for rankers and parsers share."""

from typing import get_args

import click

from treesay.cli._reading import checked_by
from treesay.formats.candidates.reader import SetFormat
from treesay.store.registry import DEFAULT_RANKER, NEURAL


def _check_parser(value: str) -> None:
    from treesay.rank.train.trainer import check_parser

    check_parser(value)


parser = click.option(
    "--parser",
    default="builtin",
    show_default=True,
    callback=checked_by(_check_parser),
    help="For supervised dependencies: builtin, udpipe, or spacy:PIPELINE.",
)
ranker = click.option(
    "-r",
    "--ranker",
    default=DEFAULT_RANKER,
    show_default=True,
    help=f"A ranker file, or a bundled name: {DEFAULT_RANKER}, or {DEFAULT_RANKER}{NEURAL} with "
    "the neural extra.",
)
neural_model = click.option(
    "--neural-model",
    metavar="NAME",
    help="A Hugging Face name or a folder, in place of the ranker's own pretrained model.",
)
format = click.option(
    "--format",
    type=click.Choice(get_args(SetFormat)),
    help="The sets' format, if detection is wrong.",
)
text = click.option("--text", multiple=True, metavar="CORPUS", help="Raw text in the language.")
rules = click.option(
    "--rules",
    metavar="RULES",
    help="For the unsupervised parser: ud, naseem, none, or a file. [default: ud, given UD's tags]",
)
seed = click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
