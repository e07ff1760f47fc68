"""Match reports from a CSV file: python examples/match_reports.py examples/matches.csv"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

import treesay
from treesay.compose import Phrase, clause, coordinate, literal, name, noun, prep


def report(match: dict[str, str]) -> Iterator[Phrase]:
    sides = [(int(match[f"{side}_goals"]), name(match[side])) for side in ("home", "away")]
    (most, winner), (fewest, loser) = sorted(sides, key=lambda side: -side[0])
    day = prep("on", match["day"])
    if most == fewest:
        yield clause(coordinate(winner, loser), "draw", day, tense="past")
    else:
        yield clause(
            winner, "beat", loser, prep("by", literal(f"{most} to {fewest}")), day, tense="past"
        )
    if match["scorer"]:
        yield clause(
            name(match["scorer"]), "score", noun("goal", int(match["scorer_goals"])), tense="past"
        )
    else:
        yield clause("there", "be", noun("goal", det="no", plural=True), tense="past")


if len(sys.argv) != 2:
    sys.exit(__doc__)
english = treesay.load("en")
with Path(sys.argv[1]).open(encoding="utf-8-sig", newline="") as file:
    for row in csv.DictReader(file):
        print(*map(english.say, report(row)))
