"""A large table of strings, kept in arrays so that opening a model need not parse it."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from zlib import crc32

import numpy as np

from treesay.core import State

_ENCODING = ("utf-8", "surrogatepass")
_START = "\n\n"  # Of a record, which is a key on a line of its own and then its value.


def pack_texts(table: Mapping[str, str]) -> State:
    """The state of `Texts`. A key is one line, and a value is lines that are not empty."""
    buckets = [b""] * max(len(table), 1)
    for key, value in sorted(table.items()):
        record = f"{_START}{key}\n{value}".encode(*_ENCODING)
        buckets[crc32(key.encode(*_ENCODING)) % len(buckets)] += record
    return {
        "bytes": np.frombuffer(b"".join(buckets), np.int8),
        "starts": np.fromiter(accumulate(map(len, buckets), initial=0), np.uint32),
    }


class Texts:
    """A read-only hash table, whose buckets lie end to end. It iterates over its keys in order."""

    def __init__(self, state: State) -> None:
        self._bytes = memoryview(state["bytes"])
        self._starts = np.ascontiguousarray(state["starts"], np.uint32).data

    def get(self, key: str, default: str) -> str:
        starts = self._starts
        at = crc32(key.encode(*_ENCODING)) % (len(starts) - 1)
        bucket = str(self._bytes[starts[at] : starts[at + 1]], *_ENCODING)
        value = bucket.partition(f"{_START}{key}\n")[2].partition(_START)[0]
        return value if value and "\n" not in key else default

    def __iter__(self) -> Iterator[str]:
        records = str(self._bytes, *_ENCODING).split(_START)[1:]
        return iter(sorted(record.partition("\n")[0] for record in records))
