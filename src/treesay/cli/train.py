"""`treesay train`"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import get_args

import click
from rich.console import Console
from rich.progress import Progress, TaskID

from treesay import training
from treesay.cli import options
from treesay.cli._outputs import OUTPUT, check_model_output, refuse_as_input, report, report_written
from treesay.core.errors import TreesayError
from treesay.core.language import language_codes
from treesay.core.settings import Method, Search, Settings, usual_epochs
from treesay.formats.trees.reader import Format
from treesay.store.atomic import is_stream


class _Display(training.Monitor):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._task: TaskID | None = None

    def start(self, stage: str) -> None:
        if self._task is not None:
            self._progress.update(self._task, completed=1)
        self._task = self._progress.add_task(stage, total=1)

    def advance(self, fraction: float) -> None:
        if self._task is not None:
            self._progress.advance(self._task, fraction)

    def resume(self, epoch: int) -> None:
        self._progress.console.out(f"resuming after epoch {epoch}", highlight=False)

    def epoch(self, epoch: training.Epoch) -> None:
        line = f"epoch {epoch.number}: loss {epoch.loss:.4f}"
        if epoch.dev_bleu is not None:
            line += f", dev BLEU {epoch.dev_bleu:.2f}" + (" (best so far)" if epoch.is_best else "")
        self._progress.console.out(line, highlight=False)


@click.command()
@click.argument("treebank", nargs=-1, required=True, metavar="TRAIN...")
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT,
    metavar="MODEL",
    help="The model file to write, or -.",
)
@click.option(
    "--dev", multiple=True, metavar="DEV", help="Score each epoch on this, and keep the best."
)
@click.option("--text", multiple=True, metavar="CORPUS", help="Raw text in the same language.")
@click.option(
    "--lexicon",
    multiple=True,
    metavar="TABLE",
    help="A table of forms, with UniMorph's tags or with UPOS and UD features.",
)
@click.option(
    "--references",
    multiple=True,
    metavar="SENTENCES",
    help="For a TRAIN of unordered trees: their sentences, one a line.",
)
@click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="TREEBANK",
    help="Trees in another convention, which the model should also take.",
)
@click.option(
    "--silver", multiple=True, metavar="TREEBANK", help="A parser's trees, to learn order from."
)
@click.option(
    "--method",
    type=click.Choice(get_args(Method)),
    default="joint",
    show_default=True,
    help="Choose order and forms together, or one after the other.",
)
@click.option(
    "--search",
    type=click.Choice(get_args(Search)),
    default="beam",
    show_default=True,
    help="best-first is Song et al.'s own.",
)
@click.option(
    "--language",
    type=click.Choice(language_codes()),
    help="Add this language's own rules to what is learned.",
)
@click.option(
    "--expand/--no-expand",
    default=True,
    help="Whether to learn to add function words to content trees. On by default.",
)
@click.option("--deep", is_flag=True, help="Learn the deep track's input too, derived from TRAIN.")
@click.option(
    "--deep-trees",
    multiple=True,
    metavar="FILE",
    help="Learn the deep track's input too, from its official training file for TRAIN.",
)
@click.option("--partial", is_flag=True, help="Take unknown heads, relations and tags.")
@click.option(
    "--paper-templates", is_flag=True, help="Keep the best-first search to the paper's features."
)
@click.option(
    "--extended-classifier", is_flag=True, help="Give a pipeline the joint model's form features."
)
@click.option(
    "--epochs",
    type=click.IntRange(1),
    help=f"[default: {usual_epochs('beam', False)}; with best-first or --partial, "
    f"{usual_epochs('best-first', False)}]",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--lifting/--no-lifting", default=True, help="Whether arcs may cross. On by default.")
@click.option("--compact", is_flag=True, help="Coarsen the weights, for a file of half the size.")
@click.option("--credit", default="", help="The data's authors and licence, to keep in the model.")
@click.option(
    "--checkpoint/--no-checkpoint",
    "keeps_progress",
    default=True,
    help="Keep each epoch in MODEL.checkpoint, and resume from it if it is there. On by default.",
)
@options.format
@options.encoding
def train(
    treebank: tuple[str, ...],
    output: str,
    dev: tuple[str, ...],
    text: tuple[str, ...],
    lexicon: tuple[str, ...],
    references: tuple[str, ...],
    variants: tuple[str, ...],
    silver: tuple[str, ...],
    method: Method,
    search: Search,
    language: str | None,
    expand: bool,
    deep: bool,
    deep_trees: tuple[str, ...],
    partial: bool,
    paper_templates: bool,
    extended_classifier: bool,
    epochs: int | None,
    seed: int,
    lifting: bool,
    compact: bool,
    credit: str,
    keeps_progress: bool,
    format: Format | None,
    encoding: str | None,
) -> None:
    """Learn a model from a treebank.

    TRAIN is CoNLL-U, a shared task's training file, or unordered trees with their sentences.
    An option that names an input file may be repeated. If training is stopped, the same command
    goes on from its last epoch.
    """
    try:
        Settings(1, seed, lifting, method, search, partial, paper_templates, extended_classifier)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    if references and len(references) != len(treebank):
        raise click.UsageError("give --references once for each TRAIN")
    if (deep or deep_trees) and not expand:
        raise click.UsageError("--deep and --deep-trees cannot go with --no-expand")
    check_model_output(output)
    keeps_progress &= not is_stream(output)
    gc.set_threshold(100_000)
    with (
        _keeping_progress(output) if keeps_progress else nullcontext() as checkpoint,
        Progress(console=Console(stderr=True), transient=True) as progress,
    ):
        realiser = training.train(
            treebank,
            dev=dev,
            text=text,
            lexicon=lexicon,
            references=references,
            variants=variants,
            silver=silver,
            method=method,
            search=search,
            language=language,
            expand=expand,
            deep=deep,
            deep_trees=deep_trees,
            partial=partial,
            paper_templates=paper_templates,
            extended_classifier=extended_classifier,
            epochs=epochs,
            seed=seed,
            lifting=lifting,
            compact=compact,
            credit=credit,
            format=format,
            encoding=encoding,
            monitor=_Display(progress),
            checkpoint=checkpoint,
        )
        realiser.save(output)
    report_written(output, f" from epoch {realiser.metadata['epoch']}")


@contextmanager
def _keeping_progress(output: str) -> Iterator[training.Checkpoint]:
    refuse_as_input(file := f"{output}.checkpoint")
    with training.Checkpoint(file) as checkpoint:
        try:
            yield checkpoint
        except (KeyboardInterrupt, TreesayError) as error:
            if checkpoint.epoch and getattr(error, "place", None) != str(checkpoint.path):
                kept = f"epoch {checkpoint.epoch} is kept in {checkpoint.path}"
                report(f"{kept}; run the same command to go on from it")
            raise
