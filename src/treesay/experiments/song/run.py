"""All the paper's experiments on one treebank, written to a folder."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from treesay.core.settings import MAX_PARTIAL_WORDS, MAX_WORDS, Search
from treesay.core.tree import Sentence
from treesay.experiments.song.bags import compare_levels
from treesay.experiments.song.bench import Bench, Table
from treesay.experiments.song.counts import count_candidates, count_unseen
from treesay.experiments.song.figure import check_plotting, plot_times
from treesay.experiments.song.methods import compare_methods
from treesay.experiments.song.style import in_2011_style
from treesay.formats.text.lines import File
from treesay.formats.trees.gold import read_gold
from treesay.inflect.sr2011 import subjects
from treesay.realiser.stages import check_size
from treesay.training.data import read_data

Part = Literal["methods", "partial"]
Style = Literal["full", "2011"]

FIGURE = "figure-3.png"


@dataclass(frozen=True)
class Plan:
    train: File
    dev: File
    test: File | None
    folder: Path
    style: Style
    parts: Collection[Part]
    searches: Sequence[Search]
    epochs: int | None
    seed: int
    encoding: str | None = None


def run(plan: Plan, report: Callable[[str], None]) -> Iterator[Table]:
    """Each table as it is finished. The models and the figure go to the plan's folder."""
    draws = "methods" in plan.parts and "best-first" in plan.searches
    if draws:
        check_plotting(plan.folder / FIGURE)
    data = read_data(plan.train, plan.dev, encoding=plan.encoding)
    test: Sequence[Sentence] = (
        list(read_gold(plan.test, encoding=plan.encoding)) if plan.test else []
    )
    for sentence in [*data.sentences, *data.dev, *test]:
        check_size(sentence.tree, MAX_PARTIAL_WORDS if "partial" in plan.parts else MAX_WORDS)
    if plan.style == "2011":
        train, dev, test = ([*map(in_2011_style, s)] for s in (data.sentences, data.dev, test))
        data = replace(data, sentences=train, dev=dev)
    # The 2011 style has no agreement features to hide.
    with_lean = not any(subjects(sentence.tree) for sentence in data.dev)
    bench = Bench(data, plan.epochs, plan.seed, plan.folder, report)
    if "methods" in plan.parts:
        for search in plan.searches:
            tables, seconds = compare_methods(bench, search, test, with_lean)
            if search == "best-first":
                plot_times(seconds, plan.folder / FIGURE)
            yield from tables
        yield count_candidates(bench, test or data.dev, with_lean)
        yield count_unseen(bench, test or data.dev)
    if "partial" in plan.parts:
        yield compare_levels(bench, plan.searches)
