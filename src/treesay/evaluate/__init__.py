"""Scoring a realiser against a treebank."""

from treesay.evaluate.scoring import Evaluation, evaluate
from treesay.formats.trees.gold import read_gold

__all__ = ["Evaluation", "evaluate", "read_gold"]
