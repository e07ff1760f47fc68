from collections.abc import Sequence

from treesay.core.tree import Word

LEMMA: int
UPOS: int
XPOS: int
FEATS: int
DEPREL: int

def column(words: Sequence[Word], field: int) -> list[str]: ...
