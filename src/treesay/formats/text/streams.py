"""A file's text as it arrives: opening it, decompressing it and decoding it."""

import codecs
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from treesay.core.errors import InputError, warn
from treesay.formats.limits import FREE_EXPANSION, MAX_EXPANSION, MAX_SKIPPED
from treesay.formats.text import BAD_BYTES, MARK, NAME_ENCODING, ZERO_BYTE, Readable

_CHUNK = 1 << 17
_HEAD = 10
_XZ_MEMORY = 1 << 29
_PACKED = re.compile(rb"(?P<gz>\x1f\x8b)|(?P<xz>\xfd7zXZ)|(?P<bz2>BZh\d1AY&SY)")
_NON_ASCII = re.compile(rb"[\x80-\xff]")
_LINE_END = re.compile(rb"[\r\n]")
_MOST_ZEROS = 1000
_UNMARKED_UTF16 = re.compile(rb"(?s)(?:.[\x01-\x06]){2}|(?:[\x01-\x06].){2}")  # Greek to Arabic.
_UTF8_LINE_END = re.compile(rb"[\t -~]{5}[^\0]{0,8}\n\Z")
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a workbook",
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}

codecs.register_error("treesay.mark", lambda error: (BAD_BYTES, getattr(error, "end", 0)))


def check_encoding(encoding: str | None) -> None:
    """Raise `ValueError` unless this is None or the name of a text encoding."""
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, ValueError):
        fault = f"unknown encoding {encoding!r}"
        raise ValueError(f"{fault}; use a name such as utf-8, cp1252 or iso-8859-2") from None


def read_text(name: str, file: Readable, encoding: str | None, is_streamed: bool) -> Iterator[str]:
    """The file's text, with marks for what is damaged. A file that was given open is left open."""
    check_encoding(encoding)
    stream: Any = sys.stdin.buffer if file == "-" else file
    is_path = isinstance(stream, str | PathLike)
    with Path(stream).open("rb") if is_path else nullcontext(stream) as stream:
        if isinstance(stream.read(0), bytes):
            texts = _decoded(name, _read_bytes(stream, is_streamed), encoding)
        else:
            # On a pipe, `read` would wait for a whole chunk.
            read = stream.read if stream.seekable() else stream.readline
            texts = iter(lambda: read(_CHUNK), "")
        for text in texts:
            if "\0" in text and text.count("\0") > _MOST_ZEROS:
                remedy = "give a text file, or name its encoding, as in --encoding utf-16-le"
                raise InputError("", "the file is full of zero bytes", remedy)
            yield text.replace("\0", ZERO_BYTE)


