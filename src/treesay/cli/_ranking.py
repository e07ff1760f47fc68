"""What the commands for rankers and parsers share."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import click

from treesay.errors import ModelError
from treesay.formats.candidates import SetFormat


def _check_parser(context: click.Context, option: click.Parameter, value: str) -> str:
    from treesay.rank.training import check_parser  # Late, since only training needs SciPy.

    try:
        check_parser(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return value


parser = click.option(
    "--parser",
    default="builtin",
    show_default=True,
    callback=_check_parser,
    help="For supervised dependencies: builtin, udpipe, or spacy:PIPELINE.",
)
ranker = click.option(
    "-r",
    "--ranker",
    default="en",
    show_default=True,
    help="A ranker file, or a bundled name: en, or en-neural with the neural extra.",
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


def report(stage: str) -> None:
    click.echo(stage, err=True)


def check_destination(output: str, inputs: Iterable[str | None]) -> None:
    """Fail now, not after minutes of training."""
    path = Path(output)
    if path.exists() and not path.is_file():
        raise ModelError(output, "this is not a plain file", "give -o a file name")
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise ModelError(output, "cannot write in this folder", "make it, or choose another")
    if any(file and Path(file).resolve() == path.resolve() for file in inputs):
        raise ModelError(output, "the model would replace its own data", "give -o another name")


def report_written(output: str) -> None:
    report(f"wrote {output} ({Path(output).stat().st_size / 1e6:.1f} MB)")
