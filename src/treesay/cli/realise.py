"""`treesay realise`"""

import gc
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO, get_args

import click

from treesay.cli import options
from treesay.cli._outputs import OUTPUT, report
from treesay.cli._reading import is_pipe
from treesay.cli._realising import Item, Job
from treesay.core.errors import TreeError
from treesay.formats.trees import bags
from treesay.formats.trees.gold import read_ordered
from treesay.formats.trees.output import Output, write_skipped
from treesay.formats.trees.reader import Format, read_unparsed
from treesay.jobs import batches, batches_as_they_come, map_in_processes
from treesay.realiser.realiser import MAX_N_BEST
from treesay.store.atomic import replacing
from treesay.store.registry import DEFAULT_PARTIAL_MODEL, DEFAULT_RANKER, NEURAL

if TYPE_CHECKING:
    from treesay.rank.ranker import Ranker


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--words",
    multiple=True,
    metavar="LEMMAS",
    help="A bag of lemmas to order, in place of a file. The model is then "
    f"{DEFAULT_PARTIAL_MODEL}, unless -m names another. May be repeated.",
)
@options.model
@options.expand
@click.option(
    "--output",
    type=click.Choice(get_args(Output)),
    default="text",
    show_default=True,
    help="tokens gives the syntactic words, separated by spaces.",
)
@click.option(
    "-o",
    "--output-file",
    type=OUTPUT,
    help="Write here, or with - to standard output. A file appears, or replaces an earlier "
    "one, only once it is whole.",
)
@click.option(
    "--n-best",
    type=click.IntRange(1, MAX_N_BEST),
    default=1,
    metavar="K",
    help="Give up to K different sentences for each tree.",
)
@click.option(
    "--ranker",
    metavar="RANKER",
    help=f"Choose among the best sentences with a ranker: a file, {DEFAULT_RANKER}, or "
    f"{DEFAULT_RANKER}{NEURAL}.",
)
@click.option("--keep-order", is_flag=True, help="Keep the words in the order of their ids.")
@click.option("--keep-forms", is_flag=True, help="Keep the forms in column 2, where there are any.")
@options.forms
@options.jobs
@click.option("--skip-invalid", is_flag=True, help="Leave a gap for a malformed tree, and go on.")
@options.format
@options.limits
@options.encoding
def realise(
    files: tuple[str, ...],
    words: tuple[str, ...],
    model: str,
    expand: bool,
    output: Output,
    output_file: str | None,
    n_best: int,
    ranker: str | None,
    keep_order: bool,
    keep_forms: bool,
    forms: str | None,
    jobs: int,
    skip_invalid: bool,
    format: Format | None,
    beam_size: int,
    encoding: str | None,
    **budget: float | None,
) -> None:
    """Write a sentence for each tree.

    FILE is CoNLL-U, CoNLL-X, CoNLL-2009, a shared task's layout or JSON, plain or compressed. With
    no FILE, or with -, standard input is read.
    """
    # Nothing here makes reference cycles, and the collector would keep walking the word caches.
    gc.set_threshold(500_000)
    if words and (files or format):
        raise click.UsageError("--words takes the place of FILE and --format")
    if output_file in get_args(Output):
        raise click.UsageError(f"-o names a file: use --output {output_file} for the format")
    keeps = keep_order or keep_forms
    if keeps and words:
        raise click.UsageError("--words has no order or forms to keep")
    if expand and (words or format == "words"):
        raise click.UsageError("--expand needs whole trees, and not bags of words")
    if not all(bag.split() for bag in words):
        raise click.UsageError("--words needs at least one word")
    if (words or format == "words") and not options.was_given("model"):
        model = DEFAULT_PARTIAL_MODEL
    realiser = options.load_with_budget(model, budget, forms, encoding)
    job = Job(
        realiser, _open_ranker(ranker), output, n_best, beam_size, keep_order, keep_forms, expand
    )
    files = files or (() if words else ("-",))
    read = read_ordered if keeps else read_unparsed
    items: Iterable[Item] = chain(
        bags.parse_trees("--words", enumerate(words, 1)),
        (item for file in files for item in read(file, format, encoding=encoding)),
    )
    cut = batches_as_they_come if any(map(is_pipe, files)) else batches
    # What is here now stays, so the collector need not walk it, nor a worker copy it.
    gc.freeze()
    try:
        with (
            replacing(output_file or "-") as out,
            closing(map_in_processes(job, cut(enumerate(items, 1)), jobs)) as results,
        ):
            _write(results, out, output, skip_invalid)
    finally:
        gc.unfreeze()


def _write(
    results: Iterable[Sequence[str | TreeError]], out: BinaryIO, output: Output, skips: bool
) -> None:
    skipped = number = 0
    for batch in results:
        for result in batch:
            number += 1
            if isinstance(result, TreeError):
                if not skips:
                    out.flush()
                    remedy = f"{result.remedy} (or --skip-invalid)"
                    raise TreeError(result.place, result.fault, remedy)
                skipped += 1
                reason = f"{result.place}: {result.fault}"
                report(f"{reason}; skipped sentence {number}")
                result = write_skipped(output, str(number), reason)
            out.write(result.encode(errors="backslashreplace"))
        out.flush()  # A program at the other end of a pipe may be waiting for this.
    if skipped:
        report(f"skipped {skipped} of {number} sentences")


def _open_ranker(name: str | None) -> "Ranker | None":
    if name is None:
        return None
    from treesay.rank.ranker import load_ranker

    return load_ranker(name)
