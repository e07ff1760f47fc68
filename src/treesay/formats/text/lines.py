"""A user's file as numbered lines of text, however it was saved."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from treesay.core.errors import InputError, warn
from treesay.formats.limits import LINE_COST, MAX_GAP, MAX_LINE, MAX_SKIPPED, endless
from treesay.formats.text import BOM, LONG_LINE, Chunk, Line, cleaned
from treesay.formats.text import File as File
from treesay.formats.text import Readable as Readable
from treesay.formats.text.streams import read_text

_KEPT_OF_LONG_LINE = 40
_FILE_START = re.compile(rf"(?<=[^\s{BOM}])(?={BOM})")


def display_name(file: Readable) -> str:
    """What messages call the file."""
    if isinstance(file, str | os.PathLike):
        return "<stdin>" if file == "-" else os.fspath(file)
    name = getattr(file, "name", None)
    return name if name and isinstance(name, str) else "<stream>"


def read_lines(file: Readable, encoding: str | None = None) -> Iterator[Line]:
    """Numbered lines without byte-order marks or trailing white space, in NFC."""
    name = display_name(file)
    for line in split_lines(name, read_chunks(file, encoding)):
        yield line if line[1].isascii() else (line[0], cleaned(name, *line))


def split_lines(name: str, chunks: Iterable[Chunk], at_marks: bool = True) -> Iterator[Line]:
    """The chunks' lines. If `at_marks`, a byte-order mark starts one: files were joined there."""
    for first, text in chunks:
        lines = enumerate([line.rstrip(" \t") for line in text[:-1].split("\n")], first)
        if not (at_marks and BOM in text):
            yield from lines
            continue
        for number, line in lines:
            if len(parts := _FILE_START.split(line)) > 1:
                note = "a byte-order mark inside the line is read as the start of another file"
                warn(f"{name}:{number}: {note}")
            yield from ((number, part) for part in parts)


def read_chunks(
    file: Readable,
    encoding: str | None = None,
    is_streamed: bool = False,
    keeps_line_ends: bool = False,
) -> Iterator[Chunk]:
    """The file's text, as much at a time as has arrived. If `is_streamed`, it will not be kept.

    Each line ends with a line feed, unless `keeps_line_ends` leaves it as it was written.
    """
    name = display_name(file)
    number, size, gap = 1, 0, 0
    unfinished: list[str] = []
    try:
        texts = read_text(name, file, encoding, is_streamed)
        for text in texts if keeps_line_ends else _with_line_feeds(texts):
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
                chunk, text = "".join([*unfinished, text[:end]]), text[end:]
                unfinished, size = [], len(text)
                yield number, chunk
                number += chunk.count("\n")
            if text:
                unfinished.append(text)
        if unfinished:
            yield number, "".join([*unfinished, "" if keeps_line_ends else "\n"])
    except InputError as error:
        raise InputError(f"{name}:{number}", error.fault, error.remedy) from error.__cause__
    except UnicodeError as error:  # From an open text file, or a codec that wants a mark.
        remedy = "name the right --encoding, or open the file with it"
        raise InputError(name, f"cannot decode the file ({error})", remedy) from None
    except OSError as error:
        fault = f"cannot read the file ({error.strerror or error})"
        raise InputError(name, fault, "check the path") from error


def with_line_feeds(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """Chunks that were read with `keeps_line_ends`, as they would be without it."""
    for number, text in chunks:
        yield number, "".join(_with_line_feeds([text])).removesuffix("\n") + "\n"


def _with_line_feeds(texts: Iterable[str]) -> Iterator[str]:
    """The text with LF for each line end, also for the CR CR LF of a file converted twice."""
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


def group_lines(
    name: str, lines: Iterable[Line | None], most_lines: int, most_characters: int
) -> Iterator[list[Line]]:
    """The lines of each sentence or set, given with a None wherever one ends.

    A group that passes a limit comes at once, with one line too many or too many characters, for
    its reader to refuse. The rest of it is then passed over.
    """
    for _, run in groupby(lines, bool):
        group, size, skipped = [], 0, 0
        for line in filter(None, run):
            group.append(line)
            size += len(line[1])
            if len(group) > most_lines or size > most_characters:
                break
        if group:
            yield group
        for number, text in filter(None, run):
            if (skipped := skipped + len(text) + LINE_COST) > MAX_SKIPPED:
                raise endless(f"{name}:{number}", "what is being skipped")
