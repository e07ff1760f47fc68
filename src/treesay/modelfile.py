"""The model container: JSON metadata plus arrays, with a checksum and no pickle.

    magic | format version (uint32) | body length (uint64) | SHA-256 of the body | body

The body is the length (uint64) of the zlib-compressed JSON, that JSON, then the arrays' bytes,
which are left as they are so that they load at once. In the JSON an array stands as
`{"$array": [dtype, shape, offset]}`. Numbers are little-endian. In a compressed model the entry
ends with a length: that of zlib's stream over the array's rows, transposed byte by byte.
"""

import hashlib
import json
import os
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import numpy as np

from treesay.atomic import replacing
from treesay.damage import SYMPTOMS, Guard, Guarded, malformed
from treesay.errors import ModelError
from treesay.unpacking import LENGTH, unpack

FORMAT_VERSION = 1
MAX_BYTES = 1 << 31

State = dict[str, Any]
"""A part of a model as it is stored: JSON values and NumPy arrays, nested."""

Model = TypeVar("Model")

_MAGIC = b"\x89treesay\r\n\x1a\n"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sIQ32s")
_REPLACE = "copy it again, or train a new one"
_BUNDLED = Path(__file__).parent / "models"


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
        with replacing(Path(path)) as file:
            file.write(_HEADER.pack(_MAGIC, FORMAT_VERSION, sum(map(len, body)), digest.digest()))
            file.writelines(body)
    except OSError as error:
        fault = f"cannot write the model ({error.strerror})"
        raise ModelError(str(path), fault, "choose another place") from error


def read(path: str | os.PathLike[str]) -> State:
    place = str(path)
    with _opened(path) as (file, length, digest):
        body = file.read(length + 1)
    if len(body) < length:
        raise ModelError(place, f"the model is cut off at {len(body)} of {length} bytes", _REPLACE)
    if hashlib.sha256(body).digest() != digest:
        raise ModelError(place, "the model is damaged: its checksum does not match", _REPLACE)
    try:
        return unpack(body)
    except (zlib.error, struct.error, *SYMPTOMS) as error:
        raise malformed(place, error, _REPLACE) from error


def checksum(path: str | os.PathLike[str]) -> bytes:
    """The SHA-256 that a model's header declares. Only the header is read."""
    with _opened(path) as (_, _, digest):
        return digest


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
        model = make(state)
    except SYMPTOMS as error:
        raise malformed(str(path), error, "train it again") from error
    # A bundled model is sound, so a failure with one is treesay's own and must show as such.
    if isinstance(model, Guarded) and Path(path).parent != _BUNDLED:
        model.guard = Guard(str(path))
    return model


@contextmanager
def _opened(path: str | os.PathLike[str]) -> Iterator[tuple[BinaryIO, int, bytes]]:
    """The file at the start of its body, with the body's declared length and checksum."""
    try:
        with Path(path).open("rb") as file:
            yield file, *_checked_header(str(path), file.read(_HEADER.size))
    except OSError as error:
        remedy = "give the path of a model, or `en` for the bundled one"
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
