"""Opening users' files: standard input, compression, encoding and line numbers."""

import gzip
import lzma
import os
import sys
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from treesay.errors import InputError

File = str | os.PathLike[str]
Line = tuple[int, str]


def display_name(file: File) -> str:
    return "<stdin>" if file == "-" else os.fspath(file)


def read_lines(file: File, normalise: bool = True) -> Iterator[Line]:
    """Numbered lines of UTF-8 without byte-order marks or trailing spaces, by default in NFC."""
    name = display_name(file)
    number = 0
    try:
        with _open(file) as stream:
            for number, raw in enumerate(stream, 1):
                line = raw.decode().rstrip(" \r\n")
                if not line.isascii():
                    line = line.removeprefix("\ufeff")
                    line = unicodedata.normalize("NFC", line) if normalise else line
                if "\r" in line or "\0" in line:
                    fault = "the line holds a lone carriage return or a zero byte"
                    remedy = "save the file as UTF-8 text with Unix or Windows line ends"
                    raise InputError(f"{name}:{number}", fault, remedy)
                yield number, line
    except UnicodeDecodeError as error:
        fault = f"byte {error.object[error.start]:#04x} is not UTF-8"
        remedy = "save the file as UTF-8 text, or name it .gz or .xz if it is compressed"
        raise InputError(f"{name}:{number}", fault, remedy) from error
    except (EOFError, lzma.LZMAError, zlib.error, gzip.BadGzipFile) as error:
        fault = f"cannot decompress the file ({error})"
        raise InputError(f"{name}:{number + 1}", fault, "fetch or compress it again") from error
    except OSError as error:
        fault = f"cannot read the file ({error.strerror})"
        raise InputError(name, fault, "check the path") from error


def _open(file: File) -> AbstractContextManager[Iterable[bytes]]:
    if file == "-":
        return nullcontext(sys.stdin.buffer)
    path = Path(file)
    match path.suffix.lower():
        case ".gz":
            return gzip.open(path)
        case ".xz":
            return lzma.open(path)
    return path.open("rb")
