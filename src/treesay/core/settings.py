"""The choices that make one kind of realiser, and that bound its search."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

from treesay.core.checks import wrong_type

Method = Literal["joint", "order-first", "inflect-first"]
Search = Literal["beam", "best-first"]

MAX_WORDS = 2000
MAX_PARTIAL_WORDS = 1000


@dataclass(frozen=True, slots=True)
class Settings:
    """What `treesay.train` was asked for. A model's metadata records it."""

    epochs: int
    seed: int = 0
    lifting: bool = True
    method: Method = "joint"
    search: Search = "beam"
    partial: bool = False
    paper_templates: bool = False
    extended_classifier: bool = False

    def __post_init__(self) -> None:
        for name, kind in [("method", Method), ("search", Search)]:
            if getattr(self, name) not in get_args(kind):
                raise ValueError(f"the {name} must be one of {', '.join(get_args(kind))}")
        if self.epochs < 1:
            raise ValueError("epochs must be at least 1")
        if self.partial and self.method != "joint":
            raise ValueError("a model of partial trees needs the joint method")
        if self.paper_templates and self.search != "best-first":
            raise ValueError("the paper's templates are for the best-first search")
        if self.extended_classifier and self.method == "joint":
            raise ValueError("the joint method has no classifier to extend")

    @property
    def max_words(self) -> int:
        return MAX_PARTIAL_WORDS if self.partial else MAX_WORDS


def usual_epochs(search: Search, partial: bool) -> int:
    return 12 if search == "beam" and not partial else 5


@dataclass(frozen=True, slots=True)
class Budget:
    """How much the best-first search may spend. Steps and chart entries are for each word."""

    steps: float = 300
    chart_size: float = 16
    timeout: float = math.inf
    """The seconds that each sentence may take."""

    def __post_init__(self) -> None:
        for name in ("steps", "chart_size", "timeout"):
            if not isinstance(limit := getattr(self, name), Real):
                raise wrong_type(name, "a number", limit)
        if not (self.steps >= 0 and self.chart_size >= 1 and self.timeout >= 0):
            raise ValueError("steps and timeout must be at least 0, and chart_size at least 1")
