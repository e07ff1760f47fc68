"""The base class of the models that are kept in a file: realisers, rankers and parsers.

One that came from a file is pickled as a note of where to find it, and each process then opens that
file only once. Any other is pickled whole.
"""

import hashlib
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar, NamedTuple, NoReturn, Self

from treesay.core import State
from treesay.core.checks import check_path
from treesay.core.errors import ModelError
from treesay.store import modelfile
from treesay.store.guard import SYMPTOMS, Guard, malformed
from treesay.store.registry import is_bundled
from treesay.version import VERSION

_OPENING = Lock()


class Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


class Origin(NamedTuple):
    """How a model was made: one call opens it, and each later one takes it and changes it."""

    calls: tuple[Call, ...]
    file: Path
    checksum: bytes

    def then(self, function: Callable[..., Any], *arguments: Any) -> Self:
        return self._replace(calls=(*self.calls, Call(function, arguments)))

    def is_there(self) -> bool:
        """Whether the file still holds the model."""
        try:
            return modelfile.checksum(self.file) == self.checksum
        except ModelError:
            return False


class StoredModel:
    """A model that is built from a state, which it can save and be opened from again."""

    KIND: ClassVar[str]
    FEATURE_SCHEME: ClassVar[int]
    """Raised whenever an atom or a hash changes, since stored weights then mean something else."""
    COMPRESSED: ClassVar[bool] = True

    def __init__(self, state: State) -> None:
        self._state = state
        self.guard = Guard()
        self.origin: Origin | None = None

    @classmethod
    def from_file(
        cls, path: Path, reopen: Call, make: Callable[[State], Self] | None = None
    ) -> Self:
        """Read a model of this kind. `reopen` is the call that gives it in another process."""
        state, place = modelfile.read(path), str(path)
        try:
            metadata = state["metadata"]
            if metadata["kind"] != cls.KIND:
                raise ModelError(place, f"this is a {metadata['kind']}", f"give a {cls.KIND} model")
            if (found := metadata["feature_scheme"]) != (own := cls.FEATURE_SCHEME):
                fault = f"the model has feature scheme {found} and this treesay has {own}"
                raise ModelError(place, fault, "train it again with this version")
            model = (make or cls)(state)
        except SYMPTOMS as error:
            raise malformed(place, error, "train it again") from error
        # A bundled model is sound, so a failure with one is treesay's own and must show as such.
        if not is_bundled(path):
            model.guard = Guard(place)
        if path.is_file():  # A pipe cannot be read again.
            model.origin = Origin((reopen,), path.absolute(), modelfile.checksum(path))
        return model

    @property
    def metadata(self) -> dict[str, Any]:
        """The model's versions and settings, and the data that it was trained on."""
        return dict(self._state["metadata"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model to one file. If this fails, any file already there is left whole."""
        check_path("save", path)
        is_compact = self.metadata.get("compact", False)
        modelfile.write(path, self._state, self.COMPRESSED or is_compact)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.origin and self.origin.is_there():
            return _unpickled, (self.origin.calls, self.origin.checksum)
        return self._pickled_whole()

    def _pickled_whole(self) -> tuple[Any, ...]:
        return type(self), (self._state,)


def header(kind: type[StoredModel]) -> dict[str, Any]:
    """The start of a new model's metadata: its kind, and the versions that made it."""
    versions = {"treesay": VERSION, "format": modelfile.FORMAT_VERSION}
    return {"kind": kind.KIND, **versions, "feature_scheme": kind.FEATURE_SCHEME}


def describe_source(role: str, file: str | os.PathLike[str]) -> dict[str, str]:
    """A training file's role, name and SHA-256, for a model's metadata."""
    source = {"role": role, "name": "<stdin>" if file == "-" else Path(file).name}
    if file != "-" and Path(file).is_file():
        with Path(file).open("rb") as stream:
            source["sha256"] = hashlib.file_digest(stream, "sha256").hexdigest()
    return source


class _Unavailable:
    """A stand-in for a model whose file is missing, which fails when it is used.

    To fail while unpickling would leave a `Pool` waiting for ever.
    """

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
