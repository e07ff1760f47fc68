"""`treesay reproduce-song`"""

import gc
from pathlib import Path
from typing import get_args

import click

from treesay.cli import options
from treesay.core.settings import Search
from treesay.experiments.song.run import Part, Plan, Style, run
from treesay.store.atomic import replacing


@click.command()
@click.argument("train")
@click.argument("dev")
@click.option("--test", metavar="TEST", help="For Table 6. Without it, that table is left out.")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for tables.md, figure-3.png and the models.",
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
@options.encoding
def reproduce_song(
    train: str,
    dev: str,
    test: str | None,
    output: Path,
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
    output.mkdir(parents=True, exist_ok=True)
    searches = (search,) if search else get_args(Search)[::-1]
    plan = Plan(train, dev, test, output, style, parts, searches, epochs, seed, encoding)
    tables = []
    for table in run(plan, lambda line: click.echo(line, err=True)):
        tables.append(table.markdown())
        click.echo(tables[-1])
        with replacing(output / "tables.md") as file:
            file.write("\n".join(tables).encode())
