"""Taking a search's model through the treebank, epoch by epoch, and keeping the best."""

import copy
import random
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from treesay.core import State
from treesay.core.tree import Sentence
from treesay.order.decoder import Example
from treesay.training.checkpoint import Checkpoint
from treesay.training.examples import Examples
from treesay.training.monitor import Epoch, Monitor
from treesay.training.supplements import Supplements

_SAMPLES_AN_EPOCH = 4


class Learner(Protocol):
    def learn(self, example: Example) -> float: ...
    def sample(self) -> None: ...
    def averaged(self) -> State: ...
    def snapshot(self) -> State: ...
    def restore(self, saved: State) -> None: ...


class TrainingLoop:
    """All that one epoch hands to the next. `rng` is the one that `examples` draws with.

    An epoch's *result* is its `epoch`, its weights under `order`, and perhaps its `dev_bleu`.
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        supplements: Supplements,
        examples: Examples,
        learner: Learner,
        rng: random.Random,
        monitor: Monitor,
    ) -> None:
        self._sentences, self._examples, self._learner = sentences, examples, learner
        self._supplements, self._rng, self._monitor = supplements, rng, monitor
        self._order = list(range(len(sentences)))
        self._best: State = {}

    def run(
        self, epochs: int, judge: Callable[[State], float] | None, checkpoint: Checkpoint | None
    ) -> State:
        """The result that `judge` scores highest; or with no judge, the last."""
        done = self._resume(checkpoint, epochs) if checkpoint else 0
        for number in range(done + 1, epochs + 1):
            loss, bleu = self._learn(number, epochs), None
            if judge or number == epochs:
                result: State = {"epoch": number, "order": self._learner.averaged()}
                if judge:
                    bleu = result["dev_bleu"] = judge(result)
                if bleu is None or bleu >= self._best.get("dev_bleu", 0):
                    self._best = result
            if checkpoint:
                rest = self._snapshot() if number < epochs else {}
                checkpoint.save(number, {"best": self._best, **rest})
                del rest  # It is nearly as large as the learner.
            is_best = bleu is not None and self._best["epoch"] == number
            self._monitor.epoch(Epoch(number, loss, bleu, is_best))
        return self._best

    def _learn(self, number: int, epochs: int) -> float:
        """One epoch. Returns the loss for each word of the treebank."""
        step, steps = (number - 1) * len(self._order), epochs * len(self._order)
        words = sum(len(gold.order) for gold in self._sentences)
        self._rng.shuffle(self._order)
        loss = 0.0
        for part in range(_SAMPLES_AN_EPOCH):
            for at in self._order[part::_SAMPLES_AN_EPOCH]:
                for other, is_silver in self._supplements.between(step / steps, (step + 1) / steps):
                    self._learner.learn(self._examples.draw(other, pinned=is_silver))
                gold, step = self._sentences[at], step + 1
                loss += self._learner.learn(self._examples.draw(gold))
                if extra := self._examples.extra(self._sentences):
                    self._learner.learn(extra)
                self._monitor.advance(len(gold.order) / words / epochs)
            self._learner.sample()
        return loss / words

    def _snapshot(self) -> State:
        return {
            "learner": self._learner.snapshot(),
            "order": np.array(self._order, np.uint32),
            "random": self._rng.getstate(),
        }

    def _resume(self, checkpoint: Checkpoint, epochs: int) -> int:
        """Returns the number of epochs that are done."""
        if (saved := checkpoint.take()) is None:
            return 0
        with checkpoint.guard:
            if not 0 < checkpoint.epoch <= epochs:
                raise ValueError(f"it is at epoch {checkpoint.epoch} of {epochs}")
            self._best = copy.deepcopy(saved["best"])  # Or its arrays would hold the whole file.
            if checkpoint.epoch < epochs:
                if sorted(order := saved["order"].tolist()) != self._order:
                    raise ValueError("its sentences are not the treebank's")
                self._order = order
                version, numbers, gauss = saved["random"]
                self._rng.setstate((version, tuple(numbers), gauss))
                self._learner.restore(saved["learner"])
        self._monitor.resume(checkpoint.epoch)
        self._monitor.advance(checkpoint.epoch / epochs)
        return checkpoint.epoch
