"""A user's file as numbered lines of text, however it was saved."""

import os
import re
from collections.abc import Iterable, Iterator

from treesay.errors import InputError, warn
from treesay.formats.damage import BOM, LONG_LINE, cleaned
from treesay.formats.decoding import decode
from treesay.formats.limits import MAX_GAP, MAX_LINE, MAX_SKIPPED, endless
from treesay.formats.streams import File as File
from treesay.formats.streams import read_bytes

Line = tuple[int, str]
Piece = tuple[int, str]
"""Whole lines, each with its line feed, and the number of the first. It may hold damage."""

_KEPT_OF_LONG_LINE = 40
_SEAM = re.compile(rf"(?<=[^\s{BOM}])(?={BOM})")


def display_name(file: File) -> str:
    return "<stdin>" if file == "-" else os.fspath(file)


def read_lines(file: File, normalise: bool = True) -> Iterator[Line]:
    """Numbered lines without byte-order marks or trailing white space, by default in NFC."""
    name = display_name(file)
    return clean_lines(name, split_lines(name, read_pieces(file)), normalise)


def clean_lines(name: str, lines: Iterable[Line], normalise: bool = True) -> Iterator[Line]:
    for line in lines:
        yield line if line[1].isascii() else (line[0], cleaned(name, *line, normalise))


def split_lines(name: str, pieces: Iterable[Piece], at_marks: bool = True) -> Iterator[Line]:
    """A byte-order mark shows where files were joined, so it starts a line, if `at_marks`."""
    for first, text in pieces:
        lines = enumerate([line.rstrip(" \t") for line in text[:-1].split("\n")], first)
        if not (at_marks and BOM in text):
            yield from lines
            continue
        for number, line in lines:
            if len(parts := _SEAM.split(line)) > 1:
                note = "a byte-order mark inside the line is read as the start of another file"
                warn(f"{name}:{number}: {note}")
            yield from ((number, part) for part in parts)


def as_pieces(lines: Iterable[Line]) -> Iterator[Piece]:
    return ((number, text + "\n") for number, text in lines)


def read_pieces(file: File, is_streamed: bool = False) -> Iterator[Piece]:
    """As much of the file at a time as has arrived. `is_streamed` says that it will not be kept."""
    name = display_name(file)
    number, size, gap = 1, 0, 0
    unfinished: list[str] = []
    try:
        for text in _with_line_feeds(decode(name, read_bytes(file, is_streamed))):
            gap = gap + len(text) if text.isspace() else 0
            if gap > MAX_GAP:
                raise endless("", "white space", MAX_GAP)
            first_end = text.find("\n")
            size += len(text) if first_end < 0 else first_end
            if size > MAX_SKIPPED:
                raise endless("", "the line", MAX_LINE)
            if size > MAX_LINE:
                unfinished = [unfinished[0][:_KEPT_OF_LONG_LINE], LONG_LINE]
                text = "" if first_end < 0 else text[first_end:]
            if end := text.rfind("\n") + 1:
                piece, text = "".join([*unfinished, text[:end]]), text[end:]
                unfinished, size = [], len(text)
                yield number, piece
                number += piece.count("\n")
            if text:
                unfinished.append(text)
        if unfinished:
            yield number, "".join([*unfinished, "\n"])
    except InputError as error:
        raise InputError(f"{name}:{number}", error.fault, error.remedy) from error.__cause__
    except OSError as error:
        fault = f"cannot read the file ({error.strerror})"
        raise InputError(name, fault, "check the path") from error


def _with_line_feeds(texts: Iterable[str]) -> Iterator[str]:
    """CR CR LF, which comes of converting a file twice, is one line end too."""
    held = ""
    for text in texts:
        text, held = held + text, ""
        if "\r" in text:
            end = len(text) - (2 if text.endswith("\r\r") else text.endswith("\r"))
            text, held = text[:end], text[end:]
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        if text:
            yield text
    if held:
        yield "\n" * len(held)
