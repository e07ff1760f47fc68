"""Reading sets of candidate sentences, whatever their format. Texts are kept as they are given."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Literal

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError
from treesay.formats.candidates import jsonl, moses, openccg, pairs
from treesay.formats.text.damage import BOM
from treesay.formats.text.lines import Line, Readable, display_name, read_chunks, split_lines
from treesay.formats.text.tables import TITLE_ROWS

SetFormat = Literal["jsonl", "moses", "openccg", "plain", "pairs"]

_PARSERS: dict[str, Callable[[str, Iterable[Line]], Iterator[CandidateSet | TreeError]]] = {
    "jsonl": jsonl.parse,
    "moses": moses.parse_moses,
    "openccg": openccg.parse,
    "plain": moses.parse_plain,
    "pairs": pairs.parse,
}
_READ_OF_A_LINE = 10_000
_JSON = re.compile(r"\{|\[\s*(\{|\]|$|\"|\[)")
_XML = re.compile(r"<(\?xml|nbest|seg\b|!--|!DOCTYPE)", re.IGNORECASE)
_SPREADSHEET = re.compile(r"\.[ct]sv(\.gz|\.xz)?$", re.IGNORECASE)
_NOT_A_SENTENCE = re.compile(
    r'\|\|\||"candidates" *:|^ *<seg\b|preferred\W+(sentence\W+)?dispreferred', re.IGNORECASE
)
_TREEBANK = re.compile(
    r"# *(sent_id|newdoc|text|global\.columns)\b|sentId *=|[\d-]+(\t[^\t]+){9,}$"
    r"|\d+ +(\S+ +){4}(_|\S+=\S+) +\d+ +\S+ +\S+ +\S+$",
    re.IGNORECASE,
)


def read_sets(
    file: Readable, format: SetFormat | None = None, *, encoding: str | None = None
) -> Iterator[CandidateSet]:
    """The candidate sets in a file, one at a time.

    `file` is a path, `-` for standard input, or an open file, text or binary, which is left open.
    The format is detected unless it is given. Raises `InputError` on reaching a malformed set.
    UTF-8, UTF-16 with a byte-order mark and Windows-1252 need no `encoding`.
    """
    for candidates in read_sets_leniently(file, format, encoding=encoding):
        if isinstance(candidates, TreeError):
            raise candidates
        yield candidates


def read_sets_leniently(
    file: Readable, format: SetFormat | None = None, *, encoding: str | None = None
) -> Iterator[CandidateSet | TreeError]:
    """As `read_sets`, but a malformed set gives its error in its place."""
    if format not in (None, *_PARSERS):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(_PARSERS)}")
    name, chunks = display_name(file), read_chunks(file, encoding, is_streamed=True)
    seen = []
    for first, text in chunks:
        seen.append((first, text))
        if body := text.lstrip(BOM + " \t\n"):
            first += text.count("\n", 0, len(text) - len(body))
            start = [line[:_READ_OF_A_LINE] for line in body.split("\n", TITLE_ROWS)[:-1]]
            found = format or _detect(f"{name}:{first}", name, start)
            lines = split_lines(
                name, chain(seen, chunks), at_marks=found not in ("jsonl", "openccg")
            )
            is_guess = found == "plain" and not format
            yield from _PARSERS[found](name, _check_guess(name, lines) if is_guess else lines)
            break


def _check_guess(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    """The same lines, stopping at one which shows that the file is not plain sentences."""
    for number, text in lines:
        if _NOT_A_SENTENCE.search(text):
            fault = "the file began like plain sentences, but this line is of another format"
            remedy = "remove the lines before the data, or pass --format plain"
            raise InputError(f"{name}:{number}", fault, remedy)
        yield number, text


def _detect(place: str, name: str, start: list[str]) -> SetFormat:
    text = start[0].strip()
    if _SPREADSHEET.search(name):
        return "pairs"
    if _JSON.match(text) or re.search(r"(?i)\.jsonl?(\.gz|\.xz)?$", name):
        return "jsonl"
    if any(line.startswith("{") and '"candidates"' in line for line in start):
        return "jsonl"  # Its first line is broken.
    if _XML.match(text):
        return "openccg"
    if "|||" in text:
        return "moses"
    if pairs.find_header(text) or pairs.has_title(start):
        return "pairs"
    if _TREEBANK.match(text):
        fault = "this is a treebank, not candidate sentences"
        raise InputError(place, fault, "realise its trees first, with --n-best 10 --output jsonl")
    if "\t" in text:
        fault = "the line has a tab, so the file may be a table or plain sentences"
        raise InputError(place, fault, "pass --format pairs or --format plain")
    return "plain"
