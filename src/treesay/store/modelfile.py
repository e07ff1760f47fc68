"""The model container: JSON metadata plus arrays, with a checksum and no pickle.

    magic | format version (uint32) | body length (uint64) | SHA-256 of the body | body

The body is the length (uint64) of the zlib-compressed JSON, that JSON, then the arrays' bytes,
which are left as they are so that they load at once. In the JSON an array stands as
`{"$array": [dtype, shape, offset]}`. Numbers are little-endian. In a compressed model the entry
ends with a length: that of zlib's stream over the array's rows, transposed byte by byte.

The reader trusts no declared size: no byte belongs to two arrays, and zlib's output is rationed.
So a file cannot take much more memory than its own size suggests.
"""

import hashlib
import json
import math
import os
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from treesay.core import State
from treesay.core.errors import ModelError
from treesay.store.atomic import replacing
from treesay.store.guard import SYMPTOMS, malformed
from treesay.store.registry import DEFAULT_MODEL

FORMAT_VERSION = 1
MAX_BYTES = 1 << 31

# What the compressed parts may come to: the floor, and so many times the file's size. Real models
# come to under ten times.
UNPACKED_FLOOR = 1 << 25
MAX_EXPANSION = 50
MAX_UNPACKED = 1 << 30
MAX_NESTING = 1000

_DTYPES = frozenset({"|i1", "<u2", "<u4", "<f2"})
_MAX_EMPTY_CELLS = 1 << 12  # An empty array's other lengths take no bytes, but may size a table.
_MAGIC = b"\x89treesay\r\n\x1a\n"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sIQ32s")
LENGTH = struct.Struct("<Q")
_REPLACE = "copy it again, or train a new one"


def write(path: str | os.PathLike[str], state: State, compress: bool = False) -> None:
    """Replace `path` in one step, so that a failure leaves any earlier file whole."""
    arrays: list[bytes | memoryview] = []
    offset = 0

    def store(array: np.ndarray[Any, Any]) -> State:
        nonlocal offset
        little = array.astype(array.dtype.newbyteorder("<"), order="C", copy=False)
        entry = [little.dtype.str, little.shape, offset]
        raw = little.reshape(-1).view("u1")
        stored: bytes | memoryview = raw.data
        if compress and raw.size:
            stored = zlib.compress(raw.reshape(len(array), -1).T.tobytes())
            entry.append(len(stored))
        arrays.append(stored)
        offset += len(stored)
        return {"$array": entry}

    index = json.dumps(state, default=store, ensure_ascii=False, separators=(",", ":")).encode()
    index = zlib.compress(index)
    body = [LENGTH.pack(len(index)), index, *arrays]
    digest = hashlib.sha256()
    for part in body:
        digest.update(part)
    try:
        with replacing(path) as file:
            file.write(_HEADER.pack(_MAGIC, FORMAT_VERSION, sum(map(len, body)), digest.digest()))
            file.writelines(body)
    except OSError as error:
        fault = f"cannot write the model ({error.strerror})"
        raise ModelError(str(path), fault, "choose another place") from error


def read(path: str | os.PathLike[str]) -> State:
    """The state that a model file holds, once its header and checksum have been checked."""
    place = str(path)
    with _opened(path) as (file, length, digest):
        body = file.read(length + 1)
    if len(body) < length:
        raise ModelError(place, f"the model is cut off at {len(body)} of {length} bytes", _REPLACE)
    if hashlib.sha256(body).digest() != digest:
        raise ModelError(place, "the model is damaged: its checksum does not match", _REPLACE)
    try:
        return _Unpacker(body).state()
    except (zlib.error, struct.error, *SYMPTOMS) as error:
        raise malformed(place, error, _REPLACE) from error


def checksum(path: str | os.PathLike[str]) -> bytes:
    """The SHA-256 that a model's header declares. Only the header is read."""
    with _opened(path) as (_, _, digest):
        return digest


@contextmanager
def _opened(path: str | os.PathLike[str]) -> Iterator[tuple[BinaryIO, int, bytes]]:
    """Open the file at the start of its body, and give the body's declared length and checksum."""
    try:
        with Path(path).open("rb") as file:
            yield file, *_checked_header(str(path), file.read(_HEADER.size))
    except OSError as error:
        remedy = f"give the path of a model, or a bundled name such as `{DEFAULT_MODEL}`"
        raise ModelError(str(path), f"cannot open the model ({error.strerror})", remedy) from error
    except MemoryError as error:
        fault = "there is too little memory to read the model"
        raise ModelError(str(path), fault, "free some, or use a smaller model") from error


