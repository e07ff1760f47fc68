"""What the commands write: files, which may never be their own input, and reports.

An option that names a file to write has the type `OUTPUT`. Nothing need declare the inputs: an
audit hook sees every file that the process opens, be it a bundled model or part of a pipeline, and
stops the command if that is one of its outputs, under whatever name.
"""

import json
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any

import click

from treesay.core.errors import TreesayError, printable
from treesay.store.atomic import is_stream

OUTPUT = click.Path(readable=False, allow_dash=True)

_claimed: dict[str, str | int] = {}
"""The ordinary files that this run may overwrite, as paths or descriptors, by their names."""


def protecting_inputs(command: Callable[..., Any]) -> Callable[..., Any]:
    """The command's function, with its output options and its standard output claimed first."""

    @wraps(command)
    def protected(**given: Any) -> Any:
        try:
            with suppress(OSError):  # It need not have a descriptor.
                _claim("<stdout>", sys.stdout.fileno())
            for parameter in click.get_current_context().command.params:
                if parameter.type is OUTPUT and given[str(parameter.name)] is not None:
                    claim(given[str(parameter.name)])
            return command(**given)
        finally:
            _claimed.clear()

    return protected


def claim(output: str | Path) -> None:
    """Refuse an output that cannot be written, before any long work, and from now on any input
    that is the same file. A command calls this for each file whose name it makes up.
    """
    name = str(output)
    if name != "-" and (name.endswith(("/", os.sep)) or Path(name).is_dir()):
        raise TreesayError(name or "''", "this names a folder", "give a file's name")
    if not is_stream(output):
        folder = Path(os.path.realpath(name)).parent
        if not folder.is_dir():
            raise TreesayError(name, f"there is no folder {folder}", "make it, or choose another")
        if not os.access(folder, os.W_OK):
            raise TreesayError(name, "cannot write in this folder", "choose another")
    if name != "-":
        _claim(name, name)


def refuse_as_input(file: str) -> None:
    """Refuse to have it named as an input: for a checkpoint, which is read by design."""
    for value in click.get_current_context().params.values():
        for name in value if isinstance(value, tuple) else [value]:
            if isinstance(name, str):
                _refuse(name, {file: file})


def _claim(name: str, file: str | int) -> None:
    with suppress(OSError):
        if stat.S_ISREG(os.stat(file).st_mode):  # noqa: PTH116
            _claimed[name] = file
            _watch_opens()
    # Standard input is open already, and a later FILE is opened only once writing has begun.
    with suppress(OSError):
        _refuse(sys.stdin.fileno(), _claimed)
    context = click.get_current_context()
    for parameter in context.command.params:
        for later in context.params[str(parameter.name)] if parameter.nargs == -1 else ():
            if later != "-":
                _refuse(later, _claimed)


@cache
def _watch_opens() -> None:
    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and _claimed and not arguments[2] & os.O_WRONLY:
            _refuse(arguments[0], _claimed)

    sys.addaudithook(on_event)


def _refuse(source: str | int, outputs: dict[str, str | int]) -> None:
    for name, output in outputs.items():
        with suppress(OSError, ValueError):
            if os.path.samefile(source, output):  # noqa: PTH121
                read = "its standard input" if source == 0 else source
                fault = f"writing here would overwrite {read}, which the command reads"
                raise TreesayError(name, fault, "write to another file")


def check_model_output(output: str) -> None:
    if output == "-" and sys.stdout.isatty():
        raise click.UsageError("a model is not text: redirect standard output, or give -o a file")


def report(line: object) -> None:
    """Write a line to standard error."""
    click.echo(printable(str(line)), err=True)


def report_written(output: str, more: str = "") -> None:
    size = "" if is_stream(output) else f" ({Path(output).stat().st_size / 1e6:.1f} MB)"
    report(f"wrote {'<stdout>' if output == '-' else output}{size}{more}")


def echo_json(value: object, indent: int | None = None) -> None:
    """Print JSON that is safe on a terminal: the library leaves some control codes as they are."""
    lines = json.dumps(value, ensure_ascii=False, indent=indent).split("\n")
    click.echo("\n".join(printable(line, lambda code: json.dumps(code)[1:-1]) for line in lines))
