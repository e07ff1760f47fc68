"""The ways to put candidate forms and a search together.

Only the joint method and the fast search are imported at once, so that the usual model opens soon.
"""

from treesay.core import State
from treesay.core.settings import Settings
from treesay.inflect.inflector import Inflector
from treesay.lm.ngrams import NgramModel
from treesay.order.beam.decoder import Beam
from treesay.order.decoder import Decoder
from treesay.realiser.entries import Entries
from treesay.realiser.joint import Batched, Joint


def open_method(
    settings: Settings, state: State, inflector: Inflector, text: NgramModel | None
) -> Joint:
    decoder = _open_decoder(settings, state, text)
    if settings.partial:
        from treesay.realiser.completing import Completing

        return Completing(inflector, decoder, state)
    entries = Entries(inflector, None)
    if settings.method == "joint":
        return (Batched if isinstance(decoder, Beam) else Joint)(entries, decoder)
    from treesay.realiser.pipelines import InflectFirst, OrderFirst

    pipeline = OrderFirst if settings.method == "order-first" else InflectFirst
    return pipeline(entries, decoder, state["classifier"])


def _open_decoder(settings: Settings, state: State, text: NgramModel | None) -> Decoder:
    if settings.search == "best-first":
        from treesay.order.chart.best_first import BestFirst

        return BestFirst(state, text)
    if settings.partial:
        from treesay.order.chart.shift_reduce import ShiftReduce

        return ShiftReduce(state, text)
    return Beam(state, text)
