"""`treesay evaluate`"""

from collections.abc import Iterable, Sequence
from typing import get_args

import click
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table

from treesay.cli import options
from treesay.cli._outputs import echo_json
from treesay.core.errors import printable
from treesay.core.levels import Level
from treesay.evaluate import report, scoring
from treesay.formats.trees.gold import read_gold
from treesay.formats.trees.reader import Format

_ROWS = 10


@click.command()
@click.argument("gold")
@options.model
@click.option(
    "--level",
    type=click.Choice(get_args(Level)),
    default="full",
    show_default=True,
    help="hinted adds the shared tasks' order hints; lean hides XPOS and agreement, and content "
    "the function words too. For models of partial trees, half hides half of the arcs, "
    "bag all of them, and bare the tags too.",
)
@click.option("--errors", is_flag=True, help="Add a report of the commonest and the worst errors.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@options.jobs
@options.format
@options.limits
@options.encoding
def evaluate(
    gold: str,
    model: str,
    level: Level,
    errors: bool,
    as_json: bool,
    jobs: int,
    format: Format | None,
    beam_size: int,
    encoding: str | None,
    **budget: float | None,
) -> None:
    """Score a model on a treebank, hiding its order and forms."""
    realiser = options.load_with_budget(model, budget)
    result = scoring.evaluate(
        realiser,
        read_gold(gold, format, encoding=encoding),
        level=level,
        beam_size=beam_size,
        jobs=jobs,
    )
    scores = [
        ("form_accuracy", "Form accuracy", result.form_accuracy),
        ("order_bleu", "Lemma-order BLEU", result.order_bleu),
        ("bleu", "BLEU", result.bleu),
        ("text_bleu", "Finished-text BLEU", result.text_bleu),
        ("exact_match", "Exact match", result.exact_match),
        ("nist", "NIST", result.nist),
    ]
    tables = _coverage(result) | (_errors(result.outcomes) if errors else {})
    if as_json:
        summary: dict[str, object] = {key: round(value, 2) for key, _, value in scores}
        summary |= {"sentences": len(result.outcomes), "signature": result.signature}
        summary |= {title.lower().replace(" ", "_"): rows for title, rows in tables.items()}
        echo_json(summary)
        return
    for _, name, value in scores:
        click.echo(f"{name:<20}{value:6.2f}")
    click.echo(f"{'Sentences':<20}{len(result.outcomes):6}")
    click.echo(f"{'Signature':<20}{printable(result.signature)}")
    for title, rows in tables.items():
        if rows:
            _print_table(title, rows)


_Rows = list[dict[str, object]]


def _coverage(result: scoring.Evaluation) -> dict[str, _Rows]:
    kinds = {"seen": result.coverage(seen=True), "unseen": result.coverage(seen=False)}
    rows = [(name, *coverage) for name, coverage in kinds.items() if coverage.words]
    return {"Right forms": _rows("lemmas words offered chosen", rows)}


def _errors(outcomes: Sequence[scoring.Outcome]) -> dict[str, _Rows]:
    worst = [
        (o.output.text, scoring.reference_text(o.gold))
        for o in report.worst_sentences(outcomes, _ROWS)
    ]
    return {
        "BLEU by length": _rows("words sentences bleu", report.bleu_by_length(outcomes)),
        "Misplaced relations": _rows(
            "deprel misplaced of", report.misplaced_relations(outcomes, _ROWS)
        ),
        "Wrong forms": _rows("lemma got wanted times", report.wrong_forms(outcomes, _ROWS)),
        "Worst sentences": _rows("output reference", worst),
    }


def _rows(columns: str, rows: Iterable[Sequence[object]]) -> _Rows:
    return [
        {
            column: round(cell, 2) if isinstance(cell, float) else cell
            for column, cell in zip(columns.split(), row, strict=True)
        }
        for row in rows
    ]


def _print_table(title: str, rows: _Rows) -> None:
    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for column, cell in rows[0].items():
        table.add_column(
            column, justify="left" if isinstance(cell, str) else "right", overflow="fold"
        )
    for row in rows:
        cells = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row.values())
        table.add_row(*map(printable, cells))
    click.echo(f"\n{title}")
    Console(markup=False, emoji=False, highlight=False).print(table)
