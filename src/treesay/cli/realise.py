"""`treesay realise`"""

import gc
import sys
from collections.abc import Callable, Iterable
from itertools import chain
from typing import get_args

import click

from treesay.candidate import Candidate
from treesay.cli import options
from treesay.errors import TreeError
from treesay.formats import bags
from treesay.formats.detect import Format
from treesay.formats.ordered import read_ordered
from treesay.formats.output import Output, write_result, write_skipped
from treesay.formats.trees import read_leniently
from treesay.keeping import kept
from treesay.parallel import map_in_order
from treesay.realiser import MAX_N_BEST, WORDS_MODEL
from treesay.tree import UNKNOWN, Sentence, Tree

_RERANKED = 10


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--words",
    multiple=True,
    metavar="LEMMAS",
    help=f"A bag of lemmas to order, in place of a file. The model is then {WORDS_MODEL}, unless "
    "-m names another. May be repeated.",
)
@options.model
@click.option(
    "--output",
    type=click.Choice(get_args(Output)),
    default="text",
    show_default=True,
    help="tokens gives the syntactic words, separated by spaces.",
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
    help=f"Choose among the best {_RERANKED} sentences, or K if that is more, with a ranker: a "
    "file, en, or en-neural.",
)
@click.option("--keep-order", is_flag=True, help="Keep the words in the order of their ids.")
@click.option("--keep-forms", is_flag=True, help="Keep the forms in column 2, where there are any.")
@options.forms
@options.jobs
@click.option("--skip-invalid", is_flag=True, help="Leave a gap for a malformed tree, and go on.")
@options.format
@options.limits
def realise(
    files: tuple[str, ...],
    words: tuple[str, ...],
    model: str,
    output: Output,
    n_best: int,
    ranker: str | None,
    keep_order: bool,
    keep_forms: bool,
    forms: str | None,
    jobs: int,
    skip_invalid: bool,
    format: Format | None,
    beam_size: int,
    **budget: float | None,
) -> None:
    """Write a sentence for each tree.

    FILE is CoNLL-U, a shared task's layout or JSON, plain or compressed. With no FILE, or with
    -, standard input is read.
    """
    # Nothing here makes reference cycles, and the collector would keep walking the word caches.
    gc.set_threshold(500_000)
    if words and (files or format):
        raise click.UsageError("--words takes the place of FILE and --format")
    keeps = keep_order or keep_forms
    if keeps and words:
        raise click.UsageError("--words has no order or forms to keep")
    if not all(bag.split() for bag in words):
        raise click.UsageError("--words needs at least one word")
    if (words or format == "words") and not options.was_given("model"):
        model = WORDS_MODEL
    realiser = options.load_with_budget(model, budget, forms)

    rerank = _open_ranker(ranker) if ranker else None
    searched = max(n_best, _RERANKED) if rerank else n_best

    def attempt(tree: Tree | Sentence | TreeError) -> list[Candidate] | TreeError:
        if isinstance(tree, TreeError):
            return tree
        try:
            if isinstance(tree, Sentence):
                if keep_order and keep_forms and UNKNOWN not in tree.forms:
                    return [Candidate(tree.text, 0.0, tree)]
                tree = kept(tree, order=keep_order, forms=keep_forms)
            return realiser.n_best(tree, searched, beam_size=beam_size)
        except TreeError as error:
            return error

    files = files or (() if words else ("-",))
    read = read_ordered if keeps else read_leniently
    trees: Iterable[Tree | Sentence | TreeError] = chain(
        bags.parse_trees("--words", enumerate(words, 1)),
        (tree for file in files for tree in read(file, format)),
    )
    skipped = number = 0
    for number, result in enumerate(map_in_order(attempt, trees, jobs), 1):
        if not isinstance(result, TreeError):
            result = rerank(result)[:n_best] if rerank else result  # A ranker is for one thread.
            sent_id = result[0].sentence.tree.id or str(number)
            sys.stdout.write(write_result(output, sent_id, result, listed=n_best > 1))
        elif skip_invalid:
            skipped += 1
            click.echo(f"{result.place}: {result.fault}; skipped sentence {number}", err=True)
            reason = f"{result.place}: {result.fault}"
            sys.stdout.write(write_skipped(output, str(number), reason))
        else:
            raise TreeError(result.place, result.fault, f"{result.remedy} (or --skip-invalid)")
        if "-" in files:
            sys.stdout.flush()  # A program at the other end of a pipe may be waiting for this.
    if skipped:
        click.echo(f"skipped {skipped} of {number} sentences", err=True)


def _open_ranker(name: str) -> Callable[[list[Candidate]], list[Candidate]]:
    from treesay.rank.ranker import load_ranker

    return load_ranker(name).rerank