def _decoded(name: str, chunks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    """The text of these bytes. With no `encoding`, the first line that is not ASCII decides it.

    So a pipe is never read ahead, and where the chunks end makes no difference.
    """
    if encoding is None:
        if _UNMARKED_UTF16.match(head := next(chunks, b"")):
            warn(f"{name}: the file starts with control codes; pass --encoding if it is UTF-16")
        for data in chain([head], chunks):
            if not data.isascii() and (first := _NON_ASCII.search(data)):
                break
            yield data.decode()
        else:
            return
        yield data[: first.start()].decode()
        line, data = bytearray(), data[first.start() :]
        while data:
            line += data
            data = b"" if _LINE_END.search(data) or len(line) > MAX_SKIPPED else next(chunks, b"")
        encoding, chunks = "utf-8", chain([bytes(line)], chunks)
        # Nearly every file is UTF-8, and importing ftfy takes as long as reading 1,000 trees.
        if MARK.search((sample := _LINE_END.split(line, 1)[0]).decode(errors="surrogateescape")):
            encoding = _guess_encoding(name, bytes(sample))
            chunks = _unmixed(chunks, encoding)
    if codecs.lookup(encoding).name.startswith("utf-8"):
        yield from codecs.iterdecode(chunks, encoding, "surrogateescape")
        return
    for text in codecs.iterdecode(chunks, encoding, "treesay.mark"):
        # U+FFFE is the mark of a joined file that has the other byte order.
        text, is_bad, _ = text.replace("\ufffe", BAD_BYTES).partition(BAD_BYTES)
        yield text
        if is_bad:
            raise InputError("", f"the line is not valid {encoding}", NAME_ENCODING)


def _guess_encoding(name: str, line: bytes) -> str:
    """The encoding that ftfy finds for a line: UTF-16, Windows-1252 or damaged UTF-8."""
    import ftfy

    try:
        _, guess = ftfy.guess_bytes(line)
    except UnicodeDecodeError:
        return "utf-16"  # It saw the mark; a line of UTF-16 does not end at the byte of its LF.
    # Its own lenient variants of the codecs would let damage through.
    encoding = guess.removeprefix("sloppy-").removesuffix("-variants")
    if not encoding.startswith("utf"):
        note = f"the file is not UTF-8, so it is read as {encoding.title()}"
        warn(f"{name}: {note}; pass --encoding if its letters come out wrong")
    return encoding


def _unmixed(chunks: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    """The same bytes, stopping at UTF-8 among them, which this encoding would garble."""
    import ftfy

    fault = f"this is UTF-8, but earlier bytes look like {encoding}"
    error, end = InputError("", fault, f"{NAME_ENCODING}, such as utf-8"), b""
    for data in chunks:
        if encoding == "windows-1252" and not data.decode(errors="ignore").isascii():
            text = data.decode(encoding, "replace")
            if not all(same := [*map(str.__eq__, text, ftfy.fix_encoding(text))]):
                yield data[: same.index(False)]
                raise error
        yield data
        end = (end + data[-16:])[-16:]
    if encoding == "utf-16" and _UTF8_LINE_END.search(end):
        raise error


def _read_bytes(stream: Any, is_streamed: bool) -> Iterator[bytes]:
    """The file's bytes, decompressed, in chunks that never wait for more input than there is.

    What is streamed may be of any size. Anything else will be kept, so its expansion is limited.
    """
    read = getattr(stream, "read1", stream.read)
    chunks = iter(lambda: read(_CHUNK), b"")
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= _HEAD or b"\n" in head:
            break
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise InputError("", f"this is {kind}", "unpack it, or save it as plain text")
    if packed := _PACKED.match(head):
        yield from _expanded(packed.lastgroup, chain([head], chunks), is_streamed)
    elif head:
        yield head
        yield from chunks


def _expanded(kind: str | None, chunks: Iterator[bytes], is_streamed: bool) -> Iterator[bytes]:
    """The contents of a compressed file, or of several that were joined end to end.

    `lzma.open` and `bz2.open` would drop a damaged later part in silence, and limit no memory.
    """
    import bz2
    import lzma

    codec: Any = None
    taken = given = 0
    try:
        for data in chunks:
            taken += len(data)
            while codec or (data := data.lstrip(b"\0")):
                if codec is None and kind == "xz":
                    codec = lzma.LZMADecompressor(memlimit=_XZ_MEMORY)
                elif codec is None:
                    codec = zlib.decompressobj(31) if kind == "gz" else bz2.BZ2Decompressor()
                chunk = codec.decompress(data, _CHUNK)
                given += len(chunk)
                if not is_streamed and given > max(FREE_EXPANSION, MAX_EXPANSION * taken):
                    fault = f"the file expands past the limit of {MAX_EXPANSION} times its size"
                    raise InputError("", fault, "decompress it first, if it is the right file")
                if chunk:
                    yield chunk
                if codec.eof:
                    codec, data = None, codec.unused_data
                elif not (data := getattr(codec, "unconsumed_tail", b"")) and not chunk:
                    break
        if codec:
            raise EOFError("it is cut off")
    except (EOFError, OSError, lzma.LZMAError, zlib.error) as error:
        fault = f"cannot decompress the file ({error})"
        raise InputError("", fault, "fetch or compress it again") from error
