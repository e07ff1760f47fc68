"""Phrase structure: a chart parser, and phrases projected from dependency trees."""
