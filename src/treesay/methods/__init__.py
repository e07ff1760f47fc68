"""The ways to put candidate forms and a search together.

Only the joint method and the fast search are imported at once, so that the usual model opens soon.
"""

from treesay.entries import Entries
from treesay.inflect.inflector import Inflector
from treesay.lm.ngrams import NgramModel
from treesay.methods.joint import Batched, Joint
from treesay.modelfile import State
from treesay.order.decoder import Beam, Decoder
from treesay.settings import Settings


def open_method(
    settings: Settings, state: State, inflector: Inflector, text: NgramModel | None
) -> Joint:
    decoder = _open_decoder(settings, state, text)
    if settings.partial:
        from treesay.methods.completing import Completing

        return Completing(inflector, decoder, state)
    entries = Entries(inflector, None)
    if settings.method == "joint":
        return (Batched if isinstance(decoder, Beam) else Joint)(entries, decoder)
    from treesay.methods.pipelines import InflectFirst, OrderFirst

    pipeline = OrderFirst if settings.method == "order-first" else InflectFirst
    return pipeline(entries, decoder, state["classifier"])


def _open_decoder(settings: Settings, state: State, text: NgramModel | None) -> Decoder:
    if settings.search == "best-first":
        from treesay.order.bestfirst.decoder import BestFirst

        return BestFirst(state, text)
    if settings.partial:
        from treesay.order.partial.decoder import Sweep

        return Sweep(state, text)
    return Beam(state, text)
