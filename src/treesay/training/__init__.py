"""Training a realiser from a treebank."""

from treesay.training.monitor import Epoch, Monitor
from treesay.training.trainer import train

__all__ = ["Epoch", "Monitor", "train"]
