"""Options that several subcommands share."""

from typing import get_args

import click

from treesay.formats.detect import Format
from treesay.realiser import BEAM_SIZE, MAX_BEAM

model = click.option(
    "-m", "--model", default="en", show_default=True, help="A model file, or a bundled name."
)
format = click.option(
    "--format",
    type=click.Choice(get_args(Format)),
    help="The input's format, if detection is wrong. sr is the 2018-2020 shared tasks'.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), default=1, help="How many threads to use."
)
beam_size = click.option(
    "--beam-size",
    type=click.IntRange(1, MAX_BEAM),
    default=BEAM_SIZE,
    show_default=True,
    help="A wider search is slower, and slightly better.",
)
