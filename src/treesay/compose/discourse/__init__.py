"""Texts of several sentences: referring expressions, aggregation, variation and spans."""
