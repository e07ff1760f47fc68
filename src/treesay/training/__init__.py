"""Training a realiser from a treebank."""

from treesay.training.checkpoint import Checkpoint
from treesay.training.monitor import Epoch, Monitor
from treesay.training.trainer import train

__all__ = ["Checkpoint", "Epoch", "Monitor", "train"]
