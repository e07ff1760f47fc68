"""What every command that reads text shares. Unlike `options`, it does not import the realiser."""

from collections.abc import Callable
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


encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=checked_by(check_encoding),
    help="Of the text files that are read, such as iso-8859-2. UTF-8, UTF-16 with a byte-order "
    "mark and Windows-1252 need none.",
)
