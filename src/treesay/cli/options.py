"""Options that several subcommands share."""

from collections.abc import Callable
from typing import Any, get_args

import click
from click.core import ParameterSource

from treesay.cli._reading import encoding as encoding
from treesay.core.errors import InputError, TreeError
from treesay.core.settings import Budget
from treesay.formats.resources.lexicons import read_own_forms
from treesay.formats.trees.reader import Format
from treesay.jobs import count_cores
from treesay.realiser import Realiser, load
from treesay.realiser.realiser import BEAM_SIZE, MAX_BEAM
from treesay.store.registry import DEFAULT_MODEL

model = click.option(
    "-m",
    "--model",
    default=DEFAULT_MODEL,
    show_default=True,
    help="A model file, or a bundled name.",
)
expand = click.option(
    "--expand",
    is_flag=True,
    help="The trees are content trees: add their articles, auxiliaries and punctuation. The deep "
    "track's trees need no flag.",
)
forms = click.option(
    "--forms",
    metavar="TABLE",
    help="Your own forms, which outweigh the model's: lemma, UPOS, features and form, with tabs.",
)
format = click.option(
    "--format",
    type=click.Choice(get_args(Format)),
    help="The input's format, if detection is wrong. sr is the 2018-2020 shared tasks' "
    "shallow track, and deep their deep one.",
)
jobs = click.option(
    "-j",
    "--jobs",
    default="1",
    metavar="N",
    callback=lambda ctx, option, value: (
        count_cores() if value == "all" else click.IntRange(1, 256).convert(value, option, ctx)
    ),
    help="How many cores to use, or all. The output is the same.",
)
_LIMITS = [
    click.option(
        "--beam-size",
        type=click.IntRange(1, MAX_BEAM),
        default=BEAM_SIZE,
        show_default=True,
        help="A wider search is slower, and slightly better.",
    ),
    click.option(
        "--steps",
        type=click.FloatRange(0),
        metavar="N",
        help=f"Best-first models: the search's steps for each word.  [default: {Budget().steps}]",
    ),
    click.option(
        "--chart-size",
        type=click.FloatRange(1),
        metavar="N",
        help=f"Best-first models: hypotheses kept for each word.  [default: {Budget().chart_size}]",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0),
        metavar="SECONDS",
        help="Best-first models: search each sentence this long, in place of counting steps.",
    ),
]


def limits(command: Callable[..., Any]) -> Callable[..., Any]:
    """The options that bound a search. All but `beam_size` are for `load_with_budget`."""
    for option in reversed(_LIMITS):
        command = option(command)
    return command


def was_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT


def load_with_forms(model: str, forms: str | None, encoding: str | None) -> Realiser:
    realiser = load(model)
    if not forms:
        return realiser
    rows = read_own_forms(forms, encoding)
    try:
        return realiser.with_forms({key: form for key, (form, _) in rows.items()})
    except TreeError as error:
        # The realiser knows only the lemma, which may have several rows.
        for key, (form, place) in rows.items():
            try:
                if key[0] == error.place:
                    realiser.with_forms({key: form})
            except TreeError as own:
                raise InputError(place, own.fault, own.remedy) from None
        raise


def load_with_budget(
    model: str,
    budget: dict[str, float | None],
    forms: str | None = None,
    encoding: str | None = None,
) -> Realiser:
    realiser = load_with_forms(model, forms, encoding)
    if realiser.budget and was_given("beam_size"):
        raise click.UsageError(f"{model} has the best-first search: use --steps, not --beam-size")
    if all(limit is None for limit in budget.values()):
        return realiser
    if not realiser.budget:
        raise click.UsageError(
            f"{model} has the beam search: use --beam-size, or train with --search best-first"
        )
    try:
        return realiser.with_budget(**budget)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
