"""Supervised dependency parsers: treesay's own, UDPipe and spaCy."""
