"""Turning trees of other annotation schemes into Universal Dependencies."""
