"""English numbers in words, amounts and dates."""

from treesay.compose.measures import Measures


class EnglishMeasures(Measures):
    of = "of"
