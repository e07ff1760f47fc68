"""`treesay rank`"""

import json
import select
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

import click

from treesay.cli import _ranking, _reading
from treesay.cli._outputs import report
from treesay.core.candidate import CandidateSet
from treesay.core.errors import TreeError, attempt, printable
from treesay.formats.candidates.reader import SetFormat, read_sets_leniently
from treesay.formats.trees.output import Output, write_skipped
from treesay.rank.ranker import Ranked, Ranker, Reason, load_ranker

_REASONS = 8

Explanation = tuple[str, list[Reason]]
"""The runner-up, and why the best sentence is above it."""


@click.command()
@click.argument("files", nargs=-1, metavar="[SETS]...")
@_ranking.ranker
@click.option(
    "--output",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    show_default=True,
    help="text gives each set's best sentence; jsonl gives them all, with scores.",
)
@click.option("--explain", is_flag=True, help="Show which features put the best above the next.")
@click.option("--skip-invalid", is_flag=True, help="Leave a gap for a malformed set, and go on.")
@_ranking.format
@_ranking.neural_model
@_reading.encoding
def rank(
    files: tuple[str, ...],
    ranker: str,
    output: Output,
    explain: bool,
    skip_invalid: bool,
    format: SetFormat | None,
    neural_model: str | None,
    encoding: str | None,
) -> None:
    """Pick the best of each set of candidate sentences.

    SETS is JSON Lines, a Moses n-best list, OpenCCG's XML, groups of lines between blank ones, or
    a spreadsheet of pairs. With no SETS, or with -, standard input is read.
    """
    model = load_ranker(ranker, neural_model)
    faults: deque[TreeError | None] = deque()  # One for each set that has been read ahead.
    skipped = number = 0
    for file in files or ("-",):
        is_ready = _input_is_ready if file == "-" else lambda: True
        sets = _read(
            model, read_sets_leniently(file, format, encoding=encoding), skip_invalid, faults
        )
        for candidates, ranked in model.rank_sets(sets, is_ready):
            number += 1
            if fault := faults.popleft():
                skipped += 1
                reason = f"{fault.place}: {fault.fault}"
                report(f"{reason}; skipped set {number}")
                sys.stdout.write(write_skipped(output, str(number), reason))
            else:
                sys.stdout.write(_result(model, candidates, ranked, output, explain))
            if file == "-":
                sys.stdout.flush()  # A program at the other end of a pipe may be waiting for this.
    if skipped:
        report(f"skipped {skipped} of {number} sets")


def _read(
    model: Ranker,
    sets: Iterator[CandidateSet | TreeError],
    skip_invalid: bool,
    faults: deque[TreeError | None],
) -> Iterator[CandidateSet]:
    """The sets, in which an empty one holds the place of a malformed one."""
    for item in sets:
        item = item if isinstance(item, TreeError) else attempt(model.checked, item)
        if isinstance(item, TreeError) and not skip_invalid:
            raise TreeError(item.place, item.fault, f"{item.remedy} (or --skip-invalid)")
        faults.append(item if isinstance(item, TreeError) else None)
        yield CandidateSet("", []) if isinstance(item, TreeError) else item


def _result(
    model: Ranker, candidates: CandidateSet, ranked: list[Ranked], output: str, explain: bool
) -> str:
    if not ranked:
        report(f"note: {candidates.place}: set {candidates.id} has no candidates")
    why = _explain(model, candidates, ranked) if explain else None
    return _json(candidates, ranked, why) if output == "jsonl" else _text(ranked, why)


def _input_is_ready() -> bool:
    try:
        return bool(select.select([sys.stdin], [], [], 0)[0])
    except (OSError, ValueError):
        return False


def _explain(model: Ranker, candidates: CandidateSet, ranked: list[Ranked]) -> Explanation | None:
    pair = list(dict.fromkeys(item.text for item in ranked))[:2]
    if len(pair) < 2:
        return None
    scores = None
    if candidates.realiser_scores:
        own = dict(zip(candidates.texts, candidates.realiser_scores, strict=True))
        scores = [own[text] for text in pair]
    scored = dict(zip(candidates.texts, candidates.unescaped or candidates.texts, strict=True))
    return pair[1], model.explain(scored[pair[0]], scored[pair[1]], scores)


def _json(candidates: CandidateSet, ranked: list[Ranked], why: Explanation | None) -> str:
    value: dict[str, Any] = {"id": candidates.id, "candidates": [c._asdict() for c in ranked]}
    if why:
        value["explanation"] = {"over": why[0], "reasons": [r._asdict() for r in why[1]]}
    return json.dumps(value, ensure_ascii=False) + "\n"


def _text(ranked: list[Ranked], why: Explanation | None) -> str:
    lines = [ranked[0].text if ranked else ""]
    if why:
        rival, reasons = why
        lines.append(f"  by {sum(reason.weight for reason in reasons):.2f} over: {rival}")
        lines += [f"  {r.weight:+6.2f}  {r.group}: {r.feature}" for r in reasons[:_REASONS]]
        if rest := reasons[_REASONS:]:
            lines.append(f"  {sum(r.weight for r in rest):+6.2f}  {len(rest)} other features")
        lines = list(map(printable, lines))
    return "".join(" ".join(line.splitlines()) + "\n" for line in lines)
