"""The default search: a beam over order and forms together, with its features and training."""
