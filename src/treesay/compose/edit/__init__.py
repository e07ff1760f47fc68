"""Editing parsed sentences."""
