"""Reading sets of candidate sentences, whatever their format. Texts are kept as they are given."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Literal

from treesay.candidate import CandidateSet
from treesay.errors import InputError
from treesay.formats import json_sets, n_best, openccg, pairs
from treesay.formats.lines import File, Line, display_name, read_lines

SetFormat = Literal["jsonl", "moses", "openccg", "plain", "pairs"]

_PARSERS: dict[str, Callable[[str, Iterable[Line]], Iterator[CandidateSet]]] = {
    "jsonl": json_sets.parse,
    "moses": n_best.parse_moses,
    "openccg": openccg.parse,
    "plain": n_best.parse_plain,
    "pairs": pairs.parse,
}
_JSON = re.compile(r"\{|\[\s*(\{|\]|$|\"|\[)")
_XML = re.compile(r"<(\?xml|nbest|seg\b|!--|!DOCTYPE)")
_SPREADSHEET = re.compile(r"\.[ct]sv(\.gz|\.xz)?$", re.IGNORECASE)
_NOT_A_SENTENCE = re.compile(r'\|\|\||"candidates" *:|^ *<seg\b|(?i:preferred\W+dispreferred)')
_TREEBANK = re.compile(r"# *(sent_id|newdoc|text|global\.columns)\b|[\d-]+(\t[^\t]+){9}$")


def read_sets(file: File, format: SetFormat | None = None) -> Iterator[CandidateSet]:
    """The candidate sets in a file, one at a time. `-` is standard input.

    The format is detected unless it is given. Raises `InputError` on reaching a malformed set.
    """
    if format not in (None, *_PARSERS):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(_PARSERS)}")
    name, lines = display_name(file), read_lines(file, normalise=False)
    start = []
    for line in lines:
        start.append(line)
        if line[1].strip():
            found = format or _detect(name, line)
            rest = _check_guess(name, lines) if found == "plain" and not format else lines
            yield from _PARSERS[found](name, chain(start, rest))
            break


def _check_guess(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    """Any line can pass for a sentence, so stop if one shows that the first was only a title."""
    for number, text in lines:
        if _NOT_A_SENTENCE.search(text):
            fault = "the file began like plain sentences, but this line is of another format"
            remedy = "remove the lines before the data, or pass --format plain"
            raise InputError(f"{name}:{number}", fault, remedy)
        yield number, text


def _detect(name: str, line: Line) -> SetFormat:
    place, text = f"{name}:{line[0]}", line[1].strip()
    if _SPREADSHEET.search(name):
        return "pairs"
    if _JSON.match(text) or re.search(r"\.jsonl?(\.gz|\.xz)?$", name):
        return "jsonl"
    if _XML.match(text):
        return "openccg"
    if "|||" in text:
        return "moses"
    if pairs.find_header(text):
        return "pairs"
    if _TREEBANK.match(text):
        fault = "this is a treebank, not candidate sentences"
        raise InputError(place, fault, "realise its trees first, with --n-best 10 --output jsonl")
    if "\t" in text:
        fault = "the line has a tab, so the file may be a table or plain sentences"
        raise InputError(place, fault, "pass --format pairs or --format plain")
    return "plain"
