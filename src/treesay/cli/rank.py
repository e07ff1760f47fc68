"""`treesay rank`"""

import json
import select
import sys
from typing import Any

import click

from treesay.candidate import CandidateSet
from treesay.cli import _ranking
from treesay.formats.candidates import SetFormat, read_sets
from treesay.rank.ranker import Ranked, Ranker, Reason, load_ranker

_REASONS = 8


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
@_ranking.format
@_ranking.neural_model
def rank(
    files: tuple[str, ...],
    ranker: str,
    output: str,
    explain: bool,
    format: SetFormat | None,
    neural_model: str | None,
) -> None:
    """Pick the best of each set of candidate sentences.

    SETS is JSON Lines, a Moses n-best list, OpenCCG's XML, groups of lines between blank ones, or
    a spreadsheet of pairs. With no SETS, or with -, standard input is read.
    """
    model = load_ranker(ranker, neural_model)
    for file in files or ("-",):
        is_ready = _input_is_ready if file == "-" else lambda: True
        for candidates, ranked in model.rank_sets(read_sets(file, format), is_ready):
            if not ranked:
                _ranking.report(f"note: {candidates.place}: set {candidates.id} has no candidates")
            why = _explain(model, candidates, ranked) if explain else None
            sys.stdout.write(
                _json(candidates, ranked, why) if output == "jsonl" else _text(ranked, why)
            )
            if file == "-":
                sys.stdout.flush()  # A program at the other end of a pipe may be waiting for this.


Explanation = tuple[str, list[Reason]]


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
    return pair[1], model.explain(pair[0], pair[1], scores)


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
    return "".join(" ".join(line.splitlines()) + "\n" for line in lines)
