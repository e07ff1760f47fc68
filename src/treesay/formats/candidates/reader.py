"""Reading sets of candidate sentences, whatever their format. Texts are kept as they are given."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, get_args

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError
from treesay.formats.candidates import jsonl, moses, openccg, pairs
from treesay.formats.text import BOM, Chunk, Line, Readable, with_guess
from treesay.formats.text.lines import display_name, read_chunks, split_lines
from treesay.formats.text.tables import TITLE_ROWS, split_row

SetFormat = Literal["jsonl", "moses", "openccg", "plain", "pairs"]

_PAIRS_OR_PLAIN = "pass --format pairs or --format plain"
_READ_OF_A_LINE = 10_000
_JSON = re.compile(r"\{\s*([\"'}]|\w+\s*:|$)|\[\s*(\{|\]|$|\"|\[)")
_XML = re.compile(r"<(\?xml|nbest|seg\b|!--|!DOCTYPE)", re.IGNORECASE)
_SPREADSHEET = re.compile(r"\.[ct]sv(\.gz|\.xz)?$", re.IGNORECASE)
_NOT_A_SENTENCE = re.compile(
    r'\|\|\||"candidates" *:|^ *<seg\b|preferred\W+(sentence\W+)?dispreferred'
    r"|^\d+ ?([|,;¦])( ?\2)+ ",  # Moses's |||, as a spreadsheet or a tokeniser leaves it.
    re.IGNORECASE,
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
    if format not in (None, *get_args(SetFormat)):
        raise ValueError(f"unknown format {format!r}; use one of {', '.join(get_args(SetFormat))}")
    name, chunks = display_name(file), read_chunks(file, encoding, is_streamed=True)
    seen = []
    for first, text in chunks:
        seen.append((first, text))
        if body := text.lstrip(BOM + " \t\n"):
            first += text.count("\n", 0, len(text) - len(body))
            start = [line[:_READ_OF_A_LINE] for line in body.split("\n", TITLE_ROWS)[:-1]]
            found = format or _detect(f"{name}:{first}", name, start)
            sets = _parse(name, found, chain(seen, chunks), is_guess=not format)
            yield from sets if format or found == "plain" else _naming_the_guess(found, sets)
            break


def _parse(
    name: str, format: SetFormat, chunks: Iterable[Chunk], is_guess: bool
) -> Iterator[CandidateSet | TreeError]:
    if format == "jsonl":
        return jsonl.parse(name, chunks)
    lines = split_lines(name, chunks, at_marks=format != "openccg")
    if format == "plain":
        return moses.parse_plain(name, _check_guess(name, lines) if is_guess else lines)
    parsers = {"moses": moses.parse_moses, "openccg": openccg.parse, "pairs": pairs.parse}
    return parsers[format](name, lines)


def _naming_the_guess(
    found: SetFormat, sets: Iterator[CandidateSet | TreeError]
) -> Iterator[CandidateSet | TreeError]:
    """The same sets, with `--format` in every error, since the guess may be what is wrong."""
    try:
        for item in sets:
            yield with_guess(item, found, "--format plain") if isinstance(item, TreeError) else item
    except InputError as error:
        raise with_guess(error, found, "--format plain") from error.__cause__


def _check_guess(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    """The same lines, stopping at one which shows that the file is not plain sentences."""
    for number, text in lines:
        if _NOT_A_SENTENCE.search(text):
            fault = "the file began like plain sentences, but this line is of another format"
            remedy = "remove any lines before the data, repair its |||, or pass --format plain"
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
    if header := pairs.find_header([line.replace(BOM, "") for line in start]):
        layout, at = header
        row = next(filter(str.strip, start[at + 1 :]), start[at])
        has_row = len(split_row(row, layout.delimiter)) > 1
        if "dispreferred" in start[at].lower() or (has_row and ", " not in start[at]):
            return "pairs"
        if has_row or not at:
            fault = f"{start[at][:40]!r} may be a table's header or a sentence"
            raise InputError(place, fault, _PAIRS_OR_PLAIN)
    if _TREEBANK.match(text):
        fault = "this is a treebank, not candidate sentences"
        raise InputError(place, fault, "realise its trees first, with --n-best 10 --output jsonl")
    if "\t" in text:
        fault = "the line has a tab, so the file may be a table or plain sentences"
        raise InputError(place, fault, _PAIRS_OR_PLAIN)
    return "plain"
