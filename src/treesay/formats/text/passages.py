"""Running text, cut where no sentence can go on. The passages, end to end, are the text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from treesay.formats.text import BOM, LONG_LINE, Chunk, Line, check

_LONGEST = 20_000  # Characters, for a parser's memory.
LINE_END = re.compile(r"\r*\n|\r")
_LINE = re.compile(rf"[^\r\n]*(?:{LINE_END.pattern})|.+")
# The bullet or number of a list's item, or the signs of a Markdown heading.
_MARKER = re.compile(rf"{BOM}?[ \t]*(?:[-*+•]|#+|\d\d?[.)])[ \t]+|{BOM}")
_FENCE = re.compile("(```+)[^`]*")
# A stop after a short word with a capital, or after a single letter, may be an abbreviation's.
_SENTENCE_END = re.compile(r"(?:[!?]|(?:\w{5}|\b[^\W\dA-Z]{2,}|\d)(?<!\betc)(?<!\bvs)\.)\s*\Z")
_LAST_GAPS = [re.compile(rf"(?s).*{end}\s") for end in (r"\w{3}[.!?]", "")]


class Passage(NamedTuple):
    line: int
    text: str
    is_prose: bool = True
    """False for a blank line, a list's marker or a line of fenced code."""


def cut_passages(name: str, chunks: Iterable[Chunk]) -> Iterator[Passage]:
    """The text in passages of whole sentences, each given as soon as its last line has come."""
    first, held, fence = 0, "", ""
    for number, line in _lines(chunks):
        if LONG_LINE in line:
            check(name, number, LONG_LINE)
        marker = _MARKER.match(line)
        layout = line if fence or line.isspace() else marker[0] if marker else ""
        if found := _FENCE.fullmatch(line.strip(f"{BOM} \t\r\n")):
            layout, fence = line, "" if fence and found[1].startswith(fence) else fence or found[1]
        if layout:
            yield from [Passage(first, held)] if held else []
            yield Passage(number, layout, False)
            held = ""
        first, held, start = first if held else number, held + line[len(layout) :], 0
        while len(held) - start > _LONGEST:
            gaps = (gap.match(held, start, start + _LONGEST) for gap in _LAST_GAPS)
            end = next((gap.end() for gap in gaps if gap), start + _LONGEST)
            yield Passage(first, held[start:end])
            first, start = first + len(LINE_END.findall(held, start, end)), end
        held = held[start:]
        if held and ("#" in layout or _SENTENCE_END.search(line.rstrip()[-8:])):
            yield Passage(first, held)
            held = ""
    if held:
        yield Passage(first, held)


def _lines(chunks: Iterable[Chunk]) -> Iterator[Line]:
    return enumerate((line[0] for _, text in chunks for line in _LINE.finditer(text)), 1)
