"""N-gram language models: Kneser-Ney estimation, compiled scoring, and ARPA files."""

from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel, read_arpa, write_arpa

__all__ = ["NgramModel", "read_arpa", "train_kneser_ney", "write_arpa"]
