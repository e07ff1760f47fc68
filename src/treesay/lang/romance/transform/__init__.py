"""Changing the tense and negation of a parsed Romance sentence."""
