"""N-best lists that have one candidate a line: Moses's, and plain groups as ACE prints them."""

import re
from collections.abc import Iterable, Iterator

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError, attempt, warn
from treesay.formats.limits import MAX_CANDIDATES, MAX_GAP, MAX_LINE, check_candidates, endless
from treesay.formats.text import BOM, Line, cleaned
from treesay.formats.text.lines import group_lines

_ACE_EXTRA = re.compile(
    r"(DTREE|MRS) = |NOTE: (\d+ passive|generated \d+ / |transfer did \d+|EP .* is (not|unknown))"
)
# Those of Moses's deescape-special-chars.perl.
_ESCAPES = {"amp": "&", "lt": "<", "gt": ">", "apos": "'", "quot": '"'}
_ESCAPES |= {"#124": "|", "#91": "[", "#93": "]", "bar": "|", "bra": "[", "ket": "]"}
_ESCAPE = re.compile(f"&({'|'.join(_ESCAPES)});")
_REMEMBERED_IDS = 100_000


def parse_moses(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """The sets of a list of `id ||| text ||| features ||| total`. The scores are not read."""
    for group in group_lines(name, _at_new_ids(name, lines), MAX_CANDIDATES, MAX_LINE):
        yield attempt(_moses_set, name, group)


def _at_new_ids(name: str, lines: Iterable[Line]) -> Iterator[Line | None]:
    """The lines, with None between sets. One with no id stays in its set, as that set's fault."""
    seen: set[str] = set()
    current = ""
    for number, line in lines:
        if (given := _id(line)) and (given != current or line[0] == BOM):
            if current:
                yield None
            if line[0] == BOM or len(seen) > _REMEMBERED_IDS:
                seen.clear()
            if given in seen:
                fault = f"set {given[:40]} comes again after other sets"
                raise InputError(f"{name}:{number}", fault, "put each set's lines together")
            seen.add(current := given)
        if line.replace(BOM, "").strip():
            yield number, line


def _id(line: str) -> str:
    before, bars, _ = line.removeprefix(BOM).partition("|||")
    return before.strip() if bars and before.strip().isprintable() else ""


def _moses_set(name: str, lines: list[Line]) -> CandidateSet:
    place, texts = f"{name}:{lines[0][0]}", []
    for number, given in lines:
        if not _id(line := cleaned(name, number, given, normalise=False)):
            fault = "the line does not start with an id and |||"
            raise TreeError(f"{name}:{number}", fault, "write id ||| text ||| features ||| total")
        texts.append(line.split("|||", 2)[1].strip())
    check_candidates(place, texts, sum(len(line) for _, line in lines))
    plain = [_ESCAPE.sub(lambda escape: _ESCAPES[escape[1]], text) for text in texts]
    unescaped = plain if plain != texts else None
    return CandidateSet(_id(lines[0][1]), texts, place=place, unescaped=unescaped)


def parse_plain(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """The sets of a list in which one or more blank lines end each."""
    groups = group_lines(name, _at_blank_lines(name, lines), MAX_CANDIDATES, MAX_LINE)
    for count, group in enumerate(groups, 1):
        yield attempt(_plain_set, name, count, group)


def _at_blank_lines(name: str, lines: Iterable[Line]) -> Iterator[Line | None]:
    """The lines, with None between sets. An empty one stands for ACE's notes with no sentence."""
    has_text, notes, extra_blank, has_warned = False, 0, 0, False
    for number, line in lines:
        is_blank = not line.replace(BOM, "").strip()
        if is_blank or line[0] == BOM:
            if is_blank and not has_text and notes:
                yield number, ""
            elif is_blank and not has_text:
                extra_blank = extra_blank or number
            yield None
            has_text, notes = False, 0
        if _ACE_EXTRA.match(line.removeprefix(BOM)):
            if (notes := notes + len(line)) > MAX_GAP and not has_text:
                raise endless(f"{name}:{number}", "a run of notes", MAX_GAP)
        elif not is_blank:
            if extra_blank and not has_warned:
                has_warned = True
                note = "extra blank lines are ignored; use JSON Lines if a set can be empty"
                warn(f"{name}:{extra_blank}: {note}")
            has_text = True
            yield number, line


def _plain_set(name: str, count: int, lines: list[Line]) -> CandidateSet:
    place = f"{name}:{lines[0][0]}"
    texts = [cleaned(name, number, line, normalise=False) for number, line in lines if line]
    check_candidates(place, texts, sum(len(line) for _, line in lines))
    return CandidateSet(str(count), texts, place=place)
