"""Race reports from a table of results, in English, French or German."""

import argparse
import csv
import datetime
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path

import treesay
from treesay.compose import (
    Phrase,
    Variation,
    clause,
    date,
    entity,
    locate,
    money,
    name,
    noun,
    number,
    paragraph,
    prep,
    quantity,
)

# Only the words differ by language, and they are in dictionary form. A bar parts synonyms.
WORDS = {
    "win": ("win", "gagner|remporter", "gewinnen"),
    "race": ("race", "course", "Lauf"),
    "in": ("in", "à", "in"),
    "beat": ("beat|defeat", "battre|devancer", "schlagen|besiegen"),
    "by": ("by", "de", "mit"),
    "set": ("set", "établir", "aufstellen"),
    "record": ("record", "record", "Rekord"),
    "take": ("take|claim", "décrocher", "holen"),
    "title": ("title", "titre", "Titel"),
    "receive": ("receive|earn", "recevoir|empocher", "erhalten|bekommen"),
    "cover": ("cover", "couvrir", "umfassen"),
    "draw": ("draw|attract", "attirer|réunir", "anlocken"),
    "runner": ("runner", "coureur", "Läufer"),
}
LANGUAGES = ("en", "fr", "de")

past = partial(clause, tense="past")


def runner(full_name: str, gender: str) -> Phrase:
    return entity(full_name, short=full_name.split()[-1], Gender=gender)


def facts(result: dict[str, str], winner: Phrase, language: str) -> Iterator[Phrase]:
    """A clause for each fact. The paragraph decides which to join, and what to call each runner."""
    variation = Variation(seed=result["town"] + result["date"])

    def word(key: str) -> str:
        return variation.choose(*WORDS[key][LANGUAGES.index(language)].split("|"))

    race = entity(noun(word("race"), definite=True))
    day = date(datetime.date.fromisoformat(result["date"]), first=True)
    yield past(winner, word("win"), race, prep(word("in"), name(result["town"])), day)
    if result["runner_up"]:
        lead = prep(word("by"), quantity(int(result["lead_seconds"]), "second", words=True))
        yield past(winner, word("beat"), runner(result["runner_up"], result["gender"]), lead)
    if result["record"] == "yes":
        yield past(winner, word("set"), noun(word("record"), definite=False))
    yield past(race, word("cover"), quantity(Decimal(result["kilometres"]), "kilometer"))
    field = noun(word("runner"), number(int(result["finishers"]), grouped=True))
    yield past(race, word("draw"), field)
    nth = number(int(result["titles"]), ordinal=True, words=True)
    yield past(winner, word("take"), noun(word("title"), nth, owner=winner))
    if result["prize"]:
        prize = money(int(result["prize"]), result["currency"], decimals=0)
        yield past(winner, word("receive"), prize)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("table", type=Path, help="a CSV file such as examples/races.csv")
parser.add_argument("--language", choices=LANGUAGES, default="en")
parser.add_argument("--html", action="store_true", help="write HTML, with the winner in bold")
options = parser.parse_args()

model = treesay.load(options.language)
with options.table.open(encoding="utf-8-sig", newline="") as file:
    for row in csv.DictReader(file):
        first = runner(row["winner"], row["gender"])
        report = paragraph(*facts(row, first, options.language), aggregate=True)
        located = locate(model, report)
        print(f"<p>{located.html({first: 'b'})}</p>" if options.html else located.text)
