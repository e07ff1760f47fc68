"""From a file's bytes to lines, table rows and JSON values: what those steps share.

What could not be read leaves a mark in the text, so that only its own sentence is lost. The marks
are lone surrogates, which no decoded text has. U+DC00 plus a byte stands for that byte.
"""

import os
import re
import unicodedata
from collections.abc import Iterable
from typing import IO, TypeVar

from treesay.core.errors import InputError, TreeError
from treesay.formats.limits import MAX_LINE, MAX_SENTENCE

File = str | os.PathLike[str]
Files = File | Iterable[File]
Readable = File | IO[str] | IO[bytes]
Line = tuple[int, str]
Chunk = tuple[int, str]
"""Whole lines, each with its line feed, and the number of the first. It may hold damage."""

BOM = "\ufeff"
ZERO_BYTE, BAD_BYTES, LONG_LINE, LONG_SENTENCE = "\udc00", "\udf00", "\udf01", "\udf02"
MARK = re.compile("[\ud800-\udfff]")
NAME_ENCODING = "repair it, or name the file's encoding with --encoding"

_FAULTS = {
    ZERO_BYTE: ("the line holds a zero byte", f"{NAME_ENCODING}, such as utf-16-le"),
    LONG_LINE: (
        f"the line is longer than the limit of {MAX_LINE:,} characters",
        "give each word, sentence or JSON object a line of its own",
    ),
    LONG_SENTENCE: (
        f"the sentence is longer than the limit of {MAX_SENTENCE:,} characters",
        "split it, or check what separates the sentences",
    ),
}
_MOST_ACCENTS = 500
_Error = TypeVar("_Error", bound=InputError)


def check(name: str, first: int, text: str) -> None:
    """Raise `TreeError` for the first mark in a text that starts on this line."""
    if not text.isascii() and (mark := MARK.search(text)):
        unreadable = f"byte {ord(mark[0]) & 0xFF:#04x} is not UTF-8"
        number = first + text.count("\n", 0, mark.start())
        raise TreeError(f"{name}:{number}", *_FAULTS.get(mark[0], (unreadable, NAME_ENCODING)))


def cleaned(name: str, first: int, text: str, normalise: bool = True) -> str:
    """The text without byte-order marks, by default in NFC. Raises as `check` does."""
    if text.isascii():
        return text
    check(name, first, text)
    text = text.replace(BOM, "")
    # Composing takes time in the square of a run of accents.
    for at in range(_MOST_ACCENTS, len(text) - _MOST_ACCENTS, _MOST_ACCENTS):
        if all(map(unicodedata.combining, text[at : at + _MOST_ACCENTS])):
            number = first + text.count("\n", 0, at)
            raise TreeError(f"{name}:{number}", "a letter has hundreds of accents", "remove them")
    return unicodedata.normalize("NFC", text) if normalise else text


def with_guess(error: _Error, format: str, option: str = "--format") -> _Error:
    """The error, with the remedy that a wrong guess at the file's format calls for."""
    if "--format" in error.remedy:
        return error
    remedy = f"{error.remedy}, or pass {option} if the file is not {format}"
    return type(error)(error.place, error.fault, remedy)


def file_list(files: Files) -> list[File]:
    """One file or several, as a list."""
    return [files] if isinstance(files, str | os.PathLike) else list(files)
