"""A file's bytes as they arrive: standard input, and compression that is told by its content."""

import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import IO, Any

from treesay.core.errors import InputError
from treesay.formats.limits import FREE_EXPANSION, MAX_EXPANSION
from treesay.formats.text.decoding import decode, without_zeros

File = str | PathLike[str]
Readable = File | IO[str] | IO[bytes]

_CHUNK = 1 << 17
_HEAD = 10
_XZ_MEMORY = 1 << 29
_PACKED = re.compile(rb"(?P<gz>\x1f\x8b)|(?P<xz>\xfd7zXZ)|(?P<bz2>BZh\d1AY&SY)")
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a workbook",
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}


def read_text(name: str, file: Readable, is_streamed: bool) -> Iterator[str]:
    """The file's text as it arrives. A file that was given open is left open."""
    stream: Any = sys.stdin.buffer if file == "-" else file
    is_path = isinstance(stream, str | PathLike)
    with Path(stream).open("rb") if is_path else nullcontext(stream) as stream:
        if isinstance(stream.read(0), bytes):
            yield from decode(name, _read_bytes(stream, is_streamed))
        else:
            # On a pipe, `read` would wait for a whole chunk.
            read = stream.read if stream.seekable() else stream.readline
            yield from map(without_zeros, iter(lambda: read(_CHUNK), ""))


def _read_bytes(stream: Any, is_streamed: bool) -> Iterator[bytes]:
    """Chunks that never wait for more input than there is. Errors come without a place.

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
    """Archives that were joined end to end are all read."""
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
