from collections.abc import Iterable
from enum import IntEnum

WORD_SLOTS: dict[str, int]
FORM_SLOTS: dict[str, int]

class Kind(IntEnum):
    IS_MARKER = 1
    IS_CC = 2
    IS_PUNCT = 4
    IS_STOP = 8
    IS_AUX = 16
    IS_DET = 32
    IS_SUBJECT = 64
    IS_CONJUNCT = 128
    IS_CLAUSE = 256
    IS_WH = 512
    IS_SPEAKER = 1024
    IS_HEARER = 2048
    IS_NAME = 4096
    IS_COORDINATE = 8192
    HAS_AGREEMENT = 16384
    GOES_BY_SOUND = 32768

class Entry:
    spellings: tuple[str, ...]
    def __init__(self, spellings: Iterable[str]) -> None: ...

class Relation:
    def __init__(self, deprel: str, base: str, kind: int) -> None: ...
