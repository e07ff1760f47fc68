"""Following the course of training."""

from typing import NamedTuple


class Epoch(NamedTuple):
    number: int
    loss: float
    """A word, on the training sentences. For the best-first search, it counts updates."""
    dev_bleu: float | None
    is_best: bool


class Monitor:
    """Is told how training goes. This one says nothing: override its methods to listen."""

    def start(self, stage: str) -> None:
        """A stage has begun."""

    def advance(self, share: float) -> None:
        """Another share of the present stage is done."""

    def resume(self, epoch: int) -> None:
        """A checkpoint has the epochs up to this one, so they are not run again."""

    def epoch(self, epoch: Epoch) -> None:
        """The search's model has been through the treebank once more."""
