"""The `treesay` command. Each subcommand parses its arguments, calls the library and prints.

Every module here but `options` and those that start with an underscore is a subcommand, and holds
a Click command of its own name: `train_ranker.train_ranker` would be `treesay train-ranker`.
"""

import errno
import gc
import io
import os
import pkgutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from importlib import import_module

import click
from click.exceptions import NoArgsIsHelpError

from treesay.cli._outputs import protecting_inputs, report
from treesay.core.errors import TreesayError, TreesayWarning, printable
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
            report("note: further notes are not shown" if is_last else f"note: {message}")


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
        command: click.Command = copy(getattr(import_module(f"treesay.cli.{module}"), module))
        command.callback = command.callback and protecting_inputs(command.callback)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reporting_errors(ctx):  # --help and --version write from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with warnings.catch_warnings(), _reporting_errors(ctx):
            warnings.simplefilter("always", TreesayWarning)
            warnings.showwarning = _Notes()
            super().invoke(ctx)
            sys.stdout.flush()


@contextmanager
def _reporting_errors(ctx: click.Context) -> Iterator[None]:
    """Turn each failure that is no bug into one line and an exit status."""
    try:
        yield
    except TreesayError as error:
        report(error)
        ctx.exit(1)
    except NoArgsIsHelpError:
        raise
    except click.ClickException as error:
        error.message = printable(error.message)  # type: ignore[misc]
        raise
    except KeyboardInterrupt:
        report("interrupted")
        ctx.exit(130)
    except OSError as error:
        # Python would fail again at exit, flushing what could not be written.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        place = error.filename or "<stdout>"
        if error.errno == errno.EBADF:
            report(f"{place}: it is closed; send it to a file, or to {os.devnull}")
        elif not isinstance(error, BrokenPipeError):
            report(f"{place}: {error.strerror}; check the path and the disk, and retry")
        ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="treesay")
def treesay() -> None:
    """Turn unordered trees of lemmas into sentences."""


def main() -> None:
    # No matrix is multiplied by NumPy, and starting its threads is a large part of a short run.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _fill_closed_streams()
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


def _fill_closed_streams() -> None:
    """Give each closed standard stream the null device, so that no file takes its descriptor.

    Input and output are opened the wrong way round, so that using them is an ordinary error.
    """
    for name, mode, flags in [
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ]:
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))
