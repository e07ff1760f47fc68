"""What every command that reads text shares. Unlike `options`, it does not import the realiser."""

import os
import sys
from collections.abc import Callable
from stat import S_ISREG
from typing import Any

import click

from treesay.formats.text.streams import check_encoding


def checked_by(check: Callable[[str], object]) -> Callable[..., Any]:
    """An option's callback, which turns the library's `ValueError` into a usage error."""

    def callback(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
        try:
            if value is not None:
                check(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
        return value

    return callback


def is_pipe(file: str) -> bool:
    try:
        return not S_ISREG(os.stat(sys.stdin.fileno() if file == "-" else file).st_mode)  # noqa: PTH116
    except (OSError, ValueError, AttributeError):
        return False  # The reader will say what is wrong, if anything is.


encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=checked_by(check_encoding),
    help="Of the text files that are read, such as iso-8859-2. UTF-8, UTF-16 with a byte-order "
    "mark and Windows-1252 need none.",
)
