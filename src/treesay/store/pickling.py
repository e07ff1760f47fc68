"""Pickling a model as a note of where to find it, which each process then opens only once."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, NoReturn, Self

from treesay.core.errors import ModelError
from treesay.store import modelfile

_OPENING = Lock()


class Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


class Origin(NamedTuple):
    """How a model was made: one call opens it, and each later one takes it and changes it."""

    calls: tuple[Call, ...]
    file: Path
    checksum: bytes

    @classmethod
    def of(cls, file: Path, opener: Callable[..., Any], *arguments: Any) -> Self | None:
        """None if the file is such as a pipe, which cannot be read again."""
        if not file.is_file():
            return None
        return cls((Call(opener, arguments),), file.absolute(), modelfile.checksum(file))

    def then(self, function: Callable[..., Any], *arguments: Any) -> Self:
        return self._replace(calls=(*self.calls, Call(function, arguments)))

    def reference(self) -> tuple[Any, ...] | None:
        """What `__reduce__` is to return. None if the file no longer holds the model."""
        try:
            is_there = modelfile.checksum(self.file) == self.checksum
        except ModelError:
            return None
        return (_unpickled, (self.calls, self.checksum)) if is_there else None


class _Unavailable:
    """Fails when it is used. To fail while unpickling would leave a `Pool` waiting for ever."""

    def __init__(self, error: ModelError) -> None:
        self._error = error

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("_"):
            raise AttributeError(name)

        def fail(*_: object, **__: object) -> NoReturn:
            raise self._error

        return fail


def _unpickled(calls: tuple[Call, ...], checksum: bytes) -> Any:
    try:
        with _OPENING:
            return _opened(calls, checksum)
    except ModelError as error:
        remedy = "a pickled model is opened from its file, so put the same file at that path here"
        return _Unavailable(ModelError(error.place, error.fault, remedy))


@lru_cache(maxsize=4)
def _opened(calls: tuple[Call, ...], checksum: bytes) -> Any:
    *earlier, (function, arguments) = calls
    if earlier:
        return function(_opened(tuple(earlier), checksum), *arguments)
    model = function(*arguments)
    if model.origin is None or model.origin.checksum != checksum:
        raise ModelError(str(arguments[0]), "this is not the model that was pickled", "")
    return model
