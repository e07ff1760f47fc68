"""Analysing strings: tokens, tags, and unsupervised and supervised parses."""
