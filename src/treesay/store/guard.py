"""Blaming a model's file for the failures that its contents cause.

All that a kernel indexes by is checked when a model is opened. But a model also has tables of a
hundred thousand entries, which Python reads on demand: checking those would double the time to
open it. A malformed entry fails safely when it is used, and a guard then names the file.
"""

from dataclasses import dataclass
from types import TracebackType

from treesay.core.errors import ModelError

SYMPTOMS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    MemoryError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)
"""What Python raises on a value of the wrong kind or size."""

_MAX_DETAIL = 120


def malformed(place: str, error: BaseException, remedy: str) -> ModelError:
    if isinstance(error, RecursionError):
        detail = "it is nested too deeply"
    else:
        detail = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    detail = " ".join(detail[:_MAX_DETAIL].split())
    return ModelError(place, f"the model is malformed ({detail})", remedy)


@dataclass(frozen=True, slots=True)
class Guard:
    """A context around the use of a model. With no file to blame, it lets every error pass."""

    place: str | None = None
    remedy: str = "train it again, or report a bug if treesay wrote this file"

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        if error is not None and self.place is not None and isinstance(error, SYMPTOMS):
            raise malformed(self.place, error, self.remedy) from error
