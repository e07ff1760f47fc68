from treesay.order.bestfirst.derivation import Derivation
from treesay.order.bestfirst.features import Context
from treesay.order.bestfirst.model import Model

def learn_sentence(
    model: Model, gold: Derivation, context: Context | None, width: int
) -> float: ...
