"""Training a realiser from a treebank."""

from treesay.training.trainer import Epoch, Monitor, train

__all__ = ["Epoch", "Monitor", "train"]
