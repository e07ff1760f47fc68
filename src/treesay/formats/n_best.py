"""N-best lists that have one candidate a line: Moses's, and plain groups as ACE prints them."""

import re
from collections.abc import Iterable, Iterator

from treesay.candidate import CandidateSet
from treesay.errors import InputError
from treesay.formats.lines import Line

_ACE_EXTRA = re.compile(
    r"(DTREE|MRS) = |NOTE: (\d+ passive|generated \d+ / |transfer did \d+|EP .* is (not|unknown))"
)


def parse_moses(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet]:
    """`id ||| text ||| features ||| total`. The scores are not read."""
    seen: set[str] = set()
    texts: list[str] = []
    current = place = ""
    for number, line in lines:
        if not line.strip():
            continue
        fields = [field.strip() for field in line.split("|||")]
        if len(fields) < 2 or not fields[0]:
            fault = "the line does not start with an id and |||"
            raise InputError(f"{name}:{number}", fault, "write id ||| text ||| features ||| total")
        if fields[0] != current:
            if texts:
                yield CandidateSet(current, texts, place=place)
            current, texts, place = fields[0], [], f"{name}:{number}"
            if current in seen:
                fault = f"set {current} comes again after other sets"
                raise InputError(place, fault, "put each set's lines together")
            seen.add(current)
        texts.append(fields[1])
    if texts:
        yield CandidateSet(current, texts, place=place)


def parse_plain(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet]:
    """Each blank line ends a set. So a second one is an empty set: an input that gave nothing."""
    texts: list[str] = []
    count = first = 1
    for number, line in lines:
        if not line.strip():
            yield CandidateSet(str(count), texts, place=f"{name}:{first}")
            texts, count, first = [], count + 1, number + 1
        elif not _ACE_EXTRA.match(line):
            texts.append(line)
    if texts:
        yield CandidateSet(str(count), texts, place=f"{name}:{first}")
