"""`treesay reproduce-song`"""

import gc
import tempfile
from pathlib import Path
from typing import get_args

import click

from treesay.cli import _reading
from treesay.cli._outputs import claim, report
from treesay.core.settings import Search
from treesay.experiments.song.run import FIGURE, Part, Plan, Style, run
from treesay.store.atomic import replacing


@click.command()
@click.argument("train")
@click.argument("dev")
@click.option("--test", metavar="TEST", help="For Table 6. Without it, that table is left out.")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False, allow_dash=True),
    help="The folder for tables.md, figure-3.png and the models. With -, the tables are only "
    "printed.",
)
@click.option(
    "--style",
    type=click.Choice(get_args(Style)),
    default="full",
    show_default=True,
    help="2011 cuts an English treebank's tags down to that shared task's.",
)
@click.option(
    "--part",
    "parts",
    type=click.Choice(get_args(Part)),
    multiple=True,
    default=["methods"],
    show_default=True,
    help="methods is the paper's own tables; partial is trees with arcs hidden. May be repeated.",
)
@click.option("--search", type=click.Choice(get_args(Search)), help="Run this one alone.")
@click.option("--epochs", type=click.IntRange(1), help="By default, as for `treesay train`.")
@click.option("--seed", type=int, default=0, show_default=True)
@_reading.encoding
def reproduce_song(
    train: str,
    dev: str,
    test: str | None,
    output: str,
    style: Style,
    parts: tuple[Part, ...],
    search: Search | None,
    epochs: int | None,
    seed: int,
    encoding: str | None,
) -> None:
    """Rerun the experiments of Song et al. 2014 on a treebank.

    This trains seven models, so it takes some ten times as long as `treesay train`.
    """
    gc.set_threshold(100_000)
    if output == "-":
        output = click.get_current_context().with_resource(tempfile.TemporaryDirectory())
    folder = Path(output)
    folder.mkdir(parents=True, exist_ok=True)
    for written in [folder / "tables.md", folder / FIGURE, *folder.glob("*.treesay")]:
        claim(written)
    searches = (search,) if search else get_args(Search)[::-1]
    plan = Plan(train, dev, test, folder, style, parts, searches, epochs, seed, encoding)
    tables = []
    for table in run(plan, report):
        tables.append(table.markdown())
        click.echo(tables[-1])
        with replacing(folder / "tables.md") as file:
            file.write("\n".join(tables).encode())
