"""`treesay train`"""

import gc
import os
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress, TaskID

from treesay import training
from treesay.cli import options
from treesay.errors import ModelError
from treesay.formats.detect import Format
from treesay.training.trainer import EPOCHS


class _Display(training.Monitor):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._task: TaskID | None = None

    def start(self, stage: str) -> None:
        if self._task is not None:
            self._progress.update(self._task, completed=1)
        self._task = self._progress.add_task(stage, total=1)

    def advance(self, share: float) -> None:
        if self._task is not None:
            self._progress.advance(self._task, share)

    def epoch(self, epoch: training.Epoch) -> None:
        line = f"epoch {epoch.number}: loss {epoch.loss:.4f}"
        if epoch.dev_bleu is not None:
            line += f", dev BLEU {epoch.dev_bleu:.2f}" + (" (best so far)" if epoch.is_best else "")
        self._progress.console.out(line, highlight=False)


@click.command()
@click.argument("treebank", nargs=-1, required=True, metavar="TRAIN...")
@click.option("-o", "--output", required=True, metavar="MODEL", help="The model file to write.")
@click.option(
    "--dev", multiple=True, metavar="DEV", help="Score each epoch on this, and keep the best."
)
@click.option("--text", multiple=True, metavar="CORPUS", help="Raw text in the same language.")
@click.option("--lexicon", multiple=True, metavar="UNIMORPH", help="A UniMorph table of forms.")
@click.option("--epochs", type=click.IntRange(1), default=EPOCHS, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--lifting/--no-lifting", default=True, help="Whether arcs may cross. On by default.")
@click.option("--credit", default="", help="The data's authors and licence, to keep in the model.")
@options.format
def train(
    treebank: tuple[str, ...],
    output: str,
    dev: tuple[str, ...],
    text: tuple[str, ...],
    lexicon: tuple[str, ...],
    epochs: int,
    seed: int,
    lifting: bool,
    credit: str,
    format: Format | None,
) -> None:
    """Learn a model from a treebank.

    TRAIN is CoNLL-U, or a shared-task training file. --dev, --text and --lexicon may be repeated.
    """
    _check_destination(Path(output), [*treebank, *dev, *text, *lexicon])
    gc.set_threshold(100_000)
    with Progress(console=Console(stderr=True), transient=True) as progress:
        realiser = training.train(
            treebank,
            dev=dev,
            text=text,
            lexicon=lexicon,
            epochs=epochs,
            seed=seed,
            lifting=lifting,
            credit=credit,
            format=format,
            monitor=_Display(progress),
        )
    realiser.save(output)
    size = Path(output).stat().st_size / 1e6
    click.echo(f"wrote {output} ({size:.1f} MB) from epoch {realiser.metadata['epoch']}", err=True)


def _check_destination(path: Path, inputs: list[str]) -> None:
    """Fail now, not after minutes of training."""
    if path.is_dir() or (path.exists() and not path.is_file()):
        raise ModelError(str(path), "this is not a plain file", "give -o a file name")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise ModelError(str(path), "cannot write in this folder", "make it, or choose another")
    if path.resolve() in [Path(file).resolve() for file in inputs]:
        raise ModelError(str(path), "the model would replace its own data", "give -o another name")
