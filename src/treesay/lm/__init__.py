"""N-gram language models: Kneser-Ney estimation, compiled scoring, and ARPA files."""

from treesay.lm.arpa import read_arpa, write_arpa
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel

__all__ = ["NgramModel", "read_arpa", "train_kneser_ney", "write_arpa"]
