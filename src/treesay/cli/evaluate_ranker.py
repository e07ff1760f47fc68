"""`treesay evaluate-ranker`"""

import json

import click

from treesay.cli import _ranking, _reading
from treesay.core.errors import InputError
from treesay.evaluate import ranking
from treesay.formats.candidates.reader import SetFormat, read_sets
from treesay.formats.text.lines import display_name
from treesay.rank.ranker import load_ranker
from treesay.rank.train.design import make_example

_COLUMNS = ("pairwise", "first place", "reciprocal rank", "effective set")
_SYSTEMS = {"ranker": "ranker", "lm": "n-gram model", "chance": "chance"}


@click.command()
@click.argument("file", default="-", metavar="[SETS]")
@_ranking.ranker
@_ranking.as_json
@_ranking.format
@_ranking.neural_model
@_reading.encoding
def evaluate_ranker(
    file: str,
    ranker: str,
    as_json: bool,
    format: SetFormat | None,
    neural_model: str | None,
    encoding: str | None,
) -> None:
    """Score a ranker on sets with references, beside its n-gram model alone and chance."""
    model = load_ranker(ranker, neural_model)
    sets = list(read_sets(file, format, encoding=encoding))
    if not any(map(make_example, sets)):
        fault = "no set has one candidate that is nearer to its reference than another"
        raise InputError(display_name(file), fault, "give sets of two or more different sentences")
    result = ranking.evaluate_ranker(model, sets)
    click.echo(_json(result) if as_json else _table(result))


def _json(result: ranking.RankingEvaluation) -> str:
    systems = {
        name: {metric: value and value._asdict() for metric, value in metrics._asdict().items()}
        for name, metrics in result.systems.items()
    }
    return json.dumps({**vars(result), "systems": systems, "gain": result.gain._asdict()})


def _cell(estimate: ranking.Estimate | None) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*estimate) if estimate else "-"


def _table(result: ranking.RankingEvaluation) -> str:
    rows = [["", *_COLUMNS]]
    rows += [[_SYSTEMS[name], *map(_cell, metrics)] for name, metrics in result.systems.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    lines += [
        "",
        f"Percentages, with 95% intervals, over {result.sets} sets and {result.pairs} pairs.",
        f"The ranker's pairwise gain on the n-gram model is {_cell(result.gain)}.",
        f"The effective set is the {result.effective_pairs} pairs that differ in a feature"
        " other than a language model.",
    ]
    if result.inexact:
        lines.append(f"{result.inexact} sets lack their reference, so the nearest counts as right.")
    if result.skipped:
        lines.append(f"{result.skipped} sets with nothing to choose between were left out.")
    return "\n".join(lines)
