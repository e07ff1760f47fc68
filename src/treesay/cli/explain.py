"""`treesay explain`"""

import re
from contextlib import nullcontext
from pathlib import Path

import click

from treesay.cli import options
from treesay.cli._outputs import OUTPUT, claim
from treesay.formats.trees.reader import Format, read
from treesay.realiser.realiser import MAX_N_BEST
from treesay.store.atomic import is_stream, replacing


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@options.model
@options.expand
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
    type=OUTPUT,
    help="Draw the arcs in this file. Later trees go to NAME-2.svg, NAME-3.svg and so on. "
    "With -, the drawings go to standard output, in place of the report.",
)
@options.forms
@options.format
@options.encoding
def explain(
    files: tuple[str, ...],
    model: str,
    expand: bool,
    n_best: int,
    svg: str | None,
    forms: str | None,
    format: Format | None,
    encoding: str | None,
) -> None:
    """Show each tree, its runners-up, and the features that decided."""
    for file in _later_drawings(Path(svg)) if svg and not is_stream(svg) else ():
        claim(file)
    realiser = options.load_with_forms(model, forms, encoding)
    trees = (tree for file in files or ("-",) for tree in read(file, format, encoding=encoding))
    with replacing(svg) if svg and is_stream(svg) else nullcontext() as stream:
        for number, tree in enumerate(trees, 1):
            explanation = realiser.explain(tree, n_best, expand=expand)
            if svg != "-":
                click.echo("\n" * (number > 1) + str(explanation))
            if stream:
                stream.write(explanation.svg().encode())
                stream.flush()
            elif svg:
                later = Path(svg).with_stem(f"{Path(svg).stem}-{number}")
                with replacing(svg if number == 1 else later) as out:
                    out.write(explanation.svg().encode())


def _later_drawings(first: Path) -> list[Path]:
    """The files, there already, that the drawings of later trees might replace."""
    name = re.compile(f"{re.escape(first.stem)}-([2-9]|[1-9][0-9]+){re.escape(first.suffix)}")
    return [file for file in first.parent.iterdir() if name.fullmatch(file.name)]
