"""What the commands that write a model share."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from treesay.core.errors import ModelError


def check_destination(output: str, inputs: Iterable[str | None]) -> None:
    """Fail now, not after minutes of training."""
    path = Path(output)
    if path.exists() and not path.is_file():
        raise ModelError(output, "this is not a plain file", "give -o a file name")
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise ModelError(output, "cannot write in this folder", "make it, or choose another")
    if any(file and Path(file).resolve() == path.resolve() for file in inputs):
        raise ModelError(output, "the model would replace its own data", "give -o another name")


def report_written(output: str, more: str = "") -> None:
    click.echo(f"wrote {output} ({Path(output).stat().st_size / 1e6:.1f} MB){more}", err=True)
