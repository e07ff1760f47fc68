"""Training and scoring many systems on one treebank, with what they share learned once."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from treesay.core import State
from treesay.core.errors import printable
from treesay.core.levels import Level
from treesay.core.settings import Method, Search, Settings, usual_epochs
from treesay.core.tree import Sentence
from treesay.evaluate.metrics import Statistics
from treesay.evaluate.scoring import evaluate
from treesay.realiser import Realiser
from treesay.training.data import TrainingData
from treesay.training.monitor import Epoch, Monitor
from treesay.training.trainer import SharedComponents, fit, fit_classifier

Cell = str | int | float


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def markdown(self) -> str:
        rule = ["---" if isinstance(cell, str) else "--:" for cell in self.rows[0]]
        cells = [[f"{c:.2f}" if isinstance(c, float) else str(c) for c in row] for row in self.rows]
        lines = [f"| {printable(' | '.join(row))} |" for row in [self.columns, rule, *cells]]
        return "\n".join([f"## {self.title}", "", *lines, ""])


class System(NamedTuple):
    settings: Settings
    state: State
    seconds: Sequence[float]
    """The CPU time of each epoch."""


class Scores(NamedTuple):
    forms: float
    order_bleu: float
    bleu: float
    statistics: Sequence[Statistics]
    speed: int
    """The sentences realised in a CPU-second."""


class _Stopwatch(Monitor):
    def __init__(self) -> None:
        self.seconds: list[float] = []
        self._last = 0.0

    def start(self, stage: str) -> None:
        self._last = time.process_time()

    def epoch(self, epoch: Epoch) -> None:
        self.seconds.append(time.process_time() - self._last)
        self._last = time.process_time()


class Bench:
    """Trains and scores systems. Dev sentences are only scored: each system is its last epoch."""

    def __init__(
        self,
        data: TrainingData,
        epochs: int | None,
        seed: int,
        folder: Path,
        report: Callable[[str], None],
    ) -> None:
        report("learning forms")
        self.dev = data.dev
        self.shared = SharedComponents(replace(data, dev=()), seed, Monitor())
        self.report = report
        self._epochs, self._seed, self._folder = epochs, seed, folder
        self._classifier = cache(self._fit_classifier)

    def train(
        self, method: Method, search: Search, partial: bool = False, paper_templates: bool = False
    ) -> System:
        """Train one system, and save its model in the folder."""
        name = "-".join([search, method, *["partial"] * partial, *["paper"] * paper_templates])
        self.report(f"training {name}")
        settings = Settings(
            self._epochs or usual_epochs(search, partial),
            self._seed,
            method=method,
            search=search,
            partial=partial,
            paper_templates=paper_templates,
        )
        classifier = None if method == "joint" else self._classifier(method, False)
        stopwatch = _Stopwatch()
        state = fit(self.shared, settings, stopwatch, classifier=classifier)
        Realiser(state).save(self._folder / f"{name}.treesay")
        return System(settings, state, stopwatch.seconds)

    def extended(self, pipeline: System) -> System:
        """The same search, beside a classifier with the joint model's features too."""
        settings = replace(pipeline.settings, extended_classifier=True)
        state = {
            **pipeline.state,
            "metadata": {**pipeline.state["metadata"], "settings": asdict(settings)},
            "classifier": self._classifier(settings.method, True),
        }
        return pipeline._replace(settings=settings, state=state)

    def score(self, system: System, sentences: Sequence[Sentence], level: Level) -> Scores:
        realiser = Realiser(system.state)
        start = time.process_time()
        result = evaluate(realiser, sentences, level=level)
        speed = round(len(sentences) / max(time.process_time() - start, 1e-3))
        self.report(f"  {level} input: BLEU {result.bleu:.2f}")
        statistics = [outcome.statistics for outcome in result.outcomes]
        return Scores(result.form_accuracy, result.order_bleu, result.bleu, statistics, speed)

    def _fit_classifier(self, method: Method, extended: bool) -> State:
        settings = Settings(1, self._seed, method=method, extended_classifier=extended)
        return fit_classifier(self.shared, settings, Monitor())
