"""From a model file's body to its state, trusting none of the sizes that it declares.

No byte belongs to two arrays, and zlib's output is rationed. So a file cannot take much more
memory than its own size suggests.
"""

import json
import math
import re
import struct
import sys
import zlib
from itertools import accumulate
from typing import Any

import numpy as np

LENGTH = struct.Struct("<Q")

# What the compressed parts may come to: the floor, and so many times the file's size. Real models
# come to under ten times.
UNPACKED_FLOOR = 1 << 25
MAX_EXPANSION = 50
MAX_UNPACKED = 1 << 30
MAX_NESTING = 1000

_DTYPES = frozenset({"|i1", "<u2", "<u4", "<f2"})
_MOST_EMPTY_CELLS = 1 << 12  # An empty array's other lengths take no bytes, but may size a table.


def unpack(body: bytes) -> dict[str, Any]:
    return _Unpacker(body).state()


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
        if not size and math.prod(filter(None, shape)) > _MOST_EMPTY_CELLS:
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
    """The transpose. NumPy is slow to make one with short rows, so those go a plane at a time."""
    if len(planes) > 16:
        return planes.T.copy()
    return np.stack(list(planes), axis=1)


def _nesting(index: bytes) -> int:
    outside_strings = index.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    brackets = re.sub(rb"[^\[\]{}]+", b"", b"".join(outside_strings))
    return max(accumulate(1 if mark in b"[{" else -1 for mark in brackets), default=0)


def _refuse(constant: str) -> None:
    raise ValueError(f"it holds {constant} in place of a number")
