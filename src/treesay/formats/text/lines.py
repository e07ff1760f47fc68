"""A user's file as numbered lines of text, however it was saved."""

import os
import re
from collections.abc import Iterable, Iterator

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
    return clean_lines(name, split_lines(name, read_chunks(file, encoding)))


def clean_lines(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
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
    file: Readable, encoding: str | None = None, is_streamed: bool = False
) -> Iterator[Chunk]:
    """The file's text, as much at a time as has arrived. If `is_streamed`, it will not be kept."""
    name = display_name(file)
    number, size, gap = 1, 0, 0
    unfinished: list[str] = []
    try:
        for text in _with_line_feeds(read_text(name, file, encoding, is_streamed)):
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
            yield number, "".join([*unfinished, "\n"])
    except InputError as error:
        raise InputError(f"{name}:{number}", error.fault, error.remedy) from error.__cause__
    except UnicodeError as error:  # From an open text file, or a codec that wants a mark.
        remedy = "name the right --encoding, or open the file with it"
        raise InputError(name, f"cannot decode the file ({error})", remedy) from None
    except OSError as error:
        fault = f"cannot read the file ({error.strerror or error})"
        raise InputError(name, fault, "check the path") from error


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


class Group:
    """A bounded buffer for the lines of one sentence or one set.

    `add` and `end` yield the lines when they are due: at the end, or on passing a limit. A group
    that passes one comes with one line too many, or too many characters, and its reader refuses
    it. The rest of it is then passed over.
    """

    def __init__(self, name: str, most_lines: int, most_characters: int) -> None:
        self._name, self._most_lines, self._most_characters = name, most_lines, most_characters
        self._lines: list[Line] = []
        self._size = self._skipped = 0

    def add(self, line: Line) -> Iterator[list[Line]]:
        if self._skipped:
            self._skipped += len(line[1]) + LINE_COST
            if self._skipped > MAX_SKIPPED:
                raise endless(f"{self._name}:{line[0]}", "what is being skipped")
            return
        self._lines.append(line)
        self._size += len(line[1])
        if len(self._lines) > self._most_lines or self._size > self._most_characters:
            yield from self.end()
            self._skipped = 1

    def end(self) -> Iterator[list[Line]]:
        lines, self._lines = self._lines, []
        self._size = self._skipped = 0
        if lines:
            yield lines
