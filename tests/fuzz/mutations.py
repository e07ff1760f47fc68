"""Damage that knows a model's structure, and that leaves its file with the right checksum."""

import hashlib
import json
import struct
import zlib

import numpy as np

from treesay.store import modelfile

NUMBERS = [0, 1, -1, 2, 3, 63, 64, 255, 257, 10**5, 2**31 - 1, 2**31, -(2**31), 2**63, 10**400]
NUMBERS += [0.5, -0.5, 999.0, -999.0, 1e-300, 1e38, 1e300]
TEXTS = [
    "",
    " ",
    "\t",
    "\n",
    "_",
    "0",
    "a.b",
    "a|b|c",
    "\0",
    "漢",
    "x" * 300,
    "1\t1\t",
    "9999\t1\ta",
]
DTYPES = ["i1", "u2", "u4", "f2"]
HEADER = 56


def mutated(value, rng, path):
    """A copy with one change, whose place is added to `path`. The original is left whole.

    Each level is as likely as the next, so that large tables do not draw all the changes.
    """
    if isinstance(value, dict | list) and value and (not path or rng.random() < 0.88):
        copy = value.copy()
        keys = list(value) if isinstance(value, dict) else range(len(value))
        if len(keys) > 12 and rng.random() < 0.5:
            # A table is read on demand, so one bad entry would seldom be met.
            seed = rng.random()
            for key in keys:
                copy[key] = mutated(value[key], type(rng)(seed), ["*"])
            path.append("*")
        else:
            [key] = rng.choices(keys, [_weight(value[key]) for key in keys])
            path.append(key)
            copy[key] = mutated(value[key], rng, path)
        return copy
    if rng.random() < 0.25 or not isinstance(value, tuple(_CHANGES)):
        return _anything(rng)
    return next(f for kind, f in _CHANGES.items() if isinstance(value, kind))(value, rng)


def _weight(value):
    return min(len(value), 8) + 1 if isinstance(value, dict | list) else 2


def _anything(rng):
    shape = rng.choice([(0,), (1,), (0, 4), (4, 0), (3, 4), (2, 2, 2)])
    array = np.ones(shape, rng.choice(DTYPES))
    number, text = rng.choice(NUMBERS), rng.choice(TEXTS)
    values = [None, True, [], {}, [[]], [None], [number], [text], {text: number}, array]
    return rng.choice([*values, number, text])


def _number(value, rng):
    return rng.choice([rng.choice(NUMBERS), rng.choice(NUMBERS), value + 1, value - 1, -value])


def _text(value, rng):
    at, other = rng.randint(0, len(value)), rng.choice(TEXTS)
    spliced = value[:at] + other + value[at + 1 :]
    return rng.choice([other, value[:at], value[at:], spliced, " ".join([value] * 40), value * 9])


def _list(value, rng):
    at = rng.randint(0, len(value))
    longer = value * min(rng.choice([2, 9, 70, 300]), 2000 // (len(value) + 1) + 2)
    shuffled = rng.sample(value, len(value))
    return rng.choice([value[:at], value[at:], value[:1], longer, shuffled, [value]])


def _dict(value, rng):
    keys = list(value)
    if not keys or rng.random() < 0.3:
        # These names switch a kernel from using weights to learning them.
        return {
            **value,
            rng.choice(["rate", "rate", "dropout", "seed", rng.choice(TEXTS)]): rng.choice(NUMBERS),
        }
    first, second = rng.choice(keys), rng.choice(keys)
    rest = {key: item for key, item in value.items() if key != first}
    renamed = {**rest, _text(first, rng): value[first]}
    return rng.choice([rest, rest, renamed, {**value, first: value[second]}, {first: value[first]}])


def _array(value, rng):
    axis = rng.randrange(value.ndim)
    change = rng.choice(["fill", "fill", "poke", "poke", "cut", "grow", "type", "shape", "mix"])
    if change in ("fill", "poke") and value.size:
        copy = value.copy()
        if value.dtype.kind == "f":
            extremes = [np.nan, np.inf, -np.inf, 65504, -65504, 0, 700, -700]
        else:
            limits = np.iinfo(value.dtype)
            extremes = [0, 1, limits.min, limits.max, limits.max // 2 + 1]
            extremes.append(min(int(value.max()) + 1, limits.max))
        where = ... if change == "fill" else rng.randrange(value.size)
        copy.reshape(-1)[where] = rng.choice(extremes)
        return copy
    if change == "cut":
        length = rng.choice([0, 1, 4, value.shape[axis] - 1, value.shape[axis] // 2])
        return value.take(np.arange(min(length, value.shape[axis])), axis)
    if change == "grow":
        return np.concatenate([value] * rng.choice([2, 3, 5]), axis)
    if change == "type":
        with np.errstate(all="ignore"):
            return value.astype(rng.choice(DTYPES))
    if change == "shape":
        return rng.choice([value.T, value.ravel(), value[..., None], value[None], value.tolist()])
    return np.random.default_rng(rng.getrandbits(32)).permutation(value.copy(), axis)


_CHANGES = {int | float: _number, str: _text, list: _list, dict: _dict, np.ndarray: _array}


def write_mutated(state, rng, file):
    """Write a damaged copy of a model, and say where the damage is."""
    paths = []
    in_container = rng.random() < 0.08
    for _ in range(0 if in_container else rng.choice([1, 1, 1, 2])):
        paths.append([])
        state = mutated(state, rng, paths[-1])
    modelfile.write(file, state, compress=in_container and rng.random() < 0.5)
    if in_container:
        index, data = split(file.read_bytes())
        paths.append(["$array", _mutate_entry(index := json.loads(index), rng)])
        file.write_bytes(sealed(zlib.compress(json.dumps(index).encode()), data))
    return " and ".join("/".join(map(str, path)) for path in paths)


def _mutate_entry(index, rng):
    """Change what the index declares of one array: its type, shape, offset or length."""
    waiting = [index]
    for value in waiting:
        children = value.values() if isinstance(value, dict) else value
        waiting += [child for child in children if isinstance(child, dict | list)]
    entry = rng.choice([v for v in waiting if isinstance(v, dict) and "$array" in v])
    changed = mutated(entry["$array"], rng, [])
    entry["$array"] = json.loads(json.dumps(changed, default=np.ndarray.tolist))
    return str(entry["$array"])[:80]


def split(content):
    """A model file's JSON, and its arrays' bytes."""
    end = HEADER + 8 + struct.unpack_from("<Q", content, HEADER)[0]
    return zlib.decompress(content[HEADER + 8 : end]), content[end:]


def header(length, digest=bytes(32)):
    return b"\x89treesay\r\n\x1a\n" + struct.pack("<IQ", modelfile.FORMAT_VERSION, length) + digest


def sealed(compressed_index, data=b""):
    """A file of any contents, with the right checksum."""
    body = struct.pack("<Q", len(compressed_index)) + compressed_index + data
    return header(len(body), hashlib.sha256(body).digest()) + body
