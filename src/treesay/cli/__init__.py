"""The `treesay` command. Each subcommand parses its arguments, calls the library and prints.

Every module here but `options` and those that start with an underscore is a subcommand, and holds
a Click command of its own name: `train_ranker.train_ranker` would be `treesay train-ranker`.
"""

import gc
import io
import os
import pkgutil
import sys
import warnings
from contextlib import suppress
from importlib import import_module

import click

from treesay.core.errors import TreesayError, TreesayWarning
from treesay.jobs import is_reading_ahead
from treesay.version import VERSION

_LISTED_FIRST = ("realise", "train", "evaluate")
_MAX_NOTES = 20
_ALIASES = {"realize": "realise"}


class _Notes:
    """Shows each warning once, and only so many: a large file may have thousands."""

    def __init__(self) -> None:
        self._shown: set[str] = set()

    def __call__(self, message: object, *_: object, **__: object) -> None:
        if str(message) not in self._shown and len(self._shown) <= _MAX_NOTES:
            self._shown.add(str(message))
            is_last = len(self._shown) > _MAX_NOTES
            click.echo(
                "note: further notes are not shown" if is_last else f"note: {message}", err=True
            )


class _Commands(click.Group):
    """Imports only the subcommand that runs, so that the command starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = [module.name for module in pkgutil.iter_modules(__path__)]
        names = [name.replace("_", "-") for name in modules if name[0] != "_" and name != "options"]
        return list(dict.fromkeys([*_LISTED_FIRST, *sorted(names)]))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = _ALIASES.get(cmd_name, cmd_name)
        if name not in _LISTED_FIRST and name not in self.list_commands(ctx):
            return None
        module = name.replace("-", "_")
        command: click.Command = getattr(import_module(f"treesay.cli.{module}"), module)
        return command

    def invoke(self, ctx: click.Context) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("always", TreesayWarning)
            warnings.showwarning = _Notes()
            try:
                super().invoke(ctx)
                sys.stdout.flush()
            except TreesayError as error:
                click.echo(error, err=True)
                ctx.exit(1)
            except KeyboardInterrupt:
                click.echo("interrupted", err=True)
                ctx.exit(130)
            except OSError as error:
                # Python would fail again at exit, flushing what could not be written.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                if not isinstance(error, BrokenPipeError):
                    place = error.filename or "<stdout>"
                    click.echo(f"{place}: {error.strerror}; check the disk and retry", err=True)
                ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="treesay")
def treesay() -> None:
    """Turn unordered trees of lemmas into sentences."""


def main() -> None:
    # No matrix is multiplied by NumPy, and starting its threads is a large part of a short run.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        treesay(prog_name="treesay")
    except SystemExit as end:
        # Python aborts if it closes standard input while another thread waits to read it.
        if is_reading_ahead():
            with suppress(OSError):
                sys.stdout.flush()
            os._exit(int(end.code or 0))
        gc.freeze()  # To take a model's caches apart would only delay the end.
        raise
