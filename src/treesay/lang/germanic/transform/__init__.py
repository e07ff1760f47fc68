"""Changing the tense and negation of a parsed German or Dutch sentence."""
