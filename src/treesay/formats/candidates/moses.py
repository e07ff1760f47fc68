"""N-best lists that have one candidate a line: Moses's, and plain groups as ACE prints them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError, warn
from treesay.formats.limits import MAX_CANDIDATES, MAX_GAP, MAX_LINE, check_candidates, endless
from treesay.formats.text import BOM, Line, cleaned
from treesay.formats.text.lines import Group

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
    for set_id, group in _moses_groups(name, lines):
        found = _set(name, set_id, group, _moses_text)
        if isinstance(found, CandidateSet) and any("&" in text for text in found.texts):
            plain = [_ESCAPE.sub(lambda escape: _ESCAPES[escape[1]], text) for text in found.texts]
            found = replace(found, unescaped=plain)
        yield found


def _moses_groups(name: str, lines: Iterable[Line]) -> Iterator[tuple[str, list[Line]]]:
    """Each set's id and lines. A line with no id stays in the set around it, as its fault."""
    group = Group(name, MAX_CANDIDATES, MAX_LINE)
    seen: set[str] = set()
    current = ""
    for number, line in lines:
        if not line.replace(BOM, "").strip():
            continue
        before, bars, _ = line.removeprefix(BOM).partition("|||")
        given = before.strip() if bars and before.strip().isprintable() else ""
        if given and (given != current or line[0] == BOM):
            if current:
                yield from ((current, done) for done in group.end())
            if line[0] == BOM or len(seen) > _REMEMBERED_IDS:
                seen.clear()
            if given in seen:
                fault = f"set {given[:40]} comes again after other sets"
                raise InputError(f"{name}:{number}", fault, "put each set's lines together")
            seen.add(current := given)
        yield from ((current, done) for done in group.add((number, line)))
    yield from ((current, done) for done in group.end())


def _moses_text(place: str, line: str) -> str:
    fields = [field.strip() for field in line.split("|||", 2)]
    if len(fields) < 2 or not fields[0] or not fields[0].isprintable():
        fault = "the line does not start with an id and |||"
        raise TreeError(place, fault, "write id ||| text ||| features ||| total")
    return fields[1]


def parse_plain(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """The sets of a list in which one or more blank lines end each."""
    for count, (number, group) in enumerate(_plain_groups(name, lines), 1):
        if group:
            yield _set(name, str(count), group, lambda _, line: line)
        else:
            yield CandidateSet(str(count), [], place=f"{name}:{number}")


def _plain_groups(name: str, lines: Iterable[Line]) -> Iterator[tuple[int, list[Line]]]:
    """Each set's lines. ACE's notes with no sentence among them stand for an empty set."""
    group = Group(name, MAX_CANDIDATES, MAX_LINE)
    has_text, notes, extra_blank, has_warned = False, 0, 0, False
    for number, line in lines:
        is_blank = not line.replace(BOM, "").strip()
        if is_blank or line[0] == BOM:
            yield from ((number, done) for done in group.end())
            if is_blank and not has_text and notes:
                yield number, []
            elif is_blank and not has_text:
                extra_blank = extra_blank or number
            has_text, notes = False, 0
        if is_blank:
            continue
        if _ACE_EXTRA.match(line.removeprefix(BOM)):
            if (notes := notes + len(line)) > MAX_GAP and not has_text:
                raise endless(f"{name}:{number}", "a run of notes", MAX_GAP)
            continue
        if extra_blank and not has_warned:
            has_warned = True
            note = "extra blank lines are ignored; use JSON Lines if a set can be empty"
            warn(f"{name}:{extra_blank}: {note}")
        has_text = True
        yield from ((number, done) for done in group.add((number, line)))
    yield from ((0, done) for done in group.end())


def _set(
    name: str, set_id: str, lines: list[Line], text_of: Callable[[str, str], str]
) -> CandidateSet | TreeError:
    place = f"{name}:{lines[0][0]}"
    try:
        texts = [text_of(f"{name}:{n}", cleaned(name, n, line, False)) for n, line in lines]
        check_candidates(place, texts, sum(len(line) for _, line in lines))
    except TreeError as error:
        return error
    return CandidateSet(set_id, texts, place=place)
