from treesay.order.bestfirst.chart import Licences
from treesay.order.bestfirst.derivation import Derivation
from treesay.order.bestfirst.features import Context
from treesay.order.bestfirst.model import Model

def learn_sentence(
    model: Model,
    gold: Derivation,
    licences: Licences,
    context: Context | None,
    steps: int,
    chart_size: int,
) -> tuple[int, int]: ...
