"""The model container: JSON metadata plus arrays, with a checksum and no pickle.

    magic | format version (uint32) | body length (uint64) | SHA-256 of the body | body

The body is the length (uint64) of the zlib-compressed JSON, that JSON, then the arrays' bytes,
which are left as they are so that they load at once. In the JSON an array stands as
`{"$array": [dtype, shape, offset]}`. Numbers are little-endian. In a compressed model the entry
ends with a length: that of zlib's stream over the array's rows, transposed byte by byte.
"""

import hashlib
import json
import math
import os
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from treesay.atomic import replacing
from treesay.errors import ModelError

FORMAT_VERSION = 1

State = dict[str, Any]
"""A part of a model as it is stored: JSON values and NumPy arrays, nested."""

Model = TypeVar("Model")

_MAGIC = b"\x89treesay\r\n\x1a\n"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sIQ32s")
_LENGTH = struct.Struct("<Q")
_DTYPES = frozenset({"|i1", "<u2", "<u4", "<f2"})
_REPLACE = "copy it again, or train a new one"


def write(path: str | os.PathLike[str], state: State, compress: bool = False) -> None:
    """Replace `path` in one step, so that a failure leaves any earlier file whole."""
    data = bytearray()

    def store(array: np.ndarray[Any, Any]) -> State:
        little = array.astype(array.dtype.newbyteorder("<"))
        entry = [little.dtype.str, little.shape, len(data)]
        stored = little.tobytes()
        if compress and stored:
            stored = zlib.compress(np.frombuffer(stored, "u1").reshape(len(array), -1).T.tobytes())
            entry.append(len(stored))
        data.extend(stored)
        return {"$array": entry}

    index = json.dumps(state, default=store, ensure_ascii=False, separators=(",", ":")).encode()
    index = zlib.compress(index)
    body = _LENGTH.pack(len(index)) + index + data
    try:
        with replacing(Path(path)) as file:
            digest = hashlib.sha256(body).digest()
            file.write(_HEADER.pack(_MAGIC, FORMAT_VERSION, len(body), digest) + body)
    except OSError as error:
        fault = f"cannot write the model ({error.strerror})"
        raise ModelError(str(path), fault, "choose another place") from error


def read(path: str | os.PathLike[str]) -> State:
    body = _checked_body(Path(path))
    try:
        start = _LENGTH.size + _LENGTH.unpack_from(body)[0]

        def restore(entry: State) -> Any:
            if entry.keys() != {"$array"}:
                return entry
            dtype, shape, offset, *packed = entry["$array"]
            if dtype not in _DTYPES:
                raise ValueError(f"unknown array type {dtype}")
            if packed:
                planes = zlib.decompress(body[start + offset : start + offset + packed[0]])
                rows = np.frombuffer(planes, "u1").reshape(-1, shape[0]).T.tobytes()
                return np.frombuffer(rows, dtype).reshape(shape)
            return np.frombuffer(body, dtype, math.prod(shape), start + offset).reshape(shape)

        return dict(json.loads(zlib.decompress(body[_LENGTH.size : start]), object_hook=restore))
    except (zlib.error, struct.error, ValueError, TypeError, OverflowError) as error:
        raise ModelError(str(path), f"the model is malformed ({error})", _REPLACE) from error


def load(
    path: str | os.PathLike[str], kind: str, feature_scheme: int, make: Callable[[State], Model]
) -> Model:
    """Read a model of one kind, such as `ranker`, and build it with `make`."""
    state = read(path)
    try:
        metadata = state["metadata"]
        if metadata["kind"] != kind:
            raise ModelError(str(path), f"this is a {metadata['kind']}", f"give a {kind} model")
        if (scheme := metadata["feature_scheme"]) != feature_scheme:
            fault = f"the model has feature scheme {scheme} and this treesay has {feature_scheme}"
            raise ModelError(str(path), fault, "train it again with this version")
        return make(state)
    except (LookupError, ValueError, TypeError, AttributeError, OverflowError) as error:
        fault = f"the model is malformed ({error!r})"
        raise ModelError(str(path), fault, "train it again") from error


def _checked_body(path: Path) -> bytes:
    place = str(path)
    try:
        with path.open("rb") as file:
            header = file.read(_HEADER.size)
            if not _MAGIC.startswith(header[: len(_MAGIC)]):
                remedy = "give a file that `treesay train` wrote"
                raise ModelError(place, "this is not a treesay model", remedy)
            body = file.read()
    except OSError as error:
        remedy = "give the path of a model, or `en` for the bundled one"
        raise ModelError(place, f"cannot open the model ({error.strerror})", remedy) from error
    if len(header) < _HEADER.size:
        raise ModelError(place, f"the model is cut off after {len(header)} bytes", _REPLACE)
    _, version, length, digest = _HEADER.unpack(header)
    if version != FORMAT_VERSION:
        fault = f"the model has format {version} and this treesay reads format {FORMAT_VERSION}"
        remedy = "upgrade treesay" if version > FORMAT_VERSION else "train it again"
        raise ModelError(place, fault, remedy)
    if len(body) < length:
        raise ModelError(place, f"the model is cut off at {len(body)} of {length} bytes", _REPLACE)
    if hashlib.sha256(body).digest() != digest:
        raise ModelError(place, "the model is damaged: its checksum does not match", _REPLACE)
    return body
