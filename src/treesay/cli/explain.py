"""`treesay explain`"""

from pathlib import Path

import click

from treesay.cli import options
from treesay.formats.trees.reader import Format, read
from treesay.realiser.realiser import MAX_N_BEST
from treesay.store.atomic import replacing


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@options.model
@click.option(
    "--n-best",
    type=click.IntRange(2, MAX_N_BEST),
    default=5,
    show_default=True,
    metavar="K",
    help="How many sentences to list.",
)
@click.option(
    "--svg",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the arcs in this file. Later trees go to NAME-2.svg, NAME-3.svg and so on.",
)
@options.forms
@options.format
@options.encoding
def explain(
    files: tuple[str, ...],
    model: str,
    n_best: int,
    svg: Path | None,
    forms: str | None,
    format: Format | None,
    encoding: str | None,
) -> None:
    """Show each tree, its runners-up, and the features that decided."""
    realiser = options.load_with_forms(model, forms, encoding)
    trees = (tree for file in files or ("-",) for tree in read(file, format, encoding=encoding))
    for number, tree in enumerate(trees, 1):
        explanation = realiser.explain(tree, n_best)
        click.echo("\n" * (number > 1) + str(explanation))
        if svg:
            with replacing(svg if number == 1 else svg.with_stem(f"{svg.stem}-{number}")) as file:
                file.write(explanation.svg().encode())