def _checked_header(place: str, header: bytes) -> tuple[int, bytes]:
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        remedy = "give a file that `treesay train` wrote"
        raise ModelError(place, "this is not a treesay model", remedy)
    if len(header) < _HEADER.size:
        raise ModelError(place, f"the model is cut off after {len(header)} bytes", _REPLACE)
    _, version, length, digest = _HEADER.unpack(header)
    if version != FORMAT_VERSION:
        fault = f"the model has format {version} and this treesay reads format {FORMAT_VERSION}"
        remedy = "upgrade treesay" if version > FORMAT_VERSION else "train it again"
        raise ModelError(place, fault, remedy)
    if length > MAX_BYTES:
        fault = f"the model declares {length} bytes, and the limit is {MAX_BYTES}"
        raise ModelError(place, fault, _REPLACE)
    return length, digest


class _Unpacker:
    def __init__(self, body: bytes) -> None:
        self._body = memoryview(body)
        self._start = LENGTH.size + LENGTH.unpack_from(body)[0]
        self._free = 0  # The first offset that no array has taken.
        self._limit = self._room = min(UNPACKED_FLOOR + MAX_EXPANSION * len(body), MAX_UNPACKED)

    def state(self) -> dict[str, Any]:
        index = self._inflate(self._body[LENGTH.size : self._start], self._room)
        # The parser stops itself at the recursion limit, which may be more than the stack holds.
        if sys.getrecursionlimit() > MAX_NESTING and _nesting(index) > MAX_NESTING:
            raise RecursionError
        state = json.loads(index.decode(), object_hook=self._restore, parse_constant=_refuse)
        if not isinstance(state, dict):
            raise ValueError("its index is not an object")
        json.dumps(state.get("metadata"), indent=0)  # It is shown to users, so it holds no arrays.
        return state

    def _restore(self, entry: dict[str, Any]) -> Any:
        if "$array" not in entry or len(entry) > 1:
            return entry
        dtype, shape, offset, *packed = entry["$array"]
        if dtype not in _DTYPES:
            raise ValueError(f"unknown array type {dtype}")
        if len(shape) > 8 or not all(type(n) is int and n >= 0 for n in [*shape, offset, *packed]):
            raise ValueError("an array's shape or place is not in whole numbers")
        size = math.prod(shape) * np.dtype(dtype).itemsize
        if not size and math.prod(filter(None, shape)) > _MAX_EMPTY_CELLS:
            raise ValueError(f"an empty array has the shape {shape}")
        stored = self._take(offset, packed[0] if packed else size)
        if not packed:
            array = np.frombuffer(stored, dtype).reshape(shape)
            return array if array.flags.aligned else array.copy()
        planes = self._inflate(stored, size)
        if len(planes) != size:
            raise ValueError(f"an array has {len(planes)} of its {size} bytes")
        return _rows(np.frombuffer(planes, "u1").reshape(-1, shape[0])).view(dtype).reshape(shape)

    def _take(self, offset: int, length: int) -> memoryview:
        if offset < self._free or self._start + offset + length > len(self._body):
            raise ValueError("an array lies outside the file, or over another")
        self._free = offset + length
        return self._body[self._start + offset : self._start + self._free]

    def _inflate(self, stream: memoryview, most: int) -> bytes:
        too_large = f"it unpacks to more than {self._limit} bytes, the limit for a file of its size"
        if most > self._room:
            raise ValueError(too_large)
        inflater = zlib.decompressobj()
        data = inflater.decompress(stream, most + 1)
        if len(data) > most:
            raise ValueError(too_large if most == self._room else "an array outgrows its shape")
        if not inflater.eof:
            raise ValueError("a compressed part is cut off")
        self._room -= len(data)
        return data


def _rows(planes: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    """The transpose, a plane at a time if its rows are short, since NumPy is slow with those."""
    if len(planes) > 16:
        return planes.T.copy()
    return np.stack(list(planes), axis=1)


def _nesting(index: bytes) -> int:
    outside_strings = index.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    brackets = re.sub(rb"[^\[\]{}]+", b"", b"".join(outside_strings))
    return max(accumulate(1 if byte in b"[{" else -1 for byte in brackets), default=0)


def _refuse(constant: str) -> None:
    raise ValueError(f"it holds {constant} in place of a number")
