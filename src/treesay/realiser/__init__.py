"""The realiser: candidate forms, a search and finishing, put together by one of three methods."""

from treesay.realiser.realiser import Realiser, load

__all__ = ["Realiser", "load"]
