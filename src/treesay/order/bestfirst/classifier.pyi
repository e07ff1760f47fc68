from collections.abc import Sequence

from treesay.order.bestfirst.derivation import Derivation
from treesay.order.bestfirst.model import Model

def choose_leaves(model: Model, tree: Derivation) -> list[int]: ...
def learn_leaves(model: Model, tree: Derivation, answers: Sequence[int]) -> int: ...
