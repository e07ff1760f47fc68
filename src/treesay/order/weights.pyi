from treesay.core import State
from treesay.learn.linear import Linear
from treesay.lm.scorer import NgramScorer
from treesay.order.network import Network

class Weights:
    networks: list[Network]
    def __init__(self, state: State, ngrams: NgramScorer | None) -> None: ...
    def linear_parts(self) -> dict[str, Linear]: ...
