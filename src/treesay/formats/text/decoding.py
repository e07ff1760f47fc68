"""Bytes into text: UTF-8, UTF-16, UTF-32 or Windows-1252, decided without reading ahead."""

import codecs
import re
from collections.abc import Generator, Iterator
from itertools import chain

from treesay.core.errors import InputError, warn
from treesay.formats.text.damage import BAD_UNIT, BOM, MARK, ZERO_BYTE

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_SAMPLE = 4096
_MOST_ZEROS = 1000
_RESAVE = "convert each part to UTF-8 before joining them"

_WIDE_MARK = re.compile(
    rb"\xff\xfe(?=[\t\n\r -~]\0)|\xfe\xff(?=\0[\t\n\r -~])"
    rb"|(?<=\n)(?:\xff\xfe|\xfe\xff)(?=.{0,200}\0)"
)
# Sequences that Western text in Windows-1252 all but never has.
_SURELY_UTF8 = re.compile(
    rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]|\xef\xbb\xbf|\xf0\x9f"
    rb"|(?:[\xc6-\xef][\x80-\xbf]{1,2}){2}"
)
# What other encodings and stray bytes look like when they are read as Windows-1252.
_NOT_WESTERN = re.compile(
    "[À-ÿ]{3,}|[^\0-\x7f\xa0«»“”‘’…–—]{4,}|[a-z][À-ÖØ-ÞŽŠŒŸ‚ˆ]|[ÿƒ\ud800-\udfff]"
    "|[A-Za-z][¡-¬¯-³¶¸-¿†‡‰˜™][a-z]"
)
_NEVER_WESTERN = re.compile(rb"[\xc0-\xff]{6,}")

# Each decoder returns the bytes that it left, if a byte-order mark shows that another file starts.
_Decoded = Generator[str, None, bytes]

codecs.register_error("treesay.mark", lambda error: (BAD_UNIT, getattr(error, "end", 0)))


def decode(name: str, chunks: Iterator[bytes]) -> Iterator[str]:
    """Text in which faults have left their marks. Errors come without a place."""
    head = next(chunks, b"")
    while head:
        encoding = _wide_encoding(head[:_SAMPLE])
        rest = chain([head], chunks, [b""])
        head = yield from _wide(encoding, rest) if encoding else _narrow(name, rest)


def _wide_encoding(head: bytes) -> str | None:
    for encoding in _WIDE:
        if head.startswith(BOM.encode(encoding)):
            return encoding
    if mark := _WIDE_MARK.search(head):
        head = head[: mark.start()]
    if head.count(0) < 2:
        return None
    # With no mark, the right reading is one that finds the line ends, or mostly ASCII.
    fits = {}
    for encoding in _WIDE:
        text = codecs.getincrementaldecoder(encoding)("treesay.mark").decode(head)
        plain = len(text.encode("ascii", "ignore"))
        has_lines = 2 * text.count("\n") > head.count(b"\n") and not _is_narrow(head)
        if "\0" not in text and BAD_UNIT not in text and (2 * plain > len(text) or has_lines):
            fits[encoding] = plain
    return max(fits, key=fits.__getitem__, default=None)


def _is_narrow(data: bytes) -> bool:
    text = data.decode(errors="surrogateescape")
    return 50 * data.count(0) < len(data) and not re.search("[\1-\10\16-\37\ud800-\udfff]", text)


def _wide(encoding: str, chunks: Iterator[bytes]) -> _Decoded:
    decoder = codecs.getincrementaldecoder(encoding)("treesay.mark")
    tail = b""
    for data in chunks:
        # UTF-8 that was added to such a file would decode, to nonsense. It has no zero bytes.
        tail = (tail + data).rpartition(b"\0")[2][-_SAMPLE:]
        if not data and re.search(rb"[!-~]{2}[\t ].*[!-~]{2}\s*\n\Z|[ -~]{8}\s*\n\Z", tail):
            raise InputError("", f"the file changes from {encoding[:6].upper()} to UTF-8", _RESAVE)
        text, turned, rest = decoder.decode(data, not data).partition("\ufffe")
        yield without_zeros(text)
        if turned:
            return (turned + rest).encode(encoding, "surrogatepass") + decoder.getstate()[0]
    return b""


def _narrow(name: str, chunks: Iterator[bytes]) -> _Decoded:
    """The first chunk with any byte over 127 decides between UTF-8 and Windows-1252."""
    encoding, held, data = None, b"", b""
    for chunk in chunks:
        before = data[: len(data) - len(held)][-1:]
        data, held, other = held + chunk, b"", b""
        if data.isascii():
            yield without_zeros(data.decode())
            continue
        if b"\xfe" in data and (mark := _WIDE_MARK.search(data)):
            data, other = data[: mark.start()], data[mark.start() :]
        if encoding != "cp1252":
            text, used = codecs.utf_8_decode(data, "surrogateescape", not chunk or bool(other))
            if encoding is None and not text.isascii():
                encoding = "cp1252" if _is_western(before + data, text) else "utf-8"
                if encoding == "cp1252":
                    note = "the file is not UTF-8, so it is read as Windows-1252"
                    advice = "save it as UTF-8 if accents come out wrong"
                    warn(f"{name}: {note}; {advice}")
        if encoding == "cp1252":
            clash = _SURELY_UTF8.search(data) or _NEVER_WESTERN.search(data)
            text = data[: clash.start() if clash else None].decode(encoding, "surrogateescape")
            yield without_zeros(text)
            if clash:
                fault = "this line is in UTF-8 or another encoding, and an earlier one was not"
                raise InputError("", fault, _RESAVE)
        else:
            held = data[used:]
            yield without_zeros(text)
        if other:
            return other
    return b""


def _is_western(data: bytes, as_utf8: str) -> bool:
    """Whether these bytes are Windows-1252, and not UTF-8, damaged UTF-8 or something else."""
    if not MARK.search(as_utf8) or _SURELY_UTF8.search(data):
        return False
    bad = len(MARK.findall(as_utf8))
    good = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - bad
    odd = _NOT_WESTERN.findall(data.decode("cp1252", "surrogateescape"))
    return bad > good and 4 * len("".join(odd)) < bad


def without_zeros(text: str) -> str:
    if "\0" in text and text.count("\0") > _MOST_ZEROS:
        raise InputError("", "this is not text: it is full of zero bytes", "give a text file")
    return text.replace("\0", ZERO_BYTE)
